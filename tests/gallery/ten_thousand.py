"""Walks through Ten Thousand."""

from msgspec.structs import replace

from kiosk.games.ten_thousand.commentary import lesson
from kiosk.games.ten_thousand.limits import Slip
from kiosk.testing.autoplay import play_out
from tests.gallery.stills import Still, every_reason, go_home
from tests.playing import (
    BUST,
    SIX_ONES,
    THREE_ONES,
    bank,
    roll,
    set_option,
    start,
    throw,
)


def six_players(cab):
    start(cab, "Ten Thousand", "vs Computer", "More seats", "Seat 2", *["Seat 3"] * 3)
    start(cab, "Seat 4", "Seat 5", *["Seat 6"] * 3)
    cab.load_dice(6, 6, 1, 2, 3, 4, 5, 1)
    cab.tap("right", "select")
    yield "introduction"
    cab.advance(3.3)
    yield "roll-off tie"
    cab.advance(1.4)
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
    cab.advance(2.4)
    yield "computer throws"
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
    yield "after a bust"
    bank(cab, 1, 2, 3, 4, 6, 6)
    yield "banked"
    roll(cab, 4, 4, 4, 4, 1, 3, panel="p2")
    yield "choosing"
    play_out(cab)
    yield "result"


def rare_tables(cab):
    start(cab, "Ten Thousand", "vs Computer", "More seats", "Seat 3")
    cab.tap("left", "left", "left")
    yield "seats taken"
    start(cab, "Back", "Back")
    cab.tap("p1.1")
    yield "alone"
    cab.settle()
    for name, dice in (("straight", (1, 2, 3, 4, 5, 6)), ("six alike", SIX_ONES)):
        roll(cab, *dice)
        yield name
    roll(cab, 5, 5, 5, 5, 5, 2)
    yield "five alike"
    cab.tap("p1.enter")
    cab.settle()
    yield "done alone"
    cab.tap("p1.enter")
    yield "initials"
    cab.tap("select", "p1.enter", "p1.enter")
    start(cab, "Ten Thousand")
    cab.load_dice(6, 1)
    cab.tap("right", "select")
    cab.advance(3)
    yield "tumbling"
    cab.settle()
    _both_bank_a_fortune(cab)
    result = cab.backstage.picture()
    seats = [standing.seat for standing in result.view.standings]
    rolled_on = Slip(0.888, seat=1, turn=28, points=10_050, banked=False, keep=(1, 5), bank=True)
    trick = replace(rolled_on, ready_made=True)
    for name, slip in (("no costly choices", None), ("rolled on", rolled_on), ("trick", trick)):
        yield name, Still(replace(result, view=replace(result.view, lesson=lesson(slip, seats))))
    go_home(cab)
    set_option(cab, "House rules", "4-6 alike", "Final bust", "Goal", "5,000")
    start(cab, "How to Play", "Ten Thousand")
    cab.tap("right", "right")
    yield "house rules"
    cab.tap("select")
    start(cab, "Back", "Ten Thousand", "3 players", dice=(6, 1, 1))
    roll(cab, 1, 1, 1, 1, 1, 5)
    cab.tap("select", "select")
    yield from every_reason(cab, "games/ten_thousand/coach.py")
    cab.hold("select", 3.1)
    start(cab, "Quit", "Ten Thousand", "3 players", dice=(6, 1, 1))
    _both_bank_a_fortune(cab)
    bank(cab, *THREE_ONES)
    yield "a shared win"
    cab.tap("p1.enter")
    yield "house rules do not count"


def quick_game(cab):
    start(cab, "Ten Thousand", "Quick game")
    yield "switched on"
    start(cab, "4 players", dice=(1, 6, 1, 1))
    cab.advance(6)
    yield "nudged to roll"
    roll(cab, 1, 5, 2, 3, 4, 4, panel="p2")
    cab.advance(6)
    yield "nudged to bank"
    cab.tap("p2.1", "p2.5")
    cab.advance(6)
    yield "nudged to keep"
    cab.tap("p2.1")
    cab.settle()
    play_out(cab)
    yield "result"
    cab.tap("select")
    yield "no top score"
    cab.tap("select")
    yield "play again"


def _both_bank_a_fortune(cab):
    for panel in ("p1", "p2"):
        roll(cab, *SIX_ONES, panel=panel)
        bank(cab, *SIX_ONES, panel=panel)
