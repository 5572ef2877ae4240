"""The window: the game's picture, inside a skin that has the buttons which a screen lacks."""

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from kiosk.controls import Ask, Control, Point
from kiosk.hal.desktop.buttons import WindowButtons
from kiosk.hal.desktop.frame import Frame
from kiosk.hal.desktop.hands import Hands
from kiosk.hal.desktop.keyboard import Keyboard
from kiosk.hal.desktop.pointers import Spot
from kiosk.hal.desktop.skin import Layout, MakeSkin, Showing, Target, Tool
from kiosk.hal.oled_model import Controller
from kiosk.hal.sdl import KEYMAP_CHANGED
from kiosk.hal.stamps import Area, Size, Stamp

if TYPE_CHECKING:
    from kiosk.hal.parts import Targets

SMALLEST = (320, 200)
#: Seconds for which a changed skin waits for the game's next frame, to be drawn along with it.
SKIN_WAITS = 1.5 / 60
RESHAPED = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class Window:
    """Stands in for a cabinet's main screen and its lamps, and hands SDL's events to `Hands`.

    SDL wants its window and events on the main thread, so only `show`, which lights the lamps,
    may be called from another.
    """

    carries_buttons = True

    def __init__(
        self,
        frame: Frame,
        make_skin: MakeSkin,
        keyboard: Keyboard,
        buttons: WindowButtons,
        oleds: Sequence[Controller],
        as_cabinet: bool,
        main_screen: bool,
    ) -> None:
        self.glass = frame.glass if main_screen else None
        self._frame, self._make_skin = frame, make_skin
        self._keyboard, self._buttons, self._oleds = keyboard, buttons, oleds
        self._hands = Hands(keyboard, buttons, self._aim, self._use)
        self._as_cabinet = as_cabinet
        #: Whether the big buttons have been shown or hidden on purpose. A touch then leaves them.
        self._buttons_are_chosen = False
        self._is_open = True
        self._lit: frozenset[Control] = frozenset()
        self._legends: dict[bool, dict[Target, str]] = {}
        self._picture: list[Stamp] = []
        self._targets: Targets = ()
        #: The size that the picture was drawn for. After a change it is stretched, until the next.
        self._drawn_for = SMALLEST
        self._skin_shows: object = None
        self._skin_stamps: list[Stamp] = []
        self._is_stale = False
        self._redraw_at = inf
        self._dress()

    @property
    def size(self) -> Size:
        return self.skin.screen[2:]

    def show(self, lit: frozenset[Control]) -> None:
        self._lit = lit

    def close(self) -> None:
        self._is_open = False

    def pump(self, now: float) -> bool:
        """Deal with all that SDL has queued. Returns whether the window is still open."""
        frame, events = self._frame, pygame.event.get()
        self._hands.take(events, now, self._dressed_for[1], frame.points)
        for event in events:
            self._is_open &= event.type not in (pygame.QUIT, pygame.WINDOWCLOSE)
            self._is_stale |= event.type == pygame.WINDOWEXPOSED
            if event.type in RESHAPED:
                frame.note_size()
                frame.glass.forget_frame()
            elif event.type == KEYMAP_CHANGED:
                self._legends.clear()
        if self._hands.was_touched and not self._buttons_are_chosen:
            frame.memory.big_buttons = True
        if self._dressed_for != (self._layout, frame.glass.size):
            self._dress()
        self._update_skin()
        # A press changes the skin just before the picture, which a frame now would only hold up.
        if self._is_stale:
            self._redraw_at = min(self._redraw_at, now + SKIN_WAITS)
        if now >= self._redraw_at:
            self.redraw()
        return self._is_open

    def present(self, stamps: list[Stamp], targets: "Targets" = ()) -> None:
        self._picture, self._targets, self._drawn_for = stamps, targets, self.size
        self._update_skin()
        self.redraw()

    def step_down(self) -> None:
        """A window is the size that its user has made it."""

    def stand_by(self, wanted: bool) -> None:
        """A window has no signal to stop."""

    @property
    def targets(self) -> list[tuple[Area, Control | int]]:
        """What can be clicked in the game's picture, in the window's pixels."""
        left, top, width, height = self.skin.screen
        across, down = width / self._drawn_for[0], height / self._drawn_for[1]
        return [
            (
                (
                    left + round(x * across),
                    top + round(y * down),
                    round(w * across),
                    round(h * down),
                ),
                what,
            )
            for (x, y, w, h), what in self._targets
        ]

    @property
    def _layout(self) -> Layout:
        if self._as_cabinet or self.glass is None:
            return Layout.CABINET
        return Layout.BIG_BUTTONS if self._frame.memory.big_buttons else Layout.GAME

    def _aim(self, spot: Spot) -> tuple[Target, bool]:
        for target, area in self.skin.places.items():
            if Rect(area).collidepoint(spot):
                return target, True
        for area, what in reversed(self.targets):
            if Rect(area).collidepoint(spot):
                return Point(what) if isinstance(what, int) else what, False
        return Ask.WAKE, False

    def _use(self, tool: Tool) -> None:
        if tool is Tool.FULL_SCREEN:
            self._frame.switch_full_screen()
        elif tool is Tool.BIG_BUTTONS:
            self._frame.memory.big_buttons = self._layout is not Layout.BIG_BUTTONS
            self._as_cabinet, self._buttons_are_chosen = False, True
        elif tool is Tool.CABINET:
            self._as_cabinet = not self._as_cabinet
        else:
            self.close()

    def _dress(self) -> None:
        """Make a skin for the present layout and size."""
        layout, (width, height) = self._dressed_for = self._layout, self._frame.glass.size
        self.skin = self._make_skin(layout, (max(width, SMALLEST[0]), max(height, SMALLEST[1])))
        self._skin_shows = None

    def _update_skin(self) -> None:
        """Lay the skin out again, if anything that it shows has changed."""
        situation, hands = self._buttons.situation, self._hands
        if situation.typing not in self._legends:
            self._legends[situation.typing] = self._keyboard.legends(situation.typing)
        keys, oleds = self._legends[situation.typing], self._oleds if self.skin.shows_oleds else ()
        showing = Showing(
            situation,
            self._lit,
            self._buttons.held,
            keys,
            hands.keyboard_in_use,
            (),
            hands.explained,
        )
        shows = showing, self._targets, [(oled.bytes_received, oled.on) for oled in oleds]
        if shows != self._skin_shows:
            buttons = [(area, what) for area, what in self.targets if isinstance(what, Control)]
            images = [oled.image() for oled in oleds]
            stamps = self.skin.lay_out(showing._replace(buttons=buttons), images)
            self._is_stale |= stamps != self._skin_stamps
            self._skin_shows, self._skin_stamps = shows, stamps

    def redraw(self) -> None:
        self._is_stale, self._redraw_at = False, inf
        self._frame.glass.show(
            self._skin_stamps, (self.skin.screen, self._drawn_for, self._picture)
        )
