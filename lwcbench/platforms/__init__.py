"""Platforms, as described by platforms/<name>/platform.toml."""

from lwcbench.platforms.boards import OpenOcdConfig, UsbConfig
from lwcbench.platforms.debugger import CodeIn, DebuggerConfig
from lwcbench.platforms.finding import (
    DEFAULT_PLATFORM,
    all_platforms,
    emulator_of,
    find_platform,
    reference_platform,
)
from lwcbench.platforms.kinds import Kind
from lwcbench.platforms.loading import PATH_KEYS, load_platform
from lwcbench.platforms.schema import (
    CacheConfig,
    FirmwareConfig,
    Platform,
    ToolchainConfig,
    custom_features,
)
from lwcbench.platforms.simulators import ModelConfig, ProcessConfig, QemuConfig, VerilatorConfig

__all__ = [
    "DEFAULT_PLATFORM",
    "PATH_KEYS",
    "CacheConfig",
    "CodeIn",
    "DebuggerConfig",
    "FirmwareConfig",
    "Kind",
    "ModelConfig",
    "OpenOcdConfig",
    "Platform",
    "ProcessConfig",
    "QemuConfig",
    "ToolchainConfig",
    "UsbConfig",
    "VerilatorConfig",
    "all_platforms",
    "custom_features",
    "emulator_of",
    "find_platform",
    "load_platform",
    "reference_platform",
]
