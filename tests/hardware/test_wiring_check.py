"""`kiosk wiring`, with a builder who does as asked on a cabinet that may be wired wrong."""

from random import Random

import pytest

from kiosk.cli import main
from kiosk.config import Config
from kiosk.controls import LAMPS, Control
from kiosk.diagnosis.wiring import WiringCheck, choose
from kiosk.errors import KioskError
from kiosk.hal.parts import NoSpeaker
from kiosk.hal.pi import assemble
from kiosk.testing.rig import Rig, VirtualClock
from kiosk.text.language import english

BY_LABEL = {control.label: control for control in Control}


def check(buttons=(), lamps=(), stuck=(), always_lit=(), only=("buttons", "lamps")):
    """`buttons`: button → the contacts that it really closes. `lamps`: output → where it lights."""
    buttons, lamps, clock = dict(buttons), dict(lamps), VirtualClock()
    rig, to_do = Rig(Config(), clock), []
    for control in stuck:
        rig.set_contact(Control(control), True)

    def hear(question):
        prompt = english(question.words)
        glowing = [*filter(None, (lamps.get(lamp, lamp) for lamp in rig.board.lit))]
        if "should be dark" in prompt:
            fingers = [*always_lit, "select"]
        else:
            fingers = [BY_LABEL.get(prompt.removeprefix("Press ")) or [*glowing, "select"][0]]
        for place, finger in enumerate(fingers):
            for contact in set(buttons.get(finger, [finger])) - set(stuck):
                at = clock.now + 0.2 * place
                to_do.extend([(at + 0.05, contact, True), (at + 0.1, contact, False)])

    def sleep(seconds):
        clock.now += seconds
        for step in [step for step in to_do if step[0] <= clock.now]:
            to_do.remove(step)
            rig.set_contact(Control(step[1]), step[2])

    with assemble(Config(), rig.platform, NoSpeaker(), Random(1)) as hardware:
        faults = WiringCheck(hardware, *choose(only, LAMPS), 1, hear, sleep).run()
    return list(map(english, faults))


@pytest.mark.parametrize(
    ("wiring", "faults"),
    [
        ({}, []),
        ({"buttons": {"p1.2": ["p1.4"], "p1.4": ["p1.2"]}}, ["buttons P1 2 and P1 4 are swapped"]),
        ({"buttons": {"p2.roll": []}}, ["P2 ROLL is dead"]),
        ({"buttons": {"left": ["right"]}}, ["LEFT is wired as RIGHT"]),
        (
            {"buttons": {"left": ["left", "reset"]}},
            ["LEFT closes LEFT and RESET together: look for a short"],
        ),
        ({"stuck": ["p1.9"]}, ["P1 9 is stuck closed"]),
        ({"lamps": {"p1.1": "p2.1", "p2.1": "p1.1"}}, ["lamps P1 1 and P2 1 are swapped"]),
        ({"lamps": {"p2.enter": None}}, ["the P2 ENTER lamp is dead"]),
        ({"always_lit": ["p1.7"]}, ["the P1 7 lamp is stuck on"]),
    ],
)
def test_it_names_what_is_wrong_and_nothing_else(wiring, faults):
    assert check(**wiring) == faults


@pytest.mark.parametrize(
    ("only", "asked_for"),
    [
        (["shared"], "LEFT, RIGHT, SELECT, RESET"),
        (["enter", "roll"], "P1 ROLL, P1 ENTER, P2 ROLL, P2 ENTER"),
        (["p2.7", "reset", "p2.7"], "P2 7, RESET"),
        (["p2"], "P2 1, P2 2, P2 3, P2 4, P2 5, P2 6, P2 7, P2 8, P2 9, P2 ROLL, P2 ENTER"),
        (["numbers"], ", ".join(f"P{player} {n}" for player in (1, 2) for n in range(1, 10))),
    ],
)
def test_with_nothing_wired_only_the_parts_named_are_missed(only, asked_for):
    faults = check(buttons=dict.fromkeys(Control, ()), only=only)
    assert faults == [f"{label} is dead" for label in asked_for.split(", ")]


@pytest.mark.parametrize(
    ("only", "wiring", "faults"),
    [
        ("p1", {"buttons": {"p2.1": []}, "lamps": {"p1.1": None}}, []),
        ("p1", {"buttons": {"p1.1": ["p2.1"]}}, ["P1 1 is wired as P2 1"]),
        ("shared", {"stuck": ["p1.9"]}, ["P1 9 is stuck closed"]),
        ("lamps", {"buttons": {"left": []}}, []),
        ("lamps", {"lamps": {"p2.3": None}}, ["the P2 3 lamp is dead"]),
        (
            "lamps",
            {"buttons": {"p1.5": []}},
            ["nothing answered for the P1 5 lamp: it or its button is dead"],
        ),
    ],
)
def test_a_part_is_judged_on_its_own(only, wiring, faults):
    assert check(**wiring, only=[only]) == faults


def test_lamps_cannot_pass_on_a_build_that_has_none():
    with pytest.raises(KioskError, match="no lamps"):
        choose(["lamps"], [])


@pytest.mark.needs_linux("the wiring check")
def test_an_unknown_part_is_refused_before_any_pin_is_opened(capsys):
    assert main(["wiring", "--only", "P1", "p3"]) == 1
    assert "no part 'p3'. Choose from p1, p2, numbers" in capsys.readouterr().err


@pytest.mark.needs_linux("the wiring check")
def test_learn_is_given_the_config_and_the_wait(monkeypatch, tmp_path):
    given = []
    monkeypatch.setattr(
        "kiosk.diagnosis.learn.learn_command", lambda *args: given.append(args) or 0
    )
    assert main(["wiring", "--learn", "--config", str(tmp_path / "new.toml"), "--wait", "3"]) == 0
    assert given == [(tmp_path / "new.toml", 3)]
