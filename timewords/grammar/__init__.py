"""Tokens to mentions. Nothing here knows a word of any language, or the present time."""
