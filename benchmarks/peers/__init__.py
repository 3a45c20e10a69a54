"""Other parsers, to compare with. They need an environment of their own."""
