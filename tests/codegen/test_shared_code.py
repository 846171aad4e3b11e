"""What the shared code offers beyond the needs of today's families."""

import shutil
from dataclasses import replace

import pytest

from codegen.families import xoodoo
from codegen.pack import pack_files
from codegen.sources import ROOT
from lwcbench.implementations import Implementation
from lwcbench.operations import Operation
from tests.support.checking import assert_promises
from tests.support.targets import running

SHORT_TAG = {
    "api.h": {"CRYPTO_ABYTES 16": "CRYPTO_ABYTES 8"},
    "aead.S": {
        "write_words PLANE_P\n": "write_words p0, p1\n",
        "compare_tag, PLANE_P, PLANE_Q": "compare_tag, p0, p1, q0, q1",
    },
}


def test_the_assembly_checks_a_tag_of_eight_bytes(tmp_path):
    folder = tmp_path / "crypto_aead/shorttag"
    shutil.copytree(ROOT / "crypto_aead/xoodyakround3", folder)
    for name, changes in SHORT_TAG.items():
        for path in folder.glob(f"*/{name}"):
            for old, new in changes.items():
                path.write_text(path.read_text().replace(old, new))
    implementation = Implementation(tmp_path, Operation.AEAD, "shorttag", "rv32imac_asm")
    with running(implementation) as target:
        assert target.info.tag_bytes == 8
        assert_promises(implementation, target)


def test_an_include_that_no_folder_has_is_named():
    lost = replace(xoodoo.BACKENDS[1], folders=("xoodoo/rv32",))
    with pytest.raises(ValueError, match=r"xoodoo/rv32/\w+\.S includes kernel\.inc"):
        pack_files(xoodoo.PRIMITIVES, (lost,))
