"""What one boxer has achieved, and what it might practise next."""

from kiosk.arithmetic.facts import ON_DICE, Fact
from kiosk.arithmetic.mastery import IN_A_ROW, Grade, grade, is_weak
from kiosk.club import career
from kiosk.club.belts import BELTS, Belt
from kiosk.club.boxers import Boxer
from kiosk.club.ladder import GYMS, Gym


def bouts(boxer: Boxer) -> int:
    return sum(point.bouts for point in boxer.history)


def titles(boxer: Boxer) -> list[Gym]:
    """The gyms whose titles it has won, the lowest first."""
    return [gym for gym in GYMS if career.has_won(boxer, gym)]


def belts(boxer: Boxer) -> list[Belt]:
    """Those that it has won outside Career, the first won first."""
    return [BELTS[key] for key in boxer.belts if key in BELTS]


def to_practise(boxer: Boxer) -> list[Fact]:
    """The facts that are worth practising, the most pressing first.

    Those lately missed come before those that were slow, and the latest asked first. After them
    come the facts of its gym that are not fluent yet.
    """
    pace, known = boxer.card.help.pace, dict(boxer.memory)
    weak = [fact for fact in reversed(known) if is_weak(known[fact], pace)]
    weak.sort(key=lambda fact: None not in known[fact][-IN_A_ROW:])
    if not career.is_placed(boxer):
        return weak
    gym = career.practice_gym(boxer)
    # Try-outs ask some that are far beyond a child, and to miss those is no weakness.
    beyond = {fact for higher in GYMS[gym.place + 1 :] for fact in higher.own_facts}
    due = (fact for fact in weak if fact.operation in ON_DICE or fact not in beyond)
    coming = (fact for fact in gym.facts if grade(known.get(fact, ()), pace) is not Grade.FLUENT)
    return list(dict.fromkeys((*due, *coming)))
