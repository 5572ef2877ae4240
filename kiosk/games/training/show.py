"""The sounds of Training, the trainer's calls, and the boxer at the bag."""

from kiosk.controls import Control
from kiosk.display.acting import PUNCH_LANDS, PUNCH_SECONDS, Act, Move
from kiosk.engine.events import Played
from kiosk.engine.rules import HintGiven, Throw
from kiosk.games.common import teaching
from kiosk.games.common.play import Moment
from kiosk.games.common.show import FINALE_SECONDS, Moves, Outputs, Show, fighter
from kiosk.games.training import review
from kiosk.games.training.presenter import counting, spoken_instruction
from kiosk.games.training.rules import Enter, Phase, Pick, State
from kiosk.sound.cues import Cue, Effect, Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import At, Say
from kiosk.text.words import Message

#: How long a right answer is on show before the next throw.
RIGHT_SECONDS = 0.6
STUMBLE_SECONDS = 0.6
#: After any more, the bag would still be swinging when the next dice land.
MOST_PUNCHES = 3
#: The crowd cheers at each multiple of this many in a row.
CHEERED = 5


class TrainingShow(Show[State]):
    """A right answer hits the bag, and a miss is talked through."""

    music = Music.FIGHT
    welcome = Line.TO_THE_BAG
    #: What the boxer has last done, and when that is over.
    _flourish: tuple[Act, ...] = ()
    _free_at = 0.0

    def pose(self) -> Outputs:
        stance = Act(Move.THINK if self.state.is_asking else Move.READY, self._free_at)
        yield Moves((fighter(self.seats[0], *self._flourish, stance),))

    def react(self, played: Played) -> Outputs:
        state, before = self.state, played.before
        match played.action:
            case Pick(number):
                cue = Cue.PICK if number in state.picks else Cue.UNPICK
                yield cue.on(self.seats[0].side, number)
                return
            case Enter() if before.is_typed:
                yield from (Cue.CHOOSE, self._instruct())
            case Enter() if state.phase is Phase.NEXT:
                yield from self._punch(played.at)
                yield from [Say(Line.THATS_IT)] * (before.phase is Phase.MENDING)
            case Enter() if lesson := counting(self.play):
                self._flourish_with(Move.STUMBLE, played.at, STUMBLE_SECONDS)
                yield from (Cue.REFUSE, self._instruct(*teaching.narration(lesson)))
            case Throw() if before.phase is Phase.READY:
                yield from (Cue.BELL, self._instruct())
            case _ if played.those(HintGiven):
                yield self._instruct()
            case _ if state.phase is Phase.OVER:
                yield Say(Line.TIME_UP)
        yield from self.pose()

    def fool_about(self, control: Control) -> Outputs:
        if control.number:
            yield Cue.JAB.on(self.seats[0].side, control.number)
            if self.state.phase is Phase.READY:
                self._flourish_with(Move.JAB, self.play.host.now, PUNCH_SECONDS)
                yield from self.pose()

    def pause(self) -> Outputs:
        if self.state.phase is Phase.OVER:
            yield from (Cue.BELL, Moment(FINALE_SECONDS))
        elif self.state.phase is Phase.NEXT:
            yield Moment(RIGHT_SECONDS)

    def proceed(self) -> Outputs:
        return self.pose()

    def last_word(self) -> Message:
        return review.praise(self.state).line

    def _instruct(self, *first: Message) -> Say:
        return Say(*first, spoken_instruction(self.state), perishable=True)

    def _punch(self, at: float) -> Outputs:
        state = self.state
        self._flourish_with(Move.PUNCH, at, PUNCH_SECONDS, min(len(state.entry), MOST_PUNCHES))
        yield Cue.ACCEPT
        yield from (At(punch.since + PUNCH_LANDS, Effect.PUNCH) for punch in self._flourish)
        if state.streak and state.streak % CHEERED == 0:
            yield At(self._free_at, Effect.CHEER)

    def _flourish_with(self, move: Move, at: float, seconds: float, times: int = 1) -> None:
        self._flourish = tuple(Act(move, at + each * seconds) for each in range(times))
        self._free_at = at + times * seconds


SHOW = TrainingShow
