from examples.pig.presenter import PigView
from kiosk.display.oled.sheet import MIDDLE, Sheet


def draw(sheet: Sheet, view: PigView) -> None:
    for row, (seat, score) in enumerate(view.scores):
        sheet.sides(seat.name, score, 9 * row)
    for face in sheet.faces(view.throw):
        sheet.die(face, MIDDLE - 11, 20, 22)
    sheet.centred(view.advice.title if view.advice else view.prompt, 45)
    sheet.foot()
