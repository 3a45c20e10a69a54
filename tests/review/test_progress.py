import io

import pytest

from timewords.review.progress import Bar
from timewords.review.sources import sources_in


@pytest.mark.parametrize("is_terminal", [True, False])
def test_the_bar_is_drawn_on_a_terminal_only(is_terminal, tmp_path, monkeypatch):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setenv("TERM", "xterm")
    for name in "a.txt", "b.txt":
        (tmp_path / name).write_text("caller: hi")
    with Bar([tmp_path]) as bar:
        assert len(list(bar.track(sources_in([tmp_path])))) == 2
    assert "50%" in screen.getvalue() if is_terminal else screen.getvalue() == ""
