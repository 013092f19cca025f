"""Shapes, words and colours in; SVG out. Knows nothing of hexes."""
