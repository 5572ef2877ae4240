"""What a player's first try at a roll tells of how well they know that sum."""

from kiosk.club.facts import LONG, Answer, Fact
from kiosk.engine.events import Played
from kiosk.games.knockout.rules import Enter, Fault, State


def answer(played: Played, after: State, seat: int, hinted: bool) -> Answer | None:
    """None unless this action settled it, and the player had the sum to do."""
    before: State = played.before
    corner = before.corners[seat]
    if not before.is_thinking(seat) or corner.entry or before.help(seat).show_target:
        return None
    fact = Fact.of(before.rules.mode, before.dice)
    if played.action != Enter(seat):
        return Answer(fact, None) if after.corners[seat].fault is Fault.TOO_SLOW else None
    if corner.told and _rival_took(before, seat) <= before.help(seat).pace:
        return None  # neither credit for copying, nor blame for having a quick rival
    if fact.is_spelt_by(corner.picks):
        return None  # the entry is wrong, but they knew the sum
    if sum(corner.picks) != before.target:
        return Answer(fact, None)
    if before.interrupted and not hinted:
        return None
    return Answer(fact, LONG if hinted else played.at - before.thrown_at)


def _rival_took(state: State, seat: int) -> float:
    return state.corners[1 - seat].entered_at - state.thrown_at
