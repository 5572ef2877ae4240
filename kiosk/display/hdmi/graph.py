"""Everybody's score, turn by turn. Each line has its own dashes and marker, as well as a colour."""

from functools import lru_cache

from kiosk.display.badges import BADGES
from kiosk.display.hdmi.palette import EDGE, SEATS
from kiosk.display.hdmi.svg import Art, dyed, spelt, together

#: The dashes of each line of the graph, by its seat's look.
DASHES = ("none", "18 8", "5 6", "none", "18 6 5 6", "10 10")
MARKS_A_LINE = 4

Point = tuple[float, float]


@lru_cache(maxsize=1)
def plot(histories: tuple[tuple[int, tuple[int, ...]], ...], width: float, height: float) -> Art:
    """Make a graph of everybody's score, turn by turn.

    `histories` are looks and their scores. The first is on top, and the origin at the foot.
    """
    turns = max(len(scores) for _, scores in histories)
    top = max(1, *(max(scores) for _, scores in histories))
    lines, marks = [line([(0, -height), (0, 0), (width, 0)], spelt(EDGE))], []
    for look, scores in reversed(histories):
        points = [
            (width * n / turns, -height * score / top) for n, score in enumerate((0, *scores))
        ]
        lines.append(line(points, spelt(SEATS[look]), DASHES[look]))
        # Each look's marks come at their own places, so that lines which coincide show them all.
        shares = ((n + (look + 1) / 7) / MARKS_A_LINE for n in range(MARKS_A_LINE))
        marks += [_marker(look).at(*_along(points, share), 0.8) for share in shares]
    return together(*lines, *marks)


@lru_cache(maxsize=len(DASHES))
def key(look: int) -> Art:
    """A sample of a player's line, 76 units long."""
    sample = line([(-38, 0), (38, 0)], spelt(SEATS[look]), DASHES[look])
    return together(sample, _marker(look))


def _marker(look: int) -> Art:
    return dyed(f"markers/{BADGES[look]}", SEATS[look])


def _along(points: list[Point], share: float) -> Point:
    step, rest = divmod(share * (len(points) - 1), 1)
    (x, y), (next_x, next_y) = points[int(step) : int(step) + 2]
    return x + (next_x - x) * rest, y + (next_y - y) * rest


def line(points: list[Point], colour: str, dashes: str = "none") -> Art:
    path = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    markup = (
        f'<path d="M{path}" fill="none" stroke="{colour}" stroke-width="5"'
        f' stroke-linejoin="round" stroke-dasharray="{dashes}"/>'
    )
    xs, ys = zip(*points, strict=True)
    return Art(markup, min(xs) - 3, min(ys) - 3, max(xs) + 3, max(ys) + 3)
