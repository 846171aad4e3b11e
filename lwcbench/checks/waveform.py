"""Records every signal of a core while the firmware starts, whether or not it does."""

from contextlib import suppress
from pathlib import Path

from lwcbench.bench import Bench, BuildOptions
from lwcbench.checks.platform_check import START_SECONDS, most_demanding_hash
from lwcbench.errors import BenchError, TargetError
from lwcbench.platforms import Platform
from lwcbench.runners import make_runner
from lwcbench.runners.verilator import VerilatorRunner
from lwcbench.support.files import scratch_folder, write_atomically


def write_waveform(platform: Platform, file: Path) -> None:
    runner = make_runner(platform)
    if not isinstance(runner, VerilatorRunner):
        raise BenchError(f"--waveform needs RTL, and {platform.name} has none")
    if file.suffix != ".vcd":
        raise BenchError(f"--waveform writes a VCD file, so {file} must end in .vcd")
    bench = Bench(platform, BuildOptions(), START_SECONDS, runner)
    image = bench.builder.build(most_demanding_hash(platform))
    with scratch_folder() as scratch:
        recording = scratch / "core.vcd"
        stream = runner.record_waveform(image, recording)
        # The steps that follow say why it did not start.
        with suppress(TargetError), bench.connect(image, stream):
            pass
        write_atomically(file, recording.read_bytes())
