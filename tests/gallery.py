"""A walk through every screen, with the longest texts and the fullest tables.

`python -m tests.gallery DIR [WIDTHxHEIGHT]` saves a picture of each, to look at.
"""

import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
from msgspec.structs import replace
from PIL import Image

from kiosk.autoplay import play_out, presses
from kiosk.display.hdmi.screen import Painter
from kiosk.display.oled.screen import draw
from kiosk.scenes import reset_switch
from kiosk.screens import APOLOGY
from kiosk.store import recovery, remote, store
from kiosk.store.records import Score, Table, add_fault, add_score, count
from kiosk.testing import MockCabinet
from tests.playing import (
    BUST,
    SIX_ONES,
    THREE_ONES,
    bank,
    enter,
    knock_out,
    miss_twice,
    roll,
    scene,
    set_option,
    start,
    throw,
)


def lobby(cab):
    yield "menu"
    for label in ("Ten Thousand", "vs Computer", "More seats"):
        cab.choose(label)
        yield label
    for _ in range(3):
        cab.choose("Back")
    cab.choose("Top Scores")
    for table in Table:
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


def lessons(cab):
    cab.choose("How to Play")
    yield "menu"
    for game, pages in (("Main Event", 4), ("Head to Head", 4), ("Ten Thousand", 5)):
        cab.choose(game)
        for page in range(pages):
            yield f"{game} {page}"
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
    enter(cab, 1, 5)
    yield "praise"


def main_event(cab):
    cab.choose("Main Event")
    yield "modes"
    start(cab, "Addition")
    yield "players"
    cab.tap("select")
    yield "introduction"
    cab.settle()
    yield "round card"
    cab.load_dice(6, 6)
    cab.tap("p1.roll")
    yield "tumbling"
    cab.settle()
    cab.tap(*(f"p1.{number}" for number in range(1, 10)))
    yield "all picked"
    cab.tap("p1.enter")
    yield "refused"
    enter(cab, 6, 7, 8, 9)
    yield "twelve ways"
    cab.settle()
    knock_out(cab)
    yield "knockout"
    cab.settle()
    roll(cab, 5, 6)
    cab.hold("select", 3.1)
    yield "paused"
    cab.choose("Continue")
    cab.advance(181)
    yield "still playing"
    cab.tap("left")
    miss_twice(cab)
    yield "finale"
    cab.settle()
    yield "result"
    cab.tap("p1.enter", "left", "left", "select", "select", "right")
    yield "initials"
    cab.tap("p1.enter")
    yield "new top score"
    cab.tap("p1.enter")
    yield "play again"


def two_corners(cab):
    start(cab, "Main Event", "Subtraction", "vs Computer", "Contender")
    throw(cab, 6, 6)
    yield "target zero"
    cab.load_dice(1, 1)
    cab.settle()
    cab.tap("select")
    yield "hint warning"
    cab.tap("select")
    yield "hint"
    miss_twice(cab)
    yield "out"
    cab.advance(7)
    yield "computer"
    cab.settle()
    play_out(cab, "subtraction")
    yield "result"
    cab.tap("p1.enter")
    yield "no top score"


def race(cab):
    start(cab, "Head to Head", "Addition", "2 players")
    roll(cab, 4, 2)
    yield "question"
    cab.advance(1.2)
    enter(cab, 2, 4)
    enter(cab, 2, 4, panel="p2")
    cab.tap("p2.1", "p2.5")
    yield "taken"
    cab.tap("p2.enter")
    yield "both matched"
    throw(cab, 1, 1)
    yield "one has no way"
    enter(cab, 2, panel="p2")
    yield "point"
    cab.settle()
    roll(cab, 6, 6)
    enter(cab, 1, 2, 4, 5)
    enter(cab, 1, 2, 4, 5, panel="p2")
    yield "long entry taken"
    cab.advance(5)
    yield "too slow"
    cab.settle()
    roll(cab, 6, 5)
    miss_twice(cab)
    miss_twice(cab, "p2")
    yield "both out"
    cab.settle()
    roll(cab, 1, 1)
    enter(cab, 2)
    yield "only way taken"
    cab.settle()
    yield "result"


