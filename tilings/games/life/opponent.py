"""The computer as a player of a match: it tries plantings, and keeps those whose future looks best."""

from random import Random

from tilings.errors import BadInput
from tilings.games.life.match import GENERATIONS, Match
from tilings.games.life.patterns import read_pattern
from tilings.games.life.world import World
from tilings.geometry.grid import Cell, Shape
from tilings.geometry.square import SYMMETRIES, shape_of
from tilings.names import look_up

# How many plantings a level tries in a turn. A count, unlike a clock, gives the same turn on every machine.
TRIALS = {"easy": 6, "fair": 60, "hard": 1_500}
_PASSES = 3
_SINGLE: Shape = ((0, 0),)

# Small patterns of Conway's Life that are worth planting. The page offers the same to its players.
SHAPES = {
    "block": "2o$2o!",
    "blinker": "3o!",
    "T-tetromino": "3o$bo!",
    "glider": "bo$2bo$3o!",
    "R-pentomino": "b2o$2o$bo!",
    "staircase": "2o$b2o$2b2o!",
    "pi": "3o$obo$obo!",
    "acorn": "bo$3bo$2o2b3o!",
    "spaceship": "bo2bo$o$o3bo$4o!",
}


def forms(name: str) -> list[Shape]:
    """A shape in each of its eight positions: four turns, and then four flips. Some may be alike."""
    cells = read_pattern(SHAPES[name])
    return [shape_of(map(symmetry, cells)) for symmetry in SYMMETRIES]


def choose_cells(match: Match, level: str, rng: Random) -> list[Cell]:
    """Cells for the player who is to plant. They never make the end of the round worse for that player."""
    trials = TRIALS[look_up(level, TRIALS, "level")]
    player = match.player
    if player is None:
        raise BadInput("the match is over, so there is nothing to plant: start a new one")
    shapes = [form for name in SHAPES for form in forms(name)]
    chosen: list[Cell] = []
    world, best = match.world, lead(match.world, player)
    for _ in range(_PASSES):
        purse = match.purses[player - 1] - len(chosen)
        affordable = [shape for shape in shapes if len(shape) <= purse] or [_SINGLE]
        alive = world.cells()
        addition: list[Cell] = []
        for trial in range(trials // _PASSES if purse else 0):
            # Whole shapes found colonies. A single cell beside a live one feeds or spoils what is there.
            single = trial % 2 and alive
            shape = _SINGLE if single else affordable[rng.randrange(len(affordable))]
            cells = _somewhere(shape, world, list(alive) if len(shape) == 1 else [], rng)
            if all(cell not in alive for cell in cells):
                outcome = lead(world.painted(dict.fromkeys(cells, player)), player)
                if outcome > best:
                    best, addition = outcome, cells
        world = world.painted(dict.fromkeys(addition, player))
        chosen += addition
    return chosen


def lead(world: World, player: int) -> int:
    """By how much a player would lead the best rival at the end of the round, if nobody planted more."""
    scores = world.after(GENERATIONS).populations()
    own = scores.pop(player - 1)
    return own - max(scores)


def _somewhere(shape: Shape, world: World, near: list[Cell], rng: Random) -> list[Cell]:
    """A shape at a random place, within two cells of one of `near` if there are any. It wraps round."""
    if near:
        top, left = (place + rng.randrange(-2, 3) for place in near[rng.randrange(len(near))])
    else:
        top, left = rng.randrange(world.rows), rng.randrange(world.columns)
    return sorted({((top + row) % world.rows, (left + column) % world.columns) for row, column in shape})
