"""Answers as JSON, and back."""

from typing import Any

from tilings.answers.outcomes import Count, Impossible, Listing, Optimum, Puzzle
from tilings.answers.recurrence import Recurrence
from tilings.answers.stored import read_result, write_result
from tilings.answers.survey import Survey
from tilings.errors import BadInput
from tilings.model.tiling import Tiling
from tilings.model.weights import Number
from tilings.names import quoted
from tilings.proofs.certificates import Proof


def to_json(answer: Tiling[Any] | Impossible | Proof | Optimum | Puzzle | Recurrence | Survey) -> str:
    """An answer, with its whole problem, as one line of JSON. Takes linear time.

    This is what a command's `--json` prints and `tilings check` reads. Later versions will read it too.

    Args:
        answer: What `solve`, `sample`, `most`, `fewest`, `puzzle`, `recurrence` or `survey` returned, or a
            proof.

    Returns:
        The text.

    Raises:
        BadInput: `answer` is something else.

    Examples:
        >>> import json
        >>> import tilings as tl
        >>> result = json.loads(tl.to_json(tl.solve("1x2")))
        >>> result["format"], result["status"], result["tiling"]
        (3, 'tiled', [[[0, 0], [0, 1]]])
    """
    if not isinstance(answer, Tiling | Impossible | Proof | Optimum | Puzzle | Recurrence | Survey):
        raise BadInput(
            "to_json takes what solve, sample, most, fewest, puzzle, recurrence or survey returned, "
            f"not {quoted(answer)}"
        )
    return write_result(Impossible(answer) if isinstance(answer, Proof) else answer)


def from_json(
    text: str,
) -> Tiling[Any] | Impossible | Optimum | Puzzle | Recurrence | Survey | Number | list[Tiling[Any]]:
    """Read what `to_json` or the command line's `--json` wrote, in linear time.

    Reading does not verify: call `check()` on the answer, or on an `Impossible`'s proof, before you trust it.

    Args:
        text: The JSON itself, not the name of a file.

    Returns:
        The answer that was stored. For a count that is the number, which is a remainder if it was counted
        with a modulus, and for a list of tilings, that list.

    Raises:
        BadInput: The text is not a result, or is in a later format.

    Examples:
        >>> import tilings as tl
        >>> text = tl.to_json(tl.solve("10x10", "1x4"))
        >>> tl.from_json(text).proof.check()
        True
    """
    if isinstance(result := read_result(text), Count):
        return result.value
    return result.tilings if isinstance(result, Listing) else result
