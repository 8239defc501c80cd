"""Life for several players: Conway's Life in up to four colours, which fight where they meet."""

from tilings.games.life.patterns import read_pattern, write_pattern
from tilings.games.life.world import step

__all__ = ["read_pattern", "step", "write_pattern"]
