"""The guided first roll: a game for one with chosen dice, on the real buttons."""

from abc import abstractmethod
from typing import Any

from msgspec.structs import replace

from kiosk.controls import PANELS, Control
from kiosk.cues import Cue
from kiosk.games import knockout, ten_thousand
from kiosk.games.dice import Dice, Throw
from kiosk.games.knockout import Mode
from kiosk.scenes.game import Advice, GameScene
from kiosk.scenes.knockout import KnockoutScene
from kiosk.scenes.lamps import numbers_on
from kiosk.scenes.match import Setup
from kiosk.scenes.stage import Stage
from kiosk.scenes.ten_thousand import TenThousandScene
from kiosk.store.records import Settings
from kiosk.views import Hint, KnockoutView, Mood, Note, PageView, Row, Theme

PANEL = PANELS[0]
PRAISE_SECONDS = 3.0


class _Practice(GameScene[Any]):
    """Always points out the next thing to press."""

    name = "how-to-play"
    hint_on_offer = False
    faces: Dice

    @classmethod
    def start(cls, stage: Stage) -> "_Practice":
        scene = cls.new(stage, Setup("practice", (None,), Mode.ADDITION), seed=0)
        scene.recorded = False
        scene.point_the_way()
        return scene

    @abstractmethod
    def guidance(self) -> Advice: ...

    def point_the_way(self) -> None:
        self.advice = None if self.moment or self.match.tumbling else self.guidance()

    def praise(self, *lines: str) -> None:
        page = PageView(
            "You've got it!", tuple(map(Row, lines)), Theme.PARTY, since=self.now, shout=True
        )
        self.hold(PRAISE_SECONDS, self.stage.go_home, page)

    @property
    def patience(self) -> float:
        return self.stage.timings.attract_after

    def left_alone(self) -> None:
        self.stage.go_home()

    def next_faces(self, count: int) -> Dice:
        return self.faces[:count]

    def land(self, dice: Dice) -> None:
        super().land(dice)  # type: ignore[safe-super]
        self.point_the_way()

    def press(self, control: Control) -> None:
        if control is Control.SELECT:
            self.stage.play(Cue.CHOOSE)
            self.stage.pop()
        else:
            super().press(control)
            self.point_the_way()

    def hints(self) -> tuple[Hint, ...]:
        return (*super().hints()[:-1], Hint("SELECT", "Back"))


ROLL_FIRST = Advice(Note("Press ROLL", "on Player 1's panel", Mood.URGENT), frozenset({PANEL.roll}))


class KnockoutPractice(_Practice, KnockoutScene):
    faces = (4, 2)

    def proceed(self) -> None:
        state = self.state
        if state.taken:
            self.praise("4 + 2 = 6", "Now try a real game")
        elif state.corners[0].fault:  # nobody is timed, or put out, while learning
            self.state, _ = knockout.apply(knockout.new_game(state.rules), Throw(self.faces))

    def play_view(self) -> KnockoutView:
        return replace(super().play_view(), title="Practice", rounds=None)

    def guidance(self) -> Advice:
        if self.state.phase is knockout.Phase.READY:
            return ROLL_FIRST
        picks = self.state.corners[0].picks
        if picks in self.state.ways(0):
            return Advice(Note("Now press ENTER", "to knock them out"), frozenset({PANEL.enter}))
        if not set(picks) <= {1, 5}:
            return Advice(Note("Not quite", "Press a number again to put it back"))
        return Advice(Note("4 + 2 makes 6", "So do 1 and 5. Press them!"), numbers_on(0, (1, 5)))


class TenThousandPractice(_Practice, TenThousandScene):
    faces = (1, 1, 1, 5, 2, 3)

    @staticmethod
    def first_state(setup: Setup, settings: Settings) -> ten_thousand.State:
        return ten_thousand.new_game(1)

    def proceed(self) -> None:
        if self.state.history[0]:
            self.praise(f"{self.state.scores[0]:,} in the bank", "Now try a real game")

    def guidance(self) -> Advice:
        state = self.state
        if state.phase is ten_thousand.Phase.READY:
            return ROLL_FIRST
        if state.can_bank:
            note = Note("Lifted dice are kept", "ROLL the rest, or ENTER to bank")
            return Advice(note, frozenset({PANEL.enter}))
        if state.keep.count(1) == state.dice.count(1):
            return Advice(Note("Not enough to bank", "ROLL for more"), frozenset({PANEL.roll}))
        return Advice(Note("Keep the 1s", "Press 1 until they all lift"), numbers_on(0, (1,)))
