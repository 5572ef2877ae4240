"""How to play Ten Thousand: its pages, and a guided first roll."""

from kiosk.controls import PANELS
from kiosk.display.lamps import numbers_on
from kiosk.display.lessons.views import (
    OR,
    THEN,
    WITH,
    Boxer,
    Button,
    Dice,
    Feeling,
    Keys,
    Points,
    Prop,
    Step,
    Strip,
)
from kiosk.display.views import Faces, Note
from kiosk.engine.game import Game
from kiosk.games.common.guidance import Advice
from kiosk.games.common.lessons import rolling
from kiosk.games.common.practice import Practice
from kiosk.games.ten_thousand.rules import Options, State
from kiosk.games.ten_thousand.scoring import keep_score
from kiosk.sound.lines import Line
from kiosk.text.words import Message, Text, _, spoken

THROW, WINNER = (1, 1, 1, 5, 2, 3), Boxer(0, Feeling.GLAD)
ROLL_ON = spoken("You can roll the rest for more points.")
A_TURN = (
    rolling(THROW),
    Step(
        _("Keep scoring dice: 1-6"),
        spoken("Keep the dice that score. The number buttons pick them."),
        (Keys((1,)), Keys((5,)), THEN, Dice(THROW, kept=4)),
    ),
    Step(_("ROLL for more"), ROLL_ON, (Button.ROLL, THEN, Dice((5, 4), kept=1))),
    Step(
        _("Or ENTER to bank"),
        spoken("Or enter keeps your points safe."),
        (Button.ENTER, THEN, WINNER, Points(1_100)),
    ),
)
LUCK = (
    Step(
        _("Nothing scores? Bust!"),
        Line.BUST,
        (Dice((2, 3, 4, 6), kept=0), WITH, Prop.CROSS),
    ),
    Step(
        _("Those points are lost"),
        spoken("If no dice score, you lose that turn's points."),
        (Points(600), THEN, Boxer(0, Feeling.SAD), Points(0)),
    ),
    Step(
        _("All six kept? Roll again!"),
        spoken("If all six score, you can roll them all again!"),
        (Dice((1, 1, 1, 5, 5, 5), kept=6), THEN, Prop.FLAME, Button.ROLL),
    ),
)


def pages(game: Game, rules: Options) -> list[Strip]:
    return [
        Strip(_("Roll six dice"), A_TURN),
        *_scoring(rules),
        Strip(game.kicker, LUCK),
        Strip(_("Winning"), _winning(rules)),
    ]


def _scoring(rules: Options) -> tuple[Strip, Strip]:
    def worth(caption: Text, line: Message, *keeps: Faces) -> Step:
        cases = (
            (OR, Dice(keep, len(keep)), Prop.ARROW if keeps[1:] else THEN, Points(points))
            for keep in keeps
            if (points := keep_score(keep, rules))
        )
        return Step(caption, line, tuple(each for case in cases for each in case)[1:])

    more = _("One more adds the same"), spoken("Each extra one adds the same again.")
    if rules.doubling:
        more = _("One more doubles it"), spoken("Each extra one doubles the points.")
    small = (
        worth(_("Each 1 and each 5"), spoken("Ones and fives always score."), (1,), (5,)),
        worth(_("Three alike: × 100"), spoken("Three of a kind score too."), (2,) * 3, (6,) * 3),
        worth(_("Three 1s"), spoken("Three ones score even more!"), (1,) * 3),
    )
    pairs = (2, 2, 3, 3, 4, 4), (2, 2, 2, 2, 3, 3)
    big = (
        worth(*more, (2,) * 4, (2,) * 5),
        worth(_("A straight"), spoken("One of each number scores a lot."), (1, 2, 3, 4, 5, 6)),
        worth(_("3 pairs"), spoken("Three pairs score a lot too."), *pairs),
    )
    return Strip(_("What scores"), small), Strip(_("Bigger sets"), big)


def _winning(rules: Options) -> tuple[Step, ...]:
    opening = Step(
        _("First bank: {points} or more", points=rules.opening),
        spoken("The first time, you need this many points."),
        (Points(rules.opening // 5), Prop.CROSS, OR, Points(rules.opening), Prop.TICK),
    )
    last_turn = Step(
        _("At {points}, one last turn", points=rules.goal),
        spoken("Get this many, and everybody else has one last turn."),
        (Boxer(0), Points(rules.goal), THEN, Boxer(1), Button.ROLL),
    )
    behind = Boxer(1, Feeling.SAD), Points(rules.goal // 5)
    highest = Step(
        _("The highest total wins"),
        spoken("The biggest score wins!"),
        (WINNER, Points(rules.goal), WITH, Prop.TROPHY, OR, *behind),
    )
    return *[opening] * bool(rules.opening), last_turn, highest


class TenThousandPractice(Practice[State]):
    """Keep three 1s and a 5, and bank them."""

    faces = THROW

    def guidance(self, state: State) -> Advice:
        if state.can_bank:
            note = Note(_("Lifted dice are kept"), _("ROLL the rest, or ENTER to bank"))
            return Advice(note, frozenset({PANELS[0].enter}), Line.ROLL_OR_BANK)
        if state.keep.count(1) == state.dice.count(1):
            note = Note(_("Not enough to bank"), _("ROLL for more"))
            return Advice(note, frozenset({PANELS[0].roll}), ROLL_ON)
        note = Note(_("Keep the 1s"), _("Press 1 until they all lift"))
        return Advice(note, numbers_on(0, (1,)), spoken("Press one, until all the ones are kept."))

    def praise(self, state: State) -> Text | None:
        return _("{points} in the bank", points=state.scores[0]) if state.history[0] else None


PRACTICE = TenThousandPractice
