"""The real window on a screen that nobody sees, with made-up events and a virtual clock.

The window's tests and the README's pictures both use it.
"""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Self
from unittest.mock import patch

import pygame
from msgspec.structs import replace
from PIL import Image
from pygame import Rect

from kiosk.config import Config
from kiosk.controls import Control
from kiosk.display.window.skins import icon, make_skin
from kiosk.hal.desktop.opening import Look, open_desktop
from kiosk.hal.desktop.skin import Target
from kiosk.hal.stick import FolderStick
from kiosk.loop.cabinet import Cabinet
from kiosk.loop.screens import MainScreen, Oleds
from kiosk.places import STAND_IN
from kiosk.scenes.menu import Menu
from kiosk.testing.cabinet import InstantWorker
from kiosk.testing.rig import RecordingSpeaker, VirtualClock
from kiosk.testing.store import MockStore
from kiosk.text.language import english
from kiosk.upkeep import machines
from kiosk.upkeep.errands import Upkeep

Spot = tuple[int, int]
STEP, TOUCH_SCREEN = 0.05, 7


class WindowRig:
    """Plays the game through its window: press keys, click or touch, then look at the result."""

    def __init__(
        self,
        data: Path,
        config: Config | None = None,
        size: tuple[int, int] | None = (640, 392),
        as_cabinet: bool = False,
    ) -> None:
        config, self.clock, self._stack = config or Config(), VirtualClock(), ExitStack()
        self.store = MockStore(data, self.clock)
        self.store.open()
        self._stack.callback(self.store.close)
        with patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
            look = Look(make_skin, icon(), as_cabinet=as_cabinet)
            opened = open_desktop(config, RecordingSpeaker(), look, data, insist=True)
            hardware = replace(self._stack.enter_context(opened), clock=self.clock)
        self.window, self._oleds = hardware.screen, Oleds(hardware.oleds)
        stick = FolderStick(data / STAND_IN, made_when_needed=True)
        errands = Upkeep(machines.elsewhere(None, data, stick), config, None, data, InstantWorker())
        self.cabinet = Cabinet(
            hardware, self.store, config.timings, InstantWorker(), errands, seed=1
        )
        self.stage = self.cabinet.director.stage
        self._screen = MainScreen(self.window, 0)
        self._stack.callback(self._screen.close)
        if size:
            self.window.glass.window.size = size
        self.is_open = True
        self.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    # Time.

    def step(self) -> None:
        self.is_open = self.window.pump(self.clock.now)
        self.cabinet.step()
        self.store.sync()
        self.cabinet.publisher.refresh(self.clock.now)

    def wait(self, seconds: float = 0.6) -> None:
        self.step()
        for _ in range(round(seconds / STEP)):
            self.clock.now += STEP
            self.step()

    def settle(self) -> None:
        while self.cabinet.director.busy:
            self.wait(STEP)

    # Hands.

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.event.Event(kind, fields))

    def key(self, name: str, down: bool, mod: int = 0, types: str = "") -> None:
        """The key in this place of a US keyboard. `types` is its character in another layout."""
        place = getattr(pygame, f"KSCAN_{name.upper()}")
        code = ord(types) if types else getattr(pygame, f"K_{name}", None)
        code = code or getattr(pygame, f"K_{name.upper()}")
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, key=code, scancode=place, mod=mod)

    def keys(self, names: str, mod: int = 0, types: str = "", then: float = 0.6) -> None:
        for name in names.split():
            for down in (True, False):
                self.key(name, down, mod, types)
            self.wait(then)

    def mouse(self, spot: Spot, down: bool) -> None:
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.post(kind, pos=spot, button=pygame.BUTTON_LEFT)

    def finger(self, spot: Spot, down: bool, number: int = 0) -> None:
        x, y = (at / side for at, side in zip(spot, self.window.glass.size, strict=True))
        kind = pygame.FINGERDOWN if down else pygame.FINGERUP
        self.post(kind, x=x, y=y, touch_id=TOUCH_SCREEN, finger_id=number)

    def click(self, *things: Target | str | Spot, then: float = 0.6) -> None:
        for spot in map(self.spot, things):
            self.mouse(spot, True)
            self.mouse(spot, False)
            self.wait(then)

    def touch(self, *things: Target | str | Spot, then: float = 0.6) -> None:
        for spot in map(self.spot, things):
            self.finger(spot, True)
            self.finger(spot, False)
            self.wait(then)

    # Eyes.

    @property
    def status(self) -> dict:
        return self.cabinet.director.status()

    def menu(self) -> list[str]:
        scene = self.stage.top
        return [english(o.label) for o in scene.view().options] if isinstance(scene, Menu) else []

    def shows_option(self, label: str) -> bool:
        self.draw()
        return self.menu().index(label) in [what for _, what in self.window.targets]

    def spot(self, thing: Target | str | Spot) -> Spot:
        """The middle of a button, or of the option of a menu that has this label."""
        if isinstance(thing, tuple):
            return thing
        self.draw()
        if thing in self.window.skin.places:
            return Rect(self.window.skin.places[thing]).center
        wanted = thing if isinstance(thing, Control) else self.menu().index(thing)
        return [Rect(area).center for area, what in self.window.targets if what == wanted][-1]

    def draw(self) -> None:
        self.step()
        self._screen.show(self.cabinet.publisher.picture, self.clock.now)
        while self._screen.is_behind:
            self._screen.show(self.cabinet.publisher.picture, self.clock.now)

    def image(self) -> Image.Image:
        self._oleds.show(self.cabinet.publisher.picture, self.clock.now)
        self.draw()
        self.window.redraw()
        surface = self.window.glass.photograph()
        return Image.frombytes("RGB", surface.get_size(), pygame.image.tostring(surface, "RGB"))
