"""The runner of each kind of platform."""

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.debugger_runner import DebuggerRunner
from lwcbench.boards.uart_runner import UartRunner
from lwcbench.platforms import (
    DebuggerConfig,
    ModelConfig,
    OpenOcdConfig,
    Platform,
    ProcessConfig,
    QemuConfig,
    VerilatorConfig,
)
from lwcbench.runners.host import HostRunner
from lwcbench.runners.models import ModelRunner
from lwcbench.runners.qemu import QemuRunner
from lwcbench.runners.verilator import VerilatorRunner
from lwcbench.wire.runner import Runner


def make_runner(platform: Platform, access: BoardAccess | None = None) -> Runner:
    match platform.runner:
        case VerilatorConfig():
            return VerilatorRunner(platform.runner, platform.folder, platform.cache)
        case QemuConfig():
            return QemuRunner(platform.runner)
        case ModelConfig():
            return ModelRunner(platform.runner)
        case ProcessConfig():
            return HostRunner(platform.runner, platform.toolchain)
        case OpenOcdConfig():
            return UartRunner(platform, platform.runner, access or BoardAccess())
        case DebuggerConfig():
            return DebuggerRunner(platform, platform.runner, access or BoardAccess())
