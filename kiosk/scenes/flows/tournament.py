"""A tournament of Head to Head: the bracket, each fight in turn, and the cup."""

from string import ascii_uppercase
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from kiosk.club.boxers import COLOURS, Boxer
from kiosk.club.bracket import FEWEST_ENTRANTS, Bracket
from kiosk.club.classes import MOST_IN_A_CLASS
from kiosk.club.seats import GUEST
from kiosk.display.school.views import Ceremony, Face
from kiosk.display.views import Likeness, Option
from kiosk.engine.rules import PERSON, Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.flows.series import Series
from kiosk.scenes.match.saved import SavedGame
from kiosk.scenes.placard import Placard
from kiosk.scenes.school.between_fights import BetweenFights
from kiosk.sound.cues import Cue, Effect
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.store import bouts, limits
from kiosk.store.records import Change
from kiosk.text.words import _

TOURNAMENT = _("Tournament")
#: A boxer's id, which is empty for a guest; and the number that gives a guest its letter.
Entrant = tuple[limits.ShortText, Annotated[int, Meta(ge=1, le=MOST_IN_A_CLASS)]]
_Numbers = Annotated[tuple[int, ...], Meta(max_length=200)]


class Draw(Struct, frozen=True):
    """All that is stored of a tournament."""

    game: str
    mode: str | None
    even_match: bool
    entrants: Annotated[
        tuple[Entrant, ...], Meta(min_length=FEWEST_ENTRANTS, max_length=MOST_IN_A_CLASS)
    ]
    results: Annotated[tuple[tuple[int, int], ...], Meta(max_length=200)] = ()
    put_off: _Numbers = ()
    #: The entrants who have won a fight that was really fought.
    proven: _Numbers = ()

    def __post_init__(self) -> None:
        """msgspec calls this as it reads one, so that a spoilt tournament is dropped."""
        game = GAMES.get(self.game)
        if not (
            game and game.has_tournaments and game.mode(self.mode) and self.bracket.is_possible
        ):
            raise ValueError("no tournament could have come to this")

    @property
    def bracket(self) -> Bracket:
        return Bracket(len(self.entrants), self.results, self.put_off)


class Tournament(Series[Draw]):
    """A boxer that is deleted or erased meanwhile fights on as a guest."""

    kind = "tournament"
    progress_type = Draw
    calls_its_players = True

    def begin(self, setup: Setup, ids: list[str]) -> None:
        """Draw these boxers, and a guest for each empty id, in a new order."""
        guests = [key for key in ids if not key]
        numbered = list(zip((*guests, *filter(None, ids)), range(1, len(ids) + 1), strict=True))
        self.stage.services.seeds.shuffle(numbered)
        self.start(Draw(setup.game, setup.mode, setup.twist, tuple(numbered)))

    def resume_option(self) -> Option:
        return Option(_("Resume"), TOURNAMENT, dice=(1, 2), picture="tournament")

    @property
    def bracket(self) -> Bracket:
        return self.progress.bracket

    @property
    def entrants(self) -> list[tuple[Face, Boxer | None]]:
        def found(key: str, number: int) -> tuple[Face, Boxer | None]:
            if boxer := self.stage.store.records.boxer(key):
                return Face.of(boxer.card), boxer
            laps, place = divmod(number - 1, len(ascii_uppercase))
            letters = ascii_uppercase[place] * (laps + 1)  # a number would be taken for a panel's
            name = _("Guest {letters}", letters=letters)
            return Face(Likeness(GUEST, (number - 1) % len(COLOURS)), name, name, letters), None

        return [found(*entrant) for entrant in self.progress.entrants]

    def carry_on(self) -> None:
        stage, bracket = self.stage, self.bracket
        stage.visitors.leave()
        if (champion := bracket.champion) is None:
            stage.show(BetweenFights(stage, self))
            return
        faces = [face for face, _boxer in self.entrants]
        second = next(each for each in bracket.corners(bracket.final) if each != champion)
        assert second is not None
        view = Ceremony(champion=faces[champion], runner_up=faces[second])
        stage.show(Placard(stage, "ceremony", view, self._end))
        stage.top.perform(Cue.JINGLE, Effect.CHEER, Say(Line.CHAMPION, perishable=True))

    def _end(self) -> None:
        """Only now, so that a power cut cannot take the ceremony away."""
        self.keep(None)
        self.stage.go_home()

    def fight(self, boxers: list[Boxer | None]) -> None:
        draw, cards = self.progress, tuple(boxer.card if boxer else None for boxer in boxers)
        for panel, card in enumerate(cards):
            if card:
                self.stage.visitors.sign_in(panel, card.id)
        self.play(
            Setup(draw.game, (PERSON, PERSON), draw.mode, twist=draw.even_match), cards * any(cards)
        )

    def put_off(self) -> None:
        """Have the next fight wait until there is no other."""
        draw = self.progress
        self.keep(replace(draw, put_off=draw.bracket.later(draw.bracket.ready[0]).put_off))
        self.carry_on()

    def pass_over(self, panel: int) -> None:
        """Whoever is called to this panel is away, and their rival goes through."""
        after = self._won_at(1 - panel, was_fought=False)
        self.stage.store.change(*self.reaching(after))
        self.carry_on()

    def advanced_by(self, saved: SavedGame) -> Draw:
        """A draw is fought again."""
        winner, *others = saved.match.state.winners
        return self.progress if others else self._won_at(winner, was_fought=True)

    def _won_at(self, panel: int, was_fought: bool) -> Draw:
        draw = self.progress
        bracket = draw.bracket
        winner = bracket.corners(fight := bracket.ready[0])[panel]
        assert winner is not None
        proven = tuple({*draw.proven, *[winner] * was_fought})
        return replace(draw, results=bracket.won_by(fight, winner).results, proven=proven)

    def reaching(self, progress: Draw | None) -> list[Change]:
        """No cup is kept by somebody who has only had their rivals passed over."""
        changes = super().reaching(progress)
        if progress and (champion := progress.bracket.champion) in progress.proven:
            changes.append(bouts.add_to_tally(progress.entrants[champion][0], cups=1))
        return changes


FLOW = Tournament
