"""Counts as rows beside their targets, and as text."""

from collections.abc import Callable, Iterator, Sequence
from statistics import mean, median
from typing import NamedTuple

from kiosk.bench.measure import FRAME_MS, percentile
from tools.arm_bench.job import HDMI_RATE, OLED_RATE, Counts, Drawn, Played, Response

#: After this long, an answer no longer seems the button's doing.
INSTANT_MS = 100
OLED_FRAME_MS = 1000 / OLED_RATE

Statistic = Callable[[Sequence[float]], float]


class Row(NamedTuple):
    what: str
    #: None where that side cannot be measured.
    value: float | None
    unit: str
    #: The most that the value may be.
    target: float | None = None

    @property
    def missed(self) -> bool:
        return self.target is not None and (self.value or 0) > self.target


def _p99(samples: Sequence[float]) -> float:
    return percentile(samples, 0.99)


#: For each part, its rows: a name, how its times are summed up, and what a player would feel.
RESPONSES: dict[str, list[tuple[str, Statistic, float]]] = {
    "press": [
        ("Press, pin to lamp: median", median, FRAME_MS),
        ("Press, pin to lamp: worst", max, INSTANT_MS),
    ],
    "oled": [
        ("OLED update, drawn and sent: median", median, OLED_FRAME_MS),
        ("OLED update, drawn and sent: worst", max, INSTANT_MS),
    ],
    "decision": [("First computer decision", max, INSTANT_MS)],
}


def rows(counts: Counts) -> Iterator[Row]:
    if film := counts.film:
        drawing = [frame.drawing for frame in film.drawn]
        yield Row("Frame, drawing thread: median", median(drawing), "M", 3)
        yield Row("Frame, drawing thread: 99th percentile", _p99(drawing), "M", 8)
        yield Row("Frame, drawing thread: worst", max(drawing), "M", 16)
        yield Row("Frame, other threads: mean", mean(f.others for f in film.drawn), "M")
        yield Row("Frames over 16.7 M", 100 * mean(cost > FRAME_MS for cost in drawing), "%")
        yield from _supply(film.drawn)
    for part, responses in counts.responses.items():
        times = list(map(_total, responses))
        for what, statistic, target in RESPONSES[part]:
            yield Row(what, statistic(times), "ms", target)


def _supply(frames: Sequence[Drawn]) -> Iterator[Row]:
    """The first picture's wait is left out of these, since it is part of starting up."""
    uploads = [frame.uploaded for frame in frames if frame.uploaded is not None]
    _first, *waits = [frame.waited for frame in frames if frame.waited is not None] or [0]
    megabytes = sum(uploads) / len(waits) / 1e6 if waits else None
    yield Row("Uploaded for each frame: mean", megabytes, "MB", 0.08)
    yield Row(
        "Frames that waited for sprites", 100 * mean(map(bool, waits)) if waits else None, "%"
    )
    yield Row("Their wait: median", _waited(median, waits), "ms")
    yield Row("Their wait: worst", _waited(max, waits), "ms")


def _waited(statistic: Statistic, refreshes: Sequence[int]) -> float | None:
    return FRAME_MS * statistic(some) if (some := list(filter(None, refreshes))) else None


def table(sides: dict[str, Counts]) -> str:
    """In Markdown, with a column for each side. The targets are for the last."""
    lines = [["What", *sides, "Target"]]
    for across in zip(*map(rows, sides.values()), strict=True):
        values = (_amount(row.value, row.unit) for row in across)
        lines.append([across[-1].what, *values, _target(across[-1])])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def coverage(side: str, film: Played) -> str:
    """What the frames' rows rest on."""
    drawn = f"{len(film.drawn):,} frames drawn"
    if film.sampled == film.filmed:
        return f"{side}: {drawn}, of {film.filmed:,} filmed."
    return (
        f"{side} is sampled: {drawn}, of {film.sampled:,} in evenly spread stretches "
        f"of the {film.filmed:,} filmed."
    )


def worst(counts: Counts, how_many: int) -> Iterator[str]:
    """The dearest frames and the slowest responses, and where they came."""
    if counts.film:
        yield "\nWorst frames:"
        for frame in sorted(counts.film.drawn, reverse=True)[:how_many]:
            when = f"frame {frame.frame}, {frame.frame / HDMI_RATE:.2f} s into the film"
            yield f"{frame.drawing:8.1f} M   {frame.view}, {when}"
        if waiting := [frame for frame in counts.film.drawn if frame.waited]:
            yield "\nLongest waits for sprites:"
        for frame in sorted(waiting, key=lambda frame: -(frame.waited or 0))[:how_many]:
            yield f"{frame.waited:5} refreshes  {frame.view}, frame {frame.frame}"
    for part, responses in counts.responses.items():
        yield f"\nWorst of {len(responses):,}, {part}:"
        for response in sorted(responses, key=_total, reverse=True)[:how_many]:
            waiting = f", of which {response.wait:.1f} ms is waiting" if response.wait else ""
            yield f"{_total(response):8.1f} ms  {response.what}{waiting}"


def _total(response: Response) -> float:
    return response.work + response.wait


def _target(row: Row) -> str:
    if row.target is None:
        return ""
    return f"{row.target:.3g} {row.unit}" + (", **missed**" if row.missed else "")


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"
