"""Runs the leakage test, with as few traces as it takes."""

from functools import cache

from lwcbench.building.toolchain import BuildOptions
from lwcbench.leakage.assessment import Assessor
from lwcbench.leakage.settings import LEAST_TRACES, Settings
from lwcbench.operations.aead import ENCRYPT
from lwcbench.platforms import find_platform

FEW = Settings(LEAST_TRACES, message_bytes=0, ad_bytes=0)


@cache
def assessor(core):
    return Assessor(find_platform(core), BuildOptions(strict=True))


def assess(implementation, settings=FEW, function=ENCRYPT, core="ibex-hardened"):
    return assessor(core).assess(implementation, function, settings)
