"""A boxer's long lists, kept as the text that they are stored as until somebody looks at them.

A full school knows a quarter of a million facts. To unpack them all would double the time to start,
and take more memory than the rest of the cabinet's data.

A memory is terse: `+34:x,25` is 3 + 4, missed and then made in 2.5 s. A fact's two numbers are in
hexadecimal, so `x7c` is 7 × 12.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from types import GenericAlias
from typing import Annotated, Any, Generic, NamedTuple, TypeVar
from weakref import ref

import msgspec
from msgspec import Meta

from kiosk.arithmetic.facts import FACTS, OPERATIONS, Fact
from kiosk.arithmetic.mastery import KEPT, LONG, Trace
from kiosk.club.boxers import Best, Bout, Boxer, Career, Tally
from kiosk.club.history import Point
from kiosk.games.catalogue import personal_tables
from kiosk.store import limits
from kiosk.store.limits import Reader

T = TypeVar("T")

#: Enough for a teacher to look through one class.
MOST_UNPACKED = 128


class Packing(NamedTuple, Generic[T]):
    """How one kind of list is written, and read again with every value checked."""

    write: Callable[[Iterable[T]], str]
    read: Callable[[object, Reader], Iterable[T]]


class Packed(Sequence[T]):
    """A list as its text. It behaves as a tuple of the values in it that are in range."""

    __slots__ = ("__weakref__", "_packing", "_unpacked", "text")

    def __init__(self, packing: Packing[T], text: object) -> None:
        self._packing, self.text = packing, text
        self._unpacked: tuple[tuple[T, ...], list[str]] | None = None

    @property
    def _values(self) -> tuple[T, ...]:
        return (self._unpacked or self._unpack())[0]

    @property
    def flaws(self) -> list[str]:
        """A line for each value that is out of range."""
        return (self._unpacked or self._unpack())[1]

    def _unpack(self) -> tuple[tuple[T, ...], list[str]]:
        """Its values are kept until it is gone, or until too many others have been unpacked."""
        reader = Reader()
        self._unpacked = unpacked = tuple(self._packing.read(self.text, reader)), reader.flaws
        _lately_unpacked.append(ref(self))
        if len(_lately_unpacked) > MOST_UNPACKED:
            reference = _lately_unpacked.popleft()
            if (oldest := reference()) is not None:
                oldest._unpacked = None
        return unpacked

    def __getitem__(self, place: Any) -> Any:
        return self._values[place]

    def __iter__(self) -> Iterator[T]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Packed):
            return self.text == other.text or self._values == other._values
        return self._values == other

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        return repr(self._values)


_lately_unpacked: deque[ref[Packed[Any]]] = deque()


def _pack(packing: Packing[T], values: Sequence[T]) -> Packed[T]:
    return values if isinstance(values, Packed) else Packed(packing, packing.write(values))


def lists_of(boxer: Boxer) -> dict[str, Packed[Any]]:
    """Each of a boxer's long lists, packed, by the name of its field."""
    return {name: _pack(packing, getattr(boxer, name)) for name, packing in PACKINGS.items()}


def packed(boxer: Boxer) -> Boxer:
    """The same boxer, in less memory."""
    lists: dict[str, Any] = lists_of(boxer)
    return replace(boxer, **lists)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@cache
def _code(fact: Fact) -> str:
    return f"{OPERATIONS[fact.operation].code}{fact.first:x}{fact.second:x}"


@cache
def _tenths(seconds: float | None) -> str:
    return "x" if seconds is None else str(round(seconds * 10))


_FACTS = {_code(fact): fact for facts in FACTS.values() for fact in facts}
_TIMES = {_tenths(s): s for s in (None, *(tenths / 10 for tenths in range(int(LONG * 10) + 1)))}
_List = Annotated[list[object], Meta(max_length=100)]


def _write_traces(traces: Iterable[Trace]) -> str:
    return " ".join(f"{_code(fact)}:{','.join(map(_tenths, times))}" for fact, times in traces)


def _read_traces(text: object, reader: Reader, fewest: int = 1) -> Iterator[Trace]:
    unseen = dict(_FACTS)
    for written in reader.take("a boxer's answers", text, str, "").split():
        code, _, listed = written.partition(":")
        times = listed.split(",") if listed else []
        if code in unseen and fewest <= len(times) <= KEPT and _TIMES.keys() >= set(times):
            yield Trace(unseen.pop(code), tuple(_TIMES[time] for time in times))
        else:
            reader.refuse("a boxer's answers", written)


def _read_best(stored: object, reader: Reader) -> Best | None:
    """One in a table that this build does not have is kept."""
    named = reader.take("a boxer's best", stored, tuple[limits.ShortText, object, object], ())
    if not named:
        return None
    score, turns = limits.of_score(personal_tables().get(named[0]))
    best = reader.take("a boxer's best", stored, GenericAlias(tuple, (str, score, turns)), ())
    return Best(*best) if best else None


def _read_bests(text: object, reader: Reader) -> Iterable[Best]:
    bests: dict[str, Best] = {}
    for stored in reader.take_json("a boxer's bests", text, _List, list[object]()):
        if best := _read_best(stored, reader):
            bests.setdefault(best.table, best)
    return bests.values()


def _read_history(text: object, reader: Reader) -> Iterable[Point]:
    return map(Point._make, reader.take_json("a boxer's history", text, limits.History, ()))


def _write_bouts(bouts: Iterable[Bout]) -> str:
    def terse(bout: Bout) -> tuple[object, ...]:
        places, traces = zip(*bout.traces, strict=True) if bout.traces else ((), ())
        return *bout[:4], places, _write_traces(traces), *bout[5:]

    return as_json(list(map(terse, bouts)))


def _read_bouts(text: object, reader: Reader) -> Iterator[Bout]:
    bouts: Any = reader.take_json("a boxer's latest games", text, limits.Bouts, ())
    for key, game, asked, right, places, written, table, best, belts, career, tally in bouts:
        traces = tuple(zip(places, _read_traces(written, reader, fewest=0), strict=False))
        was = best and _read_best(best, reader), belts, Career(*career), Tally(*tally)
        yield Bout(key, game, asked, right, traces, table, *was)


def _write_json(values: Iterable[object]) -> str:
    return as_json(list(values))


#: By the field of a boxer, which is also the name of its column.
PACKINGS: dict[str, Packing[Any]] = {
    "memory": Packing(_write_traces, _read_traces),
    "bests": Packing(_write_json, _read_bests),
    "history": Packing(_write_json, _read_history),
    "latest": Packing(_write_bouts, _read_bouts),
}
