"""Tools for people who add spellings: check, suggest and coverage."""
