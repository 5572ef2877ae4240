"""Ten Thousand: the players along the far side of a card table, and the dice on its felt."""

from functools import cache

from kiosk.controls import PANELS, Control
from kiosk.display.hdmi.canvas import SMALL, WIDTH, Canvas, die, reusable
from kiosk.display.hdmi.lettering import BODY
from kiosk.display.hdmi.palette import CREAM, GOLD, GOOD, INK, MOODS, MUTED, SEATS, Colour
from kiosk.display.hdmi.parts import (
    DIE,
    advice_box,
    confetti,
    drop_in,
    panel,
    shake,
    spread,
    still_dice,
    thrown_dice,
)
from kiosk.display.hdmi.svg import Art, load, together
from kiosk.display.views import Faces, Mood, Theme
from kiosk.games.ten_thousand.hdmi_seats import draw_seats
from kiosk.games.ten_thousand.views import Choice, TableView
from kiosk.text.words import Text, _

#: The middle and the width of the felt between the chart and the turn's points.
FELT, FELT_WIDTH = 660, 820
TALLY = 1166
DICE_Y = 354
PALE = (0xC9, 0xEC, 0xD8)


def draw(canvas: Canvas, view: TableView) -> None:
    canvas.backdrop(Theme.CARD_TABLE)
    _tab(canvas, canvas.caps(view.title), GOLD, right=False)
    draw_seats(canvas, view)
    _tab(canvas, view.footer, GOLD if view.final_round else CREAM, right=True)
    if view.caption.mood is Mood.GOOD and not view.throw.faces:
        confetti(canvas, view.caption.since)
    _chart(canvas, view)
    buttons = PANELS[view.seats[view.turn or 0].seat.side]
    if view.throw.faces:
        _dice(canvas, view, buttons.numbers)
        _tally(canvas, view)
        _caption(canvas, view)
    else:
        _news(canvas, view, buttons.roll)
    if view.roll and view.bank:
        _choice(canvas, buttons.roll, view.roll, FELT - 209, GOLD)
        _choice(canvas, buttons.enter, view.bank, FELT + 209, GOOD)
    if view.advice:
        advice_box(canvas, view.advice, FELT - 350, 454, 700, 78)


@reusable
def _tab(canvas: Canvas, words: Text, colour: Colour, right: bool) -> None:
    """A line in a top corner."""
    wide = canvas.measure(words, SMALL) + 32
    left = WIDTH - 8 - wide if right else 8
    canvas.box(left, 4, wide, 36, INK, radius=18)
    canvas.text(words, left + wide / 2, 22, colour=colour)


@reusable
def _chart(canvas: Canvas, view: TableView) -> None:
    if not view.chart:
        return
    panel(canvas, 8, 292, 232, 364, None)
    rows = spread(len(view.chart), 474, 344 / len(view.chart))
    for (faces, points), y in zip(view.chart, rows, strict=True):
        canvas.art(_row_of_dice(faces), 16, y - 1)
        canvas.text(points, 232, y, colour=GOLD, face=BODY, align="right")


@cache
def _row_of_dice(faces: Faces) -> Art:
    step = min(34, 140 / len(faces))
    return together(
        *(die(face).at(step * (n + 0.5), 0, step / 100) for n, face in enumerate(faces))
    )


@reusable
def _dice(canvas: Canvas, view: TableView, numbers: dict[int, Control]) -> None:
    caption = view.caption
    jolt = shake(canvas, caption.since) if caption.mood is Mood.BAD else 0
    spots = spread(len(view.throw.faces), FELT + jolt, 128)
    thrown_dice(canvas, view.throw, spots, DICE_Y, view.kept, view.live)
    for face, x in zip(view.throw.faces if view.roll else (), spots, strict=False):
        # It reaches below the die, so that the window's key cap is clear of the pips.
        canvas.target(numbers[face], x - DIE / 2, DICE_Y - DIE / 2 - 22, DIE, DIE + 66)
    for owner, x in zip(view.owners, spots, strict=False):
        canvas.box(x - 48, 428, 96, 46, canvas.ground, radius=30)
        canvas.text(owner.short, x, 451, 30, SEATS[owner.look])


