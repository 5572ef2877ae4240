"""A small school with one child of every kind, and ways to read the papers that are made of it."""

import io
from dataclasses import replace
from html.parser import HTMLParser

import openpyxl

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import Answer, remember
from kiosk.club import career
from kiosk.club.boxers import Career, Tally
from kiosk.club.classes import SchoolClass
from kiosk.club.history import Point
from kiosk.club.ladder import GYMS
from kiosk.reports.labels import Kind, Label
from kiosk.reports.papers import Papers
from kiosk.store.records import Records
from kiosk.store.scores import Score
from tests.classroom import MISS, QUICK, pupil, whole_class

OAK, ELM = SchoolClass("oak-id", 2, "3B"), SchoolClass("elm-id", 10, "4A")
#: Three fluent facts and one weak one.
ANSWERS = {(1, high): [QUICK, QUICK] for high in (1, 2, 3)} | {(5, 6): [MISS]}


def child(number, initials, school_class=OAK, right=None, bouts=5, gym=None, **more):
    """One who has had `bouts` of ten sums, with so many right; or, with no `right`, none."""
    boxer = pupil(number, initials, {} if right is None else ANSWERS)
    history = () if right is None else tuple(Point(1, 10, right, right, n) for n in range(bouts))
    at = Career() if gym is None else Career(GYMS[gym].key)
    class_id = school_class.id if school_class else ""
    boxer = replace(boxer, class_id=class_id, history=history, career=at, **more)
    return replace(boxer, card=career.dressed(boxer.card, boxer.belts))


ADA = child(0, "ADA", right=10, gym=4, belts=(GYMS[3].belt, "rookie"), tally=Tally(7, 2))
BEN = child(9, "BEN", right=4, gym=3, code=(4, 7))
CLE = child(18, "CLE", right=8, gym=4)
DEV = child(27, "DEV")
KIM = child(0, "KIM", ELM, right=8)
KIM = replace(KIM, card=KIM.card._replace(id="kim-id"))
UMA = child(44, "UMA", None, right=8)
SCHOOL = Records(classes=(OAK, ELM), boxers=(ADA, BEN, CLE, DEV, KIM, UMA))


def speaking(code, records=SCHOOL):
    return replace(records, settings=replace(records.settings, language=code))


class Page(HTMLParser):
    """The words that a page shows, in order."""

    def __init__(self, source):
        super().__init__()
        self.words, self._is_style = [], False
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self._is_style = tag == "style"

    def handle_data(self, data):
        self.words += [data.strip()] if data.strip() and not self._is_style else []


def source_of(kind, records=SCHOOL, class_id=None):
    return Papers(records).make(Label(kind, class_id)).decode()


def words_of(kind, records=SCHOOL, class_id=None):
    return Page(source_of(kind, records, class_id)).words


def pieces_of(kind, records=SCHOOL, each="sheet"):
    """The words of each sheet, or of each card."""
    return [
        Page(part).words for part in source_of(kind, records).split(f'<div class="{each}">')[1:]
    ]


def workbook_of(records=SCHOOL, class_id=None):
    return openpyxl.load_workbook(io.BytesIO(Papers(records).make(Label(Kind.WORKBOOK, class_id))))


def every_paper(code):
    """Each paper's kind with each of its words, for schools that between them need every message.

    The only letters that the children and their classes bring are WWW.
    """
    six_sums = [Answer(Fact("addition", 1, high), QUICK) for high in range(1, 7)]
    troubled = replace(BEN, memory=remember(BEN.memory, six_sums))
    champion = replace(ADA, belts=tuple(gym.belt for gym in GYMS))
    decorated = replace(whole_class()[0], tally=Tally(1, 0))
    kinds = ADA, *[troubled] * 3, DEV, UMA, champion, decorated, replace(KIM, tally=Tally(1, 0))
    boxers = tuple(
        replace(boxer, card=boxer.card._replace(id=str(number), initials="WWW"))
        for number, boxer in enumerate(kinds)
    )
    full = Records(
        classes=(OAK._replace(name=""), ELM._replace(name="WWW")),
        boxers=boxers,
        scores=(Score("game/0", "main-event-addition", 9, None, "WWW"),),
    )
    for school in (full, Records(boxers=boxers[-2:-1]), Records()):
        records = speaking(code, school)
        for kind in set(Kind) - {Kind.WORKBOOK}:
            yield from ((kind, words) for words in words_of(kind, records))
        for sheet in workbook_of(records):
            cells = (cell for row in sheet.values for cell in row if isinstance(cell, str))
            yield from ((Kind.WORKBOOK, words) for words in (sheet.title, *cells))