def six_players(cab):
    start(cab, "Ten Thousand", "vs Computer", "More seats", "Seat 2", *["Seat 3"] * 3)
    start(cab, "Seat 4", "Seat 5", *["Seat 6"] * 3)
    cab.load_dice(6, 6, 1, 2, 3, 4, 5, 1)
    cab.tap("right", "select")
    yield "introduction"
    cab.advance(4.3)
    yield "roll-off tie"
    cab.advance(2.3)
    yield "roll-off won"
    cab.settle()
    yield "first turn"
    roll(cab, 1, 2, 3, 4, 6, 6)
    cab.tap("p1.enter")
    yield "too little"
    cab.tap("p1.1")
    yield "nothing kept"
    cab.tap("p1.1")
    roll(cab, 3, 3, 3, 5, 5)
    yield "hot dice"
    roll(cab, *SIX_ONES)
    roll(cab, 1, 1, 1, 3, 3, 3)
    roll(cab, 1, 1, 5, 5, 3, 4)
    cab.tap("select", "select")
    yield "hint"
    roll(cab, 1, 3)
    yield "set aside"
    cab.tap("p1.enter")
    yield "final round"
    cab.advance(4.5)
    yield "computer throws"
    cab.advance(1)
    yield "computer chooses"
    cab.settle()
    roll(cab, *THREE_ONES, panel="p2")
    yield "behind in the final round"
    throw(cab, 2, 3, 4, panel="p2")
    yield "bust but safe"
    cab.settle()
    roll(cab, 1, 2, 3, 4, 6, 6)
    throw(cab, 2, 3, 4, 6, 6)
    yield "bust and not on the board"
    cab.settle()
    play_out(cab)
    yield "result"


def two_at_the_table(cab):
    start(cab, "Ten Thousand", "2 players", dice=(6, 1))
    bank(cab, *THREE_ONES)
    yield "on the board"
    throw(cab, *BUST, panel="p2")
    yield "bust"
    cab.settle()
    bank(cab, 1, 2, 3, 4, 6, 6)
    yield "banked"
    roll(cab, 4, 4, 4, 4, 1, 3, panel="p2")
    yield "choosing"
    play_out(cab)
    yield "result"


def whatever_comes_up(cab, seed=1):
    """Random play with hints, which reaches wordings that no script thought of."""
    whim = Random(seed)
    set_option(cab, "House rules", "Goal", "2,500", "Back", "Young players", "Countdown", "30 s")
    for path in (
        ("Ten Thousand", "vs Computer", "Contender"),
        ("Ten Thousand", "4 players"),
        ("Main Event", "Subtraction", "vs Computer", "Rookie"),
        ("Head to Head", "Subtraction", "vs Computer", "Contender"),
    ):
        start(cab, *path)
        for move in presses(cab, "subtraction"):
            if whim.random() < 0.3:
                cab.tap("select", "select")
                yield "hint"
            if len(move) > 1 and whim.random() < 0.15:
                enter(cab, *whim.sample(range(1, 10), whim.randint(1, 6)))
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
    here, top = cab.menu(), cab._director.stage.top
    for place, label in enumerate(here):
        repetitive = label[0].isdigit() and place < len(here) - 2
        cab.tap(*["right"] * ((place - cab._focus()) % len(here)))
        if not repetitive:
            yield " ".join((*path, label))
        if repetitive or label in ("Back", "Exit", "No", "Yes", "Undo last reset"):
            continue
        cab.tap("select")
        if cab._director.stage.top is top:
            cab.tap("select")
        elif not cab.menu():
            yield from _leaf(cab, " ".join((*path, label)))
        elif cab._director.stage.top in cab._director.stage.scenes[len(path) + 2 :]:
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


