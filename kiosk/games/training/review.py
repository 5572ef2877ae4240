"""What got better in a bout."""

from collections.abc import Sequence

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.mastery import LONG, Grade, Times, fluent, grade, is_quick
from kiosk.club.seats import Seat
from kiosk.display.views import Gain, ResultView, Standing, Theme
from kiosk.games.common.teaching import WELL_DONE, Praise
from kiosk.games.training.rules import State
from kiosk.text.words import Text, _, counted

#: An answer is quicker if it took no more than this share of the time before.
QUICKER = 0.75


def gains(state: State) -> tuple[Gain, ...]:
    before, found = dict(state.before), []
    for fact, times in sorted(state.memory):
        earlier = before.get(fact, ())
        was, now = (grade(each, state.pace) is Grade.FLUENT for each in (earlier, times))
        if times != earlier and not was and (now or _is_better(times, state.pace)):
            found.append(Gain(fact, now))
    return tuple(sorted(found, key=lambda gain: not gain.fluent))


def _is_better(times: Times, pace: float) -> bool:
    """Whether the last answer was right where there was none or a miss, or was much quicker."""
    *_, previous, last = None, *times
    if last is None or previous is None:
        return last is not None and last < LONG  # which a hint, or the bell, counts as
    return last <= QUICKER * previous or (is_quick(last, pace) and not is_quick(previous, pace))


def praise(state: State) -> Praise:
    if state.right and state.right == state.tries:
        return Praise.ALL_CORRECT
    if state.right and gains(state):
        return Praise.GETTING_BETTER
    did_well = state.right and state.right >= WELL_DONE * state.tries
    return Praise.WELL_PLAYED if did_well else Praise.GOOD_TRY


def result(state: State, seats: Sequence[Seat]) -> ResultView:
    score = counted("{count} sum right", "{count} sums right", state.right)
    verdict = praise(state)
    did_well = verdict is not Praise.GOOD_TRY
    standings = (Standing(seats[0], score, _details(state), did_well),)
    return ResultView(
        verdict.headline, Theme.GYM, standings, celebrate=did_well, gains=gains(state)
    )


def _details(state: State) -> tuple[Text, ...]:
    stars, total = fluent(state.memory, state.mode, state.pace), len(FACTS[state.mode])
    return (_("{stars} of {total} stars", stars=stars, total=total),)
