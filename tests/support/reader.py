"""A reader who has only a proof's words and the board, and does as the words say.

It knows nothing of periods. `None` means that the words send the reader to the picture.
"""

import re
from ast import literal_eval
from collections import Counter
from itertools import product
from math import floor

from tests.support.grids import Brute

_ORDINALS = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_CELL = r"\(-?\d+(?:, -?\d+)+\)"


def cells_in(text):
    return [literal_eval(cell) for cell in re.findall(_CELL, text)]


def numbers_in(text):
    return [int(number) for number in re.findall(r"-?\d+", text)]


def _nth(word):
    return _ORDINALS.index(word) + 2 if word in _ORDINALS else int(word[:-2])


def _value(formula, cell):
    """Of "its row" or "column - 2 * row"."""
    place = dict(zip(("column", "row", "layer"), cell[::-1]))
    terms = re.findall(r"(- )?(?:(\d+) \* )?(layer|row|column)", formula)
    return sum((-1 if minus else 1) * int(times or 1) * place[axis] for minus, times, axis in terms)


def is_so(number, claim):
    """Whether a number is "odd", "a multiple of 3" or "1 more than a multiple of 3"."""
    *rest, modulus = {"even": [2], "odd": [1, 2]}.get(claim) or numbers_in(claim)
    return number % modulus == sum(rest)


