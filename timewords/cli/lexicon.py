"""`timewords lexicon`"""

from timewords.cli import options


def register(commands: options.Commands) -> None:
    pass
