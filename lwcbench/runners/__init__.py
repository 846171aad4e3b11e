"""The runner of each kind of platform."""

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.runner import BoardRunner
from lwcbench.platforms import OpenOcdConfig, Platform, ProcessConfig, QemuConfig, VerilatorConfig
from lwcbench.runners.host import HostRunner
from lwcbench.runners.qemu import QemuRunner
from lwcbench.runners.verilator import VerilatorRunner
from lwcbench.wire.runner import Runner


def make_runner(platform: Platform, access: BoardAccess | None = None) -> Runner:
    match platform.runner:
        case VerilatorConfig():
            return VerilatorRunner(platform.runner, platform.folder, platform.cache)
        case QemuConfig():
            return QemuRunner(platform.runner)
        case ProcessConfig():
            return HostRunner(platform.runner, platform.toolchain)
        case OpenOcdConfig():
            return BoardRunner(platform, platform.runner, access or BoardAccess())
