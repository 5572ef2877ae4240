"""The sounds of a bout of class practice. Nothing is said of a sum: the other child is thinking."""

from kiosk.display.acting import PUNCH_LANDS, PUNCH_SECONDS, WALK_SECONDS, Act, Move
from kiosk.display.views import ResultView
from kiosk.engine.events import Played
from kiosk.games.career import rules
from kiosk.games.career.pair.presenter import by_side
from kiosk.games.career.pair.rules import State
from kiosk.games.career.presenter import HOW_TO_ANSWER
from kiosk.games.common.play import Moment
from kiosk.games.common.show import Moves, Outputs, Show, fighter
from kiosk.sound.cues import Cue, Effect, Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import At, Say

STILL = Act(Move.THINK)
BELL_SECONDS = 1.2


class PairShow(Show[State]):
    """A right answer is a punch, which the other boxer takes without stirring."""

    music = Music.FIGHT
    welcome = Line.INTO_THE_RING

    def _both(self, *acts: Act) -> Moves:
        return Moves(by_side(self.seats, [fighter(seat, *acts) for seat in self.seats]))

    def introduce(self) -> Outputs:
        now = self.play.host.now
        yield from (Say(HOW_TO_ANSWER, perishable=True), Effect.APPLAUSE)
        yield self._both(Act(Move.WALK_ON, now), Act(Move.READY, now + WALK_SECONDS))

    def begin(self) -> Outputs:
        yield from (Cue.BELL, *self.pose())

    def pose(self) -> Outputs:
        yield self._both(STILL)

    def react(self, played: Played) -> Outputs:
        if isinstance(pick := played.action, rules.Pick):
            yield Cue.PICK.on(self.seats[pick.seat].side, pick.button)
        for happening in played.happenings:
            match happening:
                case rules.Punched(seat):
                    yield from (Cue.ACCEPT, At(played.at + PUNCH_LANDS, Effect.PUNCH))
                    yield self._throws(seat, Move.PUNCH, played.at)
                case rules.Mended(seat):
                    yield from (Cue.ACCEPT, self._throws(seat, Move.JAB, played.at))
                case rules.Missed():
                    yield Cue.REFUSE
                case rules.AskedAgain():
                    yield Cue.MOVE

    def _throws(self, number: int, move: Move, at: float) -> Moves:
        seat, fighters = self.seats[number], list(self.play.fighters)
        fighters[seat.side] = fighter(seat, Act(move, at), Act(Move.THINK, at + PUNCH_SECONDS))
        return Moves(tuple(fighters))

    def pause(self) -> Outputs:
        if self.state.winners is not None:
            yield from (Cue.BELL, Moment(BELL_SECONDS))

    def curtain_call(self, result: ResultView) -> Moves:
        ready, touch = Act(Move.READY, 0.0), Act(Move.TOUCH_GLOVES, 0.4)
        last = {True: Act(Move.CHEER, 1.4), False: Act(Move.CLAP, 1.4)}
        return Moves(tuple(fighter(s.seat, ready, touch, last[s.won]) for s in result.standings))


SHOW = PairShow
