"""The pack builds with clang as it does with GCC, and a compiler's library leaks no secret."""

import pytest

from lwcbench.checks import examination
from lwcbench.checks.verdicts import Property
from lwcbench.kat.checksums import SMALL, expected_checksum, self_test
from tests.support.checking import verdicts_of
from tests.support.sampling import case
from tests.support.specimens import wrapped_hash
from tests.support.targets import PACK, quickest_platform, running

ASSEMBLY = [each for each in PACK if any(each.folder.glob("*.S"))]
REFERENCES = [each for each in PACK if each.name == "ref"]
POLY1305 = next(each for each in REFERENCES if each.primitive == "chacha20poly1305")
# It lacks the ABI of the one, and the macros that tell an AVR's instructions.
BEYOND_CLANG_14 = {"rv32e", "avr"}
NO_WIDE_PRODUCT = ("qemu-rv32e", "qemu-cortex-m0")
AEABI_ROUTINES = """
#include <string.h>
void __aeabi_memcpy(void*, const void*, size_t), __aeabi_memcpy4(void*, const void*, size_t),
    __aeabi_memcpy8(void*, const void*, size_t), __aeabi_memmove(void*, const void*, size_t),
    __aeabi_memmove4(void*, const void*, size_t), __aeabi_memmove8(void*, const void*, size_t),
    __aeabi_memset(void*, size_t, int), __aeabi_memset4(void*, size_t, int),
    __aeabi_memset8(void*, size_t, int), __aeabi_memclr(void*, size_t),
    __aeabi_memclr4(void*, size_t), __aeabi_memclr8(void*, size_t);
"""
AEABI_CALLS = """
  char s[48] __attribute__((aligned(8)));
  __aeabi_memset8(s, 48, 'a'), __aeabi_memset4(s + 4, 3, 'b'), __aeabi_memset(s + 1, 2, 'c');
  __aeabi_memclr8(s + 8, 1), __aeabi_memclr4(s + 12, 2), __aeabi_memclr(s + 15, 1);
  __aeabi_memcpy8(s + 16, s, 3), __aeabi_memcpy4(s + 20, s + 4, 2);
  __aeabi_memcpy(s + 23, s + 1, 1);
  __aeabi_memmove8(s + 24, s + 16, 9), __aeabi_memmove4(s + 36, s + 4, 1);
  __aeabi_memmove(s + 25, s + 24, 3);
  status |= memcmp(s, "accabbba\\0aaa\\0\\0a\\0accabbacaaccbbacaaaab", 37) != 0;
"""


def assert_right(implementation, *machine):
    with running(implementation, *machine) as target:
        self_test(target, expected_checksum(implementation, SMALL))


@pytest.mark.parametrize("platform", ["qemu-cortex-m0", "qemu-arm"])
def test_arms_names_for_the_memory_routines_work(tmp_path, platform):
    assert_right(wrapped_hash(tmp_path, "aeabi", AEABI_CALLS, AEABI_ROUTINES), platform)


def test_clang_finds_what_it_turns_memcmp_into(tmp_path):
    comparison = "status |= memcmp(in, in + inlen / 2, inlen / 2) == 0 && inlen > 30;"
    assert_right(wrapped_hash(tmp_path, "bcmp", comparison, "#include <string.h>"), "host", "clang")


@pytest.mark.parametrize("platform", ["qemu-cortex-m0", "qemu-cortex-m4"])
@pytest.mark.parametrize(
    "implementation", [case(each, quick=each is POLY1305) for each in REFERENCES], ids=str
)
def test_clang_builds_each_ref_for_cortex_m(implementation, platform):
    assert_right(implementation, platform, "clang")


@pytest.mark.parametrize(
    "implementation",
    [
        case(each, quick=str(each) in ("romulusn/rv32imac_asm", "asconprfv13/neon"))
        for each in ASSEMBLY
        if not BEYOND_CLANG_14 & each.manifest.requires
    ],
    ids=str,
)
def test_clang_assembles_each_source(implementation):
    assert_right(implementation, quickest_platform(implementation), "clang")


@pytest.mark.parametrize("platform", NO_WIDE_PRODUCT)
@pytest.mark.parametrize(
    "implementation", [case(each, quick=each is POLY1305) for each in REFERENCES], ids=str
)
def test_a_ref_takes_constant_time_without_a_wide_multiplier(monkeypatch, implementation, platform):
    monkeypatch.setattr(examination, "WATCHED_CYCLES", 1_000_000)
    assert_right(implementation, platform)
    verdict = verdicts_of(implementation, Property.TIME, platform=platform)[Property.TIME]
    assert verdict.clean, verdict
