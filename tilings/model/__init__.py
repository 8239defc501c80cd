"""Plain values: boards, tiles, rules, problems and tilings."""

from tilings import above
from tilings.budget import Listener


class Drawable:
    """Shows as a picture in notebooks and on the site."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return above.draw(self).svg()


class Checkable:
    """An answer that can be verified."""

    __slots__ = ()

    def check(
        self,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        progress: Listener | None = None,
    ) -> bool:
        """Verify this answer. The description of its class says what is checked, and how.

        Args:
            time_limit: Seconds to allow.
            memory_limit: Megabytes to allow.
            progress: Called with a `Progress` about ten times a second.

        Returns:
            Whether it is true.

        Raises:
            GaveUp: A limit was reached.

        Examples:
            >>> import tilings as tl
            >>> tl.solve("10x10", "T4").proof.check(time_limit=60)
            True
        """
        return above.verify(self, time_limit, memory_limit, progress)
