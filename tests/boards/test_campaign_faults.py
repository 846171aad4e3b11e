"""What a campaign does when a virtual board misbehaves."""

import shutil
import signal

import pytest

from lwcbench import store
from lwcbench.bench import Plan
from lwcbench.building.toolchain import BuildOptions
from lwcbench.campaigns.jobs import Measured
from lwcbench.campaigns.run import Campaign, list_jobs
from lwcbench.campaigns.stations import assign_places, open_stations
from lwcbench.implementations import discover
from lwcbench.platforms import find_platform
from tests.support.campaigns import processes_of, started, stored, wait_until
from tests.support.command import on_tree
from tests.support.sampling import case
from tests.support.specimens import HASH_REF, wrapped_hash

BOARD = "rvstar-virtual"
# Counts of bytes sent by the firmware. An image sends about 3300 before its first timing, and
# about 5400 in all.
IN_SELF_TEST, IN_TIMING, IN_SECOND_IMAGE = 1000, 4000, 6000
PASSING_FAULTS = ("silent", "reset", "garble", "garble-in")


def plant(tree, *names):
    source = HASH_REF.folder.with_name("rv32imac_asm")
    for name in names:
        shutil.copytree(source, tree / HASH_REF.operation / HASH_REF.primitive / name)


def run(tree, faults="", *arguments, platform=BOARD):
    options = {"platform": platform, "LWCBENCH_VIRTUAL_FAULTS": faults}
    return on_tree(tree, "--timeout", "4", *arguments, **options)


def figures(tree):
    return [record.figures for record in store.load([tree / "out"])]


def flashes(tree):
    return sum(log.read_text().count("lwcbench: flashed") for log in tree.glob("out/logs/*/*"))


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    tree = tmp_path_factory.mktemp("undisturbed")
    plant(tree, "a")
    result = run(tree)
    assert result.returncode == 0, result.stderr
    (record,) = store.load([tree / "out"])
    return record


def test_a_board_record_has_repeats_and_the_clock(undisturbed):
    assert undisturbed.clock_hz == 108_000_000
    assert len(undisturbed.figure("hash", "64").samples) == 3
    assert undisturbed.measured_at
    assert (undisturbed.retries, undisturbed.notes, undisturbed.unsettled) == (0, (), False)


@pytest.mark.parametrize("fault", [case(each, quick=each == "reset") for each in PASSING_FAULTS])
@pytest.mark.full
def test_a_passing_fault_costs_one_retry_and_changes_no_figure(tmp_path, undisturbed, fault):
    plant(tmp_path, "a")
    result = run(tmp_path, f"{fault}@{IN_TIMING}")
    assert result.returncode == 0, result.stderr
    assert "attempt 1 of 3 failed" in result.stderr
    assert "OpenOCD" not in result.stderr
    assert flashes(tmp_path) == 2
    (record,) = store.load([tmp_path / "out"])
    assert (record.figures, record.retries) == (undisturbed.figures, 1)
    assert record.conditions == undisturbed.conditions
    assert "1 of 1 were up to date" in run(tmp_path).stdout


@pytest.mark.full
def test_a_failed_pll_warns_and_its_figures_are_neither_reused_nor_mixed(tmp_path):
    plant(tmp_path, "a")
    result = run(tmp_path, "no-pll", "--nospeed")
    assert result.returncode == 0, result.stderr
    assert "warning: " in result.stderr
    (slow,) = store.load([tmp_path / "out"])
    (note,) = slow.notes
    for text in (result.stderr, note):
        assert "ran at 8 MHz, not 108 MHz" in text

    result = run(tmp_path, "", "--nospeed", "--nostack")
    assert "warning" not in result.stderr
    (mended,) = store.load([tmp_path / "out"])
    assert (mended.clock_hz, mended.notes, mended.figure("stack")) == (108_000_000, (), None)


@pytest.mark.full
def test_a_bootloader_that_waits_for_its_esp32_is_waited_for(tmp_path):
    plant(tmp_path, "a")
    result = run(tmp_path, "no-esp32", "--nospeed", platform="hifive1-revb-virtual")
    assert result.returncode == 0, result.stderr
    assert flashes(tmp_path) == 1


@pytest.mark.full
def test_a_reset_behind_a_chattering_bootloader_is_survived(tmp_path):
    plant(tmp_path, "a")
    result = run(tmp_path, f"reset@{IN_SELF_TEST}", "--nospeed", platform="hifive1-revb-virtual")
    assert result.returncode == 0, result.stderr
    assert flashes(tmp_path) == 2


