"""Tries a board whose only link is its debugger, step by step. It writes to RAM alone."""

import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lwcbench.bench import Bench, BuildOptions
from lwcbench.boards.access import BoardAccess
from lwcbench.boards.chip import Chip
from lwcbench.boards.debugger_runner import DebuggerRunner
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation, discover
from lwcbench.operations import Operation
from lwcbench.operations.hash import HASH
from lwcbench.platforms import Platform
from lwcbench.platforms.debugger import KIB, DebuggerConfig
from lwcbench.selection import select
from lwcbench.support.files import scratch_folder, write_folder
from lwcbench.wire.target import Call

ANSWER_SECONDS = 10
RAM_SAMPLES, SAMPLE_BYTES = 8, 64
TURNS_A_BYTE, LOOP_BYTES = 1000, 10
# From a core that issues both instructions at once, to one with a long pipeline and slow RAM.
LEAST_CYCLES_A_TURN, MOST_CYCLES_A_TURN = 1, 12
KNOWN_HASH = "asconhash256/opt32_compact"
# Of the empty message, from NIST's answers.
KNOWN_DIGEST = bytes.fromhex("0b3be5850f2f6b98caf29f8fdea89b64a1fa70aa249b8f839bd53baa304d92b2")


def try_board(platform: Platform, config: DebuggerConfig, access: BoardAccess) -> Iterator[str]:
    """Says each thing that works, and raises BenchError at the first that does not."""
    with closing(DebuggerRunner(platform, config, access)) as runner:
        with _step("probe"):
            runner.prepare()
            chip = Chip(runner.open_console(), config)
            with runner.attempt(chip, "reach the chip", "doctor"):
                chip.attach()
        yield "probe: OpenOCD reaches a chip"

        with _step("identity"), runner.attempt(chip, "read the chip's identity", "doctor"):
            identity = chip.identify()
        yield f"identity: {identity:#010x}"

        with _step("RAM"), runner.attempt(chip, "use the RAM", "doctor"):
            chip.reset()
            _try_ram(chip, config)
        chip.release()
        yield f"RAM: {len(config.data) // KIB} KiB for data and {len(config.code) // KIB} for code"

        bench = Bench(platform, BuildOptions(), ANSWER_SECONDS, runner)
        with _step("counter"):
            cycles = _cycles_a_turn(bench)
        yield f"counter: {cycles:.2f} for each turn of a loop of two instructions"

        with _step("known answer"):
            _hash_nothing(bench)
        yield f"known answer: {KNOWN_HASH} is right"


@contextmanager
def _step(name: str) -> Iterator[None]:
    try:
        yield
    except BenchError as error:
        raise BenchError(f"{name}: {error}") from error


def _try_ram(chip: Chip, config: DebuggerConfig) -> None:
    """All is written before any is read, so that a memory which repeats itself shows."""
    starts = {
        start
        for region in (config.data, config.code)
        for start in (*region[:: len(region) // RAM_SAMPLES], region.stop - SAMPLE_BYTES)
    }
    samples = {start: random.Random(start).randbytes(SAMPLE_BYTES) for start in sorted(starts)}
    for start, sample in samples.items():
        chip.write_ram(start, sample)
    for start, sample in samples.items():
        chip.check_ram(start, sample)


def _cycles_a_turn(bench: Bench) -> float:
    with scratch_folder() as tree:
        loop = Implementation(tree, Operation.HASH, "counter", "loop")
        api = f"#define CRYPTO_BYTES 1\n#define TURNS_A_BYTE {TURNS_A_BYTE}\n"
        source = Path(__file__).with_name("counter_loop.c").read_bytes()
        write_folder(loop.folder, {"api.h": api.encode(), "hash.c": source})
        image = bench.builder.build(loop)
    with bench.connect(image) as target:
        short, long = (target.call(Call(HASH, 0, 0, n)).get().ticks for n in (1, 1 + LOOP_BYTES))
    cycles = (long - short) / (LOOP_BYTES * TURNS_A_BYTE)
    if not LEAST_CYCLES_A_TURN <= cycles <= MOST_CYCLES_A_TURN:
        raise BenchError(
            f"it gives {cycles:.2f} for each turn of a loop of two instructions, which no core "
            "takes. Check `counter`, `writes` and `csr_writes`"
        )
    return cycles


def _hash_nothing(bench: Bench) -> None:
    (directory,) = select(discover(), [KNOWN_HASH])
    with bench.connect(bench.builder.build(directory)) as target:
        target.call(Call(HASH, 0, None, 0)).get()
        if (digest := target.read(0, len(KNOWN_DIGEST)).get()) != KNOWN_DIGEST:
            raise BenchError(f"{KNOWN_HASH} gave {digest.hex()} for no input. Check `cpu`")
