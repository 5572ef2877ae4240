"""How long Champ takes to decide: before its tables are made, and after."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from typing import Any

from kiosk.bench.drawing import BLIT, time_a_blit
from kiosk.bench.measure import Measure, timed
from kiosk.bench.process import fresh_python
from kiosk.engine.match import Match
from kiosk.engine.rules import Level, Plan, Setup
from kiosk.games.catalogue import GAMES, with_cards

WARM_GAMES = 5
#: A hint comes from the same tables, and one that takes longer no longer seems the button's doing.
INSTANT_MS = 100


class _TimedMatch(Match[Any]):
    times: list[float]

    def question(self, seat: int, rng: Random | None = None) -> Callable[[], Plan]:
        took, plan = timed(super().question(seat, rng))
        self.times.append(took)
        return lambda: plan


def decision_times(key: str, seed: int) -> list[float]:
    """The milliseconds of each decision as Champ plays itself."""
    game, setup = GAMES[key], Setup(key, (Level.CHAMP, Level.CHAMP))
    match = _TimedMatch(game, setup, game.first_state(setup, roll_off=False), seed)
    match.times = []
    match.play_out(Random(seed))
    return match.times


def thinking() -> Iterator[Measure]:
    contests = [key for key, game in with_cards().items() if not game.is_for_one]
    cold = max(map(_slowest_in_a_fresh_process, contests))
    yield Measure("First, cold computer decision", cold, "ms", INSTANT_MS, "what feels instant", 1)

    warm, blits = [], []
    for game in contests:
        decision_times(game, seed=0)
        for seed in range(1, 1 + WARM_GAMES):
            warm += decision_times(game, seed)
            blits.append(time_a_blit(10))
    yield Measure("Slowest computer decision", max(warm), "ms", median(blits), BLIT, 30)


def _slowest_in_a_fresh_process(game: str) -> float:
    """Of its whole first game, in case a table is first needed later than the first move."""
    code = f"from {__name__} import decision_times; print(max(decision_times({game!r}, 0)))"
    return float(fresh_python(code))
