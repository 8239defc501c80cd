"""What people type: names looked up forgivingly, and whole numbers of any length."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from tilings.errors import BadInput

INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0e\ufe0f\u00ad"
_LOOK_ALIKES = str.maketrans("×✕✖*‐‑‒–—−", "xxxx------", INVISIBLE)


def with_carets(text: str) -> str:
    """Powers written with ^. Normalising would turn 10¹⁸ into 1018."""
    return re.sub(r"(?<=[0-9])(?=[⁰¹²³⁴⁵⁶⁷⁸⁹])|(?<=[0-9])\*\*(?=[0-9])", "^", text)


def tidy(text: str) -> str:
    """`text` in lower case, without blanks, and with what word processors do to it undone."""
    text = with_carets(text)
    return "".join(unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES).lower().split())


def tidy_mark(mark: str) -> str:
    """A mark of a picture, as the reader compares it."""
    return unicodedata.normalize("NFKC", mark).strip(INVISIBLE).lower()


def quoted(text: object) -> str:
    """A user's text, short and with control characters escaped, to be put in a message."""
    shown = repr(text[:60] if isinstance(text, str) else text)
    return shown if len(shown) <= 50 else shown[:47] + "..."


def look_up(text: object, names: Iterable[str], what: str) -> str:
    """The one of `names` that `text` means, whatever its case, blanks, hyphens or underscores."""
    by_key = {_key(name): name for name in names}
    if isinstance(text, str) and _key(text) in by_key:
        return by_key[_key(text)]
    raise unknown(text, by_key.values(), what)


def unknown(text: object, names: Iterable[str], what: str, otherwise: str = "") -> BadInput:
    """The error for a name that is not known. It suggests the nearest, or else says `otherwise`."""
    from difflib import get_close_matches

    by_key = {_key(name): name for name in names}
    near = get_close_matches(_key(str(text)[:60]), by_key, n=1, cutoff=0.5 if len(str(text)) < 4 else 0.6)
    if near:
        advice = f"did you mean {by_key[near[0]]!r}?"
    else:
        advice = otherwise or "choose from " + ", ".join(by_key.values())
    return BadInput(f"unknown {what} {quoted(text)}: {advice}")


def _key(name: str) -> str:
    return tidy(name).replace("-", "").replace("_", "")


def decimal_text(number: int) -> str:
    """Every digit of `number`."""
    return str(Decimal(number))


def from_decimal_text(text: str) -> int:
    """The inverse of `decimal_text`."""
    if not re.fullmatch(r"-?[0-9]+", text):
        raise BadInput(f"{quoted(text)} is not a whole number")
    return int(Decimal(text))


def small_number(text: str, what: str) -> int:
    """A number in a spelling, such as `12`, `1,000`, `10^18` or `1e9+7`. `what` names it in the error."""
    if re.fullmatch(r"[1-9][0-9]{0,2}([,_'])[0-9]{3}(?:\1[0-9]{3})*", text):
        text = re.sub("[,_']", "", text)
    if power := re.fullmatch(r"\(?([0-9]{1,30})([\^e])([0-9]{1,2})([-+][0-9]{1,30})?\)?", text):
        base, exponent = int(power[1]), int(power[3])
        text = str((base**exponent if power[2] == "^" else base * 10**exponent) + int(power[4] or 0))
    elif re.fullmatch(r"\(?[0-9]+[\^e][0-9]{3,}(?:[-+][0-9]+)?\)?", text):
        raise BadInput(f"{what} of {quoted(text)} is far past the limit: use a smaller number")
    if not re.fullmatch(r"[-+]?[0-9]+", text):
        finer = ": give all the lengths in a smaller unit, such as millimetres"
        is_length = what == "a side" and re.fullmatch(r"[0-9]+\.[0-9]+", text)
        raise BadInput(f"{what} must be a whole number, not {quoted(text)}{finer if is_length else ''}")
    if len(text) > 30:
        raise BadInput(f"{what} with {len(text)} digits is far past the limit: use a smaller number")
    return int(text)
