"""The last hint in Main Event: the move with the lowest expected total, and why it is best."""

from kiosk.arithmetic.making import Numbers, without
from kiosk.games.knockout.rules import State
from kiosk.games.knockout.solver import Aim, best_way, match_chance
from kiosk.text.words import Message, _


def advise(state: State, seat: int) -> tuple[Numbers, Message]:
    best = best_way(state.corners[seat].numbers, state.ways(seat), state.rules.mode, Aim.LOW_SCORE)
    return best, _reason(state, seat, best)


def _reason(state: State, seat: int, best: Numbers) -> Message:
    numbers, mode = state.corners[seat].numbers, state.rules.mode
    others = [way for way in state.ways(seat) if way != best]
    if best == numbers:
        return _("That is a KNOCKOUT!")
    if not others:
        return _("It is the only way to make it")
    if all(max(best) > max(way) for way in others):
        return _("Big numbers are hard to use later")
    chance = match_chance(without(numbers, best), mode)
    if all(chance > match_chance(without(numbers, way), mode) + 1e-9 for way in others):
        return _("What is left fits the most rolls")
    return _("It leaves the lowest score on average")
