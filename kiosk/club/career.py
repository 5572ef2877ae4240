"""A boxer's way up the ladder: what it knows, which bout is next, and what a bout changes."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import mastered
from kiosk.club.boxers import Boxer, Card, Career
from kiosk.club.ladder import BY_KEY, GYMS, Gym
from kiosk.club.placing import MOST_TRY_OUTS, Search, has_shown
from kiosk.club.wardrobe import GEAR

#: Somebody who has got this many of a gym's facts right, with no miss, can have its title fight.
SHORT_CUT = 8
_PRIZES = {gym.belt: gym.prize for gym in GYMS}


class Kind(StrEnum):
    """What a bout is for."""

    #: To find a newcomer's gym.
    TRY_OUT = auto()
    SPARRING = auto()
    TITLE = auto()


class Result(NamedTuple):
    """What a career needs to be told of a bout, besides the answers."""

    kind: Kind
    gym: str
    knockout: bool
    #: Whether most of its sums were right. If not, any that seem known were only lucky.
    mostly_right: bool
    search: Search | None = None


def known(boxer: Boxer, gym: Gym) -> set[Fact]:
    """The facts of a gym that are mastered, going by the child's usual time at that gym."""
    ours = set(gym.facts)
    return mastered((trace for trace in boxer.memory if trace[0] in ours), boxer.card.help.pace)


def stars(boxer: Boxer, gym: Gym) -> int:
    return dict(boxer.career.stars).get(gym.key, 0)


def has_won(boxer: Boxer, gym: Gym) -> bool:
    return gym.belt in boxer.belts


def home_gym(boxer: Boxer) -> Gym:
    """Where a boxer is: or, until it has been placed, the lowest that it could be."""
    return BY_KEY.get(boxer.career.gym) or GYMS[search_for(boxer).low]


def practice_gym(boxer: Boxer) -> Gym:
    """How far it has really got: the first gym, from its own on, with stars still to win.

    That is where it spars in class practice, which has no title fights to move it up.
    """
    above = GYMS[home_gym(boxer).place :]
    return next((gym for gym in above if stars(boxer, gym) < gym.stars_needed), GYMS[-1])


def is_open(boxer: Boxer, gym: Gym) -> bool:
    """Whether the child may choose it: it is won, or no higher than their own."""
    return is_placed(boxer) and (gym.place <= home_gym(boxer).place or has_won(boxer, gym))


def is_placed(boxer: Boxer) -> bool:
    return boxer.career.gym in BY_KEY


def search_for(boxer: Boxer) -> Search:
    between = boxer.career.between
    return Search(*between) if between else Search.after(boxer.memory)


def next_kind(boxer: Boxer, gym: Gym) -> Kind:
    """What a bout at this gym would be. A lost title fight has to be earned again."""
    is_ready = stars(boxer, gym) >= gym.stars_needed or has_shown(boxer.memory, gym, SHORT_CUT, 1)
    # Whoever the teacher has sent back to a gym climbs out by winning its title again.
    is_way_up = boxer.career.gym == gym.key and gym is not GYMS[-1]
    is_wanted = is_way_up or not has_won(boxer, gym)
    is_due = is_ready and is_wanted and boxer.career.lost_at != gym.key
    return Kind.TITLE if is_due else Kind.SPARRING


def after(boxer: Boxer, result: Result) -> Boxer:
    """The boxer once a bout has ended. Its answers must be in its memory already."""
    knockouts = boxer.career.knockouts + result.knockout
    boxer = replace(boxer, career=boxer.career._replace(knockouts=knockouts))
    if result.search:
        return _tried_out(boxer, result.search)
    gym, career = BY_KEY[result.gym], boxer.career
    is_title = result.kind is Kind.TITLE
    now_known = len(known(boxer, gym))
    if is_title and not result.knockout:
        career = career._replace(lost_at=gym.key)
    elif career.lost_at == gym.key and now_known >= gym.stars_needed:
        career = career._replace(lost_at="")
    if result.mostly_right and now_known > stars(boxer, gym):
        career = career._replace(stars=tuple((dict(career.stars) | {gym.key: now_known}).items()))
    boxer = replace(boxer, career=career)
    return _crowned(boxer, gym) if is_title and result.knockout else boxer


def moved(boxer: Boxer, gym: Gym) -> Boxer:
    """The boxer at this gym, with no more try-outs to come."""
    return replace(boxer, career=at_gym(boxer.career, gym))


def at_gym(career: Career, gym: Gym) -> Career:
    return career._replace(gym=gym.key, try_outs=0, between=None)


def dressed(card: Card, belts: Iterable[str]) -> Card:
    """The card, wearing what these belts have brought."""
    worn = {GEAR[prize]: prize for prize in filter(None, map(_PRIZES.get, belts))}
    return card._replace(gear=tuple(worn.values()))


def _tried_out(boxer: Boxer, search: Search) -> Boxer:
    if is_placed(boxer):  # by the teacher, meanwhile
        return boxer
    try_outs = boxer.career.try_outs + 1
    if search.is_done or try_outs >= MOST_TRY_OUTS:
        return moved(boxer, GYMS[search.low])
    between = search.low, search.high
    return replace(boxer, career=boxer.career._replace(try_outs=try_outs, between=between))


def _crowned(boxer: Boxer, gym: Gym) -> Boxer:
    """A title at its own gym moves it up to the next that it has not won."""
    belts = tuple(dict.fromkeys((*boxer.belts, gym.belt)))
    boxer = replace(boxer, card=dressed(boxer.card, belts), belts=belts)
    if boxer.career.gym != gym.key:
        return boxer
    return moved(boxer, next((up for up in GYMS[gym.place :] if not has_won(boxer, up)), GYMS[-1]))
