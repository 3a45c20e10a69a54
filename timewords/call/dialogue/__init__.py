"""What stands after each turn: the times that the caller wants, was offered and has ruled out."""
