"""The examples in docstrings and docs run, and the docs' links lead somewhere."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.playing import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/**/*.md")]
EXAMPLE = re.compile(r'^ *(?:r?""")?>>> ', re.MULTILINE)
#: Every module with an example in it, whether or not anybody remembers to say so.
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for folder in ("kiosk", "installer", "examples", "tools", "tests")
    for path in sorted((ROOT / folder).rglob("*.py"))
    if EXAMPLE.search(path.read_text("utf-8"))
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_docstring_examples(module):
    """Counted too, since doctest passes over those of an inner function without a word."""
    imported = import_module(module)
    failed, tried = doctest.testmod(imported)
    written = EXAMPLE.findall(Path(imported.__file__).read_text("utf-8"))
    assert (failed, tried) == (0, len(written))


def test_the_mock_cabinets_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/testing.md").read_text("utf-8"), re.S
    )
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
    links = [
        (p, link) for p in PAGES for link in re.findall(r"\]\(([^)#:]+)[)#]", p.read_text("utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
