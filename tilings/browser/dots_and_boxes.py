"""What the Tatami Dots and Boxes page asks. An edge travels as `[row, column, row, column]`."""

from tilings.browser.protocol import Reply
from tilings.games.dots_and_boxes import Game, choose_move
from tilings.games.dots_and_boxes.game import Edge, full_dots, grid_of


def view(rows: int, columns: int, moves: list[list[int]]) -> Reply:
    """Everything that the page shows of the game after `moves`. A box is lost once a side is forbidden."""
    game, grid = _replay(rows, columns, moves), grid_of(rows, columns)
    forbidden = game._undrawn & ~game._legal
    return {
        "player": game.player,
        "scores": game.scores,
        "movers": list(game.moves.values()),
        "owners": [[*box, owner] for box, owner in game.owners.items()],
        "lost": [box for box, sides in grid.boxes.items() if sides & forbidden],
        "forbidden": [
            {"edge": _flat(edge), "dots": full_dots(game, edge)} for edge in grid.edges_in(forbidden)
        ],
    }


def reply(rows: int, columns: int, moves: list[list[int]], level: str, seed: int) -> list[int]:
    """The computer's next edge. A game's seed gives the same reply after a reload or an undo."""
    return _flat(choose_move(_replay(rows, columns, moves), level, seed=seed * 1000 + len(moves)))


def _replay(rows: int, columns: int, moves: list[list[int]]) -> Game:
    game = Game(rows, columns)
    for top, left, bottom, right in moves:
        game = game.play(((top, left), (bottom, right)))
    return game


def _flat(edge: Edge) -> list[int]:
    return [*edge[0], *edge[1]]
