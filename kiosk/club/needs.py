"""Who in a class needs help, and who is ready for more. No reason names a fact."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from kiosk.club import career
from kiosk.club.boxers import Boxer
from kiosk.club.history import Point, as_one
from kiosk.club.ladder import GYMS
from kiosk.text.words import Text, Wordings, _, counted, percent

#: The fewest of the latest bouts, and of answers, to go by. A slow child's bouts have few answers.
LATELY, ENOUGH = 5, 20
#: Shares of right answers: too few, and enough to be called right.
SHAKY, SOUND = 0.7, 0.9
#: Of the right answers: fewer quick ones than this is slow, and more than this is ready for more.
SLOW, QUICK = 0.3, 0.8
#: The bouts with no fact gained that are a standstill.
STANDSTILL = 10
#: How many gyms below the class's middle child is far behind.
FAR_BEHIND = 3


NEEDS_HELP, READY_FOR_MORE = _("Needs help"), _("Ready for more")


class Remark(NamedTuple):
    """One line for the teacher, about one child."""

    boxer: Boxer
    why: Text


class Needs(NamedTuple):
    """What a teacher should know first. Each list has the most pressing at its head."""

    help: list[Remark]
    more: list[Remark]
    #: Those who have answered too few sums for anything to be said.
    unknown: list[Boxer]


def needs_of(boxers: Sequence[Boxer]) -> Needs:
    places = [career.practice_gym(boxer).place for boxer in boxers if career.is_placed(boxer)]
    middle, needs = int(median(places or [0])), Needs([], [], [])
    for boxer in sorted(boxers, key=lambda boxer: _lately(boxer).accuracy):
        if _lately(boxer).asked < ENOUGH:
            needs.unknown.append(boxer)
        elif why := next(_worries(boxer, middle), None):
            needs.help.append(Remark(boxer, why))
        elif why := next(_strengths(boxer), None):
            needs.more.insert(0, Remark(boxer, why))
    return needs


def _lately(boxer: Boxer) -> Point:
    history = tuple(boxer.history)
    spans = (as_one(history[-count:]) for count in range(LATELY, len(history)))
    return next((span for span in spans if span.asked >= ENOUGH), as_one(history))


def _worries(boxer: Boxer, middle: int) -> Iterator[Text]:
    lately = _lately(boxer)
    if lately.accuracy < SHAKY:
        share = percent(lately.accuracy)
        yield Wordings(_("Only {share} right", share=share), share)
    if (
        career.is_placed(boxer)
        and (gyms := middle - career.practice_gym(boxer).place) >= FAR_BEHIND
    ):
        yield Wordings(counted("{count} gym behind", "{count} gyms behind", gyms), _("Behind"))
    if lately.quick < SLOW * lately.right:
        yield Wordings(_("Slow to answer"), _("Slow"))
    mastered = [point.mastered for point in boxer.history[-STANDSTILL - 1 :]]
    if len(mastered) > STANDSTILL and max(mastered) == mastered[0] and lately.accuracy < SOUND:
        yield Wordings(_("No gain in {bouts} bouts", bouts=STANDSTILL), _("Stuck"))


def _strengths(boxer: Boxer) -> Iterator[Text]:
    lately, gym = _lately(boxer), career.home_gym(boxer)
    if career.has_won(boxer, GYMS[-1]):
        yield Wordings(_("Has won the last gym"), _("Finished!"))
    if career.is_placed(boxer) and career.next_kind(boxer, gym) is career.Kind.TITLE:
        yield Wordings(_("Title fight earned"), _("Title"))
    if lately.accuracy >= SOUND and lately.quick >= QUICK * lately.right:
        share = percent(lately.accuracy)
        yield Wordings(_("{share} right, and quick", share=share), _("Quick"))
