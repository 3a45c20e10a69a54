"""Who is to do what: splits words into commitments, and gives each a channel."""
