"""A run that tested nothing, or code that is not known to compute anything, does not pass."""

from dataclasses import replace

import pytest

from lwcbench.errors import BenchError, WrongAnswerError
from tests.leakage.assessing import FEW, assess
from tests.leakage.toys import label, toy, write_toy

RELEASED, GUARDED = label(".released"), label(".guarded")
IDLE = '__asm__ volatile(".rept 300; nop; .endr");'
JUMP_OVER_GUARDED = '__asm__ volatile("j 1f; .guarded: nop; 1:" : : : "memory");'


def refusal(implementation, settings=FEW, error=BenchError):
    with pytest.raises(error) as caught:
        assess(implementation, settings, core="ibex")
    return str(caught.value)


@pytest.mark.parametrize("after", ["", JUMP_OVER_GUARDED], ids=["no label", "label not run"])
def test_a_released_stretch_must_end(tmp_path, after):
    specimen = toy(tmp_path, before=RELEASED, after=after)
    assert "from .released never reaches a label .guarded" in refusal(specimen)


def test_cycles_that_are_the_same_in_all_traces_do_not_count_as_tested(tmp_path):
    specimen = toy(tmp_path, before=IDLE + RELEASED, after=GUARDED)
    assert "next to nothing was tested" in refusal(specimen, replace(FEW, all_random=True))


def test_skipping_everything_is_no_pass(tmp_path):
    assert "nothing was tested" in refusal(toy(tmp_path), replace(FEW, skipped=("*",)))


def test_masks_off_needs_code_that_draws_masks(tmp_path):
    assert "draws nothing from randombytes" in refusal(toy(tmp_path), replace(FEW, masks_off=True))


def test_masks_off_fails_where_it_uncovers_no_leak(tmp_path):
    specimen = toy(tmp_path, before="u8 unused[4]; randombytes(unused, 4);")
    settings = replace(FEW, masks_off=True, all_random=True)
    assert "no leak found although randombytes gave zeros" in refusal(specimen, settings)


@pytest.mark.parametrize("name", ["ref", "opt"])
def test_code_without_a_known_answer_is_refused(tmp_path, name):
    assert "no known answer" in refusal(write_toy(tmp_path, name))


def test_code_that_ignores_its_key_is_refused_though_it_decrypts_what_it_encrypted(tmp_path):
    specimen = toy(tmp_path, change=lambda text: text.replace("word(k)", "!k").replace("k[0]", "0"))
    assert "ref" in refusal(specimen, error=WrongAnswerError)
