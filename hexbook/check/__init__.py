"""Checks that need the whole campaign: a `Campaign` in, diagnostics out."""
