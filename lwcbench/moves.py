"""Keeps the import paths of earlier releases working."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

MOVED_MODULES = {
    "codegen.permutation": "codegen.families.ascon",
    "codegen.sparkle": "codegen.families.sparkle",
    "codegen.xoodoo": "codegen.families.xoodoo",
    "lwcbench.breakdown_tables": "lwcbench.reports.breakdown",
    "lwcbench.build_failures": "lwcbench.building.failures",
    "lwcbench.builds": "lwcbench.building.ninja",
    "lwcbench.campaign": "lwcbench.campaigns.run",
    "lwcbench.checks.extensions": "lwcbench.isa.rv32_encodings",
    "lwcbench.checksums": "lwcbench.kat.checksums",
    "lwcbench.comparison": "lwcbench.reports.comparison",
    "lwcbench.cores": "lwcbench.runners.cores",
    "lwcbench.doctor": "lwcbench.commands.doctor",
    "lwcbench.elf": "lwcbench.building.elf",
    "lwcbench.files": "lwcbench.support.files",
    "lwcbench.host_cpu": "lwcbench.support.host_cpu",
    "lwcbench.host_runner": "lwcbench.runners.host",
    "lwcbench.images": "lwcbench.building.images",
    "lwcbench.interrupts": "lwcbench.support.interrupts",
    "lwcbench.jobs": "lwcbench.campaigns.jobs",
    "lwcbench.lengths": "lwcbench.measuring.sizes",
    "lwcbench.link": "lwcbench.wire.link",
    "lwcbench.measure": "lwcbench.measuring.timing",
    "lwcbench.method": "lwcbench.measuring.method",
    "lwcbench.paths": "lwcbench.support.paths",
    "lwcbench.plans": "lwcbench.measuring.plans",
    "lwcbench.processes": "lwcbench.support.processes",
    "lwcbench.protocol": "lwcbench.wire.protocol",
    "lwcbench.retries": "lwcbench.campaigns.retries",
    "lwcbench.simulators": "lwcbench.runners.verilator",
    "lwcbench.sources": "lwcbench.building.sources",
    "lwcbench.stations": "lwcbench.campaigns.stations",
    "lwcbench.streams": "lwcbench.wire.streams",
    "lwcbench.summary": "lwcbench.reports.summary",
    "lwcbench.target": "lwcbench.wire.target",
    "lwcbench.terminal": "lwcbench.commands.terminal",
    "lwcbench.toolchain": "lwcbench.building.toolchain",
    "lwcbench.tools": "lwcbench.support.tools",
    "lwcbench.traces": "lwcbench.campaigns.traces",
    "lwcbench.traps": "lwcbench.wire.traps",
    "lwcbench.verification": "lwcbench.kat.evidence",
    "lwcbench.workloads": "lwcbench.measuring.workloads",
}
# By today's name of a module: the names that it no longer defines, and where each is now.
MOVED_NAMES = {
    "codegen.backends": {
        name: f"codegen.families.ascon:{name}"
        for name in ("BACKENDS", "c_layout", "rv32_assembly", "rv32_interleaved")
    },
    "codegen.modes": {name: f"codegen.families.ascon:{name}" for name in ("Aead", "Hash", "Isap")},
    "codegen.primitives": {
        name: f"codegen.families.ascon:{name}" for name in ("ISAP_DESIGNERS", "PRIMITIVES")
    },
    "lwcbench.checks.bus": {
        "SP": "lwcbench.isa.rv32:ILP32.stack_pointer",
        "CALLEE_SAVED": "lwcbench.isa.rv32:ILP32.restored",
    },
    "lwcbench.checks.memory": {
        "FIXED": "lwcbench.isa.rv32:ILP32.fixed",
        "STACK_ALIGNMENT": "lwcbench.isa.rv32:ILP32.stack_alignment",
        "STACKED_BYTES": "lwcbench.checks.former_names:STACKED_BYTES",
        "LENGTH_POINTER": "lwcbench.checks.former_names:LENGTH_POINTER",
    },
    "lwcbench.checks.object_code": {
        "ABSOLUTE_RELOCATIONS": "lwcbench.isa.rv32:RV32I.absolute_relocations"
    },
    "lwcbench.checks.examination": {"AEAD_ONLY": "lwcbench.checks.examination:NEED_A_VERIFIER"},
    "lwcbench.checks.subjects": {"Subject": "lwcbench.checks.subjects:Examinee"},
    "lwcbench.checks.suites": {"LENGTHS": "lwcbench.checks.suites:CHECKED_LENGTHS"},
    "lwcbench.checks.trials": {"Result": "lwcbench.checks.trials:Observation"},
    "lwcbench.cli": {
        name: f"lwcbench.commands.apps:{name}"
        for name in ("COMMANDS", "default_app", "commands_app")
    },
    "lwcbench.kat.evidence": {"Verdict": "lwcbench.kat.evidence:SelfTest"},
    "lwcbench.reports.breakdown": {"Table": "lwcbench.reports.breakdown:TitledRows"},
    "lwcbench.reports.comparison": {"Outcome": "lwcbench.reports.comparison:SetupChanges"},
    "lwcbench.reports.summary": {"LENGTHS": "lwcbench.reports.summary:HEADLINE_LENGTHS"},
    "proofs.__main__": {"Outcome": "proofs.__main__:Tally"},
    "proofs.calls": {"LENGTHS": "proofs.calls:PROVED_LENGTHS"},
    "publish.peers": {name: f"publish.best_peers:{name}" for name in ("Peer", "load_peers")},
}


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED_MODULES:
            return ModuleSpec(name, _Redirection())
        spec = PathFinder.find_spec(name, path) if name in MOVED_NAMES else None
        if spec and spec.origin:
            spec.loader = _WithFormerNames(name, spec.origin)
        return spec


class _Redirection(Loader):
    """Gives the new module itself, so that both paths share every object."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED_MODULES[module.__name__])


class _WithFormerNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        def former(name: str) -> object:
            if name not in MOVED_NAMES[self.name]:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            return resolve_name(MOVED_NAMES[self.name][name])

        vars(module)["__getattr__"] = former
        super().exec_module(module)


def install() -> None:
    sys.meta_path.insert(0, _Finder())
