"""Walks through Number Knockout's counters, and a boxer's own help."""

from kiosk.arithmetic.hints import Help
from tests.playing import enter, miss_twice, roll, start, walk_up


def misses(cab):
    start(cab, "Head to Head", "Subtraction", "2 players")
    roll(cab, 6, 5)
    for _try in range(2):
        enter(cab, *range(1, 10))
        enter(cab, 4, 9, panel="p2")
    yield "the dice added"
    cab.advance(3)
    yield "all nine entered"
    cab.advance(3)
    yield "the other who missed"
    cab.settle()
    roll(cab, 1, 1)
    for panel in ("p1", "p2", "p2"):
        enter(cab, 1, 2, 3, 4, panel=panel)
    cab.advance(4)
    yield "taken"
    cab.settle()
    roll(cab, 2, 1)
    enter(cab, 9, panel="p2")
    cab.advance(29)
    yield "nothing entered"


def hints_in_steps(cab):
    for mode in ("Addition", "Subtraction"):
        start(cab, "Main Event", mode, "2 players")
        roll(cab, 6, 5)
        cab.tap("select", "select")
        cab.advance(1)
        yield "counters"
        cab.tap("select", "p1.2")
        cab.advance(4)
        yield "target"
        cab.tap("p1.enter")
        yield "refused"
        enter(cab, 3, 4)
        cab.advance(4)
        yield "missed"
        cab.hold("select", 3.1)
        cab.choose("Quit")


def own_help(cab):
    walk_up(cab, 1, Help(countdown=30, show_target=True))
    start(cab, "Head to Head", "Addition", "Even match", "2 players")
    for quick, slow in (((3, 9), (4, 8)), ((4, 8), (3, 9)), ((1, 5, 6), (5, 7))):
        roll(cab, 6, 6)
        yield "target in one corner"
        enter(cab, *quick, panel="p2")
        cab.advance(10)
        enter(cab, *slow)
    roll(cab, 4, 5)
    yield "and a handicap"
    miss_twice(cab)
    yield "the rival is out"


def typed_digits(cab):
    start(cab, "Training", "Addition", "Guest")
    roll(cab, 6, 6)
    enter(cab, 1, 2)
    yield "in Training"
    cab.hold("select", 3.1)
    start(cab, "Quit", "Main Event", "Addition", "2 players")
    for number in (1, 2, 3):
        roll(cab, 6, 6)
        enter(cab, 1, 2)
        yield f"first try {number}"
        enter(cab, 1, 2)
        yield f"second try {number}"
        cab.settle()
        roll(cab, 4, 1, panel="p2")
        enter(cab, 5, panel="p2")
        roll(cab, 4, 1, panel="p2")
        enter(cab, 1, panel="p2")
        enter(cab, 1, panel="p2")
        yield f"a leader {number}"
        cab.settle()
