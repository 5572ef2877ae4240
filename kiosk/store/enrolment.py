"""From a teacher's list to boxers: which class it is, and who on it is new.

No name is stored, so a child is known only by their letters. Two who share them are counted: a
list with OLI twice, for a class that has one OLI, adds one more.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple
from uuid import uuid4

from kiosk.club.boxers import Card
from kiosk.club.classes import MOST_CLASSES, MOST_IN_A_CLASS, ClassList, SchoolClass
from kiosk.store.classes import add_class, free_number, pictures_for
from kiosk.store.records import Change, Records
from kiosk.store.roster import add_boxer
from kiosk.text.words import Text, _

#: A list is of a class with its name if more than this share of the smaller of the two are on
#: both; and of a class with any name if this share of the larger are.
WITH_ITS_NAME, WITH_ANY_NAME = 0.5, 0.7
#: Fewer children than this may be on both by chance.
FEWEST_TO_TELL = 3
#: A list with a class's name, and at most this share of its size, is of children who join late.
LATECOMERS = 0.25


class Enrolment(NamedTuple):
    """What keeping a list would do, for the teacher to see first."""

    group: SchoolClass
    is_new: bool
    #: The boxers that it would add, and how many on the list have one already.
    joining: tuple[Card, ...]
    known: int
    #: Why it cannot be kept, if it cannot.
    refusal: Text = ""
    #: The letters of everybody on the list, and the ids of the classes that there were.
    listed: tuple[str, ...] = ()
    classes_then: frozenset[str] = frozenset()

    @property
    def change(self) -> Change:
        """Keep it, allowing for what another import has done since it was planned.

        Nobody is given a second boxer, and a child whose picture has been taken gets another. If
        the class has gone, or has no room for them all, nothing is changed.
        """

        def change(records: Records) -> Records:
            group = self.class_in(records) or self.group
            cards = self._still_to_join(records, group)
            if self.refusal or len(records.members(group.id)) + len(cards) > MOST_IN_A_CLASS:
                return records
            if self.is_new:
                records = add_class(group.id, group.name)(records)
            for card in _with_free_pictures(cards, records, group):
                records = add_boxer(card, group.id, card.initials)(records)
            return records

        return change

    def class_in(self, records: Records) -> SchoolClass | None:
        """Its class, if that exists. Another import of the same list may have made it first."""
        if (group := records.school_class(self.group.id)) or not self.is_new:
            return group
        since = [group for group in records.classes if group.id not in self.classes_then]
        return _match([ClassList(self.group.name, self.listed)], since, records).get(0)

    def is_kept_in(self, records: Records) -> bool:
        """Whether its class exists, with a boxer for everybody on the list."""
        group = self.class_in(records)
        return group is not None and not self._still_to_join(records, group)

    def _still_to_join(self, records: Records, group: SchoolClass) -> list[Card]:
        missing = Counter(self.listed) - _letters(records, group)
        cards = []
        for card in self.joining:
            if missing[card.initials] > 0:
                missing[card.initials] -= 1
                cards.append(card)
        return cards


def plan(lists: Iterable[ClassList], records: Records) -> Iterator[Enrolment]:
    """What each of a file's lists would do, in turn. No two of them go into the same class."""
    lists = list(lists)
    found = _match(lists, records.classes, records)
    for place, listed in enumerate(lists):
        enrolment = _plan(listed, records, found.get(place))
        records = enrolment.change(records)
        yield enrolment


def plan_by_name(lists: Iterable[ClassList], records: Records, name: str) -> Enrolment:
    """Put everybody on these lists into the class of this name, or into a new one so named."""
    listed = _as_one(lists, name)
    namesakes = [group for group in records.classes if _is_called(group, name)]

    def shared(group: SchoolClass) -> int:
        return (_letters(records, group) & Counter(listed.children)).total()

    return _plan(listed, records, max(namesakes, key=shared, default=None))


def _as_one(lists: Iterable[ClassList], name: str) -> ClassList:
    return ClassList(name, tuple(letters for listed in lists for letters in listed.children))


def _plan(listed: ClassList, records: Records, found: SchoolClass | None) -> Enrolment:
    number = free_number(records)
    group = found or SchoolClass(uuid4().hex, number or MOST_CLASSES, listed.name)
    there, new = _letters(records, group), []
    for letters in listed.children:
        there[letters] -= 1
        if there[letters] < 0:
            new.append(letters)
    refusal: Text = ""
    if not (found or number):
        refusal = _("There are {most} classes", most=MOST_CLASSES)
    elif len(records.members(group.id)) + len(new) > MOST_IN_A_CLASS:
        refusal = _("A class holds {most}", most=MOST_IN_A_CLASS)
    pictured = zip(new, pictures_for(records, group.id), strict=False)
    cards = tuple(Card(uuid4().hex, *picture, letters) for letters, picture in pictured)
    known, classes = len(listed.children) - len(new), frozenset(c.id for c in records.classes)
    return Enrolment(group, not found, cards, known, refusal, listed.children, classes)


def _with_free_pictures(cards: Sequence[Card], records: Records, group: SchoolClass) -> list[Card]:
    free, wanted = pictures_for(records, group.id), {card.picture for card in cards}
    spare = (picture for picture in free if picture not in wanted)
    return [
        card if card.picture in free else Card(card.id, *next(spare), card.initials)
        for card in cards
    ]


def _letters(records: Records, group: SchoolClass) -> Counter[str]:
    """Of its children, even those who were deleted or moved out: the teacher meant that."""
    members = (b for b in records.everybody if group.id in (b.class_id, b.listed_in))
    return Counter(boxer.listed_as or boxer.card.initials for boxer in members)


def _match(
    lists: Sequence[ClassList], classes: Iterable[SchoolClass], records: Records
) -> dict[int, SchoolClass]:
    """By its place, the class that each list is of, if any. The likest pairs are settled first."""
    letters = {group: _letters(records, group) for group in classes}
    pairs = [
        (likeness, place, group)
        for (place, listed), group in product(enumerate(lists), letters)
        if (likeness := _likeness(listed, letters[group], _is_called(group, listed.name)))
    ]
    found: dict[int, SchoolClass] = {}
    for _rank, place, group in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if place not in found and group not in found.values():
            found[place] = group
    return found


def _likeness(listed: ClassList, there: Counter[str], has_name: bool) -> tuple[int, bool] | None:
    """The name alone will not do: next year's 3B is other children, and this year's is 4B."""
    shared = (there & Counter(listed.children)).total()
    smaller, larger = sorted((there.total(), len(listed.children)))
    is_alike = shared >= max(FEWEST_TO_TELL, WITH_ANY_NAME * larger) or shared == larger > 1
    if has_name:
        is_late = bool(listed.name) and len(listed.children) <= LATECOMERS * there.total()
        is_alike = is_alike or is_late or not there or shared > WITH_ITS_NAME * smaller
    return (shared, has_name) if is_alike else None


def _is_called(group: SchoolClass, name: str) -> bool:
    return group.name.casefold().replace(" ", "") == name.casefold().replace(" ", "")
