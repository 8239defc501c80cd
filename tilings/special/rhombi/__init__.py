"""Rhombus tilings of polygons.

`macmahon` and `hexagons` are for hexagons, `words` for any zonogon, and `boundary` for a boundary word.
`ensemble` and `symmetry` take any polygon, and choose among these.
"""
