"""The changes that can be made to the boxers."""

from contextlib import closing

from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.arithmetic.facts import FACTS, Fact
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import PACES, Answer
from kiosk.club.boxers import MOST_BOXERS, Best, Boxer, Card
from kiosk.store import schema
from kiosk.store.erasing import end_game, erase_boxers
from kiosk.store.files import connect, file_of, image_of
from kiosk.store.records import PICTURES, Deleted, Records, together
from kiosk.store.roster import (
    add_boxer,
    bring_back,
    credit,
    delete_boxers,
    next_to_come_back,
    rename_boxer,
    renaming_to_undo,
    set_help,
    undo_renaming,
)
from tests.club import crowd

CARDS = crowd(MOST_BOXERS)
ANN, BOB = Card("ann", "cat", "red", "ANN"), Card("bob", "cat", "blue", "BOB")
TWO = Records(boxers=(Boxer(ANN), Boxer(BOB)))
FULL = Records(boxers=tuple(map(Boxer, CARDS)))
SEVEN_FLUENT = [Answer(fact, 5.0) for fact in FACTS["addition"][:7]] * 2


def undo_boxers(records):
    """As the operator's Undo does."""
    if renaming_to_undo(records):
        return undo_renaming(records)
    return bring_back(boxer.card.id for boxer in next_to_come_back(records))(records)


def ann_after(*changes):
    return together(*changes)(TWO).boxer("ann")


def test_nobody_joins_with_anothers_picture_or_id_or_a_full_club():
    assert add_boxer(ANN._replace(id="new"))(TWO) == TWO
    assert add_boxer(ANN._replace(look="cap"))(TWO) == TWO
    assert add_boxer(Card("new", *PICTURES[-1]))(FULL) == FULL


def test_a_change_to_nobody_changes_nothing_and_spares_the_undo():
    records = delete_boxers(["bob"])(TWO)
    for change in (
        credit("cy", SEVEN_FLUENT),
        set_help("cy", Help(pace=3)),
        rename_boxer("bob", "B"),
        rename_boxer("ann", "ANN"),
        delete_boxers(["bob"]),
    ):
        assert change(records) == records


def test_a_best_gives_way_only_to_a_better_one_in_its_own_table():
    low, lower, quick = (
        Best("main-event-addition", 20),
        Best("main-event-addition", 19),
        Best("ten-thousand", 10_000, 9),
    )
    slow = quick._replace(score=12_000, turns=10)
    ann = ann_after(*(credit("ann", [], best) for best in (low, quick, lower, low, slow)))
    assert set(ann.bests) == {lower, quick}


def test_a_belt_is_won_once_at_the_boxers_own_pace_and_never_lost():
    misses = [answer._replace(seconds=None) for answer in SEVEN_FLUENT]
    games = (credit("ann", answers, beaten=["rookie"]) for answers in (SEVEN_FLUENT, misses))
    assert ann_after(*games).belts == ("addition-bronze", "rookie")
    assert ann_after(set_help("ann", Help(pace=3)), credit("ann", SEVEN_FLUENT)).belts == ()


def test_a_throw_that_is_no_fact_is_not_remembered():
    assert ann_after(credit("ann", [Answer(Fact("subtraction", 6, 6), None)])).memory == ()


def test_undoing_a_renaming_keeps_what_was_learnt_since():
    ann = ann_after(rename_boxer("ann", "X"), credit("ann", SEVEN_FLUENT), undo_boxers)
    assert ann.card == ANN and len(ann.memory) == 7


def test_a_renaming_does_not_cost_the_undo_of_a_deletion():
    newcomer = add_boxer(CARDS[0]._replace(id="new"))
    deleting = delete_boxers(card.id for card in CARDS)
    renamed = together(deleting, newcomer, *(rename_boxer("new", name) for name in "XY"))(FULL)
    with closing(connect(":memory:")) as db:
        db.deserialize(image_of(schema.revised(schema.BLANK, renamed, 1)).content)
        assert schema.load(db).records == renamed
    once = undo_boxers(renamed)
    assert (once.everybody[0].card.initials, once.everybody[1:]) == ("X", FULL.boxers)
    assert len(undo_boxers(once).boxers) == MOST_BOXERS


def test_one_whose_picture_was_taken_keeps_its_look_and_takes_nobody_elses():
    newcomer = add_boxer(ANN._replace(id="new"))
    records = together(delete_boxers(["ann", "bob"]), newcomer, undo_boxers)(TWO)
    assert (records.boxer("ann").card.picture, records.boxer("bob").card) == (
        ("cat", "purple"),
        BOB,
    )


def test_one_there_is_no_room_for_waits_in_the_undo():
    newcomer = add_boxer(Card("new", *PICTURES[-1]))
    records = together(delete_boxers(card.id for card in CARDS[:2]), newcomer, undo_boxers)(FULL)
    assert (len(records.boxers), records.deleted_ids) == (MOST_BOXERS, {CARDS[1].id})


def test_undo_takes_back_the_latest_again_and_again():
    steps = [delete_boxers(["ann"]), rename_boxer("bob", "B"), delete_boxers(["bob"])]
    records = together(*steps)(TWO)
    for done in (2, 1, 0):
        records = undo_boxers(records)
        assert set(records.boxers) == set(together(*steps[:done])(TWO).boxers)


def test_whoever_was_waiting_for_room_gets_the_room_that_is_made():
    first, second = (delete_boxers([card.id]) for card in CARDS[:2])
    records = together(first, add_boxer(Card("new", *PICTURES[-1])), second, undo_boxers)(FULL)
    assert (records.boxer(CARDS[0].id), records.deleted_ids) == (FULL.boxers[0], {CARDS[1].id})


def test_any_number_can_wait_even_with_the_same_picture():
    deleted = tuple(Deleted(Boxer(ANN._replace(id=f"{n}")), n, 200) for n in range(2500))
    with closing(connect(":memory:")) as db:
        db.deserialize(file_of(Records(deleted=deleted), 1))
        assert schema.load(db).records.deleted == deleted


ids = st.sampled_from("abcd")
answers = st.builds(Answer, st.sampled_from(FACTS["subtraction"]), st.none() | st.floats(-1, 99))
changes = st.one_of(
    st.builds(
        lambda key, picture: add_boxer(Card(key, *picture)), ids, st.sampled_from(PICTURES[:4])
    ),
    st.builds(credit, ids, st.lists(answers, max_size=6)),
    st.builds(set_help, ids, st.sampled_from([Help(30.0, True, pace) for pace in PACES])),
    st.builds(rename_boxer, ids, st.text("AB7", max_size=3)),
    st.builds(delete_boxers, st.sets(ids)),
    st.builds(bring_back, st.sets(ids)),
    st.builds(erase_boxers, st.sets(ids)),
    st.sampled_from([undo_boxers, end_game]),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(changes, min_size=10, max_size=30))
def test_any_run_of_changes_written_one_on_another_reads_back_sealed_and_in_range(run):
    image = image_of(schema.revised(schema.BLANK, TWO, 1))
    for revision, change in enumerate(run, 2):
        old = image.snapshot
        image = image_of(schema.revised(old, change(old.records), revision), earlier=image)
    with closing(connect(":memory:")) as db:
        db.deserialize(image.content)
        assert schema.load(db) == image.snapshot
