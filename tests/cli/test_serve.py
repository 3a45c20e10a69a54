import os
import socket
import sys

import httpx2
import pytest

from benchmarks.server import measure, serving
from timewords.cli import main


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())


def test_workers_use_the_lexicon_folder_and_log_no_text(tmp_path):
    (tmp_path / "words/hi").mkdir(parents=True)
    (tmp_path / "words/hi/words.yaml").write_text("day.tomorrow:\n  roman: [zubzub]\n")
    arguments = "--workers", "2", "--lexicon", str(tmp_path / "words")
    with (tmp_path / "log").open("wb") as log, serving(*arguments, stderr=log) as server:
        url, options = f"http://127.0.0.1:{server.port}/v1/find", {"timeout": 120, "trust_env": False}
        assert len(httpx2.post(url, json={"text": "zubzub"}, **options).json()["mentions"]) == 1
        assert httpx2.post(f"{url}?text=zubzub", json={"txt": "zubzub"}, **options).status_code == 422
    assert (tmp_path / "log").read_text() == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--port", "70000"], "--port"), (["--workers", "0"], "--workers"), (["--lexicon", "nowhere"], "does not exist")],
)
def test_a_bad_option_is_named(capsys, arguments, cause):
    assert main(["serve", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "cannot listen on 127.0.0.1" in capsys.readouterr().err


def test_an_empty_token_does_not_leave_the_server_open(capsys):
    os.environ["TIMEWORDS_TOKEN"] = ""
    assert main(["serve", "--port", "0"]) == 2
    assert "TIMEWORDS_TOKEN is empty" in capsys.readouterr().err


def test_without_the_extra(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert main(["serve", "--port", "0"]) == 2
    assert "[server]" in capsys.readouterr().err


def test_the_benchmark_makes_every_request():
    assert measure(requests=25, connections=2)["requests"] == 25
