"""Random presses in class practice and a tournament break nothing, and leave a way out."""

from random import Random

import pytest

from kiosk.controls import Control
from kiosk.engine.rules import Setup
from kiosk.scenes.flows.practice import ClassPractice
from kiosk.scenes.flows.tournament import Tournament
from kiosk.scenes.unfinished import give_up_the_saved_game
from kiosk.store.roster import set_code
from tests.school import add_class, records
from tools import soak

WEIGHTS = [soak.WEIGHTS.get(control, 1) * (control is not Control.RESET) for control in Control]


@pytest.mark.parametrize("seed", range(2))
def test_the_main_menu_can_always_be_reached(cab, seed):
    luck, stage, group = Random(seed), cab.backstage.stage, add_class(cab, 7)
    ids = [boxer.card.id for boxer in records(cab).boxers]
    stage.store.change(set_code(ids[0], (1, 2)))
    for turn in range(8):
        give_up_the_saved_game(stage)
        if turn % 2:
            Tournament(stage).begin(Setup("head-to-head", mode="addition"), ids[:4])
        else:
            ClassPractice(stage).begin(group)
        for control in luck.choices(list(Control), WEIGHTS, k=luck.randrange(400)):
            cab.tap(control)
            cab.advance(luck.expovariate(2))
        cab.tap(*["reset"] * (turn % 3 == 0))
        assert soak._escape(cab), cab.status()
