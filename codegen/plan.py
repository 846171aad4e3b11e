"""Plans every generated file in memory, for writing and for checking alike."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from codegen import encodings
from codegen.backends import Backend
from codegen.catalogue import BACKENDS, PRIMITIVES
from codegen.library import library_files
from codegen.pack import pack_files
from codegen.primitives import Primitive
from codegen.texts import Plan, banner


def plan(
    primitives: Sequence[Primitive] = PRIMITIVES, backends: tuple[Backend, ...] = BACKENDS
) -> Plan:
    verilog = banner(encodings.ORIGIN) + encodings.verilog_package()
    return {
        PurePosixPath("rtl/ascon_encodings.sv"): verilog,
        **pack_files(primitives, backends),
        **library_files(backends),
    }
