"""Walks through what is no one game's: menus, lessons, the operator, and trouble."""

import dataclasses
from random import Random

from msgspec.structs import force_setattr, replace

from kiosk.director import director, gestures, reset_switch
from kiosk.display.views import Picture
from kiosk.games.catalogue import tables
from kiosk.loop.screens import APOLOGY
from kiosk.scenes import top_scores
from kiosk.sound.cues import Cue
from kiosk.store import faults, store
from kiosk.store.records import add_fault
from kiosk.testing import MockCabinet
from kiosk.testing.autoplay import presses
from kiosk.text.language import english
from kiosk.text.words import Message
from tests.gallery.stills import Still
from tests.playing import (
    enter,
    operate,
    roll,
    scene,
    set_option,
    start,
)

#: Each of these closes the menu that it is on.
NOT_OPENED = ("Back", "Exit", "No", "Yes", "Undo last reset", "Change", "Blank", "New class")


def lobby(cab):
    yield "menu"
    for label in ("Ten Thousand", "vs Computer", "More seats"):
        cab.choose(label)
        yield label
    for _ in range(3):
        cab.choose("Back")
    cab.choose("Top Scores")
    for table in tables():
        yield table
        cab.tap("right")
    cab.tap("select")
    cab.press("reset")
    cab.advance(1.2)
    yield "reset hold"
    cab.advance(2)
    yield "reset done"
    cab.release("reset")
    cab.advance(2)
    cab.choose("Top Scores")
    yield "empty table"


def a_page_told(cab, name):
    """At its last step, which HDMI shows with all the others; then as an OLED goes round them."""
    steps = len(cab.backstage.picture().view.steps)
    for telling in (steps - 1, steps):
        while cab.backstage.picture().view.telling < telling:
            cab.advance(0.5)
        yield f"{name} at step {telling}"


def lessons(cab):
    cab.choose("How to Play")
    yield "menu"
    for game, pages in (("Main Event", 4), ("Head to Head", 4), ("Ten Thousand", 5)):
        cab.choose(game)
        for page in range(pages):
            yield from a_page_told(cab, f"{game} {page}")
            cab.tap("p1.enter")
        yield f"{game} practice"
        roll(cab)
        yield f"{game} guided"
        cab.tap("p1.1", "p1.2")
        yield f"{game} astray"
        cab.tap("select")
    cab.choose("Main Event")
    cab.tap("left", "p1.enter")
    roll(cab)
    cab.tap("p1.1", "p1.5")
    yield "ready to enter"
    cab.tap("p1.enter")
    yield "praise"
    cab.settle()
    start(cab, "How to Play", "Ten Thousand")
    cab.tap("left", "p1.enter")
    roll(cab)
    for keeps_a_five in (True, True, True, False):
        cab.tap("p1.1", "p1.1", *["p1.5"] * keeps_a_five, "p1.roll")
        cab.settle()
    yield "too little"
    roll(cab)
    cab.tap("p1.enter")
    yield "banked"


def whatever_comes_up(cab, seed=1):
    """Random play with hints, which reaches wordings that no script thought of."""
    rng = Random(seed)
    set_option(cab, "House rules", "Goal", "2,500", "Back", "Young players", "Countdown", "30 s")
    for path in (
        ("Ten Thousand", "vs Computer", "Contender"),
        ("Ten Thousand", "4 players"),
        ("Main Event", "Subtraction", "vs Computer", "Rookie"),
        ("Head to Head", "Subtraction", "vs Computer", "Contender"),
    ):
        start(cab, *path)
        for move in presses(cab, "subtraction"):
            if rng.random() < 0.3:
                cab.tap("select", "select")
                yield "hint"
            if len(move) > 1 and rng.random() < 0.15:
                enter(cab, *rng.sample(range(1, 10), rng.randint(1, 6)))
                yield "guess"
            cab.tap(*move)
            while cab.status()["busy"]:
                cab.advance(0.5)
                yield path[0]
        while scene(cab) != "menu":
            yield scene(cab)
            cab.tap("select")


