"""Directories get what SUPERCOP's and NIST's harnesses would give them."""

import pytest

from lwcbench.bench import Plan
from lwcbench.building.programs import sources_digest
from lwcbench.building.sources import Sources
from lwcbench.checks.memcheck import check_with_valgrind
from lwcbench.checks.verdicts import Verdict
from lwcbench.errors import BuildError
from lwcbench.implementations import Implementation
from lwcbench.operations import Operation
from lwcbench.support.files import digest
from tests.support.specimens import AEAD_REF, HASH_REF, wrapped_aead
from tests.support.targets import bench_for

API = "#define CRYPTO_BYTES 4\n"
PARAMETERS = "(unsigned char* out, const unsigned char* in, unsigned long long n)"
MIX = "for (unsigned i = 0; i < n; i++) out[i % 4] = 3 * out[i % 4] + in[i] + 1;"
CLEAR = "for (int i = 0; i < 4; i++) out[i] = 0;"
HOME = "crypto_hash/toy/it"


def toy(name="crypto_hash"):
    return f"int {name}{PARAMETERS} {{ {CLEAR} {MIX} return 0; }}\n"


def plant(tree, files):
    for name, text in {f"{HOME}/api.h": API, **files}.items():
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_text(text)
    return Implementation(tree, Operation.HASH, "toy", "it")


def measure(implementation):
    return bench_for("qemu-rv32").measure(implementation, Plan(speed=False, stack=False))


@pytest.fixture(scope="module")
def checksum(tmp_path_factory):
    return measure(plant(tmp_path_factory.mktemp("plain"), {f"{HOME}/hash.c": toy()})).checksum


CALLER = {
    f"{HOME}/hash.c": f"""#include "crypto_hashblocks_mix.h"
        int crypto_hash{PARAMETERS} {{
          for (int i = 0; i < crypto_hashblocks_mix_STATEBYTES; i++) out[i] = 0;
          return crypto_hashblocks_mix(out, in, n);
        }}""",
    "crypto_hashblocks/mix/ref/api.h": "#define CRYPTO_STATEBYTES 4\n",
    "crypto_hashblocks/mix/ref/blocks.c": f"""#include "crypto_hashblocks.h"
        #include "crypto_core_step.h"
        int CRYPTO_NAMESPACE(mask) = crypto_hashblocks_STATEBYTES - 1;
        int crypto_hashblocks{PARAMETERS} {{
          for (unsigned i = 0; i < n; i++) crypto_core_step(out + (i & CRYPTO_NAMESPACE(mask)),
                                                            in + i, 0, 0);
          return 0;
        }}""",
    "crypto_core/step/ref/api.h": "",
    "crypto_core/step/ref/core.c": "#include <openssl/aes.h>\n",
    "crypto_core/step/a_library/api.h": "",
    "crypto_core/step/a_library/core.c": "int absent(void); int crypto_core() { return absent(); }",
    "crypto_core/step/team/plain/api.h": "",
    "crypto_core/step/team/plain/core.c": """#include "crypto_core.h"
        #include "../factor.h"
        unsigned char CRYPTO_NAMESPACE(mask)[2000] = {FACTOR};
        int crypto_core(unsigned char* out, const unsigned char* in, const unsigned char* k,
                        const unsigned char* c) {
          (void)k, (void)c;
          *out = CRYPTO_NAMESPACE(mask)[0] * *out + *in + 1;
          return 0;
        }""",
    "crypto_core/step/team/factor.h": "#define FACTOR 3\n",
}
WRAPPER = '#include "lwc_crypto_hash.h"\n%s\nhash_ctx lwc_hash_ctx = {"toy", "it", 4, %s, /* */};'
TREES = {
    "macro": {f"{HOME}/hash.c": f"#ifdef SUPERCOP\n{toy()}#endif\n"},
    "prefix": {f"{HOME}/hash.c": f"int a, CRYPTO_NAMESPACE(a)[2];\n{toy('CRYPTO_NAMESPACETOP')}"},
    "parents": {
        f"{HOME}/api.h": '#include "../sizes.h"\n',
        f"{HOME}/hash.c": '#include "../common/one.h"\n',
        "crypto_hash/toy/sizes.h": API,
        "crypto_hash/toy/common/one.h": '#include "../../../two.h"\n',
        "two.h": toy(),
    },
    "case": {f"{HOME}/hash.c": '#include "Toy.h"\n', f"{HOME}/toy.h": toy()},
    "wrapper defines": {f"{HOME}/lwc_crypto_hash.c": WRAPPER % (toy(), "crypto_hash")},
    "wrapper names": {
        f"{HOME}/toy.c": toy("toy"),
        f"{HOME}/lwc_crypto_hash.c": WRAPPER % (f"int toy{PARAMETERS};", "toy"),
    },
    "dead include": {f"{HOME}/hash.c": f'#if 0\n#include "crypto_core_none.h"\n#endif\n{toy()}'},
    "subroutines": CALLER,
}


@pytest.mark.parametrize("files", TREES.values(), ids=TREES)
def test_it_computes_what_the_plain_directory_does(tmp_path, files, checksum):
    assert measure(plant(tmp_path, files)).checksum == checksum


def test_a_wrapper_names_both_functions_of_an_aead(tmp_path):
    aead = wrapped_aead(tmp_path, "named")
    (aead.folder / "wrapper.c").unlink()
    for source in aead.folder.glob("*.c"):
        text = source.read_text().replace("#define crypto_aead_", "#define unused_")
        source.write_text(text.replace("int crypto_aead_", "int its_"))
    context = 'aead_ctx c = {"a", "b", 16, 16, 16, its_encrypt, its_decrypt};'
    (aead.folder / "lwc_crypto_aead.c").write_text(context)
    builder = bench_for("qemu-rv32").builder
    assert measure(aead).verified_by == "checksum"
    assert builder.build(aead).code_size() == builder.build(AEAD_REF).code_size()


def test_subroutines_are_named_counted_and_watched(tmp_path):
    caller, bench = plant(tmp_path, CALLER), bench_for("qemu-rv32")
    record = measure(caller)
    assert record.calls == ("crypto_core/step/team/plain", "crypto_hashblocks/mix/ref")
    assert record.figure("code").value > 2000
    assert bench.is_current(record, caller)
    (tmp_path / "crypto_core/step/team/factor.h").write_text("#define FACTOR 5\n")
    assert not bench.is_current(record, caller)
    assert sources_digest(caller) != record.sources_sha256


@pytest.mark.full
def test_valgrind_gets_the_same_subroutines(tmp_path):
    caller = plant(tmp_path, CALLER)
    code = bench_for("qemu-rv32").builder.build(caller).program
    assert check_with_valgrind(caller, lenient=False, code=code) == Verdict.of([])


def test_a_subroutine_that_the_tree_lacks_is_named(tmp_path):
    caller = plant(tmp_path, {f"{HOME}/hash.c": CALLER[f"{HOME}/hash.c"]})
    with pytest.raises(BuildError, match="it calls crypto_hashblocks/mix, and the tree has no"):
        measure(caller)


def test_the_pack_takes_nothing_from_a_harness():
    image = bench_for("qemu-rv32").builder.build(HASH_REF)
    assert not [flag for flag in image.flags if flag.startswith("-D")]
    assert image.sources_sha256 == digest(Sources.read(HASH_REF.folder).files)
