"""The sounds and calls of Number Knockout. `choreography.py` has the boxers' moves."""

from msgspec.structs import replace

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.hints import Aid
from kiosk.club.seats import Person
from kiosk.controls import Control
from kiosk.display.acting import LONG_AGO
from kiosk.display.lamps import Lighting, chase
from kiosk.display.views import ResultView
from kiosk.engine.events import Played
from kiosk.engine.rules import AskForHint, Throw
from kiosk.games.common import teaching
from kiosk.games.common.play import Moment, Play
from kiosk.games.common.show import Moves, Outputs, Show, spoken_name
from kiosk.games.knockout import commentary, rules
from kiosk.games.knockout.choreography import Bout
from kiosk.games.knockout.rules import Enter, Fault, NextRound, Phase, Pick, State
from kiosk.sound import lines
from kiosk.sound.cues import Cue, Effect, Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.text.words import Message

VOID_SECONDS = 1.5
KNOCKOUT_SECONDS = 3.5
RACE_ROLL_AFTER = 1.2
CUES: dict[type, list[Cue]] = {
    rules.Accepted: [Cue.ACCEPT],
    rules.HeldBack: [Cue.CHOOSE],
    rules.BeatenToAnswer: [Cue.REFUSE],
    rules.Refused: [Cue.REFUSE, Cue.COUNTDOWN],
    rules.WentOut: [Cue.OUT],
    rules.ScoredKnockout: [Cue.KNOCKOUT],
}


class KnockoutShow(Show[State]):
    """A boxing match, with a punch for each number that is knocked out."""

    music = Music.FIGHT
    welcome = Line.INTO_THE_RING

    def __init__(self, play: Play[State]) -> None:
        super().__init__(play)
        self._people = [seat.number for seat in self.seats if isinstance(seat, Person)]
        self._bout = Bout(self.seats)
        self._bout.rise(self.state, LONG_AGO)

    def introduce(self) -> Outputs:
        yield from (Say(self.welcome), Effect.APPLAUSE)
        yield Moves(self._bout.entrance(self.play.host.now))

    def begin(self) -> Outputs:
        yield from (Cue.BELL, Say(lines.round_begins(self.state.round)))

    def pose(self) -> Outputs:
        yield Moves(self._bout.fighters(self.state))

    def react(self, played: Played) -> Outputs:
        state, happenings = self.state, played.those(rules.Happening)
        match played.action:
            case Pick(seat, number):
                cue = Cue.PICK if number in state.corners[seat].picks else Cue.UNPICK
                yield cue.on(self.seats[seat].side, number)
            case Enter(seat) if rules.WentOut(seat) in happenings:
                yield Cue.REFUSE  # a second miss is heard as one, too
            case NextRound():
                yield from self.begin()
            case AskForHint():
                said = self._over_the_counters()
                said += [lines.now_make(state.target)] * (state.aid is Aid.TARGET)
                yield Say(*said, perishable=True)
        if played.commits:
            yield from (cue for happening in happenings for cue in CUES[type(happening)])
            yield from self._bout.follow(state, happenings, played.at)
            yield from self.pose()
            if call := self._call(played, happenings):
                yield call

    def fool_about(self, control: Control) -> Outputs:
        """The boxer jabs at the air."""
        if control.panel is not None and control.number:
            self._bout.jab(control.panel, self.play.host.now)
            yield Cue.JAB.on(control.panel, control.number)
            yield from self.pose()

    def pause(self) -> Outputs:
        if commentary.scorer(self.play) is not None:
            lamps = Lighting(shows=(chase((0, 1), self.play.host.now),))
            yield Moment(KNOCKOUT_SECONDS, lamps=lamps)
        elif self.state.phase is Phase.VOID:
            yield Moment(VOID_SECONDS)
        elif self.state.phase in (Phase.ROUND_OVER, Phase.OVER):
            yield from (Cue.BELL, Moment(commentary.reading_time(self.state, self.seats)))

    def proceed(self) -> Outputs:
        self._bout.rise(self.state, self.play.host.now)
        yield from self.pose()

    def wait_to_roll(self) -> float:
        """A computer leaves time to read why its rival is out."""
        state = self.state
        if any(commentary.just_out(state, corner) for corner in state.corners):
            return commentary.reading_time(state, self.seats)
        return RACE_ROLL_AFTER if state.rules.race else super().wait_to_roll()

    def last_word(self) -> Message:
        return commentary.praise(self.state).line if len(self.seats) == 1 else super().last_word()

    def curtain_call(self, result: ResultView) -> Moves:
        return Moves(self._bout.farewell(self.state.winners or ()))

    def _call(self, played: Played, happenings: list[rules.Happening]) -> Say | None:
        """What the announcer says of a move."""
        if played.those(rules.ScoredKnockout):
            return Say(Line.KNOCKOUT)
        if encouragement := self._encouragement(played, happenings):
            return Say(encouragement, perishable=True)
        if not happenings:
            return None
        lesson, verdict = self._over_the_counters(), self._verdict()
        return Say(*lesson, *verdict, perishable=bool(lesson)) if lesson or verdict else None

    def _encouragement(self, played: Played, happenings: list[rules.Happening]) -> Message | None:
        """For a person who is still on this roll: at their first sum, or after a setback."""
        state = self.state
        for happening in (each for each in happenings if each.seat in self._people):
            if isinstance(happening, rules.Refused | rules.BeatenToAnswer):
                wrong = state.corners[happening.seat].fault is Fault.WRONG
                return Line.TRY_AGAIN if wrong else Line.TAKEN
            if isinstance(happening, rules.HeldBack):
                return Line.HOLD_ON
        new_to_it = any(state.is_thinking(s) and not state.tallies[s].tries for s in self._people)
        if new_to_it and isinstance(played.action, Throw):
            return operation_of(state.rules.mode).spoken_instruction
        return None

    def _over_the_counters(self) -> list[Message]:
        """Two who both missed are told only the sum: neither would know whose entry was meant."""
        if not (boards := commentary.boards(self.play)):
            return []
        first = boards[0].counting
        return teaching.narration(replace(first, entry=()) if boards[1:] else first)

    def _verdict(self) -> list[Message]:
        """How a roll that is over has left things. The game's winner is called with the result."""
        state = self.state
        if state.phase is Phase.ROUND_OVER and state.rules.race:
            if not any(scored := state.rounds[-1]):
                return [Line.NO_POINT]
            return [lines.takes_the_point(spoken_name(self.seats[scored.index(1)]))]
        people = (state.corners[seat] for seat in self._people)
        if any(commentary.just_out(state, c) and not commentary.missed(c) for c in people):
            return [Line.NO_WAY]
        return [Line.END_OF_ROUND] if state.phase is Phase.ROUND_OVER else []


SHOW = KnockoutShow
