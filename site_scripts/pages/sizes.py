"""Keep a size such as 7 × 7 on one line, and a flag such as --gaps."""

import re

_VERBATIM = "code|pre|script|style|svg|math|textarea|select|title"
# Tags and verbatim elements are matched so as to be passed over.
_TIMES = re.compile(rf"<({_VERBATIM})\b.*?</\1>|<[^>]*>|(?P<times>[ \n]×[ \n])", re.S)
_FLAG = re.compile(r"<code>(?=--[^<]{1,24}</code>)")


def unbroken(page: str) -> str:
    """A page's HTML with no-break spaces round each × of its prose, and no break within a short flag."""
    page = _FLAG.sub('<code style="white-space: nowrap">', page)
    return _TIMES.sub(lambda match: "\xa0×\xa0" if match["times"] else match[0], page)


def unbroken_formula(tex: str) -> str:
    """KaTeX would end a line after a \\times, as after any operator."""
    return re.sub(r"\\times\b", r"\\times\\nobreak ", tex)
