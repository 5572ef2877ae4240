"""How each figure in a step of How to Play looks on the main screen. A die is 100 across."""

from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from kiosk.display.counting import ACROSS, Pile, cells
from kiosk.display.hdmi import poses
from kiosk.display.hdmi.canvas import die
from kiosk.display.hdmi.counting import DICE, counter_art
from kiosk.display.hdmi.palette import CREAM, GOLD, INK, SEATS, Colour, mix
from kiosk.display.hdmi.parts import DULL, KEPT, RESTING_ANGLES, coins
from kiosk.display.hdmi.rig import whole
from kiosk.display.hdmi.strips import BUTTON_COLOURS
from kiosk.display.hdmi.svg import Art, dyed, load, together
from kiosk.display.lessons import views
from kiosk.display.lessons.views import Feeling, Figure, Join, Prop
from kiosk.text.words import Text

CELL, KEY = 44, 86
POSES = {
    Feeling.READY: poses.GUARD,
    Feeling.GLAD: poses.HOORAY,
    Feeling.SAD: poses.DROOP,
    Feeling.OUT: poses.SAT_UP,
}
#: Each one's file, size and angle.
PROPS = {
    Prop.TICK: ("tick", 0.62, 0),
    Prop.CROSS: ("no", 0.62, 0),
    Prop.ARROW: ("arrow", 0.7, 0),
    Prop.STAR: ("star", 1.8, 0),
    Prop.TROPHY: ("trophy", 0.7, 0),
    Prop.BELL: ("bell", 0.9, 0),
    Prop.FLAME: ("flame", 0.6, 0),
    Prop.AGAIN: ("again", 0.5, 0),
    Prop.BAG: ("bag", 0.5, 0),
    Join.THEN: ("arrow", 0.7, 90),
    Join.OR: ("rule", 1, 0),
}


class Word(NamedTuple):
    """Text that is written over a figure's art, and where."""

    text: Text
    x: float
    y: float
    size: float
    colour: Colour = GOLD


class Drawn(NamedTuple):
    """Art, and what is written on it. The art's box holds the words too."""

    art: Art
    words: tuple[Word, ...] = ()

    @property
    def width(self) -> float:
        return self.art.right - self.art.left

    @property
    def height(self) -> float:
        return self.art.bottom - self.art.top


@lru_cache(maxsize=64)
def drawn(figure: Figure | Join) -> Drawn:
    match figure:
        case views.Dice():
            return Drawn(_dice(figure))
        case views.Counters():
            return _counters(figure)
        case views.Pad():
            return _pad(figure)
        case views.Keys():
            return _keys(figure)
        case views.Points(value):
            return _points(value)
        case views.Clock(seconds):
            return _clock(seconds)
        case views.Boxer(side, feeling):
            return Drawn(whole(views.PUPILS[side], side, POSES[feeling], 1 - 2 * side).at(size=0.5))
        case views.Button(name=legend):
            hand = load("kit/hand").at(62, 62, 0.8, -125)
            art = together(dyed("props/big-button", BUTTON_COLOURS[legend]), hand)
            return Drawn(art, (Word(legend, 0, -4, 46, INK),))
        case int():
            return _written(Word(figure, 0, 0, 84), len(str(figure)))
    name, size, angle = PROPS[figure]
    return Drawn(load(f"props/{name}").at(0, 0, size, angle))


def _written(word: Word, signs: float, *art: Art) -> Drawn:
    across, down = 0.31 * word.size * signs, 0.5 * word.size
    room = Art("", word.x - across, word.y - down, word.x + across, word.y + down)
    return Drawn(together(room, *art), (word,))


def _dice(dice: views.Dice) -> Art:
    count, layers = len(dice.faces), []
    across = count if count <= 3 else ceil(count / 2)
    for place, face in enumerate(dice.faces):
        body = CREAM if dice.kept is None else KEPT if place < dice.kept else DULL
        body = mix(DICE[place], CREAM, 0.2) if dice.counted else body
        art = die(face, 0 if body == KEPT else RESTING_ANGLES[place % 2], body)
        layers.append(art.at(88 * (place % across), 90 * (place // across), 0.78))
    return together(*layers)


def _counters(counters: views.Counters) -> Drawn:
    """A card is tall, so each ten-frame goes under the one before."""
    layers = []
    for frame, row, column, mark in cells(Pile(counters.marks, "")):
        spot = CELL * column, CELL * (2.2 * frame + row)
        layers += [load("props/cell").at(*spot), *([counter_art(mark).at(*spot)] if mark else [])]
    frames = together(*layers)
    sum_below = Word(counters.equation, CELL * (ACROSS - 1) / 2, frames.bottom + 36, 50)
    return _written(sum_below, 0.8 * len(counters.equation), frames)


def _pad(pad: views.Pad) -> Drawn:
    layers, words = [load("props/plate")], []
    for number, label in enumerate(pad.labels, 1):
        x, y = 68 * ((number - 1) % 3 - 1), 66 * ((number - 1) // 3 - 1)
        picked = number in pad.picks
        lit = load("props/picked") if picked else dyed("props/button")
        layers.append((lit if number in pad.numbers else load("props/socket")).at(x, y, 0.6))
        words += [Word(label, x, y, 38, GOLD if picked else INK)] * (number in pad.numbers)
    return Drawn(together(*layers), tuple(words))


def _keys(keys: views.Keys) -> Drawn:
    spots = [(KEY + 26) * place for place in range(len(keys.numbers))]
    buttons = (dyed("props/button", SEATS[keys.side]).at(x, 0, 0.78) for x in spots)
    pluses = (load("props/plus").at(x - (KEY + 26) / 2, 0, 0.3) for x in spots[1:])
    words = (Word(number, x, 0, 50, INK) for number, x in zip(keys.numbers, spots, strict=True))
    return Drawn(together(*buttons, *pluses), tuple(words))


def _points(value: int) -> Drawn:
    """Piles of up to eight. They grow ever more slowly, or the goal would not fit."""
    count = min(24, round(sqrt(value / 12)))
    piles = [min(8, count - below) for below in range(0, count, 8)]
    art = (
        coins(pile).at(54 * (place - (len(piles) - 1) / 2), -46, 1.05)
        for place, pile in enumerate(piles)
    )
    return _written(Word(value, 0, 0, 50), len(f"{value:,}") - 0.4 * (value > 999), *art)


def _clock(seconds: int | None) -> Drawn:
    watch = load("props/stopwatch").at(size=1.5)
    if seconds is None:
        return Drawn(together(watch, load("props/pause").at(52, 40, 0.95)))
    return _written(Word(seconds, 74 + 24 * len(str(seconds)), 0, 76), len(str(seconds)), watch)
