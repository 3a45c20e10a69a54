"""Read-backs, in the caller's language."""
