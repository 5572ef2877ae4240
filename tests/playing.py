"""Playing through the buttons, in the few words that tests need."""

import os
import time
from dataclasses import replace
from pathlib import Path

from kiosk.arithmetic.hints import Help
from kiosk.club.boxers import Card
from kiosk.sound.voice import speech
from kiosk.store import remote, roster
from kiosk.store.records import change_settings
from kiosk.text.language import english

ROOT = Path(__file__).parent.parent
BUILDS = {path.parent.name: path for path in sorted(ROOT.glob("hardware/*/kiosk.toml"))}
IS_ROOT = os.name == "posix" and os.geteuid() == 0

#: Throws and entries that use up all nine numbers in Addition.
KNOCKOUT_RUN = [
    ((4, 5), [9]),
    ((4, 4), [8]),
    ((6, 2), [7, 1]),
    ((6, 6), [6, 4, 2]),
    ((4, 4), [5, 3]),
]
#: Six dice worth 8,000, 1,000 and nothing.
SIX_ONES, THREE_ONES, BUST = (1,) * 6, (1, 1, 1, 2, 3, 4), (2, 2, 3, 3, 4, 6)


def start(cab, *labels, dice=()):
    cab.load_dice(*dice)
    for label in labels:
        cab.choose(label)


def game(cab):
    return cab.status()["game"]


def scene(cab):
    return cab.status()["scene"]


def lit(cab):
    return {name for name, on in cab.lamps.items() if on}


def words(cab, screen="hdmi"):
    return " ".join(cab.text(screen)).lower()


def said(line):
    """A line of the announcer's, as `cab.spoken` has it in English."""
    return speech(line, "en").words


def faults_in(data):
    """Those in a data folder, in English."""
    return tuple(map(english, remote.read(data).faults))


def throw(cab, *dice, panel="p1"):
    """Roll these dice, and stop just after they land."""
    cab.load_dice(*dice)
    cab.tap(f"{panel}.roll")
    cab.advance(0.85)


def roll(cab, *dice, panel="p1"):
    throw(cab, *dice, panel=panel)
    cab.settle()


def enter(cab, *numbers, panel="p1"):
    cab.tap(*(f"{panel}.{number}" for number in numbers), f"{panel}.enter")


def bank(cab, *dice, panel="p1"):
    roll(cab, *dice, panel=panel)
    cab.tap(f"{panel}.enter")
    cab.settle()


def miss_twice(cab, panel="p1"):
    """A 1 alone matches no roll in Addition."""
    enter(cab, 1, panel=panel)
    enter(cab, 1, panel=panel)


def knock_out(cab, panel="p1"):
    for dice, numbers in KNOCKOUT_RUN:
        cab.settle()
        roll(cab, *dice, panel=panel)
        enter(cab, *numbers, panel=panel)


def finish_main_event(cab, last_number=9):
    """A solo game that scores 135 - last_number, left on its result."""
    start(cab, "Main Event", "Addition", "1 player")
    for round_number in (1, 2, 3):
        if round_number == 3 and last_number:
            roll(cab, last_number // 2, last_number - last_number // 2)
            enter(cab, last_number)
        roll(cab, 6, 6)
        miss_twice(cab)
        cab.settle()


def sign(cab, initials):
    """From a result, enter initials and go back to the menu."""
    cab.tap("p1.enter")
    if scene(cab) == "initials":
        spell(cab, initials)
    cab.tap("p1.enter")


def spell(cab, initials):
    """On the wheel that is showing."""
    for letter in initials:
        wheel = cab.backstage.stage.top
        steps = wheel.signs.index(letter) - wheel._position
        cab.tap(*["right" if steps > 0 else "left"] * abs(steps), "select")
    if len(initials) < 3:
        cab.tap("p1.enter")


def earn_score(cab, initials="A", last_number=9):
    finish_main_event(cab, last_number)
    sign(cab, initials)


def walk_up(cab, panel=0, help=None):
    """A new boxer is at this panel, without going through the menus."""
    stage, card = cab.backstage.stage, Card(f"at{panel}", "cat", ("teal", "pink")[panel], "WWW")
    stage.store.change(roster.add_boxer(card._replace(help=help or Help())))
    stage.visitors.sign_in(panel, card.id)


def operate(cab, *labels):
    cab.tap("reset")
    for label in labels:
        cab.choose(label)


def set_option(cab, *labels):
    operate(cab, *labels)
    cab.tap("reset")


def reduce_motion(data):
    """In a data folder, before the cabinet that uses it starts."""
    remote.change(data, change_settings(lambda settings: replace(settings, reduced_motion=True)))


def table(cab, name="main-event-addition"):
    return [(row["initials"], row["score"]) for row in cab.top_scores()[name]]


def eventually(condition, pause=0.005):
    """For the real clock: whether it comes true, given far longer than it should need."""
    deadline = time.monotonic() + 30
    while not (true := condition()) and time.monotonic() < deadline:
        time.sleep(pause)
    return bool(true)
