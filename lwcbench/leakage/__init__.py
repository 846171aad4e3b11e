"""The command `leakage`: a t-test on power that is simulated from a core's RTL."""
