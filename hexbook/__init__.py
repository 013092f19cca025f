"""Hexbook: from a hexcrawl campaign to a book, a GM screen and a players' website."""

__version__ = "0.1.0"
