"""A new kind of sum is one file, and every operation says enough about itself to be taught."""

import subprocess
import sys

import pytest

from kiosk.arithmetic.facts import FACTS, ON_DICE, OPERATIONS, Fact
from kiosk.arithmetic.operation import Mark
from kiosk.engine.rules import PERSON, Setup
from kiosk.games.catalogue import GAMES
from tests.playing import ROOT


def test_one_file_brings_training_counters_the_grid_and_the_reports(tmp_path):
    command = [sys.executable, "-m", "tests.games.with_multiplication", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


def test_an_unknown_one_is_an_error():
    with pytest.raises(ValueError, match="no operation 'multiplication'"):
        Fact.of("multiplication", (3, 4))
    with pytest.raises(ValueError, match="no operation"):
        str(Fact("multiplication", 3, 4))
    with pytest.raises(ValueError, match="no mode"):
        GAMES["training"].first_state(Setup("training", (PERSON,), "multiplication"))


@pytest.mark.parametrize("key", ON_DICE)
def test_the_working_and_the_counters_come_to_the_answer(key):
    for fact in FACTS[key]:
        last = OPERATIONS[key].steps(*fact.operands)[-1]
        left = [mark for mark in last.counters if mark not in (Mark.FIRST_TAKEN, Mark.SECOND_TAKEN)]
        assert last.result == len(left) == fact.target


def test_no_two_are_stored_alike():
    assert len({operation.code for operation in OPERATIONS.values()}) == len(OPERATIONS)
