"""Markdown in, `Document` out: safe HTML with links left unresolved. Knows nothing of campaigns."""
