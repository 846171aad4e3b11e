"""Compares fresh figures with committed ones."""

# Assemblers differ in which instructions they compress. That moves jump targets, and a target
# that straddles two words costs a cycle.
OTHER_BINUTILS_MARGIN = 1.01
# A cache that replaces at random now and then keeps a miss or two through a whole warm-up.
STRAY_MISSES_MARGIN = 1.005


def regressions(committed, setup, figures, *, stray_misses=False):
    """A line for each figure that is worse than in the record `committed`, or is not in it."""
    margin = 1 if setup.binutils == committed.setup.binutils else OTHER_BINUTILS_MARGIN
    lines = []
    for figure in figures:
        before = committed.figure(figure.metric, figure.size)
        name = f"{figure.metric} {figure.size}".strip()
        slack = STRAY_MISSES_MARGIN if stray_misses and figure.size else 1
        if before is None:
            lines.append(f"{name}: not in the committed record")
        elif figure.value > before.value * margin * slack:
            lines.append(f"{name}: {before.value} -> {figure.value} {figure.unit}")
    return lines
