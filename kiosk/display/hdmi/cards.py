"""The pictures on menu cards, each of which must say what its card is to a child who cannot read.

A picture stands on its origin, and fits 280 across by 250 high.
"""

from collections.abc import Callable
from functools import lru_cache, partial

from kiosk.club.seats import BOXERS, GUEST
from kiosk.display.hdmi import club, gym, poses
from kiosk.display.hdmi.canvas import die
from kiosk.display.hdmi.palette import SEATS
from kiosk.display.hdmi.parts import coins, spread
from kiosk.display.hdmi.rig import portrait, whole
from kiosk.display.hdmi.svg import FOLDER, Art, dyed, load, together
from kiosk.display.views import Faces, Likeness, Option
from kiosk.engine.rules import Level


def _main_event(chosen: bool) -> Art:
    boxer = whole("cap", 0, poses.HOORAY if chosen else poses.GUARD)
    return together(load("props/trophy").at(84, -54, 0.62), boxer.at(-30, 0, 0.68))


def _head_to_head(chosen: bool) -> Art:
    pose = poses.TOUCH.looking("grit") if chosen else poses.GUARD
    return together(
        load("props/pow").at(0, -190, 0.7),
        load("props/stopwatch").at(0, -186, 0.7),
        whole("bow", 0, pose).at(-82, 0, 0.44),
        whole("viking", 1, pose, -1).at(82, 0, 0.44),
    )


def _ten_thousand(chosen: bool) -> Art:
    return together(
        portrait("pirate", 0, "joy" if chosen else "ready").at(0, -120, 0.68),
        coins(7).at(-100, -22, 1.15),
        coins(10).at(100, -22, 1.15),
        *(die(face, angle).at(x, y, 0.62) for face, angle, x, y in _SPILT),
    )


_SPILT = ((1, -14, -64, -30), (1, 12, 66, -28), (5, 4, 0, -42))


def _training(chosen: bool) -> Art:
    pose, face, angle = (poses.POKE, "ouch", 8) if chosen else (poses.GUARD, "smile", 0)
    stars = [load("props/star").at(x, y, 0.6) for x, y in ((16, -206), (122, -196))] * chosen
    return together(
        gym.bag(face).at(70, -238, 0.64, -angle), whole("bunny", 0, pose).at(-70, 0, 0.54), *stars
    )


def _career(chosen: bool) -> Art:
    boxer = whole("cat", 0, poses.HOORAY if chosen else poses.STRIDE)
    belt = together(load("props/belt"), load("props/star").at(size=1.3))
    belt = belt.at(44, -200, 0.58, -6 if chosen else 0)
    return together(load("props/road"), belt, boxer.at(-76, -14, 0.42)).at(3, 0, 0.95)


def _tournament(chosen: bool) -> Art:
    face = "joy" if chosen else "grit"
    return together(
        portrait("bow", 0, face).at(-88, -44, 0.42),
        portrait("robot", 1, face, -1).at(88, -44, 0.42),
        load("props/trophy").at(0, -138, 1.05, -6 if chosen else 0),
    )


def _guest(chosen: bool) -> Art:
    """Anybody at all."""
    boxer = whole(GUEST, 0, poses.HOORAY if chosen else poses.EASY)
    return together(boxer.at(-16, 0, 0.64), load("props/who").at(96, -200, 0.9))


def _addition(chosen: bool) -> Art:
    red, blue = (dyed("props/counter", colour) for colour in SEATS[:2])
    return _sum("plus", chosen, (4, 2), [red] * 4 + [blue] * 2)


def _subtraction(chosen: bool) -> Art:
    return _sum("minus", chosen, (3, 1), [load("props/counter")] * 8 + [load("props/taken")] * 4)


