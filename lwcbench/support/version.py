"""The one version of the package and the firmware library, which pyproject.toml sets."""

from importlib import metadata

from lwcbench.support.files import read_toml_fields
from lwcbench.support.paths import data_root


def version() -> str:
    """A checkout's own, even where another release is installed."""
    project = data_root() / "pyproject.toml"
    if project.exists():
        return str(read_toml_fields(project)["project"]["version"])
    return metadata.version("lwcbench")
