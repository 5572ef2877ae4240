"""Asking, teaching and praising a sum, in any game that has them."""

from enum import Enum

from kiosk.arithmetic.facts import operation_of
from kiosk.arithmetic.hints import Aid
from kiosk.arithmetic.operation import Step
from kiosk.display.views import Counting, Hint
from kiosk.engine.dice import Dice
from kiosk.sound import lines
from kiosk.sound.lines import Line
from kiosk.sound.voice import speech
from kiosk.text.words import Message, _

PICK, KNOCK_THEM_OUT = Hint("1-9", _("Pick")), Hint("ENTER", _("Knock them out"))
#: Alone, the share of tries that must be right for a party.
WELL_DONE = 0.6
#: Seconds for a line of a worked sum, in a language that cannot speak it.
SILENT_LINE = 2.0


class Praise(Enum):
    """How somebody who played alone has done: a headline, and the announcer's line."""

    ALL_CORRECT = _("All correct!"), Line.EVERY_SUM
    GETTING_BETTER = _("Getting better!"), Line.GETTING_BETTER
    WELL_PLAYED = _("Well played!"), Line.WELL_PLAYED
    GOOD_TRY = _("Good try!"), Line.GOOD_TRY

    def __init__(self, headline: Message, line: Message) -> None:
        self.headline, self.line = headline, line


def hint(operation: str, dice: Dice, aid: Aid, since: float, language: str) -> Counting:
    """The dice as counters: to be counted at the first hint, and worked through after that."""
    if aid > Aid.COUNTERS:
        return worked_through(operation, dice, (), since, language)
    return Counting(operation, dice, (), False, since)


def worked_through(
    operation: str, dice: Dice, entry: tuple[int, ...], since: float, language: str
) -> Counting:
    """The sum step by step, beside any entry that missed it. Each step waits for the announcer."""
    *earlier, _last = operation_of(operation).steps(*dice)
    spoken = ([speech(line, language) for line in _lines(step)] for step in earlier)
    seconds = tuple(sum(said.seconds if said else SILENT_LINE for said in step) for step in spoken)
    return Counting(operation, dice, entry, True, since, seconds)


def _lines(step: Step) -> list[Message]:
    return [step.tip, step.line] if step.tip else [step.line]


def narration(counting: Counting) -> list[Message]:
    """What the announcer says over the counters: no more than they show."""
    operation = operation_of(counting.operation)
    if not counting.target_shown:
        return [operation.spoken_counting]
    said = [line for step in operation.steps(*counting.dice) for line in _lines(step)]
    surplus = sum(counting.entry) - operation.answer(*counting.dice)
    return [*said, lines.out_by(surplus)] if counting.entry and surplus else said
