"""The changes that can be made to the boxers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import Answer, remember
from kiosk.club import belts, career
from kiosk.club.boxers import Best, Boxer, Card
from kiosk.club.ladder import Gym
from kiosk.games.catalogue import personal_tables
from kiosk.store.packed import packed
from kiosk.store.records import GAMES_KEPT, Change, Deleted, Records, Renaming, nearest_picture
from kiosk.store.scores import Score


def add_boxer(card: Card, class_id: str = "", listed_as: str = "") -> Change:
    """Changes nothing if there is no room, or the picture or the id is taken."""

    def change(records: Records) -> Records:
        is_free = card.picture in records.free_pictures(class_id)
        known = records.boxer(card.id) or card.id in records.deleted_ids
        if known or not (is_free and records.has_room_in(class_id)):
            return records
        new = Boxer(card, class_id=class_id, listed_in=class_id, listed_as=listed_as)
        return replace(records, boxers=(*records.boxers, new))

    return change


def amend(boxer_id: str, how: Callable[[Boxer], Boxer]) -> Change:
    """Change one boxer, even in Deleted: it may have been in a game, and is to come back whole."""

    def amended(boxer: Boxer) -> Boxer:
        return packed(how(boxer)) if boxer.card.id == boxer_id else boxer

    def change(records: Records) -> Records:
        if records.boxer(boxer_id):
            return replace(records, boxers=tuple(map(amended, records.boxers)))
        deleted = (waiting._replace(boxer=amended(waiting.boxer)) for waiting in records.deleted)
        return replace(records, deleted=tuple(deleted))

    return change


def restyle(boxer_id: str, picture: tuple[str, str]) -> Change:
    """Give a boxer another look and colour, if no classmate has them."""

    def change(records: Records) -> Records:
        boxer = records.boxer(boxer_id)
        if boxer is None or picture not in records.free_pictures(boxer.class_id):
            return records
        restyled = replace(
            _pictured(boxer, picture), former=(*boxer.former[:1], boxer.card.picture)
        )
        return amend(boxer_id, lambda _: restyled)(records)

    return change


def _pictured(boxer: Boxer, picture: tuple[str, str]) -> Boxer:
    return replace(boxer, card=boxer.card._replace(look=picture[0], colour=picture[1]))


def move_to_class(boxer_id: str, class_id: str) -> Change:
    """With no id, it is in no class. It keeps its picture unless a new classmate has that."""

    def change(records: Records) -> Records:
        boxer = records.boxer(boxer_id)
        if boxer is None or boxer.class_id == class_id or not records.has_room_in(class_id):
            return records
        moved = _with_free_picture(replace(boxer, class_id=class_id), records, set())
        return amend(boxer_id, lambda _: moved)(records)

    return change


def move_to_gym(boxer_id: str, gym: Gym) -> Change:
    """The teacher's move, which stands even if an earlier bout is undone."""

    def moved(boxer: Boxer) -> Boxer:
        latest = (bout._replace(career=career.at_gym(bout.career, gym)) for bout in boxer.latest)
        return replace(career.moved(boxer, gym), latest=tuple(latest))

    return amend(boxer_id, moved)


def set_code(boxer_id: str, code: tuple[int, ...]) -> Change:
    return amend(boxer_id, lambda boxer: replace(boxer, code=code))


def set_help(boxer_id: str, help: Help) -> Change:
    return amend(boxer_id, lambda boxer: replace(boxer, card=boxer.card._replace(help=help)))


def credit(
    boxer_id: str, answers: Sequence[Answer], best: Best | None = None, beaten: Sequence[str] = ()
) -> Change:
    """What a boxer takes away from a game. `best` is kept only if it is one."""
    of_facts = of_known_facts(answers)

    def credited(boxer: Boxer) -> Boxer:
        memory, bests = remember(boxer.memory, of_facts), boxer.bests
        if best and _betters(best, boxer.best(best.table)):
            bests = tuple({each.table: each for each in (*bests, best)}.values())
        won = (*boxer.belts, *belts.for_facts(memory, boxer.card.help.pace), *beaten)
        return replace(boxer, memory=memory, bests=bests, belts=tuple(dict.fromkeys(won)))

    return amend(boxer_id, credited)


def of_known_facts(answers: Iterable[Answer]) -> list[Answer]:
    return [answer for answer in answers if answer.fact in FACTS[answer.fact.operation]]


