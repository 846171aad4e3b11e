"""The test finds what is there, says where, and finds nothing where there is nothing."""

import re
import shutil
from dataclasses import replace

import numpy as np
import pytest

from lwcbench.errors import WrongAnswerError
from lwcbench.implementations import discover
from lwcbench.leakage.collecting import UnsteadyError
from lwcbench.leakage.settings import LEAST_TRACES, Settings
from lwcbench.operations.aead import DECRYPT, ENCRYPT
from lwcbench.selection import select
from tests.leakage.assessing import FEW, assess
from tests.support.targets import PACK

MASKED, LEVELLED, PLAIN = (
    select(PACK, [f"asconaead128/rv32imac_{name}"])[0] for name in ("masked", "levelled", "asm")
)


def altered(tree, name, change):
    folder = shutil.copytree(MASKED.folder, tree / "crypto_aead/asconaead128/altered")
    text = (folder / name).read_text()
    assert change(text) != text
    (folder / name).write_text(change(text))
    return discover([tree])[0]


def in_program_order(_):
    """The same 50 operations, a gate at a time."""
    lines = [".macro substitute_shares x0, x1, x2, x3, x4, m0, m1, m2, m3, m4"]
    x0, x1, x2, x3, x4 = ((rf"\x{lane}", rf"\m{lane}") for lane in range(5))
    c, d, spare = ("tmp0", "tmp1"), ("tmp2", "tmp3"), ("tmp4", "tmp5")

    def each_share(name, *operands):
        lines.extend(f"{name} {', '.join(each[j] for each in operands)}" for j in (0, 1))

    def gate(result, start, u, v, same, other):
        for j, (first, second) in enumerate([(same, other), (other, same)]):
            lines.extend([f"{first} tmp6, {u[0]}, {v[j]}", f"xor {result[j]}, {start[j]}, tmp6"])
            lines.extend([f"{second} tmp6, {u[1]}, {v[j]}", f"xor {result[j]}, {result[j]}, tmp6"])

    each_share("xor", c, x1, x2)
    each_share("xor", d, x0, x4)
    gate(d, d, c, x2, "or", "or")
    each_share("xor", x2, x2, d)
    gate(x2, x2, c, x3, "or", "and")
    each_share("xor", x3, x3, x4)
    gate(spare, x3, d, x1, "or", "and")
    each_share("mv", x1, x2)
    gate(x2, c, x3, x4, "or", "or")
    gate(c, c, x3, x0, "and", "or")
    each_share("mv", x3, c)
    each_share("mv", x0, spare)
    each_share("xor", x4, x0, d)
    return "\n".join([lines[0], r"careless_\@:", *lines[1:], r"careful_\@:", ".endm\n"])


@pytest.mark.parametrize(
    ("implementation", "function", "settings"),
    [
        (MASKED, DECRYPT, Settings(LEAST_TRACES, 5, 0)),
        (LEVELLED, ENCRYPT, Settings(LEAST_TRACES, 5, 0)),
        *(
            pytest.param(each, function, Settings(600), marks=pytest.mark.full)
            for each in (MASKED, LEVELLED)
            for function in (ENCRYPT, DECRYPT)
        ),
    ],
)
@pytest.mark.full
def test_our_masked_code_passes_on_the_hardened_core(implementation, function, settings):
    finding = assess(implementation, settings, function)
    assert (finding.leaks, finding.traces) == ((), settings.traces)
    tested = np.count_nonzero(~np.isnan(finding.peaks))
    assert tested == len(finding.peaks) if implementation is MASKED else tested > 24 * 260


def test_on_stock_ibex_its_rounds_leak_in_the_multiplexer_tree_and_nowhere_else():
    leaks = assess(MASKED, core="ibex").leaks
    assert sum("(masked_rounds+" in leak.place for leak in leaks) > 20
    assert all(leak.probe.startswith("tree ") for leak in leaks)


@pytest.mark.full
def test_with_masks_off_it_leaks_at_the_first_look():
    finding = assess(MASKED, replace(FEW, traces=100_000, masks_off=True))
    assert finding.traces == LEAST_TRACES
    assert sum("(masked_rounds+" in leak.place for leak in finding.leaks) > 200


@pytest.mark.full
def test_the_shared_sbox_in_program_order_is_caught_in_the_sbox(tmp_path):
    leaks = assess(altered(tmp_path, "shared_sbox.inc", in_program_order)).leaks
    assert len(leaks) >= 8
    assert all("(careless_" in leak.place for leak in leaks[:8])


def test_one_planted_overwrite_is_caught_and_located(tmp_path):
    planted = "finalize:\n nop\n mv tmp1, x2a\n nop\nplanted:\n mv tmp1, m2a\n nop\n li tmp1, 0\n"
    specimen = altered(tmp_path, "aead.S", lambda text: text.replace("finalize:\n", planted))
    (leak,) = assess(specimen, replace(FEW, traces=480)).leaks
    assert leak.place.endswith("(planted+0x0)")
    assert (leak.probe, leak.instruction) == ("register", "mv a2,a5")


@pytest.mark.full
def test_random_against_random_raises_no_alarm_even_in_unprotected_code():
    finding = assess(PLAIN, replace(FEW, traces=480, all_random=True))
    assert not finding.leaks
    assert 3 < finding.largest < finding.threshold


def test_a_branch_on_a_share_is_named(tmp_path):
    planted = "finalize:\n andi tmp1, x2a, 1\nplanted:\n beqz tmp1, 1f\n nop\n1: li tmp1, 0\n"
    specimen = altered(tmp_path, "aead.S", lambda text: text.replace("finalize:\n", planted))
    with pytest.raises(UnsteadyError, match=r"\(planted\+0x\d\)"):
        assess(specimen)


def test_shared_functions_that_compute_something_else_are_refused(tmp_path):
    def forget_a_share(text):
        return re.sub(r".*encrypt_share \\m,.*\n", "", text)

    with pytest.raises(WrongAnswerError):
        assess(altered(tmp_path, "middle.inc", forget_a_share), Settings())
