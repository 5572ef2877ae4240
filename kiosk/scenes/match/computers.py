"""Computers at a person's pace: they think beside the loop, and press one button at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kiosk.engine.rules import PERSON, Action, Picking, Plan, Roll
from kiosk.games.common.show import ON_SHOW, PROMPTLY, Show
from kiosk.stage.stage import Scene

#: How much of its usual time a computer takes once ENTER has hurried it.
HURRIED = 0.15
#: In a timed plan, the gap between presses: at most in a race, and otherwise.
PRESS_GAP, BRISK_GAP = 0.45, 0.1
#: The most that is left of a timed plan once it is hurried.
LEFT_WHEN_HURRIED = 2 * HURRIED


class Computers:
    """Times the moves of a match's computers, on the clock of its scene."""

    def __init__(self, scene: Scene, show: Show[Any], act: Callable[[Action], None]) -> None:
        self._scene = scene
        self._match = show.play.match
        self._show = show
        self._act = act
        self._hurried = False

    def paced(self, seconds: float) -> float:
        return seconds * HURRIED if self._hurried else seconds

    def resume(self) -> None:
        for seat in self._match.plans:
            self._schedule(seat)

    def stand_down(self) -> None:
        """Forget the computers' thoughts and presses that the last action has overtaken."""
        self._hurried = self._hurried and self._match.only_computers_to_act
        for seat, sitter in enumerate(self._match.setup.sitters):
            if sitter != PERSON and seat not in self._match.plans:
                self._scene.timers.cancel(self._step, seat)
                self._scene.jobs.cancel(seat)

    def prompt(self) -> None:
        if self._must_roll:
            self._scene.after(self.paced(self._show.wait_to_roll()), self._act, Roll())
        for seat in self._match.undecided():
            self._scene.jobs.start(seat, self._match.question(seat), partial(self._adopt, seat))

    def hurry(self) -> None:
        self._hurried, scene, plans = True, self._scene, self._match.plans
        if self._must_roll:
            scene.after(0, self._act, Roll())
        for seat, plan in plans.items():
            if plan.due is None:
                scene.after(0, self._step, seat)
            else:
                plans[seat] = plan._replace(due=min(plan.due, scene.now + LEFT_WHEN_HURRIED))
                self._schedule(seat)

    @property
    def _must_roll(self) -> bool:
        match = self._match
        return match.only_computers_to_act and not match.in_air and match.only_way_on is not None

    def _adopt(self, seat: int, plan: Plan) -> None:
        seconds = plan.seconds and self.paced(plan.seconds)
        self._match.adopt(seat, plan._replace(seconds=seconds), self._scene.now)
        self._schedule(seat)

    def _schedule(self, seat: int) -> None:
        scene, due = self._scene, self._match.plans[seat].due
        if due is None:
            picking = isinstance(self._match.steps(seat)[0], Picking)
            scene.after(self.paced(PROMPTLY if picking else ON_SHOW), self._step, seat)
            return
        # After a power cut this may be in the past, where it keeps its place before a deadline.
        picks = len(self._match.steps(seat)) - 1
        if self._match.state.turn is None:
            early = picks * min(PRESS_GAP, max(0.0, due - scene.now) / (picks + 1))
        else:  # out of a race it picks briskly, and leaves its picks to be seen
            early = self.paced(ON_SHOW + BRISK_GAP * (picks - 1)) if picks else 0.0
        scene.timers.set(due - early, self._step, seat)

    def _step(self, seat: int) -> None:
        action = self._match.take_step(seat)
        unfinished = seat in self._match.plans
        self._act(action)
        if unfinished:
            self._schedule(seat)
