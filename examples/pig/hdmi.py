from examples.pig.presenter import PigView
from kiosk.display.hdmi.canvas import MIDDLE, Canvas
from kiosk.display.hdmi.palette import GOLD, SEATS
from kiosk.display.hdmi.parts import advice_box, spread, thrown_dice
from kiosk.display.views import Theme


def draw(canvas: Canvas, view: PigView) -> None:
    canvas.backdrop(Theme.CARD_TABLE)
    for (seat, score), x in zip(view.scores, spread(len(view.scores), MIDDLE, 600), strict=True):
        canvas.box(x - 220, 30, 440, 200, canvas.ground)
        canvas.text(seat.name, x, 80, 44, SEATS[seat.look], width=400)
        canvas.text(score, x, 165, 96)
    thrown_dice(canvas, view.throw, [MIDDLE] * len(view.throw.faces), 360)
    canvas.text(view.prompt, MIDDLE, 490, 64, GOLD)
    if view.advice:
        advice_box(canvas, view.advice, MIDDLE - 310, 556, 620, 88)
