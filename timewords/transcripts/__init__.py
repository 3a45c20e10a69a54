"""Recorded conversations: one model, and one reader for each format. Nothing here knows how a call is judged."""
