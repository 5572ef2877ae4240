"""What each printed paper says, and what it must not."""

import re
from dataclasses import replace

import pytest

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.mastery import Answer, remember
from kiosk.club.boxers import Tally
from kiosk.club.history import Point, extended
from kiosk.club.ladder import GYMS
from kiosk.reports import standing
from kiosk.reports.labels import OF_EACH_CLASS, Kind
from kiosk.reports.printed import graphs
from kiosk.store import remote
from kiosk.store.records import Records
from kiosk.store.roster import delete_boxers
from tests.classroom import MISS, QUICK, SLOW
from tests.club import press
from tests.papers.school import (
    ADA,
    BEN,
    CLE,
    DEV,
    KIM,
    OAK,
    SCHOOL,
    UMA,
    child,
    pieces_of,
    source_of,
    speaking,
    words_of,
)
from tests.playing import scene

each_paper = pytest.mark.parametrize("kind", OF_EACH_CLASS)
WEAK_FACT = re.compile(r"5 ?\+ ?6")


def alone(boxer):
    return replace(SCHOOL, boxers=(boxer,))


@each_paper
def test_one_class_has_nobody_of_another_and_nobody_who_is_deleted(kind):
    source = source_of(kind, delete_boxers([CLE.card.id])(SCHOOL), OAK.id)
    assert [name for name in ("ADA", "BEN", "CLE", "KIM", "UMA") if name in source] == [
        "ADA",
        "BEN",
    ]


@each_paper
def test_names_stay_text(kind):
    odd = replace(ADA, card=ADA.card._replace(initials="<u>"))
    records = Records(classes=(OAK._replace(name='</title>"&lt'),), boxers=(odd,))
    shown = " ".join(words_of(kind, records))
    assert "<u>" in shown and shown.count('</title>"&lt') >= 2


@each_paper
def test_a_cabinet_with_no_classes_does_not_speak_of_them(kind):
    assert "No class" not in source_of(kind, Records(boxers=(UMA,)))


@pytest.mark.parametrize(
    ("kind", "title"),
    list(
        zip(
            OF_EACH_CLASS,
            ("Klassenbericht", "Seiten für Eltern", "Urkunden", "Anmeldekarten"),
            strict=True,
        )
    ),
)
def test_it_is_in_the_cabinets_language(kind, title):
    source = source_of(kind, speaking("de"))
    assert '<html lang="de">' in source and f"<title>{title}</title>" in source


@pytest.mark.parametrize("kind", [Kind.REPORT, Kind.OVERVIEW, Kind.PARENTS, Kind.CERTIFICATES])
def test_only_a_card_depends_on_a_code(kind):
    assert source_of(kind, alone(BEN)) == source_of(kind, alone(replace(BEN, code=())))


@each_paper
def test_each_picture_is_in_the_file_once(kind):
    source = source_of(kind)
    drawings = dict(re.findall(r'\.(p\d+) \{ background-image: url\("(.*)"\)', source))
    used = re.findall(r'<i class="(p\d+)', source)
    assert len(set(drawings.values())) == len(drawings) < len(used)
    assert set(used) == set(drawings)


@each_paper
def test_a_search_for_initials_finds_none_in_the_art_or_the_font(kind):
    assert set(re.findall("[A-Z]{3}", source_of(kind, alone(ADA)))) == {"ADA"}


class TestTheReport:
    def test_it_opens_on_needs_and_then_has_each_child(self):
        words = iter(words_of(Kind.REPORT, class_id=OAK.id))
        in_order = (
            *("3B", "For the teacher alone: it shows what each child finds hard."),
            *("Needs help", "BEN", "Only 40% right", "Ready for more", "ADA"),
            *("Too few answers to tell:", "DEV.", "Hardest facts"),
            *("ADA", "Facts mastered", "Right first time", "5+6!", "BEN", "CLE"),
            *("No sums answered yet", "DEV"),
        )
        assert [each for each in in_order if each not in words] == []

    def test_the_hardest_facts_are_those_of_each_class(self):
        six_sums = [Answer(Fact("addition", 1, high), QUICK) for high in range(1, 7)]
        troubled = (replace(b, memory=remember(b.memory, six_sums)) for b in (ADA, BEN, CLE))
        shown = " ".join(words_of(Kind.OVERVIEW, replace(SCHOOL, boxers=(*troubled, KIM))))
        oak, elm = shown.split("4A")
        assert "5 + 6 = 11 3 of 3" in oak and "None stands out" in elm


