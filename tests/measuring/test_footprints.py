"""Flash and RAM are apart, and so are the two directions of an AEAD."""

from lwcbench import store
from lwcbench.reports.columns import Column
from tests.support.command import benchmarks, on_tree
from tests.support.specimens import toy_hash, wrapped_aead


def measured(tree, *arguments):
    result = on_tree(tree, *arguments)
    assert result.returncode == 0, result.stderr
    return {each.subject.implementation: each for each in store.load([tree / "out"])}


def value(record, name):
    return Column.named(name).value(record)


def test_zeroed_data_is_ram_and_initialized_data_is_both(tmp_path):
    toy_hash(tmp_path, "plain")
    toy_hash(tmp_path, "zeroed", "static volatile char table[4096]; sum += table[n & 1];")
    toy_hash(
        tmp_path, "filled", "static volatile char table[4096] = {0, 0, 1}; sum += table[n & 1];"
    )
    records = measured(tmp_path)
    sizes = {name: (value(r, "code") // 4096, value(r, "ram")) for name, r in records.items()}
    assert sizes == {"plain": (0, 0), "zeroed": (0, 4096), "filled": (1, 4096)}
    assert value(records["zeroed"], "ram+stack") == 4096 + value(records["zeroed"], "stack")


def test_each_direction_is_linked_alone(tmp_path):
    padding = '__asm__ volatile("j 1f; .skip 4000; 1:");'
    wrapped_aead(tmp_path, "heavy", decrypt=padding)
    record = measured(tmp_path, "--nospeed")["heavy"]
    assert (
        value(record, "code-encrypt") + 3900 < value(record, "code-decrypt") < value(record, "code")
    )


def test_smallest_measures_one_directory_built_for_size(tmp_path):
    toy_hash(tmp_path, "large", '__asm__ volatile("j 1f; .skip 400; 1:");')
    toy_hash(tmp_path, "small")
    (record,) = measured(tmp_path, "--smallest").values()
    assert (record.subject.implementation, record.setup.opt) == ("small", "size")


def test_a_record_says_whether_it_is_portable_and_all_that_the_cpu_has(tmp_path):
    names = ("xoodyakv1/ref", "asconhash256/ref", "asconhash256/armv7m_compact")
    result = benchmarks(
        "-p", "cortex-m4-model", "--nospeed", "--nostack", "--out", tmp_path, *names
    )
    assert result.returncode == 0, result.stderr
    facts = {
        f"{r.subject.primitive}/{r.subject.implementation}": (r.portable, r.reference_only)
        for r in store.load([tmp_path])
    }
    assert facts == dict(zip(names, [(True, True), (True, False), (False, False)], strict=True))
