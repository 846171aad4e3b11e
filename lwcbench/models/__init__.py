"""The CPUs whose cycles are modelled. Their C++ is in sim/models/."""
