"""The masked kernels are proved, and each rule of the exact check refuses what breaks it."""

import shutil

import pytest

from lwcbench.implementations import discover
from lwcbench.selection import select
from proofs.directories import prove_directory
from proofs.errors import RefutedError
from proofs.masking.pipeline import JoinedError
from proofs.masking.sharing import Sharing
from proofs.solver import Solver
from proofs.terms import variable
from tests.support.sampling import case
from tests.support.targets import PACK

MASKED, LEVELLED = (select(PACK, [f"*/rv32imac_{name}"])[0] for name in ("masked", "levelled"))
SOLVER = Solver()
STATE_WORDS, TAG_WORDS, VERDICT = 10, 4, 1


@pytest.mark.parametrize(
    ("directory", "by_encryption", "by_decryption"),
    [
        case(MASKED, 0, VERDICT, quick=True),
        case(LEVELLED, STATE_WORDS + TAG_WORDS, STATE_WORDS + VERDICT, quick=False),
    ],
    ids=str,
)
def test_it_is_proved_and_joins_only_what_it_gives_away(directory, by_encryption, by_decryption):
    released = prove_directory(SOLVER, directory).released
    assert released["crypto_aead_encrypt_shared"] == {by_encryption}
    assert released["crypto_aead_decrypt_shared"] == {0, by_decryption}  # 0 if it is too short


def prove_altered(tree, name, old, new):
    folder = shutil.copytree(MASKED.folder, tree / "crypto_aead/asconaead128/altered")
    text = (folder / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new))
    prove_directory(SOLVER, discover([tree])[0])


@pytest.mark.parametrize(
    ("planted", "rule"),
    [
        case("mv tmp1, x1a; nop; here: mv tmp1, m1a", "value that it overwrites", quick=True),
        case("mv tmp0, x1a; here: mv tmp1, m1a", "those before it", quick=False),
        case("here: slli tmp0, m1a, 9", "those before it", quick=True),  # x1a is x9
        case("lw tmp0, 0(in); nop; here: lw tmp1, 4(in)", "last one loaded", quick=True),
        case("sw x1a, 0(sp); nop; here: sw m1a, 0(sp)", "one that it overwrites", quick=False),
        case("here: j 1f; xor tmp0, x1a, m1a; 1:", "not run", quick=False),
    ],
)
def test_each_rule_catches_its_leak(tmp_path, planted, rule):
    place = "    not     x2a, x2a\n"
    with pytest.raises(JoinedError, match=f"^at here, .*{rule}"):
        prove_altered(tmp_path, "aead.S", place, f"lw tmp5, 0(sp); {planted}; nop\n{place}")


def test_a_lane_without_masks_is_refused(tmp_path):
    old = "mask_lane X3, M3, (STATE_MASKS+24)"
    with pytest.raises(JoinedError, match="not uniform"):
        prove_altered(tmp_path, "aead.S", old, "clear M3")


def test_a_wrong_product_is_refuted(tmp_path):
    with pytest.raises(RefutedError, match=r"^masked p12, round 1, constant and S-box"):
        prove_altered(tmp_path, "shared_sbox.inc", "and     tmp2, tmp4", "or      tmp2, tmp4")


@pytest.mark.full
def test_a_comparison_of_half_the_bits_is_refuted(tmp_path):
    with pytest.raises(RefutedError, match="whether the branch is taken"):
        prove_altered(tmp_path, "shares.inc", "m4b, 16,", "m4b, 8,")


def test_independence_is_decided_for_words_together():
    sharing = Sharing()
    (u0, u1), (v0, v1) = (sharing.share(variable(name, 32), f"{name}.mask") for name in "uv")
    fresh = sharing.new_mask("fresh")
    assert sharing.is_independent([u0, v1, u0 & v1])
    assert sharing.is_independent([u0, (u1 >> 1) ^ fresh])
    assert not sharing.is_independent([u0 & v0, u1])
    assert not sharing.is_independent([(u0 & v0) ^ (u0 & v1)])
    assert not sharing.is_independent([u0, (u1 >> 1) ^ fresh, fresh])
    assert sharing.is_uniform([u1, u1 ^ v1], frozenset(sharing.masks))
    assert not sharing.is_uniform([u1, v1, u1 ^ v1], frozenset(sharing.masks))
    assert not sharing.is_uniform([u1 & v1], frozenset(sharing.masks))
