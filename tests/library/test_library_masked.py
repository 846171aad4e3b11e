"""The firmware library's masked calls."""

from pathlib import Path

import pytest

from lwcbench.building.toolchain import BuildOptions
from lwcbench.exports import sdk
from lwcbench.implementations import Implementation
from lwcbench.kat.checksums import SMALL, compute_checksum, pack_checksum
from lwcbench.leakage.assessment import Assessor
from lwcbench.leakage.settings import Settings
from lwcbench.operations import Operation
from lwcbench.operations.aead import DECRYPT, ENCRYPT
from lwcbench.platforms import find_platform
from lwcbench.support.files import write_folder
from lwcbench.support.paths import data_root
from lwcbench.wire.target import Call
from tests.support.checking import assert_promises
from tests.support.targets import running

REFERENCE = Implementation(data_root(), Operation.AEAD, "asconaead128", "ref")
SOURCES = (
    "lwc_ascon_masked.c",
    "lwc_ascon_masked_asm.S",
    "lwc_ascon_levelled_asm.S",
    "lwc_ascon_verify.c",
)
NO_RANDOMNESS = -4


@pytest.fixture(scope="module", params=["masked", "levelled"])
def adapted(request, tmp_path_factory):
    tree = tmp_path_factory.mktemp("tree")
    directory = Implementation(
        tree, Operation.AEAD, REFERENCE.primitive, request.param, alias="sdk"
    )
    calls = "".join(
        f"#define {each.upper()} lwc_asconaead128_{request.param}_{each}\n"
        for each in ("encrypt", "decrypt")
    )
    files = {
        **{f"library/{path}": text for path, text in sdk.library_files().items()},
        **{name: f'#include "library/src/{name}"\n'.encode() for name in SOURCES},
        "adapter.c": calls.encode() + Path(__file__).with_name("masked_adapter.c").read_bytes(),
        "api.h": (REFERENCE.folder / "api.h").read_bytes() + b"#define NUM_SHARES_KEY 2\n",
    }
    write_folder(directory.folder, files)
    return directory


def test_it_agrees_with_the_pack_and_renews_the_key(adapted):
    with running(adapted, "qemu-rv32") as target:
        assert compute_checksum(target, SMALL) == pack_checksum(REFERENCE, SMALL)


@pytest.mark.parametrize("function", [ENCRYPT, DECRYPT], ids=lambda f: f.name)
def test_without_randomness_it_refuses_and_leaves_no_plaintext(adapted, function):
    with running(adapted, "qemu-rv32") as target:
        target.write(0, b"fail" + bytes(range(124)))
        outcome = target.call(Call(function, 64, 0, 20, nonce=0, key=16)).get()
        assert outcome.status == NO_RANDOMNESS
        zeroed = 36 if function is ENCRYPT else 0
        assert target.read(64, 64).get() == bytes(zeroed) + bytes(range(60 + zeroed, 124))


@pytest.mark.full
def test_it_keeps_the_promises(adapted):
    with running(adapted, "qemu-rv32") as target:
        assert_promises(REFERENCE, target)


@pytest.mark.full
@pytest.mark.parametrize("function", [ENCRYPT, DECRYPT], ids=lambda f: f.name)
def test_its_key_does_not_leak(adapted, function):
    """Without a message, since the library takes that unmasked."""
    assessor = Assessor(find_platform("ibex-hardened"), BuildOptions())
    finding = assessor.assess(adapted, function, Settings(480, message_bytes=0, ad_bytes=0))
    assert (finding.leaks, finding.traces) == ((), 480)
