"""The sounds and calls of Ten Thousand, and what the boxers round the table make of it."""

from kiosk.club.seats import Person, Seat
from kiosk.controls import PANELS
from kiosk.display.acting import Act, Move
from kiosk.engine.events import Played
from kiosk.engine.rules import PERSON, AskForHint
from kiosk.games.common.play import Moment
from kiosk.games.common.show import PROMPTLY, Moves, Outputs, Show, fighter, spoken_name
from kiosk.games.ten_thousand import rules
from kiosk.games.ten_thousand.commentary import Story, final_round_page
from kiosk.games.ten_thousand.rules import Bust, Keep, Phase, State
from kiosk.sound.cues import Cue, Effect
from kiosk.sound.lines import Line, whose_turn
from kiosk.sound.outputs import Say

ROLL_OFF_SECONDS = 1.2
#: A person needs longer to see why their own dice are a bust.
BUST_SECONDS, COMPUTERS_BUST_SECONDS = 1.5, 1.0
FINAL_ROUND_SECONDS = 3.0
GASP_SECONDS, REACTION_SECONDS = 0.7, 1.6
#: Smaller busts come too often to be called.
WORTH_A_GASP = 300
#: A bank of this much gets a hand from the others.
APPLAUDED = 1_000
CUES: dict[type, Cue] = {
    rules.Banked: Cue.BANK,
    rules.Spared: Cue.BANK,
    rules.Bust: Cue.BUST,
    rules.GotOnTheBoard: Cue.ON_THE_BOARD,
}


class TenThousandShow(Show[State]):
    """Boxers round a card table, who gasp at a bust and applaud a big bank."""

    def pose(self) -> Outputs:
        story = Story.of(self.play)
        yield Moves(tuple(fighter(seat, *self._acts(seat, story)) for seat in self.seats))

    def react(self, played: Played) -> Outputs:
        if isinstance(played.action, AskForHint):
            return
        state, happenings = self.state, played.those(rules.Happening)
        yield from [CUES[type(each)] for each in happenings if type(each) in CUES][-1:]
        if isinstance(played.action, Keep):
            kept, panel = len(state.keep), self.seats[state.turn].side
            cue = Cue.PICK if kept > len(played.before.keep) else Cue.UNPICK
            yield cue.on(panel, kept + 1)  # the more dice are kept, the higher the note
        yield from self._call(played)
        yield from self.pose()

    def pause(self) -> Outputs:
        state, story = self.state, Story.of(self.play)
        happened = set(map(type, story.happenings))
        if story.roll_off:
            yield Moment(ROLL_OFF_SECONDS, skippable=True)
        elif state.phase is Phase.OVER:
            yield from super().pause()
        elif rules.BeganFinalRound in happened:
            moves = (Move.CHEER if s.number == state.closer else Move.GASP for s in self.seats)
            acts = (Act(move, story.at) for move in moves)
            yield from (Cue.FINAL_ROUND, Moves(tuple(map(fighter, self.seats, acts))))
            yield Moment(FINAL_ROUND_SECONDS, final_round_page(state, self.seats))
        elif happened & {rules.Bust, rules.Spared}:
            own = isinstance(self.seats[story.happenings[0].seat], Person)
            yield Moment(BUST_SECONDS if own else COMPUTERS_BUST_SECONDS, hurries=True)

    def proceed(self) -> Outputs:
        """Where people share a panel, its lamps cannot tell them whose turn it is."""
        seat, people = self.seats[self.state.turn], self.play.match.setup.sitters.count(PERSON)
        if self.state.phase is Phase.READY and isinstance(seat, Person) and people > len(PANELS):
            yield Say(whose_turn(spoken_name(seat)), perishable=True)
        yield from self.pose()

    def wait_to_roll(self) -> float:
        shown_already = any(isinstance(each, Bust) for each in Story.of(self.play).happenings)
        return PROMPTLY if shown_already else super().wait_to_roll()

    def _call(self, played: Played) -> Outputs:
        """The crowd and the announcer, on the biggest thing that has just happened."""
        if played.those(rules.BeganFinalRound):
            yield Say(Line.FINAL_ROUND)
        elif (first := played.those(rules.GotOnTheBoard)) and self.state.rules.opening:
            yield Effect.APPLAUSE
            if isinstance(self.seats[first[0].seat], Person):
                yield Say(Line.ON_THE_BOARD)
        elif any(bust.points >= WORTH_A_GASP for bust in played.those(Bust)):
            yield from (Effect.GASP, Say(Line.BUST))
        elif self.state.hot_dice:
            yield from (Cue.HOT_DICE, Effect.CHEER, Say(Line.HOT_DICE))

    def _acts(self, boxer: Seat, story: Story) -> tuple[Act, ...]:
        state, throw, seat, at = self.state, self.play.throw, boxer.number, story.at
        playing = seat in state.contenders if state.phase is Phase.ROLL_OFF else seat == state.turn
        if throw.tumbling:
            return (Act(Move.THROW, throw.since) if playing else Act(Move.READY),)
        at_rest = Act(
            Move.THINK if state.phase is Phase.CHOOSING else Move.READY, at + REACTION_SECONDS
        )
        if state.hot_dice:
            return Act(Move.CHEER if playing else Move.CLAP, at), at_rest
        if not story.happenings:
            return (Act(at_rest.move),)
        ending = story.happenings[0]
        if isinstance(ending, Bust):
            slump = [Act(Move.SLUMP, at + GASP_SECONDS)] * (seat == ending.seat)
            return Act(Move.GASP, at), *slump, at_rest
        if seat == ending.seat or ending.points >= APPLAUDED:
            return Act(Move.CHEER if seat == ending.seat else Move.CLAP, at), at_rest
        return (Act(Move.READY),)


SHOW = TenThousandShow
