"""Between two fights of a tournament: the bracket, and the two who are next."""

from functools import partial
from typing import Any, Protocol

from kiosk.club.boxers import Boxer
from kiosk.club.bracket import Bracket, Fight, Round
from kiosk.club.seats import GUEST
from kiosk.controls import BOTH_PANELS, Control
from kiosk.display.school.views import BracketView, Face, Pairing
from kiosk.display.views import Hint, Likeness, Option
from kiosk.scenes.attract import Attract
from kiosk.scenes.lobby_menu import LobbyMenu
from kiosk.scenes.menu import Item
from kiosk.scenes.school.calling import Calling
from kiosk.sound.cues import Cue
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.stage.stage import Stage
from kiosk.text.language import english
from kiosk.text.words import Text, _

#: The most fights in a column of the screen.
ON_SHOW = 4
ROUNDS = {Round.FIRST: _("First round"), Round.SECOND_CHANCE: _("Second chance")}
LAST_ROUNDS = {1: _("Final"), 2: _("Semi-final"), 4: _("Quarter-final")}


class Contest(Protocol):
    """The flow that the bracket is part of: see `flows/tournament.py`."""

    @property
    def bracket(self) -> Bracket: ...

    @property
    def entrants(self) -> list[tuple[Face, Boxer | None]]: ...

    def fight(self, boxers: list[Boxer | None]) -> None: ...

    def put_off(self) -> None: ...

    def pass_over(self, panel: int) -> None: ...

    def leave(self) -> None: ...


def _round_name(fight: Fight) -> Text:
    knockout = LAST_ROUNDS.get(fight.abreast, _("Last {count}", count=2 * fight.abreast))
    return ROUNDS.get(fight.round, knockout)


class BetweenFights(Calling):
    """Calls the next two. SELECT asks what to do if one of them is away."""

    name = "bracket"

    def __init__(self, stage: Stage, contest: Contest) -> None:
        super().__init__(stage)
        self._contest, self._bracket = contest, contest.bracket
        entrants, bracket = contest.entrants, self._bracket
        self._fight = bracket.ready[0]
        for panel, entrant in enumerate(bracket.corners(self._fight)):
            assert entrant is not None
            self.call(panel, *entrants[entrant])

        def pairing(number: int) -> Pairing:
            corners, winner = bracket.corners(number), bracket.winner(number)
            faces = tuple(None if each is None else entrants[each][0] for each in corners)
            won = None if winner is None else corners.index(winner)
            return Pairing(faces, won, bracket.fights[number].is_a_bye, number == self._fight)

        columns = bracket.around(self._fight, ON_SHOW)
        self._columns = tuple(tuple(map(pairing, column)) for column in columns)

    def uncover(self) -> None:
        super().uncover()
        self.perform(Cue.BELL, Say(Line.WHO_IS_NEXT, perishable=True))

    def someone_came(self) -> None:
        if not self.awaited:
            self._contest.fight([self.calls[panel].boxer for panel in BOTH_PANELS])

    def press(self, control: Control) -> None:
        if control is Control.SELECT:
            self.go_back()
        else:
            super().press(control)

    def go_back(self) -> None:
        contest, stage = self._contest, self.stage

        def away(panel: int) -> Item:
            face = self.calls[panel].face
            card = Option(face.name, _("is not here"), boxer=face.boxer, picture="who")
            return Item(card, partial(contest.pass_over, panel))

        later = Option(_("Later"), _("Another fight first"), dice=(2,), picture="again")
        leave = Option(_("Leave"), _("It will be kept"), boxer=Likeness(GUEST), picture="door")
        items = [
            Item(Option(_("Continue"), dice=(6,), picture="resume"), stage.pop),
            *map(away, self.awaited),
            *[Item(later, contest.put_off)] * (len(self._bracket.ready) > 1),
            Item(leave, contest.leave),
        ]
        self.perform(Cue.CHOOSE)
        stage.push(LobbyMenu(stage, _("Is somebody away?"), lambda: items))

    def on_idle(self) -> None:
        self.stage.show(Attract(self.stage))

    def hints(self) -> tuple[Hint, ...]:
        return *super().hints(), Hint("SELECT", _("Somebody is away"))

    def view(self) -> BracketView:
        bracket = self._bracket
        place = _("{page} of {pages}", page=len(bracket.results) + 1, pages=bracket.length)
        title = _round_name(bracket.fights[self._fight])
        return BracketView(title=title, place=place, called=self.called, columns=self._columns)

    def game_status(self) -> dict[str, Any]:
        return {"round": english(self.view().title), **self.status()}
