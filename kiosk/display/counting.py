"""What a Counting has on its ten-frames at an instant, for either kind of screen to draw."""

from typing import NamedTuple

from kiosk.arithmetic.facts import Fact, operation_of
from kiosk.arithmetic.operation import Mark, Step
from kiosk.display.timeline import Timeline
from kiosk.display.views import Counting, Faces
from kiosk.text.words import Text, _, as_sum

ACROSS, FRAME = 5, 10
#: Seconds from one counter being put down, or crossed out, to the next.
ONE_BY_ONE = 0.09


class Pile(NamedTuple):
    """Some counters, and the number that is written beside them."""

    #: With None for a counter that is still to be put down.
    marks: tuple[Mark | None, ...]
    total: str


class Layout(NamedTuple):
    """What is on the board at one instant."""

    headline: Text
    #: The working so far, a line for each step.
    working: tuple[str, ...]
    dice: Pile
    entry: Pile | None = None


def layout_now(counting: Counting, time: Timeline) -> Layout:
    """The last step holds all the working, so it is the only one shown with reduced motion."""
    operation, dice, since = operation_of(counting.operation), counting.dice, counting.since
    steps = operation.steps(*dice)
    reached = len(steps)
    for number, seconds in enumerate(counting.step_seconds, 1):
        if not time.calm and time.is_before(since + seconds):
            reached = number
            break
        since += seconds
    step = steps[reached - 1]
    marks = _counters(step, since, time)
    if not counting.target_shown:
        return Layout(operation.counting, (f"{operation.written(*dice)} = ?",), Pile(marks, "?"))
    working = tuple(each.equation for each in steps[:reached])
    layout = Layout(step.instruction, working, Pile(marks, str(step.result)))
    if reached < len(steps):
        return layout
    return _compared(layout, counting.entry, Fact.of(operation.key, dice))


def _counters(step: Step, since: float, time: Timeline) -> tuple[Mark | None, ...]:
    """They are put down one by one from the first, or crossed out one by one from the last."""
    before, after = step.counters_before, step.counters
    if not before:
        down = _done(time, since, len(after))
        return *after[:down], *[None] * (len(after) - down)
    changes = sum(old is not new for old, new in zip(before, after, strict=True))
    untouched = len(after) - _done(time, since, changes)
    return before[:untouched] + after[untouched:]


def _done(time: Timeline, since: float, count: int) -> int:
    if time.calm or time.now >= since + ONE_BY_ONE * count:
        return count
    return min(count, 1 + time.beat(ONE_BY_ONE, since))


def _compared(layout: Layout, entry: Faces, fact: Fact) -> Layout:
    entered, target = sum(entry), fact.target
    if not entered:
        return layout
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
    return layout._replace(headline=headline, entry=Pile(marks, str(entered)))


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
    """The most cells that any step of the sum takes up."""
    steps = operation_of(counting.operation).steps(*counting.dice)
    return max(len(step.counters) for step in steps)
