"""The buttons, lamps and view of a bout of Career."""

from typing import Any

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.hints import Aid
from kiosk.club.career import Kind
from kiosk.club.ladder import BY_KEY
from kiosk.club.seats import SPARRING_PARTNER, Seat
from kiosk.controls import ENTERS, PANELS, ROLLS, Control
from kiosk.display.career.rivals import RIVALS
from kiosk.display.career.views import BoutResult, FaceOff
from kiosk.display.lamps import DARK, Lighting, numbers_on
from kiosk.display.views import (
    Counting,
    DiceView,
    GameView,
    Hint,
    Mood,
    PageView,
    ResultView,
    Row,
    Standing,
    Theme,
)
from kiosk.engine.rules import Action
from kiosk.games.career.rules import HEARTS, KNOCKOUT, Corner, Enter, Phase, Pick, State
from kiosk.games.career.views import BoutView, CornerView
from kiosk.games.common import teaching
from kiosk.games.common.guidance import Prompt
from kiosk.games.common.play import Play
from kiosk.games.common.presenter import Presenter
from kiosk.games.common.teaching import PICK
from kiosk.sound.lines import Line
from kiosk.text.words import Text, _, counted, dotted, spoken

PUNCH, GO_ON = Hint("ENTER", _("Punch")), Hint("ENTER", _("Go on"))
HOW_TO_ANSWER = spoken("Press your answer, and then enter.")
TITLES = {Kind.TRY_OUT: _("Try-out"), Kind.SPARRING: _("Sparring"), Kind.TITLE: _("Title fight")}


class CareerPresenter(Presenter[State]):
    """A number picks its pad, and ENTER throws the punch."""

    def press(self, seat: int, control: Control) -> Action | None:
        corner = self.state.corners[seat]
        if control.number in corner.buttons:
            return Pick(seat, control.number)
        goes_on = control in ROLLS and corner.phase is Phase.TAUGHT
        return Enter(seat) if (control in ENTERS or goes_on) and corner.may_enter else None

    def lamps(self) -> Lighting:
        lit = DARK
        for seat in (self.seats[number] for number in self.play.live_seats):
            corner = self.state.corners[seat.number]
            lit |= numbers_on(seat.side, corner.buttons) - numbers_on(
                seat.side, corner.pressed[-1:]
            )
            if corner.may_enter:
                lit |= {PANELS[seat.side].enter}
        return Lighting(lit)

    @property
    def corners(self) -> tuple[CornerView, ...]:
        return tuple(map(self._corner, self.seats, self.state.corners))

    def view(self) -> GameView:
        rival, fighters = rival_of(self.state), self.play.fighters
        return BoutView(throw=DiceView(), corners=self.corners, rival=rival, fighters=fighters)

    def _corner(self, seat: Seat, corner: Corner) -> CornerView:
        picked = corner.pressed[-1] if corner.pressed else None
        answer, mood = str(corner.pads[picked - 1]) if picked else "?", Mood.URGENT
        if corner.phase in (Phase.HIT, Phase.DONE):
            answer, mood, picked = str(corner.fact.target), Mood.GOOD, None
        elif corner.aid is Aid.NUMBERS:
            answer = str(corner.fact.target)
        return CornerView(
            seat=seat,
            operation=corner.fact.operation if self.state.has_begun else "",
            operands=corner.operands,
            answer=answer,
            mood=mood,
            since=corner.since,
            pads=corner.pads,
            buttons=corner.buttons,
            picked=picked,
            lesson=lesson(self.play, corner),
            hits=corner.hits,
            hearts=HEARTS - corner.slips if self.state.kind is Kind.TITLE else None,
        )

    def introduction(self) -> PageView:
        state, rival = self.state, rival_of(self.state)
        gym = "" if state.kind is Kind.TRY_OUT else BY_KEY[state.gym].name
        rows = (Row(dotted(RIVALS[rival].name, gym)),)
        return FaceOff(TITLES[state.kind], rows, rival=rival, side=self.seats[0].side)

    def result(self) -> ResultView:
        corner, kind = self.state.corners[0], self.state.kind
        won, score = corner.hits >= KNOCKOUT, how_many_right(corner)
        return BoutResult(
            _("KNOCKOUT!") if won else _("Good try!"),
            Theme.RING,
            (Standing(self.seats[0], score, (), won),),
            celebrate=won,
            rival=rival_of(self.state),
            is_try_out=kind is Kind.TRY_OUT,
        )

    def legend(self) -> tuple[Hint, ...]:
        is_taught = all(corner.phase is Phase.TAUGHT for corner in self.state.corners)
        return (GO_ON,) * bool(self.state.to_act) if is_taught else (PICK, PUNCH)

    def prompt(self) -> Prompt:
        seat = next(s for s in self.seats if s.side == self.play.wanted_panels[0])
        corner, panels = self.state.corners[seat.number], (seat.side,)
        enter = frozenset({PANELS[seat.side].enter})
        if corner.phase is Phase.TAUGHT:
            return Prompt(GO_ON, Line.GO_ON, panels, enter, waits=2)
        if corner.may_enter:
            return Prompt(PUNCH, spoken("Now press enter."), panels, enter)
        if corner.aid is Aid.NUMBERS:
            return Prompt(PICK, Line.PRESS_A_NUMBER, panels)
        operation = operation_of(corner.fact.operation)
        hint = Hint(PICK.button, operation.instruction)
        return Prompt(hint, operation.spoken_instruction, panels, waits=2)

    def status(self) -> dict[str, Any]:
        corners, is_asking = self.state.corners, self.state.has_begun
        return {
            "gym": self.state.gym,
            "bout": self.state.kind.value,
            "phases": [corner.phase.value for corner in corners],
            "sums": [_written(corner) if is_asking else None for corner in corners],
            "answers": [corner.fact.target if is_asking else None for corner in corners],
            "pads": [list(corner.pads) for corner in corners],
        }


def how_many_right(corner: Corner) -> Text:
    asked, right = len(corner.deck.asked), corner.hits
    return counted(
        "{right} of {count} sum right", "{right} of {count} sums right", asked, right=right
    )


def _written(corner: Corner) -> str:
    return operation_of(corner.fact.operation).equation(*corner.operands)


def rival_of(state: State) -> str:
    return SPARRING_PARTNER if state.kind is Kind.TRY_OUT else BY_KEY[state.gym].rival


def lesson(play: Play[State], corner: Corner) -> Counting | None:
    """The sum worked through, while it is being taught."""
    if corner.phase is not Phase.TAUGHT:
        return None
    operation, language = corner.fact.operation, play.host.language
    return teaching.worked_through(operation, corner.operands, (), corner.since, language)


PRESENTER = CareerPresenter
