"""The title: two of the cast spar under the cabinet's name."""

from kiosk.club.seats import BOXERS
from kiosk.display.acting import PUNCH_LANDS, Act, Fighter, Move
from kiosk.display.oled import cast
from kiosk.display.oled.sheet import BOTTOM_LINE, MIDDLE, Sheet
from kiosk.display.views import TitleView
from kiosk.text.words import _

DRIFT_SECONDS = 1.0
SWAY = (0, 1, 2, 1, 0, -1, -2, -1)
FLOOR = 49


def draw_title(sheet: Sheet, view: TitleView) -> None:
    """Draw the title. Nothing here stays in one place, so nothing burns in."""
    period = DRIFT_SECONDS * (4 if sheet.time.calm else 1)
    beats = sheet.time.beat(period, view.since)
    sway = SWAY[beats % len(SWAY)]
    sheet.text(_("DICE KIOSK"), MIDDLE + 2 * sway, 2 + abs(sway), (19,), "centre")
    for place, x in enumerate((4, 109)):
        sheet.die((beats + 3 * place) % 6 + 1, x + sway, FLOOR - 19 + 2 * sway, 15)
    cast.bout(sheet, _sparring(beats, view.since + beats * period), MIDDLE - sway, FLOOR)
    sheet.text(_("Press any button"), MIDDLE + 4 * sway, BOTTOM_LINE - 2 - sway, align="centre")


def _sparring(beats: int, since: float) -> list[Fighter]:
    """They punch by turns, and after each exchange two others step in."""
    ready, blow = Act(Move.READY), since + 0.3
    acts = Act(Move.PUNCH, blow), Act(Move.REEL, blow + PUNCH_LANDS)
    return [
        Fighter(
            BOXERS[(beats // 2 * 2 + side) % len(BOXERS)], side, (ready, acts[beats % 2 ^ side])
        )
        for side in (0, 1)
    ]