@reusable
def _tally(canvas: Canvas, view: TableView) -> None:
    if view.roll or view.at_stake.value:
        panel(canvas, TALLY - 110, 292, 220, 116, None)
        canvas.text(_("THIS TURN"), TALLY, 318, colour=PALE, width=216)
        canvas.counter(view.at_stake, TALLY, 368, 64, GOLD, 190)
    if view.aside:
        canvas.text(_("SET ASIDE"), TALLY, 436, colour=PALE, width=216)
        for face, x in zip(view.aside, spread(len(view.aside), TALLY, 39), strict=True):
            canvas.die(face, x, 474, 35)
        canvas.text(view.carried, TALLY, 514, 30)


@reusable
def _caption(canvas: Canvas, view: TableView) -> None:
    caption, colour = view.caption, MOODS[view.caption.mood]
    x = FELT + (shake(canvas, caption.since) if caption.mood in (Mood.BAD, Mood.URGENT) else 0)
    if not view.roll:
        y, size = 530 - drop_in(canvas, caption.since), 60 if view.owners else 96
        canvas.text(caption.title, x, y, size, colour, width=FELT_WIDTH, outlined=True)
        canvas.text(caption.detail, FELT, 610, 40, face=BODY, width=FELT_WIDTH)
    elif view.advice and caption.detail:  # the advice has taken the second line
        canvas.text(caption.title, FELT - 100, 434, 32, colour, align="right", width=300)
        canvas.text(caption.detail, FELT - 80, 434, 30, align="left", width=480)
    else:
        y, size = (434, 32) if view.advice else (452 if caption.detail else 472, 46)
        canvas.text(caption.title, x, y, size, colour, width=800, outlined=True)
        canvas.text(caption.detail, FELT, 502, 30, width=800)
        if caption.mood is Mood.GOOD and all(view.kept):
            for spot in spread(2, FELT, canvas.measure(caption.title, size) + 80):
                canvas.art(load("props/flame"), spot, y + 8, 0.4)


@reusable
def _news(canvas: Canvas, view: TableView, roll: Control) -> None:
    news, prompted = view.caption, view.prompt.title and view.turn is not None
    colour = GOLD if news.mood is Mood.PLAIN else MOODS[news.mood]
    y = (340 if news.detail else 368) if prompted else 420
    lift = drop_in(canvas, news.since, 20)
    canvas.text(news.title, FELT, y - lift, 84, colour, width=FELT_WIDTH, outlined=True)
    canvas.text(news.detail, FELT, y + 68 * bool(news.title), 38, face=BODY, width=FELT_WIDTH)
    if prompted and view.turn is not None:
        y, size = (482, 56) if news.title or news.detail else (410, 88)
        still_dice(canvas, (1, 2, 3, 4, 5, 6), FELT, y, size)
        panel(canvas, FELT - 300, 534, 600, 120, SEATS[view.seats[view.turn].seat.look])
        canvas.target(roll, FELT - 300, 534, 600, 120)
        canvas.text(view.prompt.title, FELT, 578, 54, width=560)
        risk = _("Six dice, {risk}", risk=view.prompt.detail)
        canvas.text(risk, FELT, 626, colour=MUTED, face=BODY)


@reusable
def _choice(canvas: Canvas, button: Control, choice: Choice, x: float, colour: Colour) -> None:
    colour = colour if choice.possible else MUTED
    panel(canvas, x - 205, 550, 410, 106, colour if choice.possible else None)
    canvas.target(button, x - 205, 534, 410, 122)
    canvas.box(x - 68, 533, 136, 36, colour if choice.possible else canvas.ground, radius=30)
    canvas.text(button.legend, x, 551, colour=INK if choice.possible else MUTED)
    canvas.text(choice.title, x, 594, 44, CREAM if choice.possible else MUTED, width=390)
    canvas.text(choice.detail, x, 632, colour=MUTED, face=BODY, width=390)
