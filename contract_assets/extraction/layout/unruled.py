"""Finds the rows of a table that has no ruled lines."""

from itertools import pairwise

from contract_assets.extraction.layout.sheet import Row


def table_rows(band: list[Row]) -> list[list[Row]]:
    """The lines of an unruled table, grouped into its rows."""
    first_column = min(row[0].right for row in band)
    turns = [[piece.drawn for piece in row] for row in band]
    by_rows = any(
        max(map(max, turns[:index])) < min(map(min, turns[index:])) for index in range(1, min(len(band), 12))
    )
    table = [[band[0]]]
    for above, row in pairwise(band):
        piece = row[0]
        # A table is drawn cell by cell, so a wrapped line comes before the first line of the next cell.
        is_tied = piece.drawn < max(other.drawn for line in table[-1] for other in line)
        gap = (piece.baseline - above[0].baseline) / piece.size
        runs_on = len(row) == 1 or piece.left > first_column + 3 * piece.size or piece.text[0].islower()
        has_figures = len(row) > 1 and row[-1].text[0].isdigit() and above[-1].text[0].isdigit()
        loose = 2.2 if all(piece.text[0].islower() for piece in row) else 1.45
        is_wrapped = (gap < loose and runs_on) or (is_tied and by_rows and gap < 2.2)
        if gap < 0.95 or (is_wrapped and not has_figures):
            table[-1].append(row)
        else:
            table.append([row])
    return table
