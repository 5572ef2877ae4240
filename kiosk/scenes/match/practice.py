"""A game's guided first roll, with chosen dice, on the real buttons."""

from typing import Any

from kiosk.club.seats import seats_of
from kiosk.controls import PANELS, Control
from kiosk.display.views import GameView, Hint, Mood, Note, Theme, View
from kiosk.engine.game import Game
from kiosk.engine.match import Match
from kiosk.engine.rules import PERSON, Setup
from kiosk.games.common.guidance import Advice
from kiosk.games.common.play import Moment
from kiosk.games.common.practice import Practice, page
from kiosk.games.common.show import Moves
from kiosk.scenes.match.scene import MatchScene
from kiosk.sound.cues import Cue
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.stage.signals import Signal
from kiosk.stage.stage import Stage
from kiosk.text.words import Message, _

PRAISE_SECONDS = 3.0
#: How often guidance that is waiting looks whether the announcer has finished.
LISTEN_SECONDS = 0.25
ROLL_FIRST = Advice(
    Note(_("Press ROLL"), _("the one that is lit"), Mood.URGENT),
    frozenset({PANELS[0].roll}),
    Line.PRESS_THE_BIG_ONE,
)


class PracticeScene(MatchScene):
    """Always points out the next thing to press, and says it."""

    name = "how-to-play"

    def __init__(self, stage: Stage, game: Game) -> None:
        practice: Practice[Any] = game.part("lessons").PRACTICE()
        setup = Setup(game.key, (PERSON,), panel=stage.last_panel or 0)
        state = practice.first_state(game, stage.settings.for_games)
        match = Match(game, setup, state, seed=0)
        match.load = lambda faces: practice.faces[: len(faces)]
        super().__init__(stage, match, seats_of(match), lambda outcome: stage.go_home())
        self._practice = practice
        self._said: Message | None = None
        self._point_the_way()

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.attract_after

    def press(self, control: Control) -> None:
        if control is Control.SELECT:
            self.go_back()
        else:
            super().press(control)
            self._point_the_way()

    def hear(self, signal: Signal) -> None:
        super().hear(signal)
        self._point_the_way()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self.stage.pop()

    def follow(self) -> None:
        self.match.state = self._practice.forgive(self.match.state)
        self.perform(*self.show.pose())
        if achieved := self._practice.praise(self.match.state):
            praise = page(_("You've got it!"), Theme.PARTY, (), achieved, _("Now try a real game"))
            self.perform(Moves(()), Say(Line.WELL_PLAYED))
            self.hold(Moment(PRAISE_SECONDS, praise), self.stage.go_home)
        self._point_the_way()

    def _point_the_way(self) -> None:
        state = self.match.state
        if not self.busy:
            must_roll = state.dice_wanted and not state.dice
            note, buttons, line = ROLL_FIRST if must_roll else self._practice.guidance(state)
            own = zip(PANELS[0].controls, PANELS[self.match.setup.panel].controls, strict=True)
            buttons = frozenset(mine for named, mine in own if named in buttons)
            self.advice = Advice(note, buttons, line)
            self.after(LISTEN_SECONDS, self._speak)

    def _speak(self) -> None:
        """Say new guidance, once the game has had its own say."""
        line = self.advice.line if self.advice else None
        if not self.stage.announcer.idle:
            self.after(LISTEN_SECONDS, self._speak)
        elif line and line != self._said and not self.busy:
            self._said = line
            self.perform(Say(line, perishable=True))

    def view(self) -> View:
        view = super().view()
        return self._practice.dress(view) if isinstance(view, GameView) else view

    def hints(self) -> tuple[Hint, ...]:
        return *super().hints(), Hint("SELECT", _("Back"))
