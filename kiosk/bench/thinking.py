"""How long Champ takes to decide: before its tables are made, and after."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import TypeVar

from kiosk.bench.drawing import BLIT, blit_timer, off_screen
from kiosk.bench.measure import Measure, timed
from kiosk.bench.process import fresh_python
from kiosk.games.knockout import Mode, Rules
from kiosk.games.scoring import STANDARD
from kiosk.strategy.knockout_player import answer
from kiosk.strategy.levels import Level
from kiosk.strategy.simulation.playout import play_knockout, play_ten_thousand
from kiosk.strategy.ten_thousand_player import choose

T = TypeVar("T")

GAMES = ("ten-thousand", "main-event", "head-to-head")
WARM_GAMES = 5
#: A hint comes from the same tables, and one that takes longer no longer seems the button's doing.
INSTANT_MS = 100


def decision_times(game: str, seed: int) -> list[float]:
    """The milliseconds of each decision as Champ plays itself."""
    times = []

    def champ(decide: Callable[..., T], *question: object) -> T:
        *position, rng = question
        took, decision = timed(decide, *position, Level.CHAMP, rng)
        times.append(took)
        return decision

    if game == "ten-thousand":
        play_ten_thousand(STANDARD, [partial(champ, choose)] * 2, seed)
    else:
        rules = Rules(Mode.ADDITION, players=2, race=game == "head-to-head")
        play_knockout(rules, [partial(champ, answer)] * 2, seed)
    return times


def thinking() -> Iterator[Measure]:
    cold = max(map(_slowest_in_a_fresh_process, GAMES))
    yield Measure("First, cold computer decision", cold, "ms", INSTANT_MS, "what feels instant", 1)

    blit, warm, blits = blit_timer(off_screen()), [], []
    for game in GAMES:
        decision_times(game, seed=0)
        for seed in range(1, 1 + WARM_GAMES):
            warm += decision_times(game, seed)
            blits += [blit() for _ in range(10)]
    yield Measure("Slowest computer decision", max(warm), "ms", median(blits), BLIT, 30)


def _slowest_in_a_fresh_process(game: str) -> float:
    """Of its whole first game, in case a table is first needed later than the first move."""
    code = f"from {__name__} import decision_times; print(max(decision_times({game!r}, 0)))"
    return float(fresh_python(code))
