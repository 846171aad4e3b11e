import os
import sys

import pytest
from hypothesis import settings

from lwcbench.support.paths import cache_root

pytest.register_assert_rewrite("tests.support")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# The tests start the driver hundreds of times. Container images often forbid Python to keep its
# bytecode, and each start would then compile every library again.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.dont_write_bytecode = False
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(cache_root() / "bytecode")
