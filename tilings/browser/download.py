"""Fetch NumPy from the site, in the middle of the first call that is large enough to need it.

Python cannot wait for a promise there, and a blocking request reports no progress. So the site serves the
archive in parts.
"""

import io
import site
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib import import_module, invalidate_caches
from time import monotonic
from typing import Any

from tilings.budget import Budget

_SECONDS_FOR_A_PART = 15  # any slower, and the call does better without
_LEAST_SECONDS = 2  # worth trying in
_SHARE_OF_THE_TIME = 0.5  # of what the call has left


@dataclass
class Download:
    """NumPy's archive, and as much of it as has arrived.

    Attributes:
        get: Gives what is at an address within so many seconds, or `None`. The flag bypasses any cache.
        emit: Sends the page an event.
        may_try: False once it has been tried. Whoever starts a new call sets it again.
    """

    parts: Sequence[str]
    size: int
    sha256: str
    get: Callable[[str, float, bool], Any]
    emit: Callable[..., None]
    may_try: bool = True
    _arrived: list[bytes] = field(default_factory=list)
    _was_damaged: bool = False

    def load(self, budget: Budget) -> None:
        """Import NumPy if it can be had. The memory that this takes is not charged to the call."""
        seconds = _SHARE_OF_THE_TIME * budget.seconds_left
        if not self.may_try or seconds < _LEAST_SECONDS:
            return
        self.may_try, before = False, budget._gauge()
        if archive := self._archive(monotonic() + seconds):
            self.emit("download", stage="Starting NumPy", done=0, total=0)
            self._install(archive)
        budget._baseline += max(0, budget._gauge() - before)

    def _archive(self, deadline: float) -> bytes | None:
        """A later call goes on from the parts that came in time."""
        from hashlib import sha256

        for address in self.parts[len(self._arrived) :]:
            self.emit(
                "download", stage="Downloading NumPy", done=sum(map(len, self._arrived)), total=self.size
            )
            seconds = min(_SECONDS_FOR_A_PART, deadline - monotonic())
            if seconds <= 0 or (part := self.get(address, seconds, self._was_damaged)) is None:
                return None
            self._arrived.append(bytes(part.to_bytes()))
        archive, self._arrived = b"".join(self._arrived), []
        self._was_damaged = sha256(archive).hexdigest() != self.sha256
        return None if self._was_damaged else archive

    def _install(self, archive: bytes) -> None:
        from zipfile import ZipFile

        ZipFile(io.BytesIO(archive)).extractall(site.getsitepackages()[0])
        invalidate_caches()
        try:
            import_module("numpy")
        except ImportError:  # this browser cannot run it, so no later call need try
            sys.modules["numpy"] = None  # type: ignore[assignment]  # makes its import fail at once
