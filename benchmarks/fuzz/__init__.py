"""Fuzz targets. Each has `seeds()`, and a `check(text)` that raises if an invariant fails."""

TARGETS = ("normaliser", "grammar", "when", "loader")
