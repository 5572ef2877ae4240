"""The OLEDs' small show: its pictures, its acting, and that it keeps clear of the words."""

from itertools import combinations, product
from math import inf
from xml.etree import ElementTree

import pygame
import pytest
from msgspec.structs import replace
from PIL import ImageChops

from kiosk.club.seats import BOXERS, REFEREE, SPARRING_PARTNER, seat_everybody
from kiosk.club.wardrobe import GEAR, RIVAL_LOOKS, costume
from kiosk.display.acting import PUNCH_LANDS, Act, Fighter, Move
from kiosk.display.oled import screen, sprites
from kiosk.display.oled.sheet import BOTTOM_LINE, WIDTH, Sheet
from kiosk.display.views import (
    DiceView,
    Hint,
    MenuView,
    Note,
    Nudge,
    Option,
    PageView,
    Picture,
    ResultView,
    Row,
    Standing,
    Theme,
)
from kiosk.engine.rules import PERSON, Countdown, Level
from kiosk.games.catalogue import with_cards
from kiosk.games.knockout import rules
from kiosk.games.knockout.views import CornerView, RingView
from kiosk.text.language import codes
from kiosk.text.words import OneOf, as_sum
from tests import gallery
from tests.screens.layout import TURNS, oled_faults, sheets

CAST = (*BOXERS, *Level, SPARRING_PARTNER, REFEREE, *RIVAL_LOOKS)
CARDS = (
    *(
        "main-event",
        "head-to-head",
        "ten-thousand",
        "training",
        "career",
        "guest",
        "again",
        "resume",
        "new-game",
    ),
    *("addition", "subtraction", "computer", *Level),
    *(f"players-{count}" for count in range(1, 7)),
)
NINE = tuple(range(1, 10))
FRAMES = [frame / 30 for frame in range(90)]


