"""What kind of code a directory is, as a fair comparison needs to know."""

import re
from dataclasses import replace

from lwcbench.building.sources import Sources
from lwcbench.errors import BenchError
from lwcbench.implementations import API_FILE, Implementation, is_reference
from lwcbench.isa.architecture import Architecture
from lwcbench.platforms import Platform

# An empty asm statement only restrains the optimizer.
FOR_ONE_CPU = re.compile(
    rb'\b_*asm_*(\s+_*volatile_*)?[\s\\]*\([\s\\]*+(?!""\s*[:)])'
    rb"|#\s*include\s*<(\w*intrin|arm_\w+)\.h"
)


def is_portable_c(implementation: Implementation) -> bool:
    if implementation.manifest.requires:
        return False
    files = Sources.read(implementation.folder).without_harness()
    code = (text for name, text in files.items() if name.endswith((".c", ".h")))
    has_assembly = any(name.endswith((".S", ".s")) for name in files)
    return not has_assembly and not any(map(FOR_ONE_CPU.search, code))


def is_reference_only(
    implementation: Implementation, platform: Platform, architecture: Architecture | None
) -> bool:
    """Whether it is a reference, and its tree has nothing else of the primitive for this CPU."""
    words = set(architecture.marker_words if architecture else ())

    def may_run(other: Implementation) -> bool:
        try:
            intended = Sources.read(other.folder).intended_cpus()
            return not other.lacks_on(platform) and (not intended or bool(words & set(intended)))
        except BenchError:
            return False

    if not is_reference(implementation.name):
        return False
    folders = (path.parent for path in implementation.primitive_folder.glob(f"*/{API_FILE}"))
    others = (replace(implementation, name=each.name) for each in folders)
    return not any(may_run(each) for each in others if not is_reference(each.name))
