"""The examples in docstrings and docs run, and the docs' links lead somewhere."""

import doctest
import re

import pytest

from kiosk import controls
from kiosk.club import facts
from kiosk.games import making
from kiosk.games.ten_thousand import scoring
from kiosk.testing import cabinet
from kiosk.text import language, rude, words
from tests.playing import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/**/*.md")]


@pytest.mark.parametrize(
    "module", [controls, facts, making, scoring, cabinet, language, rude, words]
)
def test_docstring_examples(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


def test_the_mock_cabinets_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/testing.md").read_text(), re.S)
    exec(example, {})
    assert (tmp_path / "my-data" / "kiosk.db").exists()


def test_the_operators_card_is_one_page_that_says_what_the_doc_says():
    pdfium = pytest.importorskip("pypdfium2")
    from tools import card

    printed = pdfium.PdfDocument(card.CARD)
    assert printed.get_metadata_dict()["Keywords"] == card.fingerprint(), "run `make card`"
    (page,) = printed
    words = " ".join(page.get_textpage().get_text_range().split())
    assert [label for label in ("Save to stick", "Nothing at all") if label not in words] == []


def test_links():
    links = [(p, link) for p in PAGES for link in re.findall(r"\]\(([^)#:]+)[)#]", p.read_text())]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
