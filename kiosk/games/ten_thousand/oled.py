"""Ten Thousand. With two OLEDs, the one whose panel is resting shows the scores."""

from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.sheet import BOTTOM_LINE, MIDDLE, OFF, ON, WIDTH, Sheet
from kiosk.display.views import Mood, Note
from kiosk.games.ten_thousand.views import TableView
from kiosk.text.words import Joined, Text, Wordings, _, dotted

DIE, STEP = 18, 21


def draw(sheet: Sheet, view: TableView) -> None:
    player = None if view.turn is None else view.seats[view.turn].seat
    resting = player is not None and sheet.panel not in (None, player.panel or 0)
    if view.advice and not resting:
        _advice(sheet, view, view.advice)
    elif not view.throw.faces:
        _between_turns(sheet, view)
    elif player and resting:
        sheet.centred(view.footer, 0)
        _scores(sheet, view, 17)
        sheet.centred(_("{name} to play", name=player.name), BOTTOM_LINE)
    else:
        _table(sheet, view)


def _dice(sheet: Sheet, view: TableView, y: int) -> list[int]:
    """Kept dice are solid, and lifted. Returns the middle of each."""
    faces = sheet.faces(view.throw)
    lefts = [MIDDLE - STEP * len(faces) // 2 + STEP * place + 1 for place in range(len(faces))]
    for place, (face, x) in enumerate(zip(faces, lefts, strict=True)):
        kept = bool(view.kept) and view.kept[place]
        sheet.die(face, x, y if kept else y + 4, DIE, filled=kept)
    return [x + DIE // 2 for x in lefts]


def _table(sheet: Sheet, view: TableView) -> None:
    caption = view.caption
    if view.turn is None:
        sheet.centred(view.footer, 0, (BOLD,))
        for owner, x in zip(view.owners, _dice(sheet, view, 10), strict=True):
            sheet.text(owner.short, x, 34, align="centre")
        sheet.centred(caption.title, 45)
        sheet.foot()
        return
    row, at_stake = view.seats[view.turn], view.at_stake.value
    stake: list[Text] = [_("Last!")] if view.final_round else []
    if at_stake:
        stake.append(Joined("", ("+", at_stake)))
    sheet.sides(Joined(" ", (row.seat.short, row.score.value)), Joined(" ", tuple(stake)), 0)
    _dice(sheet, view, 10)
    if not (view.roll and view.bank):
        sheet.centred(caption.title, 36, (16, BOLD, SMALL))
        sheet.centred(caption.detail, BOTTOM_LINE)
        return
    sheet.centred(caption.title, 35, (SMALL,) if caption.mood is Mood.PLAIN else (BOLD, SMALL))
    if view.roll.possible:
        _offer(sheet, "ROLL", view.roll.short, 45)
        _offer(sheet, "ENTER" if view.bank.possible else "", view.bank.short, BOTTOM_LINE)
    else:
        sheet.centred(_("1-6 keep that face"), BOTTOM_LINE)


def _offer(sheet: Sheet, button: str, does: Text, y: int) -> None:
    if button:
        sheet.box(0, y - 1, 33, LINE)
        sheet.text(button, 16, y, align="centre", ink=OFF)
    sheet.text(does, 37 if button else MIDDLE, y, align="left" if button else "centre")


def _advice(sheet: Sheet, view: TableView, advice: Note) -> None:
    if not view.throw.faces:
        sheet.centred(advice.title, 14, (16, BOLD, SMALL))
        sheet.lines(sheet.wrapped(advice.detail), 36)
        return
    _dice(sheet, view, 0)
    sheet.lines(sheet.wrapped(advice.title) + sheet.wrapped(advice.detail), 27)


def _between_turns(sheet: Sheet, view: TableView) -> None:
    sheet.centred(view.caption.title or view.title, 0, (BOLD, SMALL))
    sheet.centred(view.caption.detail or view.footer, 10)
    _scores(sheet, view, 23)
    both = dotted(view.prompt.title, view.prompt.detail)
    sheet.centred(Wordings(both, view.prompt.title), BOTTOM_LINE)


def _scores(sheet: Sheet, view: TableView, top: int) -> None:
    wide = len(view.seats) <= 3
    width = WIDTH if wide else MIDDLE - 2
    for place, row in enumerate(view.seats):
        x, y = place // 3 * (MIDDLE + 2), top + 10 * (place % 3)
        ink = OFF if place == view.turn else ON
        if ink == OFF:
            sheet.box(x, y - 1, width, 10)
        sheet.text(row.seat.short, x + 2, y, ink=ink)
        sheet.text(row.score.value, x + 60, y, align="right", ink=ink)
        sheet.text(row.note if wide else "", WIDTH - 2, y, align="right", ink=ink)
