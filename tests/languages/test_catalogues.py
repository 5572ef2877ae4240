"""Every word is in the catalogues, every entry is translated, and one file adds a language."""

import ast
import re
import subprocess
import sys
from itertools import product
from string import Formatter

import pytest
from pygame import Rect

from kiosk.controls import Situation, WayOut
from kiosk.display.hdmi import lettering
from kiosk.display.hdmi import out_of_order as on_hdmi
from kiosk.display.hdmi.grid import Grid
from kiosk.display.hdmi.screen import lay_out
from kiosk.display.lamps import DARK
from kiosk.display.oled import fonts
from kiosk.display.oled import out_of_order as on_oled
from kiosk.display.window.bar import TOOLS, Bar
from kiosk.hal.desktop.skin import Showing
from kiosk.store import faults
from kiosk.text import language as languages
from kiosk.text.conventions import BadCatalogue, forms, read
from kiosk.text.language import CATALOGUES, Language, codes, english, language, own_name
from kiosk.text.words import SPOKEN, Number, OneOf, _, counted, percent
from tests.gallery import WALKS, shots
from tests.papers.school import every_paper
from tests.playing import ROOT, start
from tests.screens.layout import sheets
from tools import catalogues

every_catalogue = pytest.mark.parametrize("code", codes()[1:])
GIVEN = re.compile(
    r"""\b(
        ROLL|ENTER|SELECT|RESET|LEFT|RIGHT|R|E|SEL|RST|P[12]|HDMI|OLED|USB  # buttons and parts
        |WWW|AAA|A-Z|[A-JP-W]                                           # initials
        |Dice\ Kiosk                                                    # on a certificate
        |forget-pin                                                     # an option
        |Class|4b|term|usb-stick|csv                                    # a file's name
        |ZeroDivisionError|still-playing|oled1|countdown=1e             # a fault's particulars
    )\b|"""
    + "|".join(map(own_name, codes())),
    re.VERBOSE,
)


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


@pytest.fixture
def walked():
    """The walks are shared with other tests, so they must be made with the real catalogues."""
    for walk in WALKS:
        shots(walk)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder in place of the catalogues'."""
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path)
    codes.cache_clear(), language.cache_clear()
    yield tmp_path
    codes.cache_clear(), language.cache_clear()


def key(entry):
    return entry.context or "", forms(entry.id)[0]


def everything_drawn(code):
    for walk in WALKS:
        for name, picture, now in shots(walk, code):
            labels = lay_out(picture, now, Grid((1280, 720))).labels
            for panel in (None, 0, 1):
                labels += [a for sheet in sheets(picture, now, panel) for a in sheet.labels]
            yield from ((name, label.text) for label in labels)
    for sign in (
        on_hdmi.lay_out(Grid((1280, 720)), "1", "2", code),
        on_oled.draw("1", "2", 0, code),
    ):
        yield from (("sign", label.text) for label in sign.labels)
    for way_out, tool in product(WayOut, TOOLS):
        situation = Situation(code, way_out=way_out)
        bar = Bar((1280, 784)).draw(Showing(situation, DARK, DARK, {}, explained=tool))
        yield from (("the window's bar", label.text) for label in bar.labels)


def test_numbers_and_lists_never_have_babel_load_a_locale_again(monkeypatch):
    every = [Language(code).conventions for code in codes()]
    monkeypatch.setattr("babel.localedata.load", None)
    for each in every:
        assert each.number(Number(1234.5, 1)) and each.number(Number(0.5, 0, percent=True))
        assert each.one_of("abc")


WEIGH_THE_NAMES = """
import gc, tracemalloc, kiosk.text.conventions
from kiosk.text.language import codes, own_name
tracemalloc.start()
list(map(own_name, codes()))
gc.collect()
print(tracemalloc.get_traced_memory()[0])
"""


def test_babel_is_made_to_let_go_of_its_megabytes():
    assert int(subprocess.check_output([sys.executable, "-c", WEIGH_THE_NAMES])) < 1_000_000


def test_the_four_are_shipped():
    assert {"English", "Deutsch", "Español", "Français"} <= set(map(own_name, codes()))


@every_catalogue
def test_nothing_is_missing_or_left_over(code, template):
    catalogue = read(CATALOGUES / f"{code}.po")
    assert set(map(key, catalogue)) == set(map(key, template)), "run `make catalogues`"
    assert catalogues.untranslated(catalogue) == []


