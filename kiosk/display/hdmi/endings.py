"""After a game: the result, and the initials wheel."""

from kiosk.display.hdmi import sprites
from kiosk.display.hdmi.canvas import MIDDLE, Canvas
from kiosk.display.hdmi.palette import CREAM, EDGE, GOLD, INK, MUTED, SEATS, SLATE
from kiosk.display.hdmi.parts import confetti, drop_in, spread
from kiosk.display.hdmi.sprites import BODY
from kiosk.display.timeline import ease_out
from kiosk.display.views import InitialsView, ResultView, Standing, Theme
from kiosk.text.words import _, dotted


def draw_result(canvas: Canvas, view: ResultView) -> None:
    canvas.backdrop(view.theme)
    if view.celebrate:
        confetti(canvas, view.since)
    canvas.text(canvas.caps(view.headline), MIDDLE, 80 - drop_in(canvas, view.since), 76, GOLD)
    bottom = 536 if view.lesson else 640
    if view.standings[0].history:
        _ranking(canvas, view.standings, bottom)
        _plot(canvas, view.standings, bottom)
    else:
        for standing, x in zip(
            view.standings, spread(len(view.standings), MIDDLE, 560), strict=True
        ):
            _card(canvas, standing, x)
    if view.lesson:
        canvas.box(36, 548, 1208, 100, canvas.ground, radius=20)
        canvas.text(view.lesson.title, MIDDLE, 578, 30, GOLD)
        canvas.text(view.lesson.detail, MIDDLE, 620, face=BODY, width=1190)


def _card(canvas: Canvas, standing: Standing, x: float) -> None:
    colour = SEATS[standing.seat.look]
    canvas.box(x - 260, 170, 520, 430, canvas.ground, GOLD if standing.won else EDGE, 30, 6)
    canvas.text(canvas.caps(standing.seat.name), x, 236, 52, colour, width=470)
    canvas.text(standing.score, x, 360, 104, width=470)
    for line, words in enumerate(standing.details):
        canvas.text(words, x, 480 + 52 * line, 36, MUTED, BODY, width=470)


def _ranking(canvas: Canvas, standings: tuple[Standing, ...], bottom: float) -> None:
    step = min(200, (bottom - 132) / len(standings))
    for place, standing in enumerate(standings):
        top = 140 + step * place
        y = top + (step - 8) / 2
        canvas.box(36, top, 520, step - 8, canvas.ground, GOLD if standing.won else None, 18)
        name, colour = canvas.caps(standing.seat.name), SEATS[standing.seat.look]
        canvas.text(name, 58, y - 16, 32, colour, align="left", width=270)
        canvas.text(dotted(*standing.details), 58, y + 17, 24, MUTED, BODY, "left")
        canvas.text(standing.score, 534, y, 54, align="right", width=196)


def _plot(canvas: Canvas, standings: tuple[Standing, ...], bottom: float) -> None:
    canvas.box(572, 140, 672, bottom - 140, canvas.ground, radius=18)
    turns = max(len(standing.history) for standing in standings)
    top = max(1, *(max(standing.history) for standing in standings))
    axes = EDGE, ((0.0, 0.0), (0.0, 1.0), (1.0, 1.0))
    strokes = tuple(
        (
            SEATS[standing.seat.look],
            tuple(
                (turn / turns, 1 - score / top) for turn, score in enumerate((0, *standing.history))
            ),
        )
        for standing in reversed(standings)
    )
    size = canvas.grid.area(0, 0, 620, bottom - 246)[2:]
    plot = sprites.lines(size, canvas.grid.pixels(5), (axes, *strokes))
    canvas.place(plot, 908, (bottom + 146) / 2)
    canvas.text(top, 596, 168, 24, MUTED, BODY, "left")
    canvas.text(_("Score by turn"), 1220, 168, 24, MUTED, BODY, "right")
    canvas.text(_("Turn {number}", number=turns), 1220, bottom - 25, 24, MUTED, BODY, "right")


def draw_initials(canvas: Canvas, view: InitialsView) -> None:
    canvas.backdrop(Theme.LOBBY)
    canvas.text(canvas.caps(_("New top score!")), MIDDLE, 84, 68, GOLD)
    canvas.text(dotted(view.seat.name, view.achievement), MIDDLE, 156, 38, face=BODY)
    for place, x in enumerate(spread(3, MIDDLE, 170)):
        current = place == len(view.taken)
        canvas.box(x - 72, 214, 144, 176, INK, SEATS[view.seat.look] if current else EDGE, 24, 5)
        canvas.text(view.taken[place : place + 1], x, 302, 120)
        if current:
            canvas.box(x - 40, 356, 80, 8, SEATS[view.seat.look])

    canvas.box(100, 456, 1080, 140, SLATE, radius=70)
    canvas.disc(MIDDLE, 526, 82, INK, GOLD, 7)
    slide = view.turned * 24 * (1 - ease_out(canvas.time.progress(view.since, 0.12)))
    for sign, x in zip(view.wheel, spread(len(view.wheel), MIDDLE, 150), strict=True):
        size, colour = (100, GOLD) if x == MIDDLE else (56, CREAM)
        canvas.text(sign, x + slide, 526, size, colour)
