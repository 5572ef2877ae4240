"""Steps of How to Play that several games have, and the page for an operation."""

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.making import ALL_NUMBERS, combinations, without
from kiosk.display.lessons.views import (
    OR,
    THEN,
    Button,
    Counters,
    Dice,
    Keys,
    Pad,
    Prop,
    Step,
    Strip,
)
from kiosk.display.views import Faces
from kiosk.games.common.guidance import ROLL_THE_DICE
from kiosk.sound.lines import Line
from kiosk.text.words import _, spoken

#: The most ways of making a number that are shown.
WAYS = 3


def rolling(faces: Faces) -> Step:
    line = spoken("First you roll the dice.")
    return Step(ROLL_THE_DICE.does, line, (Button.ROLL, THEN, Dice(faces)))


def operation_page(key: str, may_copy: bool = True) -> Strip:
    """Its example, from the throw to ENTER. Unless `may_copy`, the dice's numbers may go dark."""
    operation = operation_of(key)
    dice, target = operation.example, operation.answer(*operation.example)
    thrown = Dice(dice, counted=True)
    steps = [
        Step(step.instruction, step.line, (thrown, THEN, Counters(step.counters, step.equation)))
        for step in operation.steps(*dice)
    ]
    lit = ALL_NUMBERS
    if operation.can_be_copied and not may_copy:
        lit = without(lit, dice)
        caption = _("{first} and {second} go dark", first=dice[0], second=dice[1])
        line = spoken("The numbers on the dice go dark.")
        steps.append(Step(caption, line, (Dice(dice), THEN, Pad(lit))))
    if len(steps) == 1:
        steps.insert(0, rolling(dice))
    ways = combinations(lit, target)[:WAYS]
    cases = tuple(each for way in ways for each in (OR, Keys(way), Prop.TICK))[1:]
    line = spoken("You can press any numbers that make {number}.", number=target)
    steps.append(Step(_("Now make {number}", number=target), line, cases))
    entering = Pad(lit, ways[:2][-1]), THEN, Button.ENTER
    return Strip(operation.name, (*steps, Step(_("Now press ENTER"), Line.PRESS_ENTER, entering)))
