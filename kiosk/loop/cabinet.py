"""The path from press to lamp: one step of the game, with nothing slow in it."""

from concurrent.futures import Executor
from random import Random

from kiosk.config.schema import Timings
from kiosk.director.director import Director
from kiosk.display.lamps import DARK
from kiosk.hal.parts import Hardware
from kiosk.loop.publisher import Publisher
from kiosk.loop.sounds import Sounds
from kiosk.scenes.lobby import home
from kiosk.stage.errands import Errands
from kiosk.stage.stage import Services, Stage
from kiosk.store.store import Store


class Cabinet:
    """Joins the hardware to the scenes. Each `step` takes presses in, and sets lamps and sound."""

    def __init__(
        self,
        hardware: Hardware,
        store: Store,
        timings: Timings,
        thinker: Executor,
        errands: Errands,
        seed: int | None,
    ) -> None:
        windowed = hardware.desktop is not None
        self.services = Services(
            store, timings, thinker, hardware.power, errands, Random(seed), windowed
        )
        stage = Stage(self.services, hardware.clock(), home)
        self.director = Director(stage, hardware.buttons.found_closed)
        self.publisher = Publisher(self.director, store)
        self.lit = DARK
        self._hardware = hardware
        self._sounds = Sounds(hardware.speaker)

    @property
    def due(self) -> float:
        """When to step again if no button moves first."""
        buttons, timers = self._hardware.buttons, self.director.due
        # A timer must wait for any press that is still bouncing and may have beaten it.
        return min(buttons.due, timers) if timers < buttons.horizon else buttons.due

    def step(self) -> bool:
        """Catch up with the buttons and the clock. Returns whether anything happened."""
        hardware, director = self._hardware, self.director
        now = hardware.clock()
        events = hardware.buttons.poll(now)
        if hardware.desktop:
            director.handle_in_order(events, hardware.desktop.shortcuts(hardware.buttons.horizon))
        else:
            for event in events:
                director.handle(event)
        director.advance(now, before=hardware.buttons.horizon)
        if not director.stirred:
            return False

        lit = director.lamps()
        if lit != self.lit:
            self.lit = lit
            hardware.lamps.show(lit)
        if hardware.desktop:
            hardware.desktop.situation = director.situation()
        self._sounds.follow(director.stage)
        director.keep_records()
        self.publisher.outdated = True
        return True
