"""Readings to instants. Nothing here reads text, except `due`, which starts from it."""
