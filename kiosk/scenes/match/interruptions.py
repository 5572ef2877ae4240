"""What can come between players and their game: a pause, or being asked if they are still there."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from kiosk.club.boxers import Card
from kiosk.club.seats import PANELS
from kiosk.club.words import name_of
from kiosk.controls import ENTERS, Ask, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import ANY_BUTTON, Hint, Likeness, Option, PageView, Row
from kiosk.engine.rules import Countdown
from kiosk.scenes.codes import make_sure_of
from kiosk.scenes.menu import CONTINUE, GUEST, OWN_NUMBER, Item, PlayersMenu, item
from kiosk.sound.cues import Cue
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.stage.signals import News, Signal
from kiosk.stage.stage import Scene, Stage
from kiosk.text.words import Text, _

LAST_CALL = 30.0


class Stopped(Protocol):
    """The game that is waiting underneath."""

    def carry_on(self) -> None: ...

    def give_up(self) -> None: ...


class Interruption(PlayersMenu):
    """A menu over a game. If nobody answers it, the game is given up in the end."""

    name = "paused"

    def __init__(self, stage: Stage, game: Stopped, title: Text, items: Sequence[Item]) -> None:
        super().__init__(stage, title, lambda: items)
        self._game = game

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.abandon_after

    def on_idle(self) -> None:
        if not self.stage.in_background:  # nobody could see the question
            self.stage.push(StillPlaying(self.stage, self.stage.pop, self._game.give_up))


class Pause(Interruption):
    """The menu that covers a paused game."""

    def __init__(self, stage: Stage, game: Stopped, boxers: Text) -> None:
        """`boxers` names whose game it is, for whoever finds it paused."""
        items = [
            item(CONTINUE, game.carry_on),
            item(_("Quit"), game.give_up, _("This game will be lost")),
        ]
        super().__init__(stage, game, _("Paused"), items)
        self.subtitle = boxers


class StillYou(Interruption):
    """Asks whether a seat's boxer is still the one who is playing.

    ROLL goes on as a guest, unless the boxer `was_called` to this game.
    """

    def __init__(
        self,
        stage: Stage,
        game: Stopped,
        place: int,
        card: Card,
        as_guest: Callable[[], None],
        was_called: bool,
    ) -> None:
        def as_boxer() -> None:
            stage.visitors.sign_in(place, card.id)
            game.carry_on()

        own = Option(name_of(card), number=OWN_NUMBER, boxer=Likeness.of(card))
        items = [
            Item(GUEST, as_guest),
            Item(own, partial(make_sure_of, stage, card.id, place, as_boxer)),
        ]
        super().__init__(stage, game, _("Who is playing?"), items)
        self.subtitle, self.panels = _("Player {number}", number=place + 1), (place % PANELS,)
        self._focus = self._first_focus = int(was_called)

    def uncover(self) -> None:
        super().uncover()
        self.perform(Say(Line.WHO_IS_PLAYING, perishable=True))

    def hear(self, signal: Signal) -> None:
        if signal is News.VISITORS_GONE:
            self._focus = self._first_focus
        super().hear(signal)


class StillPlaying(Scene):
    """Asks whether anybody is still there, when a game has been left alone."""

    name = "still-playing"
    idle_timeout = LAST_CALL

    def __init__(
        self, stage: Stage, go_on: Callable[[], None], quit_game: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._go_on = go_on
        self._quit_game = quit_game
        self._asked_at = 0.0
        stage.perform(Cue.HINT)

    def uncover(self) -> None:
        super().uncover()
        self.stage.nobody_came()
        self.perform(Say(Line.STILL_PLAYING, perishable=True))

    def stay_awake(self) -> None:
        super().stay_awake()
        self._asked_at = self.now

    def on_idle(self) -> None:
        if not self.stage.in_background:
            self._quit_game()

    def press(self, control: Control) -> None:
        self.go_back()

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self._go_on()

    def hear(self, signal: Signal) -> None:
        if signal is Ask.WAKE:
            self.go_back()
        super().hear(signal)

    def lamps(self) -> Lighting:
        return self.beckoning(ENTERS)

    def view(self) -> PageView:
        countdown = Countdown(self._asked_at, self._asked_at + LAST_CALL)
        return PageView(_("Still playing?"), (Row(_("Press any button")),), countdown=countdown)

    def hints(self) -> tuple[Hint, ...]:
        return (Hint(ANY_BUTTON, _("Keep playing")),)