def operator(cab, path=()):
    """Every item of every menu has the focus once, and is opened."""
    if not path:
        cab.tap("reset")
    here, top = cab.menu(), cab.backstage.stage.top
    for place, label in enumerate(here):
        repetitive = label[0].isdigit() and place < len(here) - 2
        cab.tap(*["right"] * ((place - cab.backstage.stage.top.view().focus) % len(here)))
        if not repetitive:
            yield " ".join((*path, label))
        if repetitive or label in NOT_OPENED:
            continue
        cab.tap("select")
        if cab.backstage.stage.top is top:
            cab.tap("select")
        elif not cab.menu():
            yield from _leaf(cab, " ".join((*path, label)))
        elif cab.backstage.stage.top in cab.backstage.stage.scenes[len(path) + 2 :]:
            yield from operator(cab, (*path, label))
        else:
            return
    if path:
        cab.choose("Back" if "Back" in here else "No")


def _leaf(cab, name):
    for step in range(4):
        cab.press("p1.5")
        yield f"{name} {step}"
        cab.release("p1.5")
        cab.tap("right")
    cab.hold("select", 3.1)


def rare_operating(cab):
    operate(cab, "House rules", "Final bust", "4-6 alike")
    yield "house rules changed"
    start(cab, "Back", "Reset scores", "All tables", "Yes")
    yield "removed"
    cab.tap("left", "left", "left")
    yield "can be undone"
    cab.tap("select")
    yield "brought back"
    start(cab, "Back", "Restore defaults", "Yes")
    yield "defaults restored"
    start(cab, "Sound", "Mute", "Back", "Tests", "Sounds")
    for cue in Cue:
        cab.tap("right")
        yield f"after {cue}"
    cab.tap("select")
    start(cab, "Back", "Reboot", "Yes")
    yield "rebooting"
    cab.tap("select")
    force_setattr(cab.backstage.cabinet.services, "power", lambda verb: "no")
    start(cab, "Reboot", "Yes")
    yield "not allowed"
    cab.backstage.store.change(lambda records: dataclasses.replace(records, faults=()))
    cab.tap("select")
    start(cab, "Audits", "Recent faults")
    yield "no faults"
    values = {"control": "P1 ENTER", "error": "ZeroDivisionError", "scene": "still-playing"}
    for fault in faults.EVERY.values():
        said = fault.of(screen="oled1", detail="countdown=1e+308", **values)
        cab.backstage.store.change(add_fault(said), add_fault(said))
        yield f"fault {fault.id}"


def troubles(cab):
    start(cab, "Main Event", "Addition", "1 player")
    cab.tap("p1.roll")  # a game with no throw yet is not offered
    cab.power_cut()
    held = ("p1.enter", "p2.enter", "p1.roll", "p2.roll")
    with MockCabinet(cab.backstage.store._database.path.parent, seed=1, held=held) as again:
        assert "Resume" in again.menu()
        yield "resume", again
        again.tap("reset")
        yield "operator", again
        start(again, "Shut down", "Yes")
        yield "shutting down", again
        again.advance(121)
        for act in range(10):
            yield f"attract {act}", again
            again.advance(8)
        again.advance(600)
        yield "asleep", again


def bad_news(cab):
    """Each notice about the data or the switches, and each thing said of a new score."""
    shown = cab.backstage.picture()
    chattering = gestures.CHATTERING.of(controls="P1 ENTER, P2 ENTER")
    notices = [fault for fault in faults.EVERY.values() if "{" not in fault.id]
    for notice in (*notices, store.FORGETFUL, reset_switch.RESTING, chattering):
        yield english(notice), Still(replace(shown, notices=(notice,)))
    yield "apology", Still(replace(shown, view=APOLOGY, hints=()))
    yield "out of order", Still(Picture(director.OUT_OF_ORDER))
    cab.choose("Top Scores")
    table = cab.backstage.picture()
    for remark in ("Not saved yet", "Saving…", "Kept, but not backed up", "Kept until switch-off"):
        yield remark, Still(replace(table, view=replace(table.view, remark=Message(remark))))
    for ranking, footer in top_scores.BEST_FIRST.items():
        yield ranking.name, Still(replace(table, view=replace(table.view, footer=footer)))
    cab.tap("select")
    cab.stall_disk(600)
    start(cab, "Main Event", "Addition", "2 players")
    roll(cab, 4, 2)
    cab.advance(6)
    yield "not saving"
