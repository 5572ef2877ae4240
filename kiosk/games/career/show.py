"""The sounds of a bout of Career, the trainer's words, and the fight with the gym's rival."""

from kiosk.arithmetic.facts import operation_of
from kiosk.club.career import Kind
from kiosk.display.acting import PUNCH_LANDS, PUNCH_SECONDS, WALK_SECONDS, Act, Fighter, Move
from kiosk.display.career.rivals import RIVALS, RIVALS_COLOUR
from kiosk.display.views import ResultView
from kiosk.engine.events import Played
from kiosk.engine.rules import HintGiven
from kiosk.games.career import rules
from kiosk.games.career.presenter import HOW_TO_ANSWER, lesson, rival_of
from kiosk.games.career.rules import KNOCKOUT, Phase, Pick, State
from kiosk.games.common import teaching
from kiosk.games.common.play import Moment
from kiosk.games.common.show import FINALE_SECONDS, Moves, Outputs, Show, fighter
from kiosk.sound.cues import Cue, Effect, Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import At, Say
from kiosk.text.words import Message, spoken

STILL = (Act(Move.THINK),)


class CareerShow(Show[State]):
    """Each right answer is a punch. Nobody moves while a sum is being worked out."""

    music = Music.FIGHT
    welcome = Line.INTO_THE_RING

    @property
    def _is_knockout(self) -> bool:
        return self.state.corners[0].hits >= KNOCKOUT

    def _moves(self, ours: tuple[Act, ...], theirs: tuple[Act, ...]) -> Moves:
        rival = Fighter(rival_of(self.state), RIVALS_COLOUR, theirs)
        return Moves((fighter(self.seats[0], *ours), rival))

    def introduce(self) -> Outputs:
        now, greeting = self.play.host.now, RIVALS[rival_of(self.state)].greeting
        walk, met = Act(Move.WALK_ON, now), now + WALK_SECONDS
        yield from (Say(self.welcome), Effect.APPLAUSE)
        yield self._moves((walk, Act(Move.READY, met)), (walk, Act(greeting, met)))

    def pose(self) -> Outputs:
        yield self._moves(STILL, STILL)

    def react(self, played: Played) -> Outputs:
        if isinstance(pick := played.action, Pick):
            yield Cue.PICK.on(self.seats[pick.seat].side, pick.button)
        for happening in played.happenings:
            if isinstance(happening, rules.Happening | HintGiven):
                yield from self._act_out(happening, played)

    def _act_out(self, happening: rules.Happening | HintGiven, played: Played) -> Outputs:
        corner, at = self.state.corners[happening.seat], played.at
        match happening:
            case rules.Asked() if not corner.deck.asked:
                how = operation_of(corner.fact.operation).spoken_instruction
                is_new_to_it = self.state.kind is Kind.TRY_OUT
                yield from (Cue.BELL, Say(how, *[HOW_TO_ANSWER] * is_new_to_it, perishable=True))
                yield from self.pose()
            case rules.Asked():
                yield from self.pose()
            case rules.Punched():
                yield from self._punch(at)
            case rules.Mended():
                yield from (
                    Cue.ACCEPT,
                    Say(Line.THATS_IT),
                    self._moves((Act(Move.JAB, at),), STILL),
                )
            case rules.Copied():
                yield from (Cue.DUD, Say(HOW_TO_ANSWER, perishable=True))
            case rules.AskedAgain():
                yield from (Cue.MOVE, Say(spoken("Now you try."), perishable=True))
            case _ if taught := lesson(self.play, corner):
                yield from [Cue.REFUSE] * isinstance(happening, rules.Missed)
                yield Say(*teaching.narration(taught), perishable=True)
            case _:
                yield from (Cue.REFUSE, Say(Line.PRESS_A_NUMBER, perishable=True))

    def _punch(self, at: float) -> Outputs:
        lands, over = at + PUNCH_LANDS, at + PUNCH_LANDS + PUNCH_SECONDS
        then = Move.DOWN if self._is_knockout else RIVALS[rival_of(self.state)].recovery
        ours = Act(Move.PUNCH, at), Act(Move.CHEER if self._is_knockout else Move.READY, over)
        yield from (Cue.ACCEPT, At(lands, Effect.PUNCH))
        yield self._moves(ours, (*STILL, Act(Move.REEL, lands), Act(then, over)))
        if self._is_knockout:
            yield from (At(over + 0.35, Effect.THUD), At(over, Effect.CHEER))

    def pause(self) -> Outputs:
        if all(corner.phase is Phase.DONE for corner in self.state.corners):
            yield from (Cue.KNOCKOUT, Say(Line.KNOCKOUT)) if self._is_knockout else (Cue.BELL,)
            yield Moment(FINALE_SECONDS)

    def last_word(self) -> Message:
        if not self._is_knockout:
            return Line.GOOD_TRY
        return Line.WELL_PLAYED if self.state.corners[0].slips else Line.EVERY_SUM

    def curtain_call(self, result: ResultView) -> Moves:
        """A rival who is down gets up, and claps. So does one who is not."""
        touch, after = Act(Move.TOUCH_GLOVES, 0.6), 1.6
        rising = Act(Move.GET_UP if self._is_knockout else Move.READY, 0.0)
        ours = (
            Act(Move.READY, 0.0),
            touch,
            Act(Move.CHEER if self._is_knockout else Move.CLAP, after),
        )
        return self._moves(ours, (rising, touch, Act(Move.CLAP, after)))


SHOW = CareerShow