def test_no_word_on_a_screen_or_a_paper_is_outside_the_catalogues_and_no_entry_is_unused(
    template, walked, folder, monkeypatch
):
    """In a language with no letters, any letter that is shown has not been through a catalogue."""
    said = set()

    def wordless(self, message):
        said.add((message.context, message.id))
        names = (name for _words, name, _spec, _as in Formatter().parse(message.id) if name)
        return " ".join(["#", *(f"{{{name}}}" for name in names)])

    (folder / "it.po").touch()
    monkeypatch.setattr(language("it"), "_translation", wordless.__get__(language("it")))
    monkeypatch.setattr(language("it").conventions, "one_of", " ".join)
    words = {text: name for name, text in everything_drawn("it")}
    words |= {text: name for name, text in every_paper("it")}
    strays = {t: name for t, name in words.items() if re.search(r"[^\W\d_]", GIVEN.sub("", t))}
    assert strays == {}
    written = {key(entry) for entry in template if entry.id and entry.context != SPOKEN}
    assert written == said, sorted(written ^ said)


def test_messages_are_written_out_where_babel_can_find_them():
    """`_(f"...")` and `_(name)` would run, and never reach a translator."""
    calls = [
        (path, node)
        for path in (ROOT / "kiosk").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in {*catalogues.KEYWORDS, "spoken"}
    ]
    words = {"_": 1, "counted": 2, "in_context": 2, "spoken": 1}
    assert len(calls) > 400
    assert [
        f"{path}:{call.lineno}"
        for path, call in calls
        if not all(isinstance(arg, ast.Constant) for arg in call.args[: words[call.func.id]])
    ] == []


@pytest.mark.parametrize("code", codes())
def test_both_screens_fonts_have_every_letter(code):
    catalogue = read(CATALOGUES / f"{code}.po") if code != "en" else catalogues.extract()
    texts = [form for e in catalogue if e.id for form in forms(e.string or e.id)]
    letters = set(filter(str.isalpha, "".join((*texts, own_name(code)))))
    letters = "".join(sorted(letters.union(*map(str.upper, letters))))
    for face in (lettering.BODY, lettering.DISPLAY):
        assert lettering.drawable(letters, face)[0] == letters
    for font in (fonts.SMALL, fonts.BOLD, 15):
        drawn = {letter: fonts.lettering(letter, font) for letter in "?" + letters}
        assert len({(mask.size, mask.tobytes()) for mask in drawn.values()}) >= len(drawn) - 1


def test_any_other_character_has_a_stand_in():
    for face in (lettering.BODY, lettering.DISPLAY):
        assert lettering.drawable("A日🎲", face)[0] == "A??"
    for font in (fonts.SMALL, fonts.BOLD, 15):
        assert fonts.lettering("A日🎲", font) == fonts.lettering("A??", font)


@pytest.mark.parametrize("code", codes())
def test_the_out_of_order_sign_fits(code):
    labels = on_hdmi.lay_out(Grid((1024, 768)), "cause", "cure", code).labels
    assert [label.text for label in labels if not label.fits] == []
    for _text, (x, y, right, foot) in on_oled.draw("cause", "cure", 0, code).labels:
        assert Rect(0, 0, 128, 64).contains(Rect(x, y, right - x, foot - y))


@pytest.mark.parametrize(
    ("text", "in_each"),
    [
        (10_050, "10,050|10.050|10.050|10\u202f050"),
        (Number(2.5, 1), "2.5|2,5|2,5|2,5"),
        (percent(0.999), "99%|99\xa0%|99\xa0%|99\xa0%"),
        (OneOf(("1", "2", "3")), "1, 2 or 3|1, 2 oder 3|1, 2 o 3|1, 2 ou 3"),
        (counted("{count} turn", "{count} turns", 0), "0 turns|0 Züge|0 turnos|0 tour"),
        (counted("{count} turn", "{count} turns", 1), "1 turn|1 Zug|1 turno|1 tour"),
    ],
)
def test_numbers_lists_and_plurals(text, in_each):
    assert "|".join(language(code).say(text) for code in ("en", "de", "es", "fr")) == in_each


@pytest.mark.parametrize("key", faults.EVERY)
def test_a_stored_fault_can_be_said_in_any_language(key):
    values = {"control": "P1 ENTER", "detail": "a {b} on c", "error": "E", "scene": "game"}
    fault = faults.EVERY[key].of(screen="oled1", **values)
    stored, as_version_3_had_it = faults.to_stored(fault), english(fault)
    assert stored.startswith(f'["{key}",')
    for text in (stored, as_version_3_had_it):
        assert language("fr").say(faults.from_stored(text)) == language("fr").say(fault)


