"""All that uses matplotlib, which reads these settings when it is first imported."""

import os

from lwcbench.support.paths import cache_root

os.environ["MPLCONFIGDIR"] = str(cache_root() / "matplotlib")
os.environ["MPLBACKEND"] = "svg"
# A search for them would write fontconfig's cache, and make plots depend on the computer.
os.environ["MPL_IGNORE_SYSTEM_FONTS"] = "1"
