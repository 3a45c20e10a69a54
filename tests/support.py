"""The present, the line and the shorthand that the core's tests share."""

import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from timewords import Call, Line, due_at

ROOT = Path(__file__).parent.parent
LINE = Line("Asia/Kolkata")
NOW = datetime(2026, 9, 16, 14, 20, tzinfo=ZoneInfo("Asia/Kolkata"))  # A Wednesday.
VARIETIES = ("en", "hi-deva", "hi-latn", "hi-hybrid", "te-telu", "te-latn", "te-hybrid")
_THIS_WEEK = {"Mon": 14, "Tue": 15, "Wed": 16, "Thu": 17, "Fri": 18, "Sat": 19, "Sun": 20}


def at(text, zone="Asia/Kolkata"):
    """`Thu 11:00` in the week of NOW, `09-25 11:00` in its year, or a whole ISO date and time."""
    day, clock = text.split()
    if day in _THIS_WEEK:
        day = f"09-{_THIS_WEEK[day]}"
    year = "2026-" if day.count("-") == 1 else ""
    return datetime.fromisoformat(f"{year}{day} {clock}").replace(tzinfo=ZoneInfo(zone))


def due(text, now=NOW, line=LINE):
    return due_at(text, now=now, line=line)


def talk(script="", *, line=LINE, now=NOW, **settings):
    """A call that has heard a script: lines parted by ` | `, with `> ` before each of the voice's."""
    return carry_on(Call(line, started_at=now, **settings), script)


def carry_on(call, script):
    for said in filter(None, script.split(" | ")):
        if said.startswith("> "):
            call.voice(said[2:])
        else:
            call.caller(said)
    return call


def in_each_variety(*texts):
    return dict(zip(VARIETIES, texts, strict=True))


def python(*arguments, cwd=ROOT, **environment):
    """Runs a new interpreter."""
    command, env = [sys.executable, *arguments], os.environ | environment
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=300)
