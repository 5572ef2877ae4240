"""Getting pictures onto whichever screens are there."""

import logging
from collections.abc import Callable
from functools import partial
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from kiosk.display.hdmi.workshop import Workshop
from kiosk.display.views import GameView, PageView, Picture, Row
from kiosk.hal.oled import OledPanel
from kiosk.hal.parts import Screen
from kiosk.loop.lateness import Lateness
from kiosk.store.faults import SCREEN_FAILED
from kiosk.store.records import add_fault
from kiosk.store.store import Store
from kiosk.text.words import Message, _

if TYPE_CHECKING:
    from kiosk.display.hdmi.painter import Painter
    from kiosk.display.oled.sheet import Sheet

log = logging.getLogger(__name__)

T = TypeVar("T")

CHECK_EVERY = 2.0
APOLOGY = PageView(_("Cannot show this"), (Row(_("The buttons still work")),))


class DrawingGuard:
    """Catches a drawing's errors, so that the game and the other screens carry on."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._reported: set[Message] = set()
        self._failed: dict[str, Picture] = {}

    def draw(self, screen: str, drawing: Callable[[Picture], T], picture: Picture) -> T:
        if picture != self._failed.get(screen):
            try:
                return drawing(picture)
            except Exception as error:
                self._failed[screen] = picture
                self.report(screen, error)
        return drawing(Picture(APOLOGY, language=picture.language, overscan=picture.overscan))

    def report(self, screen: str, error: Exception) -> None:
        fault = SCREEN_FAILED.of(error=type(error).__name__, screen=screen)
        if fault not in self._reported:  # one that repeats must not fill the journal or the card
            self._reported.add(fault)
            log.error("A picture cannot be drawn on %s", screen, exc_info=error)
            if self._store:
                self._store.change(add_fault(fault))


class MainScreen:
    """Keeps HDMI, or the window, showing the newest picture. `close` stops its threads."""

    def __init__(
        self,
        screen: Screen,
        overscan: float,
        guard: DrawingGuard | None = None,
        workshop: Workshop | None = None,
    ) -> None:
        self.frames = 0
        self._screen = screen
        self._overscan = overscan
        self._guard = guard or DrawingGuard()
        self._workshop = workshop or Workshop()
        self._painter: Painter | None = None
        self._painting_on: object = None
        self._lateness = Lateness()

    @property
    def is_behind(self) -> bool:
        """Whether the screen has yet to show what it was last given."""
        return bool(self._painter and self._painter.is_behind)

    @property
    def due(self) -> float:
        return self._painter.due if self._painter else inf

    def show(self, picture: Picture, now: float) -> bool:
        """Draw the picture, if a frame is due. Returns whether one was drawn."""
        screen, began = self._screen, monotonic()
        screen.stand_by(picture.standby)
        # A screen is dark for a moment as it changes its mode, so never in the middle of a game.
        if self._lateness.is_chronic and not isinstance(picture.view, GameView):
            self._lateness = Lateness()
            screen.step_down()
        if (glass := screen.glass) is None:
            self._painter = None
            return False
        if self._painter is None or self._painting_on != (glass, screen.size):
            from kiosk.display.hdmi.painter import Painter  # which a build with only OLEDs skips

            if self._painter:
                self._painter.close()
            self._painting_on = glass, screen.size
            self._painter = Painter(glass.textures, screen.size, self._overscan, self._workshop)
        stamps = self._guard.draw("hdmi", partial(self._painter.frame, now=now), picture)
        if stamps is None:
            return False
        screen.present(stamps, self._painter.targets)
        self.frames += 1
        self._lateness.note(monotonic() - began, glass.hertz)
        return True

    def close(self) -> None:
        self._workshop.close()


class Oleds:
    """Keeps the OLEDs showing the newest picture.

    Two OLEDs are each their own player's. One alone is laid out for everybody.
    """

    def __init__(self, panels: dict[str, OledPanel], guard: DrawingGuard | None = None) -> None:
        self.due = inf
        self._panels = panels
        self._guard = guard or DrawingGuard()
        self._next_check = -inf
        self._shown: object = None

    @property
    def present(self) -> list[str]:
        return [name for name, panel in self._panels.items() if panel.present]

    def sheet(self, name: str, picture: Picture, now: float) -> "Sheet":
        from kiosk.display.oled.screen import draw  # late, so the main screen need not wait for it

        present = self.present
        panel = present.index(name) if len(present) > 1 else None
        return self._guard.draw(name, partial(draw, now=now, panel=panel), picture)

    def check(self, now: float) -> None:
        """Find out, if it is time to, which OLEDs are there."""
        if now >= self._next_check:
            self._next_check = now + CHECK_EVERY
            before = self.present
            for panel in self._panels.values():
                panel.check()
            if self.present != before:
                self._shown = None

    def show(self, picture: Picture, now: float) -> None:
        """Blocks on the bus."""
        if not picture.asleep:
            self.check(now)
        if now >= self.due:
            self._shown = None
        # An OLED that fails here changes what the other has to show.
        while self._shown != (picture, self.present):
            self._shown, self.due = (picture, self.present), inf
            for name in self.present:
                if picture.asleep:
                    self._panels[name].sleep()
                    continue
                sheet = self.sheet(name, picture, now)
                self._panels[name].show(sheet.image)
                self.due = min(self.due, sheet.time.next_change)