def _repeated(firsts, sentence, board):
    """The cells of the board that the steps named in the sentence lead to."""
    said = sentence.split("by steps of")[1]
    if not (steps := cells_in(said)):
        across, down, *right = numbers_in(said)
        steps = [(0, across), (down, sum(right))]

    def rest(cell):
        for axis, step in enumerate(reversed(steps)):
            cell = tuple(x - cell[axis] // step[axis] * y for x, y in zip(cell, step))
        return cell

    return {cell for cell in board if rest(cell) in set(map(rest, firsts))}


def _line_number(kind, way, cell):
    """Which of the lines that fall or rise to the right a cell's centre lies in."""
    row, column = cell
    if kind == "diagonal":
        return column - row if way == "falls" else column + row
    if "hexagons" in kind:
        return column if way == "falls" else column + row
    down = row + (1 / 3 if sum(cell) % 2 else 2 / 3)
    return floor((column - down) / 2 if way == "falls" else (column + down) / 2)


def shaded(words, board):
    """The dark cells."""
    sentence = words.split(". ")[0]
    firsts = cells_in(sentence.split("by steps of")[0])
    if re.match("Colour the (cells|cubes) black and white|Sort the triangles", sentence):
        return {cell for cell in board if sum(cell) % 2}
    if sentence.startswith("Cut space into blocks of 2"):
        (first,) = cells_in(words.split(". ")[1])
        return {cell for cell in board if not sum(x // 2 + y // 2 for x, y in zip(cell, first)) % 2}
    if "picture" in sentence:
        return None
    if "by steps of" in sentence:
        return _repeated(firsts, sentence, board)
    if found := re.fullmatch(r"Shade (row|column) (\d+)", sentence):
        return {cell for cell in board if _value(found[1], cell) == int(found[2])}
    if found := re.fullmatch(r"Shade every (\w+) (layer|row|column), including \2 (-?\d+)", sentence):
        return {cell for cell in board if not (_value(found[2], cell) - int(found[3])) % _nth(found[1])}
    if found := re.match(r"Shade every (\w+) cell of every (\w+) row", sentence):
        ((top, left),) = firsts
        return {(r, c) for r, c in board if not (c - left) % _nth(found[1]) + (r - top) % _nth(found[2])}
    if found := re.match(r"Shade every (\w+) (.*) that (\w+) to the right", sentence):
        start = _line_number(found[2], found[3], firsts[0])
        return {c for c in board if not (_line_number(found[2], found[3], c) - start) % _nth(found[1])}
    if found := re.search("whose (.*) are each (.*)", sentence):
        rules = list(product(re.split(", | and ", found[1]), [found[2]]))
    else:
        rules = re.findall("(?:whose|for which) (.*?) is (even|odd|.*?multiple of \\d+)", sentence)
    if rules:
        return {cell for cell in board if all(is_so(_value(term, cell), claim) for term, claim in rules)}
    assert re.fullmatch(rf"Shade the \w+ ({_CELL}(, | and )?)+", sentence), sentence
    return set(firsts)


def colours(words, board):
    """Each cell's colour."""
    formula, modulus = re.search(r"remainder when (.*?) is divided by (\d+)", words).groups()
    return {cell: _value(formula, cell) % int(modulus) for cell in board}


def written(words, board):
    """The number in each cell."""
    sentence, then = words.split(". ")[:2]
    if "picture" in sentence:
        return None
    if found := re.fullmatch(r"Write (-?\d+) in every \w+", sentence):
        return dict.fromkeys(board, int(found[1]))
    if "point up" in sentence:
        return {cell: numbers_in(sentence)[sum(cell) % 2] for cell in board}
    if found := re.match(r"Fill the (\w+)s with the numbers (.*) in turn, starting with (.*)", sentence):
        numbers, (start,) = numbers_in(found[2]), numbers_in(found[3])
        return {cell: numbers[(_value(found[1], cell) - start) % len(numbers)] for cell in board}
    if found := re.match(r"In each \w+, divide (.*) by (\d+)", sentence):
        numbers = dict(zip(*map(numbers_in, then.split("write"))))
        return {cell: numbers[_value(found[1], cell) % int(found[2])] for cell in board}
    if sentence.startswith("Write these numbers"):
        return dict(zip(sorted(board), numbers_in(sentence), strict=True))
    if found := re.match(rf"Write numbers in the cells: start with (.*) at ({_CELL})", sentence):
        top, left = literal_eval(found[2])
        rows = map(numbers_in, found[1].split("/"))
        places = [(n, [(top + r, left + c)]) for r, row in enumerate(rows) for c, n in enumerate(row)]
    else:
        places = [
            (int(n), cells_in(where)) for n, where in re.findall(r"(-?\d+) in (\(.*?)(?:;|$)", sentence)
        ]
    numbers = dict.fromkeys(board, 0)
    for number, cells in places:
        numbers |= dict.fromkeys(_repeated(cells, sentence, board) if "steps" in sentence else cells, number)
    return numbers


class Placements(Brute):
    """The brute force's placements, without its search."""

    def _extend(self, free, laid):
        pass


def follow(proof):
    """Do as the words say, and count again everything that they count."""
    problem, words, board = proof.residual, proof.explain(), proof.residual.region
    if board.grid in ("triangular", "hexagonal", "cubic"):
        assert not re.search(r"\bcell|chessboard|diagonal|strip|square", words)
        assert "domino" not in words or board.grid != "triangular"
    if proof.kind == "area":
        assert len(board) in numbers_in(words)
        return
    brute = Placements(problem)
    pieces = [(tile, list(map(brute.wrap, cells))) for cells, tile in brute.placements.items()]
    cells = board.cells
    if proof.kind == "theorem":  # its source is its argument
        assert proof.name.split("-")[0] in words or "Olympiad" in words
        return
    if words.startswith("A pocket"):
        (pocket,) = [part for part in problem.grid.components(board) if cells_in(words)[0] in part]
        sizes, area, claim = re.search(r"covers (.*), and (\d+) is (.*?)\.", words).groups()
        assert {len(piece) for _, piece in pieces if piece[0] in pocket} <= set(numbers_in(sizes))
        assert int(area) == len(pocket) == numbers_in(words)[0]
        modulus = 2 if claim == "odd" else numbers_in(claim)[0]
        assert len(pocket) % modulus
        assert not any(size % modulus for size in numbers_in(sizes))
        return
    if words.startswith("The part"):
        opening, words = words.split(". ", 1)
        (cells,) = [set(part) for part in problem.grid.components(board) if cells_in(opening)[0] in part]
        pieces, words = (
            [each for each in pieces if each[1][0] in cells],
            words.replace("that part", "the board"),
        )
    if "That means at" in words:
        _follow_supply(proof, words, cells, pieces)
    elif re.match("No |The tile |Tile ", words):
        _follow_obstacle(problem, words, pieces)
    elif words.startswith("Every"):
        sizes, area, claim = re.search(
            r"covers (.*), but the board has (\d+), which is (.*?)\.", words
        ).groups()
        modulus = 2 if claim == "odd" else numbers_in(claim)[0]
        assert {len(piece) for _, piece in pieces} <= set(numbers_in(sizes))
        assert not any(size % modulus for size in numbers_in(sizes))
        assert int(area) == len(cells)
        assert len(cells) % modulus
    elif "remainder when" in words:
        _follow_colours(words, colours(words, cells), pieces)
    elif re.match("Write|Fill|In each", words):
        _follow_numbers(proof, words, cells, pieces)
    else:
        _follow_shading(proof, words, cells, pieces)


def _follow_obstacle(problem, words, pieces):
    if "must be used" in words:
        names = [name for k, _ in pieces for name in (f" {problem.tiles[k].name}", f"Tile {k + 1}")]
        assert not any(f"{name} must" in words for name in names)
        assert not (pieces and words.startswith("The tile must"))
    elif "fits anywhere" in words:
        assert not pieces
    else:
        assert all(cells_in(words)[0] not in piece for _, piece in pieces)


def _follow_supply(proof, words, cells, pieces):
    """The first count, and the clash with the supply. test_bounds_in_words checks the steps between."""
    problem, words = proof.residual, re.sub(r"^No .*? fits anywhere on the board\. ", "", words)
    weighed = [tile for tile, weight in zip(problem.tiles, proof.tile_weights) if weight]
    side, bound, supply = re.search(r"That means at (\w+) (\d+) .*, but \D*(\d+)", words).groups()
    if side == "most":
        assert int(bound) < int(supply) == sum(tile.least for tile in weighed)
    else:
        assert int(bound) > int(supply) == sum(tile.most for tile in weighed)
    total, noun = re.search(r"The board has (?:only )?(\d+) (\S+)", words).groups()
    marked = cells
    if re.match("Shade|Colour|Sort|Cut", words):
        dark = shaded(words, cells)
        if dark is None:
            first = proof.weights.get(cells_in(words)[0])
            dark = {cell for cell in cells if proof.weights.get(cell) == first}
        marked = dark if noun in ("shaded", "black", "down-pointing") else cells - dark
    assert int(total) == len(marked)
    if share := re.search(r"[Ee]ach .*? covers (at \w+ )?(\d+)", words.split("So a tiling")[0]):
        assert int(share[2]) in {len(marked.intersection(piece)) for _, piece in pieces}


def _follow_colours(words, colour, pieces):
    tally = numbers_in(words.split("But the board has")[1])
    sizes, names = tally[: len(tally) // 2], tally[len(tally) // 2 :]
    assert Counter(colour.values()) == Counter(dict(zip(names, sizes)))
    assert len(set(sizes)) > 1
    share = re.search(r"covers (\w+) .*? of each colour", words)[1].replace("one", "1")
    for _, piece in pieces:
        each = len(piece) // len(names) if share == "the" else int(share)
        assert Counter(map(colour.get, piece)) == dict.fromkeys(names, each)


def _follow_numbers(proof, words, cells, pieces):
    weights = {cell: proof.weights.get(cell, 0) for cell in cells}
    assert written(words, cells) in (weights, None)
    assert re.search(rf"on the board add up to {sum(weights.values())}\b", words)
    if shown := re.search(r"add up to [\w ]+ \((.*?)\), and so", words):
        own = proof.tile_weights or [0] * len(proof.residual.tiles)
        assert set(numbers_in(shown[1])) == {own[k] + sum(map(weights.get, piece)) for k, piece in pieces}


def _follow_shading(proof, words, cells, pieces):
    dark = shaded(words, cells)
    if dark is None:
        first = cells_in(words)[0]
        dark = {cell for cell in cells if proof.weights.get(cell) == proof.weights.get(first)}
    assert len({proof.weights.get(cell) for cell in dark}) == 1
    assert len({proof.weights.get(cell) for cell in cells - dark}) == 1
    assert numbers_in(words.split("But the board has")[1]) in (
        [len(dark)],
        [len(dark), len(cells - dark)],
    )
    counts = {len(dark.intersection(piece)) for _, piece in pieces}
    if kinds := re.findall(r"of them covers? ([\d, or]+) ", words):
        assert {count for kind in kinds for count in numbers_in(kind)} <= counts
        return
    claim = re.search(r"Wherever it lies, (a|each) .*? covers (.*?)(, so|, which|\.)", words)
    if "equally" in words:
        assert all(2 * len(dark.intersection(piece)) == len(piece) for _, piece in pieces)
    elif claim[1] == "a":
        said = {max(counts)} if "at most" in claim[2] else {min(counts)} if "or more" in claim[2] else counts
        assert set(numbers_in(claim[2])) == said
