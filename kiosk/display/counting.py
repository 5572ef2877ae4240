"""What a Counting has on its ten-frames at an instant, for either kind of screen to draw."""

from enum import Enum, auto
from typing import NamedTuple

from kiosk.club.facts import ADDITION, SUBTRACTION, WHOLE, Fact
from kiosk.display.timeline import Timeline
from kiosk.display.views import Counting, Faces
from kiosk.text.words import Text, _, as_sum

ACROSS, FRAME = 5, 10
#: Seconds from one counter being put down, or crossed out, to the next.
ONE_BY_ONE = 0.09


class Mark(Enum):
    FIRST_DIE = auto()
    SECOND_DIE = auto()
    #: Of the twelve: those that are left, and those taken away by each die.
    LEFT = auto()
    FIRST_TAKEN = auto()
    SECOND_TAKEN = auto()
    #: Of an entry: those that were wanted, those over, and the places that it did not fill.
    ENTERED = auto()
    EXTRA = auto()
    MISSING = auto()


class Pile(NamedTuple):
    #: With None for a counter that is still to be put down.
    marks: tuple[Mark | None, ...]
    total: str


class Step(NamedTuple):
    headline: Text
    #: The working so far: one line, or two once the dice have been taken from twelve.
    working: tuple[str, ...]
    dice: Pile
    entry: Pile | None


def step_now(counting: Counting, time: Timeline) -> Step:
    """The last step holds all the working, so it is the only one shown with reduced motion."""
    first, second = counting.dice
    total, shown = first + second, counting.target_shown
    taking_from = counting.since + counting.first_step
    added = f"{as_sum(counting.dice)} = {total if shown else '?'}"
    if not counting.subtraction or (not time.calm and time.is_before(taking_from)):
        marks = (Mark.FIRST_DIE,) * first + (Mark.SECOND_DIE,) * second
        down = _done(time, counting.since, total)
        pile = Pile((*marks[:down], *[None] * (total - down)), str(total) if shown else "?")
        step = Step(_("Add up the dice") if shown else _("Count the dots"), (added,), pile, None)
        if counting.subtraction:
            return step._replace(headline=_("Add up the dice"))
        return _compared(step, counting.entry, Fact.of(ADDITION, counting.dice))
    left, gone = WHOLE - total, _done(time, taking_from, total)
    taken = (Mark.FIRST_TAKEN,) * first + (Mark.SECOND_TAKEN,) * second
    pile = Pile((Mark.LEFT,) * (WHOLE - gone) + taken[total - gone :], str(left) if shown else "?")
    if not shown:
        working = f"{WHOLE} − ({as_sum(counting.dice)}) = ?"
        return Step(_("Count what is left"), (working,), pile, None)
    step = Step(_("Take the dice from 12"), (added, f"{WHOLE} − {total} = {left}"), pile, None)
    return _compared(step, counting.entry, Fact.of(SUBTRACTION, counting.dice))


def _done(time: Timeline, since: float, count: int) -> int:
    if time.calm or time.now >= since + ONE_BY_ONE * count:
        return count
    return min(count, 1 + time.beat(ONE_BY_ONE, since))


def _compared(step: Step, entry: Faces, fact: Fact) -> Step:
    entered, target = sum(entry), fact.target
    if not entered:
        return step
    over, short = entered - target, target - entered
    marks = (Mark.ENTERED,) * min(entered, target) + (Mark.EXTRA,) * over + (Mark.MISSING,) * short
    headline = _("Right, but taken")
    if fact.is_spelt_by(entry):
        written = as_sum(entry, tight=True)
        headline = _("{sum} is {total}, not {target}", sum=written, total=entered, target=target)
    elif over > 0:
        headline = _("{number} too many", number=over)
    elif short > 0:
        headline = _("{number} too few", number=short)
    return step._replace(headline=headline, entry=Pile(marks, str(entered)))


def frames(places: int) -> list[int]:
    """The columns of each ten-frame. After the first, the last has only those that it needs.

    >>> frames(3), frames(12), frames(27)
    ([5], [5, 2], [5, 5, 5])
    """
    later = range(FRAME, places, FRAME)
    return [ACROSS, *(min(ACROSS, places - start) for start in later)]


def cells(pile: Pile) -> list[tuple[int, int, int, Mark | None]]:
    """Each cell's frame, row and column, and what is in it."""
    marks = dict(enumerate(pile.marks))
    return [
        (frame, row, column, marks.get(FRAME * frame + ACROSS * row + column))
        for frame, columns in enumerate(frames(len(pile.marks)))
        for row in range(2)
        for column in range(columns)
    ]


def most_places(counting: Counting) -> int:
    """That the dice take up, in any step."""
    return WHOLE if counting.subtraction else sum(counting.dice)
