"""The output of an XOF has a metric of its own."""

import pytest

from lwcbench import store
from lwcbench.bench import Plan
from lwcbench.errors import WrongAnswerError
from lwcbench.measuring.timing import measure_speed
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation
from tests.support.command import benchmarks
from tests.support.specimens import assembly_hash, wrapped_hash
from tests.support.targets import bench_for, running

MANIFEST = 'extra_entry_points = ["crypto_xof"]'
XOF = """
int crypto_xof(unsigned char* out, unsigned long long outlen, const unsigned char* in,
               unsigned long long inlen) {
  real_crypto_hash(out, in, inlen);
  *out ^= %d;
  for (volatile unsigned i = 0; i < outlen; i++) {}
  return !outlen;
}
"""


def test_squeeze_is_per_byte_of_output_and_adds_no_code(tmp_path):
    two_per_byte = """nop; li a0, 0; ret
        .section .text.xof, "ax"; .globl crypto_xof
        crypto_xof: sw zero, 0(a0); 1: addi a1, a1, -1; bnez a1, 1b"""
    specimen = assembly_hash(tmp_path, "xof", two_per_byte)
    (specimen.folder / "lwcbench.toml").write_text(MANIFEST)
    with running(specimen) as target:
        workload = workload_of(Operation.HASH, target)
        figures = measure_speed(target, workload, workload.shapes[0], "instructions")
        by_name = {(figure.metric, figure.size): figure for figure in figures}
    assert by_name["squeeze", "64"].total == 2 * 64 + 1
    assert (by_name["squeeze", "long"].value, by_name["hash", "long"].value) == (2, 0)
    assert bench_for("qemu-rv32").builder.build(specimen).code_size() == 3 * 4


@pytest.mark.full
def test_output_that_does_not_start_with_the_digest_gets_no_figure(tmp_path):
    def measure(flip):
        specimen = wrapped_hash(tmp_path, f"xof{flip}", top=XOF % flip)
        (specimen.folder / "lwcbench.toml").write_text(MANIFEST)
        return bench_for("qemu-rv32").measure(specimen, Plan())

    assert measure(flip=0).figure("squeeze", "long")
    with pytest.raises(WrongAnswerError, match="does not start with the digest"):
        measure(flip=1)


def test_only_an_xof_has_a_row_for_its_output(tmp_path):
    names = [f"{name}/ref" for name in ("asconhash256", "asconxof128", "asconcxof128")]
    table = benchmarks("-p", "qemu-rv32", *names, cwd=tmp_path).stdout
    rows = {line.split()[0]: line for line in table.splitlines() if line.split()[1:2] == ["out"]}
    assert set(rows) == {"asconxof128", "asconcxof128"}
    for record in store.load([tmp_path / "out"]):
        if row := rows.get(record.subject.primitive):
            assert f"{record.figure('squeeze', 'long').value:.2f}" in row
