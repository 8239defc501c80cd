"""The claims made for the palettes, under simulated colour blindness."""

from itertools import combinations, pairwise
from math import dist

import pytest

from tilings.drawing.colours import PALETTES, THEMES, Colours, blend
from tilings.drawing.heat import RAMP

# Machado, Oliveira and Fernandes (2009) at full severity, as tabulated in the colorspacious package.
VISIONS = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [
        (0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998),
    ],
    "deuteranopia": [
        (0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881),
    ],
    "tritanopia": [
        (1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039),
    ],
}  # fmt: skip
TO_XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]  # white is 1, 1, 1


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector)))) for row in matrix]


def xyz(colour, vision="typical"):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return times(TO_XYZ, times(VISIONS[vision], linear))


def lab(colour, vision):
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz(colour, vision))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def nearest(colours, vision):
    return min(dist(lab(first, vision), lab(second, vision)) for first, second in combinations(colours, 2))


def contrast(first, second):
    dark, light = sorted(xyz(colour)[1] + 0.05 for colour in (first, second))
    return light / dark


def test_the_simulation_confuses_a_pair_that_typical_vision_tells_apart():
    blue_and_violet = ["#4C9BD6", "#B98AD0"]
    assert nearest(blue_and_violet, "typical") > 30
    assert nearest(blue_and_violet, "protanopia") < 3


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize(
    ("palette", "first", "distance"),
    [("bright", 6, 20), ("bright", 12, 12), ("soft", 6, 15), ("soft", 12, 10), ("grey", 4, 12)],
)
def test_tile_colours_stay_apart(palette, first, distance, vision):
    assert nearest(PALETTES[palette].split()[:first], vision) >= distance


@pytest.mark.parametrize("palette", PALETTES)
def test_edges_show_on_every_tile(palette):
    colours = Colours("light", palette)
    assert len({colours(f"tile{number}") for number in range(24)}) == 12
    assert all(contrast(colours("edge"), colours(f"tile{number}")) >= 3 for number in range(12))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_ink_shows_on_the_page_and_the_board(theme):
    assert all(contrast(THEMES[theme]["ink"], THEMES[theme][under]) >= 7 for under in ("background", "paper"))


@pytest.mark.parametrize("vision", VISIONS)
def test_the_heat_map_darkens_steadily(vision):
    assert all(lab(low, vision)[0] > lab(high, vision)[0] + 1 for low, high in pairwise(RAMP))


def test_blend():
    assert [blend("#000000", "#FF2000", share) for share in (0, 0.5, 1)] == ["#000000", "#801000", "#FF2000"]
