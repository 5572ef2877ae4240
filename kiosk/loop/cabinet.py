"""The path from press to lamp: one step of the game, with nothing slow in it."""

from concurrent.futures import Executor
from random import Random

from kiosk.config.schema import Timings
from kiosk.display.lamps import DARK
from kiosk.hal.parts import Hardware
from kiosk.loop.publisher import Publisher
from kiosk.scenes.director import Director
from kiosk.scenes.lobby import home
from kiosk.scenes.stage import Services, Stage
from kiosk.store.store import Store


class Cabinet:
    def __init__(
        self,
        hardware: Hardware,
        store: Store,
        timings: Timings,
        thinker: Executor,
        seed: int | None,
    ) -> None:
        self.services = Services(store, timings, thinker, hardware.power, Random(seed))
        stage = Stage(self.services, hardware.clock(), home)
        self.director = Director(stage, hardware.buttons.found_closed)
        self.publisher = Publisher(self.director, store)
        self.lit = DARK
        self._hardware = hardware
        self._asleep = False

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
        for event in hardware.buttons.poll(now):
            director.handle(event)
        director.advance(now, before=hardware.buttons.horizon)
        if not director.stirred:
            return False

        lit = director.lamps()
        if lit != self.lit:
            self.lit = lit
            hardware.lamps.show(lit)
        for cue, volume in director.take_sounds():
            hardware.speaker.play(cue, volume)
        if director.asleep and not self._asleep:
            hardware.speaker.rest()
        self._asleep = director.asleep
        director.keep_records()
        self.publisher.outdated = True
        return True
