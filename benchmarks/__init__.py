"""Hexbook's speed beside its peers, in one run: `make bench`."""
