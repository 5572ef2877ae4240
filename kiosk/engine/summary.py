"""Win rates, scores and game lengths from the outcomes of a simulation."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, median

from kiosk.engine.events import Outcome
from kiosk.engine.simulation import Simulation

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class WinRate:
    """A share of the games from 0 to 1, shared wins split, and its 95 % interval."""

    rate: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Performance:
    """How one computer did over a simulation."""

    name: str
    wins: WinRate
    mean_score: float


@dataclass(frozen=True, slots=True)
class Lengths:
    """How long the games were: in the starter's turns or, if turns are not counted, in throws."""

    mean: float
    median: float
    shortest: int
    longest: int


@dataclass(frozen=True, slots=True)
class Summary:
    """The figures that `kiosk simulate` reports."""

    games: int
    draws: int
    players: tuple[Performance, ...]
    #: Whoever sat in seat 0, which starts in the games that have turns.
    first_seat: WinRate
    length: Lengths


def summarise(simulation: Simulation, results: Sequence[Outcome]) -> Summary:
    def performance(player: int, name: str) -> Performance:
        seats = [simulation.seating(game).index(player) for game in range(len(results))]
        played = list(zip(results, seats, strict=True))
        wins = win_rate([_share(result, seat) for result, seat in played])
        return Performance(name, wins, fmean(result.scores[seat] for result, seat in played))

    lengths = [result.turns[0] if result.turns else result.throws for result in results]
    return Summary(
        games=len(results),
        draws=sum(len(result.winners) > 1 for result in results),
        players=tuple(performance(*named) for named in enumerate(simulation.players)),
        first_seat=win_rate([_share(result, 0) for result in results]),
        length=Lengths(fmean(lengths), median(lengths), min(lengths), max(lengths)),
    )


def win_rate(shares: Sequence[float]) -> WinRate:
    """Wilson's interval, which holds up near 0 and 1. Shared wins only make it cautious."""
    games, rate = len(shares), fmean(shares)
    centre = (games * rate + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(games * rate * (1 - rate) + _Z**2 / 4) / (games + _Z**2)
    return WinRate(rate, max(0.0, centre - reach), min(1.0, centre + reach))


def _share(result: Outcome, seat: int) -> float:
    return (seat in result.winners) / len(result.winners)