@pytest.mark.full
def test_a_lasting_fault_costs_three_attempts_and_one_row(tmp_path):
    plant(tmp_path, "a_timed", "b_timed_earlier")
    assert run(tmp_path, "", "*/b_*", "--nostack").returncode == 0
    # The second row needs only its stack depth, so it ends before the fault strikes.
    result = run(tmp_path, f"garble-in@{IN_TIMING}:always")
    assert result.returncode == 1
    assert "3 attempts failed. The last: the target received a damaged request" in result.stderr
    assert "1 of 2 implementations failed" in result.stderr
    assert flashes(tmp_path) == 1 + 3 + 1
    assert set(stored(tmp_path)) == {"b_timed_earlier"}


@pytest.mark.parametrize(
    ("breakage", "complaint", "attempts"),
    [('__asm__ volatile("unimp");', "illegal instruction", 1), ("*out ^= 1;", "wrong answer", 2)],
    ids=["trap", "wrong answer"],
)
@pytest.mark.full
def test_a_fault_of_the_implementation_is_not_retried_to_the_end(
    tmp_path, breakage, complaint, attempts
):
    wrapped_hash(tmp_path, "broken", breakage)
    result = run(tmp_path)
    assert result.returncode == 1
    assert complaint in result.stderr
    assert (flashes(tmp_path), stored(tmp_path)) == (attempts, {})


@pytest.mark.full
def test_a_board_that_never_answers_is_given_up_once(tmp_path):
    plant(tmp_path, "a", "b", "c")
    result = run(tmp_path, "silent@0:always")
    assert "3 of 3 implementations failed" in result.stderr
    assert "no answer to hello" in result.stderr
    assert "OpenOCD's log is" in result.stderr
    assert flashes(tmp_path) == 3


@pytest.mark.full
def test_a_pulled_cable_fails_the_rest_at_once_and_the_next_run_goes_on(tmp_path, undisturbed):
    plant(tmp_path, "a", "b", "c")
    result = run(tmp_path, f"unplug@{IN_SECOND_IMAGE}")
    assert result.returncode == 1
    assert "Was the cable pulled?" in result.stderr
    assert result.stderr.count(f"no working {BOARD} is left") == 2
    assert (flashes(tmp_path), set(stored(tmp_path))) == (2, {"a"})
    assert run(tmp_path).returncode == 0
    assert flashes(tmp_path) == 2 + 2
    assert figures(tmp_path) == [undisturbed.figures] * 3


@pytest.mark.parametrize("fault", [None, f"unplug@{IN_SELF_TEST}"])
@pytest.mark.full
def test_two_boards_share_the_rows_and_one_takes_over_from_the_other(tmp_path, fault):
    plant(tmp_path, "a", "b")
    out, notes = tmp_path / "out", []
    places = assign_places([find_platform(BOARD)] * 2, (), (), (), out / "logs")
    with open_stations(places, [BuildOptions()], timeout=30) as stations:
        if fault:
            stations[0].runner.board.inject(fault)
        campaign = Campaign(stations, Plan(speed=False), out, False, lambda *_: None, notes.append)
        results = campaign.run(list_jobs(stations, {BOARD: discover([tmp_path])}))
    assert [type(result) for result in results.values()] == [Measured] * 2
    assert [station.lost for station in stations] == [bool(fault), False], notes
    assert len(list(out.glob("logs/*/*"))) == 2
    assert flashes(tmp_path) == 2 + bool(fault)


@pytest.mark.parametrize(
    "number", [case(signal.SIGINT, quick=False), signal.SIGKILL], ids=["INT", "KILL"]
)
@pytest.mark.full
def test_a_killed_campaign_leaves_no_process_and_resumes(tmp_path, undisturbed, number):
    plant(tmp_path, "a", "b")
    hang = f"silent@{IN_SECOND_IMAGE}"
    arguments = ("-p", BOARD, "--timeout", "900")
    with started(tmp_path, *arguments, LWCBENCH_VIRTUAL_FAULTS=hang) as process:
        wait_until(lambda: stored(tmp_path))
        assert len(processes_of(tmp_path)) > 1
        process.send_signal(number)
        process.wait(120)
        wait_until(lambda: not processes_of(tmp_path))
    assert "1 of 2 were up to date" in run(tmp_path).stdout
    assert figures(tmp_path) == [undisturbed.figures] * 2
