"""A child's two graphs: facts mastered, and accuracy. Each is one dark line, so it needs no colour.

Bouts are evenly spaced along the foot, so a point that stands for many is as far on as they are.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, count

from kiosk.club.history import MOST_POINTS, Point
from kiosk.reports import phrases
from kiosk.reports.printed.document import Document
from kiosk.text.words import Text, _, percent

#: In a graph's own units: its width, and the room round its plot for the axes' numbers.
WIDTH, LEFT, RIGHT, ABOVE, BELOW = 800, 92, 36, 18, 42
#: With more points than this, their dots would run together.
MOST_DOTS = 24
ALONG_THE_FOOT = _("bout by bout")


def graphs(document: Document, history: Sequence[Point], height: int) -> str:
    """Both graphs, with their headings. `height` is in units of which they are WIDTH across."""
    points = evened(history)
    top = 2 * round_step(max(point.mastered for point in points), 2)
    facts = _plot(document, points, height, lambda p: p.mastered / top, (0, top // 2, top))
    shares = percent(0), percent(0.5), percent(1)
    accuracy = _plot(document, points, height, lambda p: p.accuracy, shares)
    return "".join(
        f'<figure class="{name}"><figcaption><b>{document.say(title)}</b>'
        f" {document.say(ALONG_THE_FOOT)}</figcaption>{plot}</figure>"
        for name, title, plot in (
            ("mastered", phrases.MASTERED, facts),
            ("accuracy", phrases.ACCURACY, accuracy),
        )
    )


def evened(history: Sequence[Point]) -> list[Point]:
    """Merge the points that are too close to tell apart, as the latest of a long history are.

    >>> [point.bouts for point in evened([Point(170, 0, 0, 0, 0), *[Point(1, 0, 0, 0, 0)] * 10])]
    [170, 3, 3, 4]
    """
    fewest = sum(point.bouts for point in history) // MOST_POINTS
    points: list[Point] = []
    for point in history:
        points.append(points.pop().then(point) if points and points[-1].bouts < fewest else point)
    if len(points) > 1 and points[-1].bouts < fewest:
        points[-2:] = [points[-2].then(points[-1])]
    return points


def round_step(most: int, steps: int) -> int:
    """The smallest round number of which so many steps reach `most`.

    >>> round_step(5, 5), round_step(60, 5), round_step(473, 2)
    (1, 15, 250)
    """
    tenths = 10, 15, 20, 25, 30, 40, 50
    sizes: Iterator[int] = (each * 10**power // 10 for power in count() for each in tenths)
    return next(size for size in sizes if size * steps >= most)


def _plot(
    document: Document,
    points: Sequence[Point],
    height: int,
    share_of: Callable[[Point], float],
    scale: Sequence[Text],
) -> str:
    """`share_of` gives a point's height from 0 to 1, and `scale` names 0, a half and 1."""
    ends = list(accumulate(point.bouts for point in points))
    last, foot = max(5, ends[-1]), height - BELOW

    def x(bout: int) -> int:
        return LEFT + round((WIDTH - LEFT - RIGHT) * bout / last)

    def y(share: float) -> int:
        return foot - round((foot - ABOVE) * min(1, share))

    spots = [(x(end), y(share_of(point))) for end, point in zip(ends, points, strict=True)]
    line = "L".join(f"{across} {down}" for across, down in spots)
    dotted = spots if len(spots) <= MOST_DOTS else spots[-1:]
    dots = "".join(f"M{across} {down}h.1" for across, down in dotted)
    rules = "".join(f"M{LEFT} {y(share)}H{x(last)}" for share in (0.5, 1))
    up_the_side = "".join(
        f'<text x="{LEFT - 12}" y="{y(place / 2) + 8}">{document.say(name)}</text>'
        for place, name in enumerate(scale)
    )
    along_the_foot = "".join(
        f'<text x="{x(bout)}" y="{foot + 32}">{document.say(bout)}</text>'
        for bout in range(0, last + 1, round_step(last, 5))
    )
    return (
        f'<svg viewBox="0 0 {WIDTH} {height}" font-size="24" fill="#10131f">'
        f'<path d="M{spots[0][0]} {foot}L{line}V{foot}" fill="#e3edfb"/>'
        '<g fill="none" stroke="#10131f" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{rules}" stroke-dasharray="3 7"/>'
        f'<path d="M{LEFT} {ABOVE}V{foot}H{x(last)}" stroke-width="2"/>'
        f'<path class="line" d="M{line}" stroke-width="5"/><path d="{dots}" stroke-width="14"/></g>'
        f'<g text-anchor="end">{up_the_side}</g><g text-anchor="middle">{along_the_foot}</g></svg>'
    )
