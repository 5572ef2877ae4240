"""Training: the boxer at the bag, under the sum and the minute, beside the player's panel."""

from kiosk.display.hdmi import gym
from kiosk.display.hdmi.boxers import perform
from kiosk.display.hdmi.canvas import MIDDLE, Canvas, reusable
from kiosk.display.hdmi.counting import draw_counting
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, GOOD, INK, MOODS, MUTED, SEATS, SLATE
from kiosk.display.hdmi.parts import advice_box, panel
from kiosk.display.hdmi.sums import (
    BOARD_HEIGHT,
    BOARD_TOP,
    BOARD_WIDTH,
    draw_pad,
    draw_prompt,
    draw_sum,
)
from kiosk.display.hdmi.svg import dyed, load
from kiosk.display.timeline import hop
from kiosk.display.views import Counting, Theme
from kiosk.games.training.views import STREAK, BagView
from kiosk.text.words import _, as_sum

#: For a player on panel 1: the middles of the panel, the scoreboard and the lesson, and the boxer.
PANEL_X, SCORE_X, LESSON_X, BOXER_X = 180, 1100, 815, 640
PANEL, LESSON = 340, 910


def draw(canvas: Canvas, view: BagView) -> None:
    canvas.backdrop(Theme.GYM)
    if view.counting:
        _lesson(canvas, view, view.counting)
    else:
        _bout(canvas, view)
    if view.clock is not None:
        _minute(canvas, view)


def _bout(canvas: Canvas, view: BagView) -> None:
    side = view.seat.side
    gym.at_the_bag(canvas, view.fighter, gym.mark(BOXER_X, side), view.hits)
    x = gym.across(PANEL_X, side)
    _panel(canvas, view, x, 1)
    canvas.box(x - 158, 382, 316, 76, SLATE, radius=19)
    _picks(canvas, view, x, 420, 296)
    if view.throw.faces:
        draw_sum(canvas, view.throw, view.operation, view.target)
    else:
        panel(canvas, MIDDLE - BOARD_WIDTH / 2, BOARD_TOP, BOARD_WIDTH, BOARD_HEIGHT)
        canvas.text(canvas.caps(view.title), MIDDLE, 156, 72, GOLD, width=BOARD_WIDTH - 40)
        canvas.text(canvas.caps(view.mode), MIDDLE, 224, 32, MUTED, width=BOARD_WIDTH - 40)
    draw_prompt(canvas, view.prompt, view.advice)
    if view.clock is not None:
        _scoreboard(canvas, view, gym.across(SCORE_X, side))


def _lesson(canvas: Canvas, view: BagView, counting: Counting) -> None:
    """The panel shrinks to make room for the boxer, who leaves the bag to look on."""
    side = view.seat.side
    perform(canvas, (view.fighter, gym.mark(PANEL_X - 14, side)))
    _panel(canvas, view, gym.across(PANEL_X, side), 0.8)
    x = gym.across(LESSON_X, side)
    left = x - LESSON / 2
    draw_counting(canvas, counting, left, BOARD_TOP, LESSON, 470, SEATS[view.seat.look])
    if view.advice:
        advice_box(canvas, view.advice, left, 570, LESSON, 84)
        return
    canvas.box(left, 570, LESSON, 84, INK, radius=26)
    y, size = (595, 38) if view.prompt.detail else (612, 52)
    canvas.text(view.prompt.title, left + 290, y, size, MOODS[view.prompt.mood], width=540)
    canvas.text(view.prompt.detail, left + 290, 633, 32, width=540)
    canvas.box(left + LESSON - 328, 580, 316, 64, SLATE, radius=19)
    _picks(canvas, view, left + LESSON - 170, 612, 296)


@reusable
def _panel(canvas: Canvas, view: BagView, x: float, size: float) -> None:
    seat, colour = view.seat, SEATS[view.seat.look]
    canvas.box(x - PANEL / 2, 12, PANEL, 458 if size == 1 else 310, INK, colour, 26, 6)
    canvas.text(canvas.caps(seat.name), x, 48, 38, colour, width=PANEL - 36)
    draw_pad(canvas, seat.side, view.numbers, view.picks, colour, (x, 72 + 152 * size), size)


def _picks(canvas: Canvas, view: BagView, x: float, y: float, width: float) -> None:
    if view.picks:
        canvas.text(as_sum(view.picks, tight=len(view.picks) > 4), x, y, 52, GOLD, width=width)


@reusable
def _minute(canvas: Canvas, view: BagView) -> None:
    """A bar that fills on its way to the bell, with no figures and no red to hurry anybody."""
    gone = view.share_gone(canvas.time)
    left = gym.across(LESSON_X, view.seat.side) - LESSON / 2
    start, length = left + 80, LESSON - 160
    canvas.box(left, 12, LESSON, 68, INK, radius=26)
    canvas.box(start, 31, length, 30, SLATE, radius=15)
    canvas.box(start, 31, 30 + (length - 30) * gone, 30, EDGE if view.stopped else GOOD, radius=15)
    if view.stopped:
        canvas.art(load("props/pause"), left + 42, 46, 0.66)
    else:
        canvas.art(load("props/stopwatch"), left + 42, 49, 0.58)
    canvas.art(load("props/bell"), left + LESSON - 42, 46, 0.48)


@reusable
def _scoreboard(canvas: Canvas, view: BagView, x: float) -> None:
    """The glove jumps as each punch lands."""
    left = x - PANEL / 2
    panel(canvas, left, BOARD_TOP, PANEL, BOARD_HEIGHT, EDGE)
    jump = hop(canvas.time.progress(view.hits[-1], 0.3)) if view.hits else 0
    canvas.art(dyed("kit/glove", SEATS[view.seat.gloves]), left + 54, 146 - 12 * jump, 0.62)
    canvas.text(view.score, left + 98, 143, 68, CREAM, align="left", width=100)
    if view.best is not None:
        beaten = view.score > view.best
        canvas.art(load("props/trophy"), left + 232, 144, 0.32)
        best = max(view.best, view.score)
        canvas.text(best, left + 266, 143, 40, GOLD if beaten else MUTED, align="left", width=62)
    if view.streak >= STREAK:
        canvas.art(load("props/flame"), left + 50, 228, 0.36)
        words = _("{count} in a row", count=view.streak)
        canvas.text(words, left + 98, 221, 36, GOLD, align="left", width=230)
    else:
        canvas.text(view.mode, x, 221, 30, MUTED, BODY, width=PANEL - 30)
