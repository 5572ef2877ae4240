"""A picture on an OLED: which drawing it takes."""

from collections.abc import Callable
from typing import Any

from kiosk.display import views
from kiosk.display.drawings import own_drawing
from kiosk.display.oled import checks, club, endings, menus, nudge, pages, set_up, title
from kiosk.display.oled.sheet import Sheet

DRAWINGS: dict[type, Callable[[Sheet, Any], None]] = {
    views.MenuView: menus.draw_menu,
    views.PageView: pages.draw_page,
    views.ResultView: endings.draw_result,
    views.InitialsView: endings.draw_initials,
    views.BoxerView: club.draw_boxer,
    views.AwardView: club.draw_award,
    views.TitleView: title.draw_title,
    views.SwitchesView: checks.draw_switches,
    views.Pattern: checks.draw_pattern,
    views.Frame: checks.draw_frame,
    views.FindingView: checks.draw_finding,
    views.SetUpView: set_up.draw_set_up,
}


def draw(picture: views.Picture, now: float, panel: int | None) -> Sheet:
    """Draw a picture for one OLED. `panel` is whose OLED this is, or None if it is the only one."""
    sheet = Sheet(picture, now, panel)
    if not picture.asleep:
        kind = type(picture.view)
        (DRAWINGS.get(kind) or own_drawing(kind, "oled"))(sheet, picture.view)
        if picture.notices:
            sheet.notice()
        elif sheet.nudge:
            nudge.draw_nudge(sheet, sheet.nudge)
        if picture.alert:
            sheet.alert()
    return sheet
