"""What a Counting has on its ten-frames at an instant, for either kind of screen to draw."""

from typing import NamedTuple

from kiosk.arithmetic.facts import Fact, operation_of
from kiosk.arithmetic.operation import Array, Mark, NumberLine, Step
from kiosk.display.timeline import Timeline
from kiosk.display.views import Counting, Faces
from kiosk.text.words import Text, _, as_sum

ACROSS, FRAME = 5, 10
#: Seconds from one counter being put down, or crossed out, to the next.
ONE_BY_ONE = 0.09
#: The same for hops along a number line.
HOP = 0.35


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
    #: The picture, in place of `dice`, and when it appeared.
    figure: NumberLine | Array | None = None
    since: float = 0.0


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
    layout = Layout(
        step.instruction, working, Pile(marks, str(step.result)), None, step.figure, since
    )
    if reached < len(steps) or not counting.entry:
        return layout
    return _compared(layout, counting.entry, Fact.of(operation.key, dice))


def _counters(step: Step, since: float, time: Timeline) -> tuple[Mark | None, ...]:
    """They are put down one by one from the first, or crossed out one by one from the last."""
    before, after = step.counters_before, step.counters
    if len(before) < len(after):
        down = len(before) + _done(time, since, len(after) - len(before))
        return *after[:down], *[None] * (len(after) - down)
    changes = sum(old is not new for old, new in zip(before, after, strict=True))
    untouched = len(after) - _done(time, since, changes)
    return before[:untouched] + after[untouched:]


def hops_made(line: NumberLine, since: float, time: Timeline) -> int:
    """Hops of one are made one by one. Of longer ones, only the last is new."""
    hops = len(line.stops) - 1
    return _done(time, since, hops, HOP) if abs(line.stops[-1] - line.stops[0]) == hops else hops


def ticks(line: NumberLine) -> range:
    """The numbers that are marked on it: one beyond the hops each way, and at least seven."""
    low = max(0, min(line.stops) - 1 - max(0, 4 - max(line.stops) + min(line.stops)) // 2)
    return range(low, max(low + 7, max(line.stops) + 2))


def _done(time: Timeline, since: float, count: int, each: float = ONE_BY_ONE) -> int:
    if time.calm or time.now >= since + each * count:
        return count
    return min(count, 1 + time.beat(each, since))


def _compared(layout: Layout, entry: Faces, fact: Fact) -> Layout:
    entered, target = sum(entry), fact.target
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
