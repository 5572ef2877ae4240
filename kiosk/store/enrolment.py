"""From a teacher's list to boxers: which class it is, and who on it is new.

No name is stored, so a child is known only by their letters. Two who share them are counted: a
list with OLI twice, for a class that has one OLI, adds one more.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from uuid import uuid4

from kiosk.club.boxers import COLOURS, LOOKS, Card
from kiosk.club.classes import MOST_CLASSES, MOST_IN_A_CLASS, ClassList, SchoolClass
from kiosk.store.classes import add_class, free_number
from kiosk.store.records import Change, Records, together
from kiosk.store.roster import add_boxer
from kiosk.text.words import Text, _

#: A list is of a class with its name if more than this share of the smaller of the two are on
#: both; and of a class with any name if this share of the larger are.
WITH_ITS_NAME, WITH_ANY_NAME = 0.5, 0.7
#: Each look and each colour comes round as seldom as it can, so that classmates look unalike.
_IN_TURN = [(LOOKS[n % len(LOOKS)], COLOURS[n % len(COLOURS)]) for n in range(72)]


class Enrolment(NamedTuple):
    """What keeping a list would do, for the teacher to see first."""

    group: SchoolClass
    is_new: bool
    #: The boxers that it would add, and how many on the list have one already.
    joining: tuple[Card, ...]
    known: int
    #: Why it cannot be kept, if it cannot.
    refusal: Text = ""

    @property
    def change(self) -> Change:
        """Whoever has been given a boxer meanwhile, by another import, is not given a second."""

        def change(records: Records) -> Records:
            if self.refusal or (self.is_new and _class_of(self._as_list, records)):
                return records
            boxers = (add_boxer(card, self.group.id, card.initials) for card in self.joining)
            made = [add_class(self.group.id, self.group.name)] * self.is_new
            return together(*made, *boxers)(records)

        return change

    @property
    def _as_list(self) -> ClassList:
        return ClassList(self.group.name, tuple(card.initials for card in self.joining))


def plan(lists: Iterable[ClassList], records: Records, into: str = "") -> Iterator[Enrolment]:
    """What each of these lists would do, in turn. `into` is the id of a class, if that is given."""
    for listed in lists:
        enrolment = _plan(listed, records, records.school_class(into) or _class_of(listed, records))
        records = enrolment.change(records)
        yield enrolment


def _plan(listed: ClassList, records: Records, found: SchoolClass | None) -> Enrolment:
    number = free_number(records)
    group = found or SchoolClass(uuid4().hex, number or MOST_CLASSES, listed.name)
    there, new = _letters(records, group), []
    for letters in listed.children:
        there[letters] -= 1
        new += [letters] * (there[letters] < 0)
    free = set(records.free_pictures(group.id))
    pictures = (picture for picture in _IN_TURN if picture in free)
    cards = (Card(uuid4().hex, *at, letters) for letters, at in zip(new, pictures, strict=False))
    enrolment = Enrolment(group, not found, tuple(cards), len(listed.children) - len(new))
    if not (found or number):
        return enrolment._replace(refusal=_("There are {most} classes", most=MOST_CLASSES))
    if len(records.members(group.id)) + len(new) > MOST_IN_A_CLASS:
        return enrolment._replace(refusal=_("A class holds {most}", most=MOST_IN_A_CLASS))
    return enrolment


def _letters(records: Records, group: SchoolClass) -> Counter[str]:
    """Of its children, even those in Deleted: the teacher took them out on purpose."""
    members = (boxer for boxer in records.everybody if boxer.class_id == group.id)
    return Counter(boxer.listed_as or boxer.card.initials for boxer in members)


def _class_of(listed: ClassList, records: Records) -> SchoolClass | None:
    """The name alone will not do: next year's 3B is other children, and this year's is 4B."""
    found = []
    for group in records.classes:
        there = _letters(records, group)
        shared = (there & Counter(listed.children)).total()
        smaller, larger = sorted((there.total(), len(listed.children)))
        has_its_name = group.name.casefold() == listed.name.casefold()
        is_alike = has_its_name and (not smaller or shared > WITH_ITS_NAME * smaller)
        if is_alike or shared >= WITH_ANY_NAME * larger:
            found.append((shared, has_its_name, group))
    return max(found)[-1] if found else None
