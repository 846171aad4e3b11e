"""Output folders, which hold a file per record."""

from lwcbench.store.folders import claim, find, read_record, record_files, record_path, save
from lwcbench.store.reading import load

__all__ = ["claim", "find", "load", "read_record", "record_files", "record_path", "save"]