def _sum(sign: str, chosen: bool, faces: Faces, counters: list[Art]) -> Art:
    """A sign, two dice, and the same sum in counters, six to a row."""
    top = -30 if len(counters) <= 6 else -52
    return together(
        load(f"props/{sign}").at(0, -186, 1.15, 8 if chosen else 0),
        die(faces[0], -8).at(-50, top - 68, 0.72),
        die(faces[1], 6).at(50, top - 68, 0.72),
        *(one.at(40 * (n % 6 - 2.5), top + 38 * (n // 6)) for n, one in enumerate(counters)),
    )


def _standing(count: int, chosen: bool) -> Art:
    """One player, or two."""
    pose, size = poses.HOORAY if chosen else poses.GUARD, 0.7 if count == 1 else 0.5
    return together(
        *(
            whole(BOXERS[look], look, pose, -1 if look else 1).at(x, -30 * (count - 1), size)
            for look, x in enumerate(spread(count, 0, 156))
        )
    )


def _faces(rows: tuple[int, ...], chosen: bool) -> Art:
    """As many faces as players, with so many to each row."""
    heights = spread(len(rows), -104, 128 if len(rows) < 3 else 124)
    spots = [(x, y) for row, y in zip(rows, heights, strict=True) for x in spread(row, 0, 128)]
    face = "joy" if chosen else "smile"
    return together(
        *(
            portrait(BOXERS[look], look, face, -1 if x > 0 else 1).at(x, y, 0.5)
            for look, (x, y) in enumerate(spots)
        )
    )


def _rival(level: Level, chosen: bool) -> Art:
    """The stars say how hard."""
    rest = poses.EASY if level is Level.ROOKIE else poses.GUARD
    stars = spread(list(Level).index(level) + 1, 0, 46)
    return together(
        whole(level, 1, poses.HOORAY if chosen else rest, -1).at(0, -6, 0.61),
        *(load("props/star").at(x, 12, 0.8) for x in stars),
    )


def _with_boxer(prop: str, chosen: bool) -> Art:
    boxer = whole("cat", 0, poses.HOORAY if chosen else poses.PRESENT)
    return together(boxer.at(-50, 0, 0.6), load(prop).at(76, -64, 0.85))


def _again(chosen: bool) -> Art:
    face = portrait("cap", 0, "joy" if chosen else "smile")
    return together(load("props/again").at(0, -112, 1.2), face.at(-2, -104, 0.44))


def _club(chosen: bool) -> Art:
    return together(
        portrait("bunny", 5).at(-72, -80, 0.56, -10),
        portrait("viking", 1).at(72, -80, 0.56, 10),
        portrait("cat", 3, "joy" if chosen else "smile").at(0, -64, 0.64),
    )


def _find(chosen: bool) -> Art:
    return together(
        portrait("robot", 4).at(-92, -40, 0.34, -8),
        portrait("bow", 5).at(96, -190, 0.34, 8),
        portrait("cat", 3, "joy" if chosen else "think").at(-10, -120, 0.52),
        load("props/magnifier").at(-10, -132),
    )


def _flag(name: str, chosen: bool) -> Art:
    return load(f"props/{name}").at(0, -112, 1.2, -6 if chosen else 0)


def _new_boxer(chosen: bool) -> Art:
    blank = club.standing(Likeness("chef"), poses.HOORAY if chosen else poses.PRESENT)
    return together(blank.at(-30, 0, 0.64), load("props/plus").at(88, -84, 1.05))


@lru_cache(maxsize=16)
def boxer_picture(boxer: Likeness, prop: str, chosen: bool) -> Art:
    figure = club.standing(boxer, poses.HOORAY if chosen else poses.GUARD)
    if not prop:
        return figure.at(size=0.7)
    return together(figure.at(-36, 0, 0.54), load(f"props/{prop}").at(74, -72, 0.95))


PICTURES: dict[str, Callable[[bool], Art]] = {
    "main-event": _main_event,
    "head-to-head": _head_to_head,
    "ten-thousand": _ten_thousand,
    "training": _training,
    "career": _career,
    "tournament": _tournament,
    "guest": _guest,
    "again": _again,
    "resume": partial(_with_boxer, "props/play"),
    "new-game": partial(_with_boxer, "props/bell"),
    "boxers": _club,
    "find": _find,
    "new-boxer": _new_boxer,
    "no": lambda chosen: load("props/no").at(0, -112, 1.6, 8 if chosen else 0),
    "addition": _addition,
    "subtraction": _subtraction,
    "computer": lambda chosen: load("props/computer").at(0, -116, 0.95, -6 if chosen else 0),
    "players-1": partial(_standing, 1),
    "players-2": partial(_standing, 2),
    "players-3": partial(_faces, (1, 2)),
    "players-4": partial(_faces, (2, 2)),
    "players-5": partial(_faces, (1, 2, 2)),
    "players-6": partial(_faces, (2, 2, 2)),
    **{file.stem: partial(_flag, file.stem) for file in FOLDER.glob("props/flag-*.svg")},
    **{level: partial(_rival, level) for level in Level},
}


@lru_cache(maxsize=16)
def picture(name: str, chosen: bool) -> Art:
    return PICTURES[name](chosen)


def of(card: Option, chosen: bool) -> Art:
    """The picture on a card that has a boxer, or else one of the PICTURES."""
    if card.boxer:
        return boxer_picture(card.boxer, card.picture, chosen)
    return picture(card.picture, chosen)
