"""What stands after each line of a call: verdicts, follow-ups, notes and the review."""