@pytest.mark.parametrize("stored", ['["from-the-future",{}]', '["chattered",{}]', "[", "Who knows"])
def test_a_fault_that_is_not_known_is_kept_as_it_is(stored):
    assert faults.to_stored(faults.from_stored(stored)) == stored


class TestAddingALanguage:
    @pytest.fixture
    def polish(self, folder, template):
        """Starts a catalogue, and gives a function that fills in one of its entries."""
        path = folder / "pl.po"
        assert len(catalogues.update(path, template)) == len(template)

        def translate(after, *words):
            numbers = [f"[{n}]" for n in range(len(words))] if len(words) > 1 else [""]
            blank, full = (
                "".join(f'msgstr{n} "{w}"\n' for n, w in zip(numbers, filling, strict=True))
                for filling in ([""] * len(words), words)
            )
            text = path.read_text(encoding="utf-8")
            assert f' "{after}"\n{blank}' in text
            path.write_text(text.replace(f' "{after}"\n{blank}', f' "{after}"\n{full}'), "utf-8")
            return path

        return translate

    def test_one_file_puts_it_on_the_menu_and_what_it_lacks_is_in_english(self, polish, boot):
        polish("Top Scores", "Najlepsi")
        polish("{count} players", "{count} gracz", "{count} graczy (2-4)", "{count} graczy")
        cab = boot()
        start(cab, "Language", "Polski")
        assert {"NAJLEPSI", "HOW TO PLAY"} <= set(cab.text("hdmi"))
        players = (counted("{count} player", "{count} players", n) for n in (1, 3, 5))
        assert list(map(language("pl").say, players)) == ["1 gracz", "3 graczy (2-4)", "5 graczy"]

    def test_as_notepad_saves_it(self, polish):
        path = polish("Back", "Wróć")
        path.write_text(path.read_text(encoding="utf-8"), "utf-8-sig", newline="\r\n")
        assert Language("pl").say(_("Back")) == "Wróć"

    @pytest.mark.parametrize("slip", ["{punkty}", "{points", "{points.real}", "{}", "nic"])
    def test_a_slip_in_a_name_is_reported_and_does_not_stop_the_game(self, polish, slip, caplog):
        path = polish("Bank {points}", slip)
        assert "Bank {points}" in catalogues.untranslated(read(path))
        assert Language("pl").say(_("Bank {points}", points=50)) == "Bank 50"
        assert "pl.po" in caplog.text

    def test_bringing_it_up_to_date_keeps_what_is_done(self, polish, template):
        path = polish("Back", "Wróć")
        assert len(catalogues.update(path, template)) == len(template) - 1

    @pytest.mark.parametrize(
        ("spoil", "cause"),
        [
            (lambda text: text.encode("cp1250", "replace"), "UTF-8"),
            (lambda text: text.encode("utf-16"), "UTF-8"),
            (lambda text: text.replace('"Wróć"', 'Wróć"').encode(), "quote"),
            (lambda text: text.replace('"Wróć"', '"Wróć').encode(), "quote"),
            (lambda text: text.replace('msgstr "Wróć"', 'msgtsr "Wróć"').encode(), "keyword"),
        ],
    )
    def test_a_spoilt_file_is_named_on_idle_and_shown_as_english(
        self, polish, template, boot, caplog, spoil, cause
    ):
        path = polish("Back", "Wróć")
        path.write_bytes(spoilt := spoil(path.read_text(encoding="utf-8")))
        with pytest.raises(BadCatalogue, match=f"pl.po.*{cause}"):
            catalogues.update(path, template)
        assert path.read_bytes() == spoilt
        cab = boot()
        start(cab, "Language", "Polski")
        assert "HOW TO PLAY" in cab.text("hdmi")
        assert cause in caplog.text

    @pytest.mark.parametrize("name", ["italian.po", "it-IT.po", "._fr.po", "fr copy.po", "en.po"])
    def test_a_misnamed_file_costs_no_other_language(self, polish, folder, template, boot, name):
        (folder / name).write_bytes((folder / "pl.po").read_bytes())
        with pytest.raises(BadCatalogue, match=name):
            catalogues.update(folder / name, template)
        cab = boot()
        cab.choose("Language")
        assert cab.menu() == ["English", "Polski", "Back"]

    def test_two_countries_are_told_apart(self, folder):
        for code in ("es", "es_MX"):
            (folder / f"{code}.po").touch()
        assert list(map(own_name, codes())) == ["English", "Español", "Español (México)"]
