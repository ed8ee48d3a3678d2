import json
import os
import pty
import subprocess
import sys
from fractions import Fraction
from itertools import count
from pathlib import Path

import pytest

from playaids.rules.rng import Rng

EXAMPLE = Path(__file__).parents[2] / "docs/examples/fsck-us-character.yaml"
TASK = ("roll", "fsck-us", "--power", "15", "--difficulty", "21", "--cool", "2")
SIX_AND_THREE = next(str(seed) for seed in count() if Rng(seed).dice(2, 6) == (6, 3))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--on-six", "bang"], (True, 23, 1)),
        (["--on-six", "Whoops"], (False, 15, 0)),
        ([], (True, 23, 1)),
    ],
)
def test_a_six(run, options, expected):
    result = run(*TASK, "--seed", SIX_AND_THREE, "--json", *options)
    found = json.loads(result.stdout)
    assert (found["success"], found["total"], found["hazard"]) == expected
    assert ("Taking the Bang" in result.stderr) == (not options)


def test_a_terminal_is_asked():
    ours, theirs = pty.openpty()
    os.write(ours, b"whoops\n")
    command = [sys.executable, "-m", "playaids", *TASK, "--seed", SIX_AND_THREE]
    done = subprocess.run(command, stdin=theirs, capture_output=True, text=True, timeout=60)
    os.close(ours)
    os.close(theirs)
    assert "A Bang adds 8" in done.stderr
    assert done.stdout.endswith("That makes 15. You are 6 short.\n")


def test_no_cool_is_spent_on_a_task_that_succeeds_without(run):
    found = json.loads(run(*TASK, "--bonus", "6", "--json").stdout)
    assert (found["success"], found["rolls"], found["cool_spent"]) == (True, [], 0)


def test_odds(run):
    found = json.loads(run("odds", "fsck-us", "--gap", 6, "--cool", 2, "--json").stdout)
    exact = [Fraction(found[name]) for name in ("no_six", "with_bangs", "hazard")]
    assert exact == [Fraction(15, 36), Fraction(26, 36), Fraction(1, 3)]
    assert "72%" in run("odds", "fsck-us", "--gap", 6, "--cool", 2).stdout


def test_too_many_dice_are_refused(run):
    for words in (("odds", "fsck-us", "--gap", 6), TASK[:-2]):
        assert "to 30, not 1,000,000" in run(*words, "--cool", 10**6, status=1).stderr


def test_the_example_character_passes(run):
    assert "advice" not in run("check", EXAMPLE).output


def test_an_export_has_the_agreed_shape_and_can_be_edited_and_checked(run):
    run("npcs", "fsck-us", "--count", 2, "--seed", 1, "--out", "agents.json")
    agents = json.loads(Path("agents.json").read_text(encoding="utf-8"))
    assert {"name", "type", "packs", "cool", "ratings", "secondary", "knowledge"} <= set(agents[0])
    assert agents[0]["knacks"][0].keys() == {"name", "styles", "power"}
    run("check", "agents.json")
    agents[1]["cool"] = 12
    Path("agents.json").write_text(json.dumps(agents, indent=1))
    assert "Cool should be" in run("check", "agents.json", status=1).output
