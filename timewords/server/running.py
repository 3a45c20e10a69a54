"""Runs the service under uvicorn."""

import json
import os
import socket
from collections.abc import Sequence

import uvicorn

from timewords.errors import TimewordsError
from timewords.server import app


def prepare(host: str, port: int, lexicons: Sequence[str]) -> tuple[str, int]:
    """Finds what would stop a worker before any is started, and gives the address that they will listen on."""
    os.environ[app.LEXICONS_VARIABLE] = json.dumps(lexicons)
    app.from_environment()
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as trial:
            return trial.getsockname()[0], trial.getsockname()[1]
    except (OSError, TypeError) as error:
        raise TimewordsError(f"cannot listen on {host}, port {port}: {error}") from None


def run(host: str, port: int, workers: int) -> None:
    # No access log: a client may put its text in the URL.
    uvicorn.run(
        f"{app.__name__}:from_environment",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=False,
        log_level="warning",
        server_header=False,
    )
