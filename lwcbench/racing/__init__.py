"""Ranks the implementations of a primitive on this computer, by timing them in turn."""
