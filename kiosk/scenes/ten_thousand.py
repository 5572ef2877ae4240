"""Ten Thousand at the cabinet."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from msgspec import structs

from kiosk.controls import ENTERS, PANELS, Control
from kiosk.cues import Cue
from kiosk.games import ten_thousand as rules
from kiosk.games.dice import Dice, Throw
from kiosk.games.scoring import STANDARD, press_face, scoring_faces
from kiosk.games.ten_thousand import Happening, Phase, State
from kiosk.scenes import saved_limits
from kiosk.scenes import ten_thousand_views as views
from kiosk.scenes.game import Advice, GameScene
from kiosk.scenes.lamps import DARK, Lighting, numbers_on
from kiosk.scenes.match import Match, Setup, Slip
from kiosk.scenes.stage import Stage
from kiosk.scenes.ten_thousand_views import Story
from kiosk.store.records import Settings, Table
from kiosk.strategy import ten_thousand_player as computer
from kiosk.strategy.ten_thousand_player import Move
from kiosk.views import FeltView, Hint, Mood, Note, PageView, ResultView

ROLL_OFF_SECONDS = 2.0
BUST_SECONDS = 2.4
FINAL_ROUND_SECONDS = 3.5
FINALE_SECONDS = 2.5
COMPUTER_STEP = 1.1
#: A smaller loss than this is not worth a player's attention.
SLIP_THRESHOLD = 0.001
CUES = {
    Happening.BANKED: Cue.BANK,
    Happening.SAVED: Cue.BANK,
    Happening.BUST: Cue.BUST,
    Happening.ON_THE_BOARD: Cue.ON_THE_BOARD,
}


class TenThousandScene(GameScene[State]):
    state_type = State
    state_limits = staticmethod(saved_limits.ten_thousand)
    table = Table.TEN_THOUSAND

    def __init__(self, stage: Stage, match: Match, state: State) -> None:
        super().__init__(stage, match, state)
        self._story = Story()
        self._move: Move | None = None
        self._to_review: list[tuple[State, Move]] = []

    @staticmethod
    def first_state(setup: Setup, settings: Settings) -> State:
        return rules.new_game(len(setup.seats), settings.house)

    def top_scores(self) -> Iterator[tuple[int, int, int]]:
        state = self.state
        if state.rules == STANDARD:
            for seat in state.winners or ():
                yield seat, state.scores[seat], len(state.history[seat])

    def status(self) -> dict[str, Any]:
        state = self.state
        return super().status() | {
            "keep": list(state.keep),
            "turn_points": state.turn_points,
            "final_round": state.final_round,
        }

    # The roll-off.

    def press(self, control: Control) -> None:
        if self.state.phase is Phase.ROLL_OFF and control in ENTERS:
            self.stage.play(Cue.CHOOSE)
            self._skip_roll_off()
        else:
            super().press(control)

    def _skip_roll_off(self) -> None:
        dice = self.cut_short()
        while self.state.phase is Phase.ROLL_OFF:
            dice = dice or self.next_faces(self.state.dice_wanted)
            self.state, dice = rules.apply(self.state, Throw(dice))[0], ()
        self._start_play()

    def _start_play(self) -> None:
        starter = Note(f"{self.players[self.state.turn].name} starts", since=self.now)
        self._story = Story(news=starter)
        self.proceed()

    # Play.

    @property
    def computer_to_act(self) -> bool:
        playing = self.state.phase in (Phase.READY, Phase.CHOOSING)
        return playing and self.seats[self.state.turn] is not None

    def play(self, control: Control) -> None:
        state, panel = self.state, self.players[self.state.turn].panel
        if self.computer_to_act or panel is None or control.panel != panel:
            return
        choosing = state.phase is Phase.CHOOSING
        if choosing and control.number in scoring_faces(state.dice, state.rules):
            self._keep(press_face(state.dice, state.keep, control.number, state.rules))
        elif control is PANELS[panel].roll and state.dice_wanted:
            self._make(Move(state.keep, bank=False))
        elif control is PANELS[panel].enter and state.can_bank:
            self._make(Move(state.keep, bank=True))
        elif choosing and control.number is None:
            why = f"Need {state.shortfall:,} more" if state.keep else "Keep at least one die"
            self._story = replace(self._story, refusal=Note(why, "", Mood.URGENT, self.now))
            self.stage.play(Cue.REFUSE)

    def _keep(self, keep: Dice) -> None:
        self.stage.play(Cue.PICK if len(keep) > len(self.state.keep) else Cue.UNPICK)
        self._act(rules.Keep(keep))

    def _make(self, move: Move) -> None:
        state = self.state
        if state.phase is Phase.CHOOSING and not self.computer_to_act and computer.is_solved(state):
            self._to_review.append((state, move))
        if move.bank:
            self._act(rules.Bank())
        else:
            self.throw()

    def land(self, dice: Dice) -> None:
        if self.state.phase is not Phase.ROLL_OFF:
            self._act(Throw(dice))
            return
        self._story = Story(roll_off=self.state.contenders)
        self.state, _ = rules.apply(self.state, Throw(dice))
        tied = self.state.phase is Phase.ROLL_OFF
        self.hold(ROLL_OFF_SECONDS, self.throw if tied else self._start_play, skippable=True)

    def _act(self, action: rules.Action) -> None:
        before = self.state
        self.state, events = rules.apply(before, action)
        self._story = Story(before, events, self.now)
        happened = [event.what for event in events]
        self.stage.cues += [CUES[what] for what in happened if what in CUES][-1:]
        if self.state.hot_dice:
            self.stage.play(Cue.HOT_DICE)
        if isinstance(action, rules.Keep):
            return
        self.save_now()
        self.drop_advice()
        if self.state.phase is Phase.OVER:
            self._story = replace(self._story, lingering=True)
            self.finish(FINALE_SECONDS)
        elif Happening.FINAL_ROUND in happened:
            self.stage.play(Cue.FINAL_ROUND)
            page = views.final_round_page(self.state, self.players, self.now)
            self.hold(FINAL_ROUND_SECONDS, self.proceed, page)
        elif events and Happening.BANKED not in happened:
            self._story = replace(self._story, lingering=True)
            self.hold(max(1.0, self.paced(BUST_SECONDS)), self.proceed)
        else:
            self.proceed()

    def proceed(self) -> None:
        state, level = self.state, self.seats[self.state.turn]
        self._story = replace(self._story, lingering=False)
        self.hurried = self.hurried and self.computer_to_act
        self._move = None
        if state.phase is Phase.ROLL_OFF:
            self.throw()
            return
        if state.phase is Phase.READY and computer.is_solved(state):
            self.ask("chances", partial(computer.win_chances, state), self._show_chances)
        if level and state.phase is Phase.READY:
            self.after(self.paced(1.5 * COMPUTER_STEP), self._step_computer)
        elif level:
            whim = Random(f"{self.match.seed}/{self.match.throws}/computer")
            self.ask("move", partial(computer.choose, state, level, whim), self._plan)

    # Computers and the coach.

    def _plan(self, move: Move) -> None:
        self._move = move
        self.after(self.paced(COMPUTER_STEP), self._step_computer)

    def _step_computer(self) -> None:
        move = self._move or Move((), bank=False)
        if move.keep == self.state.keep:
            self._make(move)
        else:
            self._keep(move.keep)
            self._plan(move)

    def hurry(self) -> None:
        super().hurry()
        if not self.match.tumbling and (self._move or self.state.phase is Phase.READY):
            self.after(0, self._step_computer)

    def _show_chances(self, chances: tuple[float, float]) -> None:
        self._story = replace(self._story, chances=chances)

    def adviser(self) -> Callable[[], Advice] | None:
        state, panel = self.state, self.players[self.state.turn].panel
        if state.phase is not Phase.CHOOSING or panel is None:
            return None

        def advise() -> Advice:
            best = computer.advise(state)
            button = PANELS[panel].enter if best.move.bank else PANELS[panel].roll
            note = Note(views.describe_move(best.move).capitalize(), best.reason)
            return Advice(note, numbers_on(panel, best.move.keep) | {button})

        return advise

    def keep_records(self) -> None:
        while self._to_review and self.recorded:
            state, move = self._to_review.pop(0)
            # Written straight into the match: the result may be up before it is known.
            self.stage.services.thinker.submit(self._review, state, move)
        super().keep_records()

    def _review(self, state: State, move: Move) -> None:
        cost, best = computer.regret(state, move)
        if cost > (self.match.slip.cost if self.match.slip else SLIP_THRESHOLD):
            self.match.slip = Slip(cost, views.slip_story(state, self.players, move, best))

    # What is shown.

    def play_lamps(self) -> Lighting:
        state, panel = self.state, self.players[self.state.turn].panel
        if state.phase is Phase.ROLL_OFF:
            return Lighting(ENTERS)
        if panel is None or self.moment or self.match.tumbling:
            return Lighting()
        lit = DARK
        if state.phase is Phase.CHOOSING:
            lit = numbers_on(panel, scoring_faces(state.dice, state.rules))
        # A computer's panel lights only the button that it is about to press.
        move = self._move
        if state.dice_wanted and not (move and move.bank):
            lit |= {PANELS[panel].roll}
        if state.can_bank and (move is None or move.bank):
            lit |= {PANELS[panel].enter}
        return Lighting(lit)

    def introduction(self) -> PageView:
        return views.introduction(self.state)

    def play_view(self) -> FeltView:
        view = views.felt(self.state, self.seats, self._story, self.throw_view(self.state.dice))
        return structs.replace(view, advice=self.advice.note) if self.advice else view

    def hints(self) -> tuple[Hint, ...]:
        return (Hint("ENTER", "Skip"),) if self.state.phase is Phase.ROLL_OFF else super().hints()

    def play_hints(self) -> tuple[Hint, ...]:
        if self.state.phase is Phase.READY:
            return (Hint("ROLL", "Roll six dice"),)
        return (Hint("1-6", "Keep or drop that face"),)

    def result(self) -> ResultView:
        return views.result(self.state, self.match)