class Watched(Sheet):
    """Notes which pixels the pictures light."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.art = Sheet(*arguments)

    def stamp(self, *arguments):
        super().stamp(*arguments)
        self.art.stamp(*arguments)

    def cover(self, box, *ink):
        super().cover(box, *ink)
        self.art.cover(box)


@pytest.fixture
def watched(monkeypatch):
    monkeypatch.setattr(screen, "Sheet", Watched)


def run_into(sheet):
    return [label.text for label in sheet.labels if sheet.art.image.crop(label.box).getbbox()]


def draw(view, now=0.0, panel=None, **around):
    return screen.draw(Picture(view, **around), now, panel)


def pixels(view, now=0.0, panel=None, **around):
    return draw(view, now, panel, **around).image.tobytes()


def said(view, now=0.0, panel=None, **around):
    return [label.text for label in draw(view, now, panel, **around).labels]


def fighter(move=Move.READY, boxer="cap", since=0.0):
    return Fighter(boxer, 0, (Act(move, since),))


def ring(sitters=(PERSON, PERSON), panel=0, first=(), **changes):
    """`first` are changes to the first corner."""
    seats = seat_everybody(sitters, panel)
    corners = [CornerView(seat, NINE, (), 0, True, Note()) for seat in seats]
    view = RingView(
        title="",
        operation="addition",
        race=True,
        round=1,
        round_since=0,
        target=None,
        corners=(replace(corners[0], **dict(first)), *corners[1:]),
        rounds=(),
        prompt=Note(),
        throw=DiceView((4, 3)),
        fighters=(fighter(), fighter(boxer="bow")),
    )
    return replace(view, **changes)


def cards(*pictures):
    options = (
        Option(f"Card {name}", dice=(1,), picture=name, number=number)
        for number, name in enumerate(pictures, 1)
    )
    return MenuView("Pick", tuple(options), 0, 0)


@pytest.mark.parametrize("path", sorted(sprites.FOLDER.rglob("*.svg")), ids=lambda path: path.stem)
def test_a_picture_is_on_the_pixel_grid(path):
    """Anything between two pixels, or between black and white, would be lost in rounding."""
    drawn = pygame.image.load(path)
    assert ElementTree.parse(path).getroot().get("viewBox") == "0 0 {} {}".format(*drawn.get_size())
    colours = (drawn.get_at(spot) for spot in product(*map(range, drawn.get_size())))
    assert {tuple(colour) for colour in colours if colour.a} <= {(0, 0, 0, 255), (255,) * 4}


def test_each_of_the_cast_looks_like_no_other_and_a_stranger_like_one_of_them():
    def portrait(boxer):
        return pixels(PageView("", fighters=(fighter(boxer=boxer),)))

    portraits = set(map(portrait, CAST))
    assert len(portraits) == len(CAST)
    assert portrait("a stranger") in portraits


@pytest.mark.parametrize("item", GEAR)
def test_gear_shows_on_every_look(item):
    for look in BOXERS:
        bare, dressed = (fighter(boxer=name) for name in (look, costume(look, [item])))
        assert pixels(ring(fighters=(bare, bare))) != pixels(ring(fighters=(dressed, bare))), look


@pytest.mark.parametrize("name", sorted({"again", "boxers", "career", "training", *with_cards()}))
def test_a_main_menu_card_has_a_picture_for_a_row_of_seven(name):
    sizes = filter(sprites.exists, (f"cards/{name}{size}" for size in ("", "-narrow", "-tiny")))
    assert min(sprites.sprite(size).width for size in sizes) < WIDTH // 7


def test_no_two_moves_look_alike():
    def film(move):
        return tuple(pixels(ring(fighters=(fighter(move), fighter())), now) for now in FRAMES[:30])

    assert len(set(map(film, Move))) == len(Move)


@pytest.mark.parametrize("move", Move)
def test_a_move_says_when_it_changes_and_then_comes_to_rest(move):
    view = ring(fighters=(fighter(move), fighter()))
    shown = draw(view)
    for now in FRAMES:
        sheet = draw(view, now)
        assert now >= shown.time.next_change or sheet.image == shown.image
        shown = sheet
    assert shown.time.next_change == inf


@pytest.mark.parametrize("move", Move)
def test_with_reduced_motion_nothing_moves(move):
    party = PageView("", theme=Theme.PARTY, since=0, fighters=(fighter(move),) * 2)
    nudge = Nudge(Hint("ROLL", ""), (0,), since=0)
    assert draw(party, reduced_motion=True, nudge=nudge).time.next_change == inf


@pytest.mark.parametrize("move", [move for move in Move if move is not Move.WALK_ON])
@pytest.mark.parametrize("panel", [None, 0, 1])
def test_no_move_touches_the_sum_the_keys_or_the_handicap(watched, move, panel):
    for boxer, now in product(("viking", "wizard", costume("cat", GEAR)), FRAMES[:20]):
        view = ring(operation="subtraction", even_match=True, first={"handicap": 12.5})
        sheet = draw(replace(view, fighters=(fighter(move, boxer),) * 2), now, panel)
        assert run_into(sheet) == []
        assert sheet.art.image.getbbox()[1] > 26  # the dice's last row


def test_a_punch_reaches_its_rival(watched):
    def lit(*fighters):
        return draw(ring(fighters=fighters), PUNCH_LANDS).art.image

    away = fighter(Move.WALK_ON, since=9)
    rival = lit(away, fighter(Move.REEL, since=PUNCH_LANDS))
    assert lit(fighter(Move.PUNCH), away).getbbox()[2] > rival.getbbox()[0]
    assert lit(fighter(Move.READY), away).getbbox()[2] < rival.getbbox()[0]


@pytest.mark.parametrize("walk", gallery.WALKS)
@pytest.mark.parametrize("code", codes())
def test_pictures_do_not_run_into_words(watched, walk, code):
    faults = {
        f"{name}: {text!r}"
        for name, picture, now in gallery.shots(walk, code)
        for panel in (None, 0, 1)
        for sheet in sheets(picture, now, panel, TURNS[:2])
        for text in run_into(sheet)
    }
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize(
    ("operation", "signs"), [("addition", "+ = ?"), ("subtraction", "12 − ( + ) = ?")]
)
def test_the_sum_is_written_out(operation, signs):
    labels = draw(ring(operation=operation)).labels
    beside_the_dice = [label for label in labels if 8 <= label.box[1] < 25]
    assert " ".join(it.text for it in sorted(beside_the_dice, key=lambda it: it.box)) == signs


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("total", range(2, 12))
def test_both_steps_of_a_missed_subtraction_show_however_many_ways_there_were(code, total):
    steps = f"{total // 2} + {total - total // 2} = {total}", f"12 − {total} = {12 - total}"
    ways = OneOf(tuple(as_sum(way, tight=True) for way in rules.combinations(NINE, 12 - total)))
    view = ring(first={"out": True, "just_out": True, "working": steps, "ways": ways})
    assert set(steps) <= set(said(view, language=code))
    assert not oled_faults([("lesson", Picture(view, language=code), 0)], None)


@pytest.mark.parametrize("panel", [0, 1])
def test_the_keys_are_on_the_side_of_the_players_panel(panel):
    (five,) = (label for label in draw(ring((PERSON,), panel)).labels if label.text == "5")
    assert (five.box[0] > WIDTH // 2) == panel


def test_the_referee_counts_and_a_handicap_runs_down():
    counted = ring(first={"countdown": Countdown(0, 30)})
    assert "30" in said(counted) and "28" in said(counted, 2)
    assert "2.5" in said(ring(even_match=True, first={"handicap": 2.5}))
    held = ring(even_match=True, first={"handicap": 2.5, "wind_up": Countdown(0, 2.5)})
    assert "1.5" in said(held, 1)


def test_a_knockout_is_shouted_over_the_ring():
    banner = PageView("KNOCKOUT!", (Row("All nine"), Row("Total")), Theme.PARTY, shout=True)
    down = ring(banner=banner, fighters=(fighter(), fighter(Move.DOWN)))
    assert said(down) == ["KNOCKOUT!", "All nine", "Total"]
    assert pixels(down, 9) != pixels(ring(banner=banner), 9)


@pytest.mark.parametrize("celebrate", [False, True])
def test_the_crowd_rises_only_for_a_celebration(celebrate):
    standing = Standing(seat_everybody((PERSON,))[0], 90, (), True)
    view = ResultView("", Theme.RING, (standing,), None, 0, celebrate, fighters=(fighter(),) * 2)
    assert (len({pixels(view, now) for now in FRAMES}) > 1) == celebrate


def test_six_lines_on_the_graph_are_told_apart_by_their_key():
    seats = seat_everybody((PERSON,) * 6)
    standings = tuple(Standing(seat, 500, (), False, (100, 500)) for seat in seats)
    sheet = draw(ResultView("", Theme.CARD_TABLE, standings), 3)
    names = [label.box for label in sheet.labels if label.text.startswith("P")]
    samples = {sheet.image.crop((x - 14, y, x, foot)).tobytes() for x, y, _, foot in names}
    assert len(samples) == 6


def test_each_card_has_a_picture_of_its_own_and_others_their_dice():
    def art(name):
        return draw(cards(name)).image.crop((0, 9, WIDTH, 35)).tobytes()

    for one, other in combinations((*CARDS, ""), 2):
        assert art(one) != art(other), (one, other)
    assert art("no such picture") == art("")


def test_with_play_again_among_them_every_game_still_has_its_picture():
    names = ("again", *with_cards())
    for place, name in enumerate(names):
        without = (*names[:place], "", *names[place + 1 :])
        pictures = (draw(cards(*row)).image.crop((0, 9, WIDTH, 35)) for row in (names, without))
        assert ImageChops.logical_xor(*pictures).getbbox(), name


def test_every_cards_number_shows_but_only_one_name():
    words = said(cards("again", "main-event", "head-to-head", "ten-thousand"))
    assert words == ["Pick", "1", "2", "3", "4", "Card again"]


def test_a_switch_shows_how_it_is_set_and_what_it_does():
    def switch(on):
        return MenuView("", (Option("Even match", "The quicker waits", "Set", on=on),), 0, 0)

    assert {"Even match", "The quicker waits", "Set"} <= set(said(switch(True)))
    assert pixels(switch(True)) != pixels(switch(False))


@pytest.mark.parametrize("button", ["ROLL", "ENTER", "1-9"])
def test_a_nudge_is_for_its_own_panel_hides_no_keys_and_comes_to_rest(button):
    nudge = Nudge(Hint(button, "Do it"), (1,), since=0)
    assert pixels(ring(), panel=0, nudge=nudge) == pixels(ring(), panel=0)
    for panel in (None, 1):
        assert button in said(ring(), panel=panel, nudge=nudge)
        plain, nudged = (draw(ring(), 0, panel, nudge=it).image for it in (None, nudge))
        assert ImageChops.logical_xor(plain, nudged).getbbox()[1] >= BOTTOM_LINE - 1
    assert draw(ring(), 1, nudge=nudge).time.next_change < inf
    assert draw(ring(), 10, nudge=nudge).time.next_change == inf


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("button", ["ROLL", "ENTER"])
def test_a_nudge_hides_neither_the_odds_nor_the_points(watched, code, button):
    nudge = Nudge(Hint(button, ""), (0,))
    shots = gallery.shots(gallery.six_players, code)
    choices = [shot for shot in shots if getattr(shot[1].view, "bank", None)]
    choices = [shot for shot in choices if shot[1].view.bank.possible and not shot[1].view.advice]
    assert choices
    for name, picture, now in choices:
        plain, nudged = (screen.draw(replace(picture, nudge=it), now, None) for it in (None, nudge))
        assert {it.text for it in nudged.labels} == {it.text for it in plain.labels}, name
        assert nudged.image != plain.image
    assert not oled_faults([(n, replace(p, nudge=nudge), t) for n, p, t in choices], None)


def test_a_nudge_does_not_hide_that_a_score_is_not_saved():
    table = PageView("", (Row("1. ZED", 90),) * 5, remark="Not saved yet")
    assert {"Not saved yet", "ENTER"} <= set(said(table, nudge=Nudge(Hint("ENTER", ""), (0,))))
