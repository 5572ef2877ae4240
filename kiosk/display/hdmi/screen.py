"""A picture on the main screen: which drawing it takes, and one frame of that."""

from collections.abc import Callable
from typing import Any

from kiosk.display import views
from kiosk.display.drawings import own_drawing
from kiosk.display.hdmi import (
    checks,
    club,
    initials,
    menu,
    page,
    result,
    set_up,
    strips,
    title,
)
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import Grid
from kiosk.display.timeline import Timeline
from kiosk.display.views import Picture

DRAWINGS: dict[type, Callable[[Canvas, Any], None]] = {
    views.MenuView: menu.draw_menu,
    views.PageView: page.draw_page,
    views.ResultView: result.draw_result,
    views.InitialsView: initials.draw_initials,
    views.BoxerView: club.draw_boxer,
    views.AwardView: club.draw_award,
    views.TitleView: title.draw_title,
    views.SwitchesView: checks.draw_switches,
    views.Pattern: checks.draw_pattern,
    views.Frame: checks.draw_frame,
    views.FindingView: checks.draw_finding,
    views.SetUpView: set_up.draw_set_up,
}


def lay_out(picture: Picture, now: float, grid: Grid, earlier: Canvas | None = None) -> Canvas:
    """The frame for a time. It is quicker with an `earlier` frame of the same picture."""
    canvas = Canvas(grid, Timeline(picture, now), picture.language, earlier)
    kind = type(picture.view)
    (DRAWINGS.get(kind) or own_drawing(kind, "hdmi"))(canvas, picture.view)
    may_be_bare = isinstance(picture.view, views.Pattern | views.SetUpView)
    bare = may_be_bare and not (picture.hints or picture.alert)
    if not (bare or isinstance(picture.view, views.Frame)):
        strips.hint_strip(canvas, picture.hints, picture.alert, picture.nudge, picture.side)
    if picture.notices:
        strips.notice_strip(canvas, picture.notices)
    return canvas
