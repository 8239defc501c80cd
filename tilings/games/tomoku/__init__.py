"""Tomoku: rebuild a tatami floor from the numbers of mats in its rows and columns.

Examples:
    >>> from tilings.games import tomoku
    >>> puzzle = tomoku.generate(6, 8, seed=1)
    >>> len(list(tomoku.solutions(puzzle.rows, puzzle.columns)))
    1

The puzzle is Alejandro Erickson's, conceived with Martín Matamala.
"""

from tilings.games.tomoku.puzzle import Puzzle, generate, sheet, solutions

__all__ = ["Puzzle", "generate", "sheet", "solutions"]
