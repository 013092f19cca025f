"""Renderers: a compiled `Book` in, files out. They never see a campaign."""