def _betters(new: Best, old: Best | None) -> bool:
    rank = personal_tables()[new.table].rank
    return old is None or rank(new.score, new.turns) < rank(old.score, old.turns)


def rename_boxer(boxer_id: str, initials: str) -> Change:
    def change(records: Records) -> Records:
        boxer = records.boxer(boxer_id)
        if boxer is None or boxer.card.initials == initials:
            return records
        renaming = Renaming(boxer_id, boxer.card.initials, _last_step(records) + 1)
        namesakes = sum(other.card.initials == boxer.card.initials for other in records.everybody)

        def claimed(score: Score) -> Score:
            """An erasure could not tell later that a score with the old initials was theirs."""
            theirs = not score.boxer and score.initials == boxer.card.initials and namesakes == 1
            return replace(score, boxer=boxer_id) if theirs else score

        renamed = _named(boxer_id, initials)(records.with_each_score(claimed))
        return replace(renamed, renaming=renaming)

    return change


def _named(boxer_id: str, initials: str) -> Change:
    return amend(boxer_id, lambda b: replace(b, card=b.card._replace(initials=initials)))


def delete_boxers(ids: Iterable[str]) -> Change:
    """Move them to Deleted.

    To delete one boxer from a full club or class is to make room. So whoever was waiting for that
    room stays next in line for Undo.
    """
    doomed = frozenset(ids)

    def change(records: Records) -> Records:
        step, erase_at = _last_step(records) + 1, records.games_ended + GAMES_KEPT
        gone = [Deleted(b, step, erase_at) for b in records.boxers if b.card.id in doomed]
        kept = tuple(boxer for boxer in records.boxers if boxer.card.id not in doomed)
        makes_room = len(gone) == 1 and not records.has_room_in(gone[0].boxer.class_id)
        waited = next_to_come_back(records) if makes_room else ()
        ahead = {boxer.card.id for boxer in waited if boxer.class_id == gone[0].boxer.class_id}
        earlier = (
            waiting._replace(step=step + 1) if waiting.boxer.card.id in ahead else waiting
            for waiting in records.deleted
        )
        return replace(records, boxers=kept, deleted=(*earlier, *gone))

    return change


def _last_step(records: Records) -> int:
    return max((done.step for done in (*records.deleted, records.renaming) if done), default=0)


def renaming_to_undo(records: Records) -> Renaming | None:
    """The last renaming, if that is what Undo would take back."""
    renaming = records.renaming
    return renaming if renaming and renaming.step == _last_step(records) else None


def next_to_come_back(records: Records) -> list[Boxer]:
    """Those of the latest deletion."""
    latest = max((waiting.step for waiting in records.deleted), default=0)
    return [waiting.boxer for waiting in records.deleted if waiting.step == latest]


def undo_renaming(records: Records) -> Records:
    if (renaming := records.renaming) is None:
        return records
    return replace(_named(renaming.boxer_id, renaming.old_initials)(records), renaming=None)


def bring_back(ids: Iterable[str]) -> Change:
    """Move them from Deleted to the club. Whoever there is no room for waits on.

    One whose class is no more comes back in none.
    """
    wanted = frozenset(ids)

    def change(records: Records) -> Records:
        coming = [waiting for waiting in records.deleted if waiting.boxer.card.id in wanted]
        pictures = {waiting.boxer.card.picture for waiting in coming}
        for waiting in coming:
            class_id = waiting.boxer.class_id * bool(records.school_class(waiting.boxer.class_id))
            if not records.has_room_in(class_id):
                continue
            boxer = _with_free_picture(replace(waiting.boxer, class_id=class_id), records, pictures)
            others = tuple(other for other in records.deleted if other is not waiting)
            records = replace(records, boxers=(*records.boxers, boxer), deleted=others)
        return records

    return change


def _with_free_picture(boxer: Boxer, records: Records, spoken_for: set[tuple[str, str]]) -> Boxer:
    """Somebody may have taken its picture meanwhile. Then it keeps its look, if it can."""
    free = records.free_pictures(boxer.class_id)
    if boxer.card.picture in free:
        return boxer
    spare = [picture for picture in free if picture not in spoken_for]
    return _pictured(boxer, nearest_picture(boxer.card.picture, spare or free))
