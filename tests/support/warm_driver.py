"""What takes most of a short command's time. One process does it, and each command is a fork."""

import lwcbench.commands.apps  # noqa: F401
from lwcbench.measuring.method import method_digest
from lwcbench.platforms import find_platform

method_digest(find_platform("qemu-rv32"))
