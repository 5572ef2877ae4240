"""Seeded games look and sound as they did when they were recorded."""

import json

import pytest

from tests.released import whole_show


@pytest.mark.parametrize("name", whole_show.GAMES)
def test_every_move_shows_and_says_what_was_recorded(name):
    recorded = json.loads(whole_show.FILE.read_text())[name]
    assert whole_show.record(name).split() == recorded.split()