class TestGraphs:
    def lines(self, history):
        """Of each graph, its points as shares of the plot's width and height."""
        source = source_of(Kind.PARENTS, alone(replace(ADA, history=history)))
        top, foot, right = map(int, re.search(r'"M92 (\d+)V(\d+)H(\d+)" stroke-w', source).groups())
        return [
            [
                (round((int(x) - 92) / (right - 92), 2), round((foot - int(y)) / (foot - top), 2))
                for x, y in map(str.split, line.split("L"))
            ]
            for line in re.findall('class="line" d="M([^"]*)"', source)
        ]

    def test_a_point_is_as_far_along_as_the_bouts_that_it_stands_for(self):
        mastered, accuracy = self.lines((Point(9, 90, 45, 0, 10), Point(1, 10, 10, 0, 40)))
        assert (mastered, accuracy) == ([(0.9, 0.25), (1, 1)], [(0.9, 0.5), (1, 1)])

    @pytest.mark.parametrize("bouts", [1, 5, 60, 1000])
    def test_no_bout_is_lost_and_the_line_stays_inside(self, bouts):
        history = ()
        for bout in range(bouts):
            history = extended(history, Point(1, 10, bout % 11, 0, bout * 473 // 999))
        points = graphs.evened(history)
        assert sum(point.bouts for point in points) == bouts
        assert points[-1].mastered == history[-1].mastered
        for line in self.lines(history):
            assert len(line) == len(points)
            assert all(0 < across <= 1 and 0 <= up <= 1 for across, up in line)


class TestParents:
    def test_a_childs_sheet_is_the_same_whoever_else_is_in_the_class(self):
        by_itself = [pieces_of(Kind.PARENTS, alone(boxer))[0] for boxer in SCHOOL.boxers]
        assert pieces_of(Kind.PARENTS) == by_itself

    def test_it_has_what_the_child_has_done_and_what_to_practise(self):
        shown = " ".join(pieces_of(Kind.PARENTS)[0])
        assert "Name 3 Facts mastered 2 Belts 7 Wins 2 Cups" in shown
        assert "Now in gym 5: Adding to 10." in shown
        sums = re.findall(r"\d+ \+ \d+ = \d+", shown)
        assert sums[0] == "5 + 6 = 11" and len(set(sums)) == 6

    def test_a_miss_comes_before_a_slow_answer_and_a_try_outs_far_sum_not_at_all(self):
        missed, slow, far = Fact("addition", 1, 2), Fact("addition", 1, 3), GYMS[-1].own_facts[0]
        answers = [Answer(missed, MISS), Answer(slow, SLOW), Answer(far, MISS)]
        facts = standing.to_practise(replace(CLE, memory=remember((), answers)))
        assert facts == [missed, slow, *GYMS[4].facts]


class TestCertificates:
    @pytest.mark.parametrize(
        ("boxer", "honours"),
        [
            (DEV, ["Member of the club"]),
            (replace(BEN, memory=()), ["5 bouts fought"]),
            (BEN, ["3 facts mastered", "5 bouts fought"]),
            (replace(DEV, tally=Tally(1, 1)), ["1 cup won", "1 match won"]),
            (
                ADA,
                [
                    "Champion: Bonds to 10",
                    "2 cups won",
                    "Belt: Rookie · Bronze",
                    "3 facts mastered",
                ],
            ),
            (replace(DEV, belts=(GYMS[-1].belt,)), ["Champion: 12 times table"]),
            (replace(DEV, belts=tuple(gym.belt for gym in GYMS)), ["Champion of every gym"]),
        ],
    )
    def test_it_names_only_what_was_earned(self, boxer, honours):
        heading = ["Dice Kiosk · 3B", "Certificate", boxer.card.initials, "Name"]
        assert pieces_of(Kind.CERTIFICATES, alone(boxer)) == [
            [*heading, *honours, "Date", "Signed"]
        ]

    def test_the_boxer_wears_what_it_has_won(self):
        bare = replace(ADA, card=ADA.card._replace(gear=()))
        assert source_of(Kind.CERTIFICATES, alone(ADA)) != source_of(Kind.CERTIFICATES, alone(bare))


class TestCards:
    @pytest.mark.parametrize(
        ("boxers", "presses"),
        [
            ((CLE, KIM), [9, 3, 2, 3, 3]),
            ((BEN, KIM), [9, 3, 2, 2, 2, 4, 7]),
            ((KIM, CLE), [9, 3, 9, 2, 1, 1]),
            ((UMA,), [9, 3, 6, 5]),
            ((UMA, CLE), [9, 3, 9, 6, 5]),
            ((UMA, KIM), [9, 3, 9, 9, 6, 5]),
        ],
    )
    def test_the_presses_find_the_boxer_on_the_cabinet(self, boot, data, boxers, presses):
        records, initials = replace(SCHOOL, boxers=boxers), boxers[0].card.initials
        (card,) = (words for words in pieces_of(Kind.CARDS, records, "card") if initials in words)
        assert [int(word) for word in card if word.isdigit()] == presses
        remote.change(data, lambda _empty: records)
        press(cab := boot(), "p1", *presses)
        assert scene(cab) == "boxer" and initials in cab.text("hdmi")

    def test_a_code_is_on_its_owners_flap_alone(self):
        ada, ben, *_others = source_of(Kind.CARDS).split('<div class="card">')[1:]
        assert re.findall(r"<b>(\d)</b>", ben.partition('class="flap"')[2]) == ["4", "7"]
        assert 'class="flap"' not in ada

    @pytest.mark.parametrize(("code", "on_each_sheet"), [((), [8, 2, 1]), ((1, 2), [6, 4, 1])])
    def test_each_class_begins_a_sheet(self, code, on_each_sheet):
        ten = tuple(child(number, "ADA", code=code) for number in range(10))
        sheets = pieces_of(Kind.CARDS, replace(SCHOOL, boxers=(*ten, KIM)))
        assert [sheet.count("Find mine") for sheet in sheets] == on_each_sheet


@pytest.mark.parametrize("kind", [Kind.CERTIFICATES, Kind.CARDS])
def test_what_classmates_may_see_has_no_weak_fact_and_no_accuracy(kind):
    assert WEAK_FACT.search(" ".join(words_of(Kind.REPORT)))
    shown = " ".join(words_of(kind))
    assert not WEAK_FACT.search(shown) and "%" not in shown
