"""Turns SDL's events into presses, shortcuts for the game, and jobs for the window itself."""

from collections.abc import Callable, Hashable
from math import inf
from pathlib import Path

import pygame
from pygame.event import Event

from kiosk.controls import ARROWS, Ask, Control, Dropped, Scroll, Shortcut, Typed
from kiosk.hal.desktop.buttons import WindowButtons
from kiosk.hal.desktop.keyboard import Keyboard
from kiosk.hal.desktop.pointers import MOUSE, DoubleClicks, Spot, mouse_spot, touch_in
from kiosk.hal.desktop.skin import Target, Tool
from kiosk.hal.stamps import Size

#: Seconds for which the operator's button must be held.
OPERATOR_HOLD = 2.0
#: Seconds before a held key first repeats, and between repeats.
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.12
GONE = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)

#: What is at a spot, and whether it is one of the window's own buttons and not the game's picture.
Aim = Callable[[Spot], tuple[Target, bool]]


class Hands:
    """Follows what each key, each finger and the mouse is holding, and passes on what it asks.

    `aim` says what is at a spot. `use` is given the jobs that are the window's own.
    """

    def __init__(
        self, keyboard: Keyboard, buttons: WindowButtons, aim: Aim, use: Callable[[Tool], None]
    ) -> None:
        self.keyboard_in_use = True
        #: Whether a finger has pressed anything but one of the window's tools.
        self.was_touched = False
        self._keyboard, self._buttons = keyboard, buttons
        self._aim, self._use = aim, use
        self._doubles = DoubleClicks()
        self._down: set[Hashable] = set()
        self._hovered: Tool | None = None
        #: Whether something has been done since the mouse came to that tool.
        self._tip_is_spent = False
        #: The key that is repeating, what it asks, and when it next does.
        self._repeat: tuple[Hashable, Shortcut, float] | None = None
        #: Who is holding the operator's button, and when that will have been for long enough.
        self._operator_hold: tuple[Hashable, float] = None, inf

    @property
    def explained(self) -> Tool | None:
        """The tool to show a tip for."""
        if self._operator_hold[0]:
            return Tool.OPERATOR
        return None if self._tip_is_spent else self._hovered

    def take(self, events: list[Event], now: float, pixels: Size, points: Size) -> None:
        with self._buttons.looking(now):
            for event in _without_forced_key_ups(events):
                if touch := touch_in(event, pixels, points):
                    self._let_go(touch.holder)
                    if touch.spot:
                        self._touch(touch.holder, touch.spot, now, pixels[1])
                elif event.type == pygame.MOUSEMOTION:
                    target, _ = self._aim(mouse_spot(event, pixels, points))
                    self._tip_is_spent &= target is self._hovered
                    self._hovered = target if isinstance(target, Tool) else None
                else:
                    self._take_other(event, now)
            if now >= self._operator_hold[1]:
                self._operator_hold, self._tip_is_spent = (None, inf), True
                self._buttons.ask(Ask.OPERATOR)
            if self._repeat and now >= self._repeat[2]:
                self._ask_again(*self._repeat[:2], now)

    def _ask_again(self, key: Hashable, shortcut: Shortcut, now: float) -> None:
        self._repeat = None
        # In a game a held Backspace would go on to take back the other player's picks.
        if isinstance(shortcut, Scroll) or self._buttons.situation.typing:
            self._buttons.ask(shortcut)
            self._repeat = key, shortcut, now + REPEAT_EVERY

    def _take_other(self, event: Event, now: float) -> None:
        buttons = self._buttons
        if event.type == pygame.KEYDOWN:
            if target := self._keyboard.target_of(event, buttons.situation.typing):
                self.keyboard_in_use |= isinstance(target, Control | Scroll | Typed)
                self._press(event.scancode, target, now)
        elif event.type == pygame.KEYUP:
            self._let_go(event.scancode)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            buttons.ask(Scroll(-1 if event.y > 0 else +1))
        elif event.type == pygame.DROPFILE:
            buttons.ask(Dropped(Path(event.file)))
        elif event.type == pygame.WINDOWLEAVE:
            self._hovered = None
        elif event.type == pygame.WINDOWFOCUSGAINED:
            buttons.ask(Ask.COME_BACK)
        elif event.type in GONE:
            # Paused first, or letting go of SELECT would count as a tap for a hint.
            buttons.ask(Ask.STEP_AWAY)
            for holder in self._down.copy():
                self._let_go(holder)

    def _touch(self, holder: Hashable, spot: Spot, now: float, height: int) -> None:
        target, is_the_windows = self._aim(spot)
        self.keyboard_in_use = False
        self.was_touched |= holder != MOUSE and not isinstance(target, Tool)
        # A quick second tap is meant on an arrow, on a keypad (the PIN 1123), and to hold the cog.
        is_a_keypad = is_the_windows or self._buttons.situation.typing
        repeats = isinstance(target, Control) and (
            target in ARROWS or bool(target.number and is_a_keypad)
        )
        if self._doubles.counts(target, spot, now, height, repeats or target is Tool.OPERATOR):
            self._press(holder, target, now)

    def _press(self, holder: Hashable, target: Target, now: float) -> None:
        self._down.add(holder)
        # A short click on the cog leaves its tip, which says to hold it.
        self._tip_is_spent = target is not Tool.OPERATOR
        self._repeat = None
        if target is Control.RESET:
            self._buttons.ask(Ask.OPERATOR)
        elif isinstance(target, Control):
            self._buttons.hold(holder, target)
        elif target is Tool.OPERATOR:
            self._operator_hold = holder, now + OPERATOR_HOLD
        elif isinstance(target, Tool):
            self._use(target)
        else:
            self._buttons.ask(target)
            if target is Ask.TAKE_BACK or isinstance(target, Scroll):
                self._repeat = holder, target, now + REPEAT_AFTER

    def _let_go(self, holder: Hashable) -> None:
        self._down.discard(holder)
        self._buttons.hold(holder, None)
        if self._repeat and self._repeat[0] == holder:
            self._repeat = None
        if self._operator_hold[0] == holder:
            self._operator_hold = None, inf


def _without_forced_key_ups(events: list[Event]) -> list[Event]:
    """SDL lets go of every key just before it says that the window has lost the keyboard."""
    kept: list[Event] = []
    for event in events:
        while event.type in GONE and kept and kept[-1].type == pygame.KEYUP:
            kept.pop()
        kept.append(event)
    return kept
