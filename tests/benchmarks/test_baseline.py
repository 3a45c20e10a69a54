"""The check that CI runs."""

import pytest

from benchmarks import accuracy
from tests.support import python

HEAD = "format: 1\nvariety: te-telu\ndue:\n"
RIGHT = "- {expect: 2026-09-18T11:00, say: [ఎల్లుండి చేయండి]}\n"
WRONG = "- {expect: 2030-01-01T11:00, say: [రేపు చేయండి]}\n"


@pytest.fixture
def run(write, tmp_path, capsys):
    """Scores these cases against the test's own baseline, and gives the status and the output."""

    def run(items, *options):
        path = write("mine/te.yaml", HEAD + items)
        return accuracy.main([str(path), "--baseline", str(tmp_path / "base.json"), *options]), capsys.readouterr().out

    return run


def test_a_known_miss_passes_wherever_it_stands(run):
    run(RIGHT + WRONG, "--update")
    status, output = run(WRONG + RIGHT, "--check")
    assert status == 0 and "Nothing was lost" in output


def test_a_new_miss_fails_by_name_though_another_was_mended(run, tmp_path):
    run(RIGHT + WRONG, "--update")
    status, output = run(RIGHT.replace("09-18", "09-19") + WRONG.replace("2030-01-01", "2026-09-17"), "--check")
    assert status == 1
    assert f"LOST {tmp_path / 'mine/te.yaml'}:4: ఎల్లుండి చేయండి" in output
    assert "wanted 2026-09-19T11:00, got 2026-09-18T11:00" in output


def test_deleting_a_case_fails(run):
    run(RIGHT + WRONG, "--update")
    status, output = run(RIGHT, "--check")
    assert status == 1 and "LOST mine/te-telu has 1 cases and had 2" in output


def test_removing_a_lexicon_entry_fails_the_corpus(write, tmp_path, capsys):
    baseline = ["--baseline", str(tmp_path / "base.json")]
    accuracy.main([*baseline, "--update"])
    assert accuracy.main([*baseline, "--check"]) == 0
    write("fewer/te/words.yaml", "day.after_tomorrow:\n  remove: [ఎల్లుండి]")
    assert accuracy.main([*baseline, "--check", "--lexicon", str(tmp_path / "fewer")]) == 1
    lost = [line for line in capsys.readouterr().out.splitlines() if line.startswith("LOST")]
    assert any("te-telu.yaml" in line and "ఎల్లుండి" in line for line in lost)


def test_other_cases_cannot_replace_the_committed_baseline(write, capsys):
    with pytest.raises(SystemExit):
        accuracy.main([str(write("te.yaml", HEAD + RIGHT)), "--update"])
    assert "give --baseline FILE" in capsys.readouterr().err


def test_a_damaged_baseline_exits_2_with_no_traceback(write):
    path, baseline = write("te.yaml", HEAD + RIGHT), write("base.json", "{}")
    done = python("-m", "benchmarks.accuracy", str(path), "--check", "--baseline", str(baseline))
    assert done.returncode == 2 and done.stderr.startswith(f"{baseline} is not a baseline")
