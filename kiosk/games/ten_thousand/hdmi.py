"""Ten Thousand: a card table, with the scoreboard at its side."""

from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.palette import CREAM, GOLD, GOOD, MOODS, MUTED, SEATS, Colour, mix
from kiosk.display.hdmi.parts import (
    advice_box,
    confetti,
    drop_in,
    shake,
    spread,
    still_dice,
    thrown_dice,
)
from kiosk.display.hdmi.sprites import BODY
from kiosk.display.views import Mood, Theme
from kiosk.games.ten_thousand.views import Choice, SeatView, TableView
from kiosk.text.words import _

TABLE = 820
PALE = (0xC9, 0xEC, 0xD8)
FLAME = (0xFF, 0x8A, 0x2A)


def draw(canvas: Canvas, view: TableView) -> None:
    canvas.backdrop(Theme.CARD_TABLE)
    if view.caption.mood is Mood.GOOD and not view.throw.faces:
        confetti(canvas, view.caption.since)
    _scoreboard(canvas, view)
    if view.throw.faces:
        _dice(canvas, view)
    else:
        _news(canvas, view)
    if view.roll and view.bank:
        _choice(canvas, "ROLL", view.roll, 396, GOLD)
        _choice(canvas, "ENTER", view.bank, 832, GOOD)
    if view.advice:
        advice_box(canvas, view.advice, 396, 92, 620, 88)


def _scoreboard(canvas: Canvas, view: TableView) -> None:
    canvas.box(24, 24, 344, 618, canvas.ground, GOLD if view.final_round else None, 26)
    canvas.text(canvas.caps(view.title), 196, 60, 36, GOLD, width=310)
    step = min(124, 504 / len(view.seats))
    for row in view.seats:
        _seat(canvas, view, row, 90 + step * row.seat.number, step - 5)
    canvas.text(
        view.footer, 196, 616, colour=GOLD if view.final_round else MUTED, face=BODY, width=320
    )


def _seat(canvas: Canvas, view: TableView, row: SeatView, top: float, height: float) -> None:
    colour, playing = SEATS[row.seat.look], row.seat.number == view.turn
    fill = mix(canvas.ground, CREAM, 0.08 if playing else 0.04)
    canvas.box(36, top, 320, height, fill, colour if playing else None, 16)
    score, second = canvas.time.count(row.score), top + height * 0.57
    canvas.text(canvas.caps(row.seat.name), 52, top + height * 0.23, colour=colour, align="left")
    canvas.text(row.note, 52, second, 24, MUTED, BODY, "left")
    canvas.counter(row.score, 342, second, height * 0.4, CREAM, 126)
    at_stake = view.at_stake.value if playing else 0
    for points, paint in (
        (view.goal, mix(fill, CREAM, 0.14)),
        (score + at_stake, GOLD),
        (score, colour),
    ):
        canvas.box(52, top + height * 0.81, 290 * min(1, points / view.goal), height * 0.07, paint)


def _dice(canvas: Canvas, view: TableView) -> None:
    caption, y = view.caption, 296
    bust = caption.mood is Mood.BAD
    jolt = shake(canvas, caption.since) if bust else 0
    spots = spread(len(view.throw.faces), TABLE + jolt, 144)
    if caption.mood is Mood.GOOD and all(view.kept):
        for x in spots:
            canvas.glow(x, y - 40, 112, FLAME)
    thrown_dice(canvas, view.throw, spots, y, view.kept, view.live)
    for owner, x in zip(view.owners, spots, strict=False):
        canvas.box(x - 48, 384, 96, 46, canvas.ground, radius=30)
        canvas.text(owner.short, x, 407, 30, SEATS[owner.look])

    if view.aside:
        canvas.text(_("SET ASIDE"), 398, 52, colour=PALE, align="left")
        left = 432 + canvas.measure(_("SET ASIDE"), 26)
        for place, face in enumerate(view.aside):
            canvas.die(face, left + 52 * place, 52, 44)
        canvas.text(view.carried, left + 52 * len(view.aside) - 12, 52, 30, align="left")
    if view.roll or view.at_stake.value:
        canvas.text(_("THIS TURN"), 1248, 46, colour=PALE, align="right")
        canvas.counter(view.at_stake, 1248, 108, 84, GOLD, 220)

    colour = MOODS[caption.mood]
    if view.roll:
        x = TABLE + (shake(canvas, caption.since) if caption.mood is Mood.URGENT else 0)
        canvas.text(caption.title, x, 400 if caption.detail else 420, 46, colour, width=820)
        canvas.text(caption.detail, TABLE, 450, 30, width=820)
    else:
        lift = drop_in(canvas, caption.since)
        canvas.text(
            caption.title, TABLE + jolt, 500 - lift, 60 if view.owners else 96, colour, width=820
        )
        canvas.text(caption.detail, TABLE, 584, 40, face=BODY, width=820)


def _news(canvas: Canvas, view: TableView) -> None:
    news = view.caption
    colour = GOLD if news.mood is Mood.PLAIN else MOODS[news.mood]
    canvas.text(news.title, TABLE, 200 - drop_in(canvas, news.since, 50), 100, colour, width=820)
    canvas.text(news.detail, TABLE, 300, 44, face=BODY, width=820)
    if view.prompt.title and view.turn is not None:
        still_dice(canvas, (1, 2, 3, 4, 5, 6), TABLE, 436, 62)
        canvas.box(
            TABLE - 300, 490, 600, 130, canvas.ground, SEATS[view.seats[view.turn].seat.look], 28, 5
        )
        canvas.text(view.prompt.title, TABLE, 538, 56, width=560)
        risk = _("Six dice, {risk}", risk=view.prompt.detail)
        canvas.text(risk, TABLE, 592, colour=MUTED, face=BODY)


def _choice(canvas: Canvas, button: str, choice: Choice, left: float, colour: Colour) -> None:
    middle, width = left + 208, 390
    colour = colour if choice.possible else MUTED
    canvas.box(left, 486, 416, 156, canvas.ground, colour if choice.possible else None, 24)
    canvas.text(button, middle, 516, colour=colour)
    canvas.text(choice.title, middle, 563, 52, CREAM if choice.possible else MUTED, width=width)
    canvas.text(choice.detail, middle, 613, colour=MUTED, face=BODY, width=width)
