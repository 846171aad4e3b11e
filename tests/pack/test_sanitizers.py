"""The set-ups of the portability tests catch what they are there for."""

import pytest

from lwcbench.errors import TargetError, WrongAnswerError
from lwcbench.kat.checksums import SMALL, compute_checksum, expected_checksum, self_test
from tests.support.sanitizers import sanitized
from tests.support.specimens import wrapped_aead, wrapped_hash
from tests.support.targets import TEST_PLATFORMS, running


@pytest.mark.parametrize(
    ("compiler", "statement", "finding"),
    [
        ("gcc", "(void)*(volatile const u8*)(m + mlen);", "heap-buffer-overflow"),
        ("clang", "(void)*(volatile const u8*)(k + 16);", "heap-buffer-overflow"),
        ("clang", "c[*clen] = 0;", "heap-buffer-overflow"),
        ("clang", "(void)*(volatile const u8*)(ad - 1);", "use-after-poison"),
        ("clang", "volatile int x = *(const int*)(const void*)k; (void)x;", "misaligned address"),
    ],
)
def test_a_sanitizer_sees_a_stray_access(tmp_path, compiler, statement, finding):
    specimen = wrapped_aead(tmp_path, "stray", encrypt=statement)
    with sanitized(specimen, compiler) as target, pytest.raises(TargetError, match=finding):
        compute_checksum(target, SMALL)


def test_the_big_endian_cpu_exposes_code_that_assumes_little_endian(tmp_path):
    specimen = wrapped_hash(tmp_path, "little", "int one = 1; *out ^= !*(char*)&one;")
    expected = expected_checksum(specimen, SMALL)
    with running(specimen) as target:
        self_test(target, expected)
    big_endian = running(specimen, str(TEST_PLATFORMS / "linux-s390x"))
    with big_endian as target, pytest.raises(WrongAnswerError):
        self_test(target, expected)
