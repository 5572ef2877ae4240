"""The layouts in which the game fills the window, above a row of the buttons that it lacks."""

from collections.abc import Sequence

from kiosk.controls import PANELS, Ask, Control, WayOut
from kiosk.display.hdmi.canvas import Canvas
from kiosk.display.hdmi.grid import HEIGHT, WIDTH, Grid
from kiosk.display.hdmi.palette import INK, SEATS, SLATE, mix
from kiosk.display.window import parts
from kiosk.display.window.parts import Place
from kiosk.hal.desktop.skin import Showing, Target, Tool
from kiosk.hal.stamps import Size, Stamp

TOOLS = (Tool.BIG_BUTTONS, Tool.FULL_SCREEN, Tool.OPERATOR)
TOOL_SIDE = 40
#: The room that a row or a column of tools takes at the window's edge.
TOOL_ROOM = TOOL_SIDE + 16
#: A button is pressed by a finger that lands this near it.
LEEWAY = 4


class Bar:
    """The default layout: a thin row with each player's ROLL and ENTER, and the menu's buttons."""

    shows_oleds = False
    #: In units: its own height, the whole window's, and the width of each player's end.
    depth, tall, end = 64, 784, 314
    words = 24
    #: Whether a button has room for its key beside its words. If not, it goes on the corner.
    keys_fit_inside = True

    def __init__(self, size: Size) -> None:
        self._grid = grid = Grid(size, units=(WIDTH, self.tall))
        # It goes from edge to edge and is never stretched, and its words are read up close.
        grid.rise, grid.left, grid.top, grid.smallest_text = grid.scale, 0, 0, 1
        self._width, self._top = size[0] / grid.scale, size[1] / grid.scale - self.depth
        _, top, _, height = grid.area(0, self._headroom, 0, self._top - self._headroom)
        self.screen = 0, top, size[0], height
        self._places = self._arrange()
        self.places = {
            target: grid.area(x - LEEWAY, y - LEEWAY, w + 2 * LEEWAY, h + 2 * LEEWAY)
            for target, (x, y, w, h) in self._places.items()
        }

    @property
    def _headroom(self) -> float:
        """What is kept for the tools above the game's picture."""
        return 0

    def _tip_corner(self, tool: Place) -> tuple[float, float]:
        """The top right of a tool's tip."""
        return tool[0] + TOOL_SIDE, tool[1] - 62

    def _arrange(self) -> dict[Target, Place]:
        y, middle = self._top + 10, self._width / 2
        places: dict[Target, Place] = {}
        for panel, left in zip(PANELS, (0, self._width - self.end), strict=True):
            places[panel.roll] = left + 10, y, 130, 46
            places[panel.enter] = left + 148, y, 156, 46
        places[Ask.BACK] = middle - 314, y, 156, 46
        places[Control.LEFT] = middle - 146, y, 62, 46
        places[Control.SELECT] = middle - 76, y, 172, 46
        places[Control.RIGHT] = middle + 104, y, 62, 46
        return places | _tools(middle + 314, y + 3)

    def lay_out(self, showing: Showing, oleds: Sequence[object]) -> list[Stamp]:
        return self.draw(showing).stamps

    def draw(self, showing: Showing) -> Canvas:
        canvas = parts.canvas_on(self._grid, showing)
        canvas.fill(SLATE, 0, self._top, self._width, self.depth + 1)
        canvas.fill(SLATE, 0, 0, self._width, self._headroom)
        for seat, left in enumerate((0, self._width - self.end)):
            canvas.fill(mix(INK, SEATS[seat], 0.3), left, self._top, self.end, self.depth + 1)
            canvas.fill(SEATS[seat], left, self._top, self.end, 4)
        self._label_the_picture(canvas, showing)
        for target, place in self._places.items():
            if isinstance(target, Tool):
                parts.tool(canvas, target, place, showing)
            elif isinstance(target, Control):
                self._draw_button(canvas, target, place, showing)
            elif showing.situation.way_out is not WayOut.NONE:
                self._draw_button(canvas, Ask.BACK, place, showing)
        if showing.explained:
            corner = self._tip_corner(self._places[showing.explained])
            parts.tip(canvas, showing.explained, showing, *corner)
        return canvas

    def _draw_button(
        self, canvas: Canvas, which: Control | Ask, place: Place, showing: Showing
    ) -> None:
        key = parts.key_for(which, showing)
        inside = key if self.keys_fit_inside else ""
        if isinstance(which, Control):
            size = 2 * self.words if which.number else self.words
            parts.button(canvas, which, place, showing, size, inside)
        else:
            parts.way_out(canvas, place, showing, 22, inside)
        if not inside and which in showing.situation.usable and key:
            x, y, width, height = place
            parts.key_cap(canvas, key, x + width - 13, y + height - 13)

    def _label_the_picture(self, canvas: Canvas, showing: Showing) -> None:
        """A key cap on the corner of each number that works."""
        scale = self._grid.scale
        for (x, y, width, height), control in showing.buttons:
            works = control.number and control in showing.situation.usable
            if works and (key := parts.key_for(control, showing)):
                parts.key_cap(canvas, key, (x + 0.88 * width) / scale, (y + 0.84 * height) / scale)


class BigButtons(Bar):
    """For a touch screen: all of each player's buttons, large, and low enough for a small child."""

    depth, tall, end = 196, 720, 556
    words = 28
    keys_fit_inside = False

    @property
    def _headroom(self) -> float:
        """The tools go down the margin beside the picture, unless the window is too square."""
        margin = (self._width - self._top * WIDTH / HEIGHT) / 2
        return 0 if margin >= TOOL_ROOM else TOOL_ROOM

    def _tip_corner(self, tool: Place) -> tuple[float, float]:
        x, y = tool[:2]
        return (x + TOOL_SIDE, y + 50) if self._headroom else (x - 8, y - 2)

    def _arrange(self) -> dict[Target, Place]:
        top, middle, side, pitch = self._top + 14, self._width / 2, 82, 90
        places: dict[Target, Place] = {}
        for panel, left in zip(PANELS, (8, self._width - self.end + 8), strict=True):
            for number, control in panel.numbers.items():
                row, column = divmod(number - 1, 5)
                places[control] = left + pitch * column, top + pitch * row, side, side
            places[panel.roll] = left + 5 * pitch, top, 90, side
            places[panel.enter] = left + 4 * pitch, top + pitch, 180, side
        places[Ask.BACK] = middle - 72, top, 144, 50
        places[Control.LEFT] = middle - 72, top + 61, 68, 50
        places[Control.RIGHT] = middle + 4, top + 61, 68, 50
        places[Control.SELECT] = middle - 72, top + 122, 144, 50
        # At the top, out of a child's reach.
        return places | _tools(self._width - 8, 8, downwards=not self._headroom)


def _tools(right: float, y: float, downwards: bool = False) -> dict[Target, Place]:
    across, down = (0, TOOL_SIDE + 8) if downwards else (TOOL_SIDE + 8, 0)
    return {
        tool: (right - TOOL_SIDE - across * place, y + down * place, TOOL_SIDE, TOOL_SIDE)
        for place, tool in enumerate(reversed(TOOLS))
    }
