"""A chart in, a framed drawing out: the poster, and each kind of printed page."""
