"""Compares fresh figures with committed ones."""


def regressions(committed, figures):
    """A line for each figure that is worse than in the record `committed`, or is not in it."""
    lines = []
    for figure in figures:
        before = committed.figure(figure.metric, figure.size)
        name = f"{figure.metric} {figure.size}".strip()
        if before is None:
            lines.append(f"{name}: not in the committed record")
        elif figure.value > before.value:
            lines.append(f"{name}: {before.value} -> {figure.value} {figure.unit}")
    return lines
