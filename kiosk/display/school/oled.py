"""A class on an OLED: who is called, a tournament's ceremony, a list, and a secret code."""

from collections.abc import Sequence

from kiosk.club.boxers import CODE_LENGTH
from kiosk.club.classes import GOAL
from kiosk.display.acting import Act, Fighter, Move
from kiosk.display.oled import cast, club
from kiosk.display.oled.fonts import BOLD, LINE, SMALL
from kiosk.display.oled.sheet import BOTTOM_LINE, MIDDLE, ON, WIDTH, Sheet
from kiosk.display.oled.sprites import sprite
from kiosk.display.school.views import (
    BracketView,
    Called,
    Ceremony,
    CodeView,
    GoalReached,
    ListPreview,
    LockView,
    RollCallView,
    Turn,
)
from kiosk.display.views import OwnView
from kiosk.text.words import Text, Wordings, _, counted

#: How many children's letters fit across, and how many such lines.
ACROSS, LINES = 5, 4


def draw(sheet: Sheet, view: OwnView | ListPreview) -> None:
    match view:
        case RollCallView():
            _roll_call(sheet, view)
        case BracketView():
            sheet.centred(sheet.in_turn((view.title, view.place), 0), 0, (BOLD, SMALL))
            _called(sheet, view.called)
        case CodeView():
            sheet.centred(_("Secret code"), 0, (BOLD, SMALL))
            club.face(sheet, view.face.boxer, 24, 38)
            sheet.text(view.face.tag, 24, 42, (BOLD,), "centre")
            _lock(sheet, view.lock, 84, 36)
        case GoalReached():
            total = view.right_answers // GOAL * GOAL
            words = counted("{count} right answer", "{count} right answers", total)
            _cheering(sheet, _("A class star!"), view.mascot, "prize-star", Wordings(words, total))
        case Ceremony():
            _cheering(sheet, _("Champion!"), view.champion.boxer.look, "trophy", view.champion.name)
        case ListPreview():
            _preview(sheet, view)
            return
    sheet.foot()


def _roll_call(sheet: Sheet, view: RollCallView) -> None:
    had = f"{view.turns_had}/{len(view.roll)}"
    sheet.stamp(sprite("tick"), 4, 7)
    sheet.text(had, 11, 0)
    stars, so_far = divmod(view.right_answers, GOAL)
    sheet.box(46, 0, 50, 7, filled=False)
    if filled := 46 * so_far // GOAL:
        sheet.pen.rectangle((48, 2, 47 + filled, 4), ON)
    sheet.stamp(sprite("big-star"), 102, 7)
    sheet.text(min(stars, 999), WIDTH, 0, align="right")
    if view.called:
        _called(sheet, view.called)
    elif left := [face.tag or "?" for face, turn in view.roll if turn is not Turn.DONE]:
        sheet.centred(_("No turn yet"), 11, (BOLD, SMALL))
        _letters(sheet, left, 22, LINES - 1)
    else:
        cast.boxer(sheet, Fighter(view.mascot, 0, (Act(Move.CHEER, 0),)), MIDDLE, 42)
        sheet.centred(_("Finished!"), 45, (BOLD, SMALL))


def _called(sheet: Sheet, called: Sequence[Called]) -> None:
    """Each on the side of their panel: the face, the letters, and what to press."""
    for each in called:
        x = MIDDLE // 2 + MIDDLE * each.panel
        club.face(sheet, each.face.boxer, x - 17, 36)
        sheet.text(each.face.tag, x + 14, 22, (BOLD, SMALL), "centre", room=30)
        if each.has_come:
            sheet.stamp(sprite("big-tick"), x, 53)
        elif each.lock:
            _lock(sheet, each.lock, x, 52)
        else:
            sheet.button("ROLL", x, 43)


def _lock(sheet: Sheet, lock: LockView, x: int, floor: int) -> None:
    sheet.stamp(sprite("padlock"), x - 14, floor)
    for place in range(CODE_LENGTH):
        left = x - 4 + 13 * place
        if lock.is_wrong:
            sheet.stamp(sprite("cross"), left + 4, floor - 1)
        else:
            sheet.box(left, floor - 9, 9, 9, filled=place < lock.pressed)


def _cheering(sheet: Sheet, title: Text, look: str, prize: str, words: Text) -> None:
    sheet.centred(title, 0, (BOLD, SMALL))
    cast.boxer(sheet, Fighter(look, 0, (Act(Move.CHEER, 0),)), 40, 42)
    sheet.stamp(sprite(prize), 88, 38)
    sheet.centred(words, 45, (BOLD, SMALL))


def _letters(sheet: Sheet, tags: Sequence[str], top: int, lines: int) -> None:
    """A page at a time."""
    each = ACROSS * lines
    page = sheet.in_turn([tags[at : at + each] for at in range(0, len(tags), each)] or [[]], 0)
    for place, tag in enumerate(page):
        row, column = divmod(place, ACROSS)
        sheet.text(tag, 14 + 25 * column, top + LINE * row, align="centre")


def _preview(sheet: Sheet, view: ListPreview) -> None:
    sheet.centred(view.title, 0, (BOLD, SMALL))
    sheet.centred(view.subtitle, LINE)
    _letters(sheet, [face.tag for face in view.faces], 2 * LINE, LINES)
    for place, option in enumerate(view.options):
        x = WIDTH * (2 * place + 1) // (2 * len(view.options))
        sheet.button(option.label, x, BOTTOM_LINE, lit=place == view.focus)
