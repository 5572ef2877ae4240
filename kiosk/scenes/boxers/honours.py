"""What a boxer has won: its own page, and the celebration of anything new."""

from collections.abc import Iterator

from kiosk.arithmetic.mastery import fluent
from kiosk.club.belts import BELTS, Belt
from kiosk.club.boxers import Best, Boxer, Card
from kiosk.club.classes import SchoolClass, presses_for
from kiosk.club.seats import LEVEL_NAMES
from kiosk.club.words import belt_name, name_of, picture_name
from kiosk.display.views import AwardView, BeltView, BoxerView, Likeness, Note, Row
from kiosk.games.catalogue import personal_tables
from kiosk.scenes.top_scores import describe
from kiosk.text.words import Text, _, counted


def own_page(boxer: Boxer, group: SchoolClass | None = None) -> BoxerView:
    card, coming = boxer.card, _next_belt(boxer)
    belts = (_drawn(belt, key in boxer.belts, belt is coming) for key, belt in BELTS.items())
    bests = (best for key in personal_tables() if (best := boxer.best(key)))
    return BoxerView(
        Likeness.of(card),
        name_of(card),
        picture_name(card),
        presses_for(card, group),
        tuple(belts),
        Note(belt_name(coming), _goal(boxer, coming)) if coming else Note(_("Every belt won!")),
        tuple(map(_row, bests)),
        boxer.tally,
    )


def celebrations(card: Card, belts: tuple[str, ...], best: Best | None) -> Iterator[AwardView]:
    boxer, name = Likeness.of(card), name_of(card)
    for belt in (BELTS[key] for key in belts):
        yield AwardView(boxer, name, _("A new belt!"), Row(belt_name(belt)), _drawn(belt))
    if best:
        yield AwardView(boxer, name, _("Your best ever!"), _row(best))


def _drawn(belt: Belt, won: bool = True, coming: bool = False) -> BeltView:
    return BeltView(belt.metal, belt.mode or belt.key, won, coming)


def _row(best: Best) -> Row:
    return Row(personal_tables()[best.table].name, describe(best))


def _next_belt(boxer: Boxer) -> Belt | None:
    """The one for sums that is nearest; after all those, the easiest rival's."""
    unwon = [belt for key, belt in BELTS.items() if key not in boxer.belts]
    return min(unwon, key=lambda belt: (not belt.mode, _sums_to_go(boxer, belt)), default=None)


def _sums_to_go(boxer: Boxer, belt: Belt) -> int:
    """At least one, since a belt is given only as a game ends."""
    known = fluent(boxer.memory, belt.mode, boxer.card.help.pace) if belt.mode else 0
    return max(1, belt.facts - known)


def _goal(boxer: Boxer, belt: Belt) -> Text:
    if belt.mode is None:
        return _("Beat the {rival}", rival=LEVEL_NAMES[belt.key])
    return counted(
        "{count} more sum to learn", "{count} more sums to learn", _sums_to_go(boxer, belt)
    )