def troubles(cab):
    start(cab, "Main Event", "Addition", "1 player")
    cab.power_cut()
    held = ("p1.enter", "p2.enter", "p1.roll", "p2.roll")
    with MockCabinet(cab._store._database.path.parent, seed=1, held=held) as again:
        yield "resume", again
        again.tap("reset")
        yield "operator", again
        start(again, "Shut down", "Yes")
        yield "shutting down", again
        again.advance(121)
        for act in range(6):
            yield f"attract {act}", again
            again.advance(8)
        again.advance(600)
        yield "asleep", again


def bad_news(cab):
    """Each notice about the data or the switches, and each thing said of a new score."""
    shown = cab._picture()
    for notice in (
        *(store.TOO_NEW, store.UNWRITABLE, store.LOCKED, store.STALLED, store.NO_BACKUP),
        *(store.FORGETFUL, recovery.MENDED, recovery.LOST_THE_LAST),
        *(reset_switch.WRONG_TAB, reset_switch.RESTING),
        *("Scores were out of date: backup restored", "Chattering: P1 ENTER, P2 ENTER"),
    ):
        yield notice, Still(replace(shown, notices=(notice,)))
    yield "apology", Still(APOLOGY)
    cab.choose("Top Scores")
    for remark in ("Kept, but not backed up", "Kept until switch-off"):
        table = cab._picture()
        yield remark, Still(replace(table, view=replace(table.view, remark=remark)))
    cab.tap("select")
    cab.stall_disk(600)
    start(cab, "Main Event", "Addition", "2 players")
    roll(cab, 4, 2)
    cab.advance(6)
    yield "not saving"


class Still:
    """Stands in for a cabinet that shows one picture."""

    def __init__(self, picture):
        self.now, self._picture = picture.epoch + 1, lambda: picture

    def advance(self, seconds):
        self.now += seconds


WALKS = (
    lobby,
    lessons,
    main_event,
    two_corners,
    race,
    six_players,
    two_at_the_table,
    whatever_comes_up,
    operator,
    troubles,
    bad_news,
)


def fill(folder):
    """Full tables with the widest initials, big audits, and the longest faults."""
    changes = [
        add_score(Score(f"{table}{n}", table, 10_050 + n if turns else 120 + n, turns, "WWW"))
        for table, turns in zip(Table, (None, None, 28), strict=True)
        for n in range(10)
    ]
    names = ["started/head-to-head-subtraction", "finished/head-to-head-subtraction", "faces/6"]
    changes += [
        count(dict.fromkeys(names, 888) | {"presses/p1.enter": 888_888, "play-seconds": 8**8})
    ]
    changes += [add_fault("Not saving: data is from a newer version")] * 3
    for change in changes:
        remote.change(folder, change)


def pictures(walk):
    """(name, picture, time) for each screen of a walk, once its motion has died down."""
    with TemporaryDirectory() as folder:
        fill(Path(folder))
        with MockCabinet(folder, seed=1) as cab:
            for stop in walk(cab):
                name, at = stop if isinstance(stop, tuple) else (stop, cab)
                at.advance(0.3 if name == "tumbling" else 0.7)
                yield f"{walk.__name__} {name}", at._picture(), at.now


def save_all(folder, size):
    folder.mkdir(parents=True, exist_ok=True)
    every = (shot for walk in WALKS for shot in pictures(walk))
    for number, (name, picture, now) in enumerate(every):
        surface = pygame.Surface(size, 0, 32)
        Painter(surface).paint(picture, now)
        path = partial("{}/{:03} {}{}.png".format, folder, number, name.replace("/", "-"))
        pygame.image.save(surface, path(""))
        strip = Image.new("L", (3 * 132, 68), 70)
        for place, panel in enumerate((None, 0, 1)):
            strip.paste(draw(picture, now, panel).image, (132 * place + 2, 2))
        strip.resize((3 * strip.width, 3 * strip.height), 0).save(path(" oled"))


if __name__ == "__main__":
    save_all(Path(sys.argv[1]), tuple(map(int, (*sys.argv, "1280x720")[2].split("x"))))
