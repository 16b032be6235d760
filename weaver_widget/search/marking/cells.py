"""A notebook's code as plain values. Workers need only this, and not nbformat, which is slow to import."""

# Each code cell's number and source. A script is one cell, whose number is SCRIPT.
Cells = list[tuple[int, str]]
SCRIPT = 0


def code_of(cells: Cells) -> str:
    return "\n".join(source for _, source in cells)
