"""A walk through every screen, with the longest texts and the fullest tables."""

import os
import pickle
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from kiosk.games.catalogue import tables
from kiosk.store import remote
from kiosk.store.records import add_fault, add_score, count
from kiosk.store.scores import Score
from kiosk.testing import MockCabinet
from kiosk.text.language import ENGLISH
from tests.gallery.boxers import asked_again, joining, signed_in, winning
from tests.gallery.career import (
    a_career_for_the_teacher,
    every_gym,
    every_question,
    every_strategy,
    how_to_climb,
    the_last_title,
    trying_out,
)
from tests.gallery.counters import hints_in_steps, misses, own_help, typed_digits
from tests.gallery.house import (
    bad_news,
    lessons,
    lobby,
    operator,
    rare_operating,
    troubles,
    whatever_comes_up,
)
from tests.gallery.knockout import (
    alone_on_the_right,
    even_match,
    main_event,
    race,
    rare_rings,
    two_corners,
)
from tests.gallery.school import (
    a_class_for_the_teacher,
    a_tournament,
    a_whole_class_fights,
    class_practice,
    every_sum_side_by_side,
    finding_in_a_class,
    importing,
    the_end_of_practice,
    undoing_a_bout,
)
from tests.gallery.set_up import restarting, setting_up
from tests.gallery.teacher import erasing, teacher, teacher_and_every_name
from tests.gallery.ten_thousand import quick_game, rare_tables, six_players, two_at_the_table
from tests.gallery.training import adding, every_gain, how_to_train, taking_away
from tests.gallery.upkeep import a_crowded_stick, a_stick, health, newcomers
from tests.gallery.window import in_a_window
from tests.upkeep.spoiling import files, put_back

WALKS = (
    lobby,
    joining,
    signed_in,
    winning,
    asked_again,
    lessons,
    main_event,
    two_corners,
    race,
    misses,
    typed_digits,
    hints_in_steps,
    own_help,
    six_players,
    two_at_the_table,
    even_match,
    alone_on_the_right,
    quick_game,
    adding,
    taking_away,
    how_to_train,
    every_gain,
    trying_out,
    the_last_title,
    every_gym,
    every_question,
    every_strategy,
    how_to_climb,
    a_career_for_the_teacher,
    class_practice,
    the_end_of_practice,
    every_sum_side_by_side,
    a_tournament,
    a_whole_class_fights,
    finding_in_a_class,
    a_class_for_the_teacher,
    undoing_a_bout,
    importing,
    whatever_comes_up,
    rare_rings,
    rare_tables,
    rare_operating,
    operator,
    teacher,
    teacher_and_every_name,
    erasing,
    a_stick,
    a_crowded_stick,
    in_a_window,
    health,
    setting_up,
    restarting,
    newcomers,
    troubles,
    bad_news,
)
#: A folder in which the processes of one run leave their walks' pictures for each other.
shelf = None


@cache
def filled():
    """A data folder's files: full tables, the widest initials, big audits, the longest faults."""
    changes = [
        add_score(Score(f"{table}{n}", table, 10_050 + n if turns else 120 + n, turns, "WWW"))
        for table, turns in zip(tables(), (None, None, 28), strict=False)
        for n in range(10)
    ]
    names = ["started/head-to-head-subtraction", "finished/head-to-head-subtraction", "faces/6"]
    changes += [
        count(dict.fromkeys(names, 888) | {"presses/p1.enter": 888_888, "play-seconds": 8**8})
    ]
    changes += [add_fault("Not saving: data is from a newer version")] * 3
    with TemporaryDirectory() as folder:
        for change in changes:
            remote.change(Path(folder), change)
        return files(Path(folder))


def pictures(walk):
    """(name, picture, time) for each screen of a walk, once its motion has died down."""
    with TemporaryDirectory() as folder:
        put_back(Path(folder), filled())
        with MockCabinet(folder, seed=1) as cab:
            for stop in walk(cab):
                name, at = stop if isinstance(stop, tuple) else (stop, cab)
                at.advance(0.3 if name == "tumbling" else 0.7)
                yield f"{walk.__name__} {name}", at.backstage.picture(), at.now


@cache
def shots(walk, code=ENGLISH):
    """A walk's pictures in a language. It is walked only once, since they have no words yet."""
    if code == ENGLISH:
        return _walked(walk)
    return [(name, replace(picture, language=code), now) for name, picture, now in shots(walk)]


@cache
def _walked(walk):
    if shelf is None:
        return list(pictures(walk))
    kept = shelf / f"{walk.__module__}.{walk.__name__}.pickle"
    if not kept.exists():
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(list(pictures(walk))))
        draft.replace(kept)
    return pickle.loads(kept.read_bytes())
