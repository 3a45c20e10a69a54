"""The HTTP service and its playground. `timewords serve` starts it; this package needs the `server` extra."""
