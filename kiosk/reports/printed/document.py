"""One web page as it is being written: its language, its pictures, and what goes round it."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import NamedTuple

from font_fredoka_one import FredokaOne

from kiosk.display.hdmi.svg import Art
from kiosk.reports import phrases
from kiosk.reports.groups import Group
from kiosk.reports.labels import PAGE_OPENING, Label
from kiosk.store.records import Records
from kiosk.text.language import language
from kiosk.text.words import Text, dotted

#: What is only for a drawing's editor.
_FOR_EDITORS = re.compile(r' id="[^"]*"|<title>.*?</title>')


class Design(NamedTuple):
    """One kind of printed paper."""

    title: Text
    #: The name of a style sheet in this folder, which is added to `document.css`.
    style: str
    #: Gives the markup for one class.
    body: Callable[["Document", Group], Iterable[str]]
    #: If there is one, it is at the foot of every sheet, with the sheet's number.
    footer: Text = ""


class Document:
    """Writes one paper. Every word goes through `say`, so nobody's text can become markup."""

    def __init__(self, label: Label, records: Records) -> None:
        self.records = records
        self._label, self._language = label, language(records.settings.language)
        self._pictures: dict[Art, str] = {}

    def say(self, text: Text) -> str:
        """A text in the cabinet's language, ready to go between tags."""
        return escape(self._language.say(text))

    def picture(self, art: Art, css_class: str = "") -> str:
        """Some art, to be sized by the style sheet. The file holds each drawing only once."""
        name = self._pictures.setdefault(art, f"p{len(self._pictures)}")
        return f'<i class="{f"{name} {css_class}".strip()}"></i>'

    def line_to_write_on(self, caption: Text) -> str:
        """For a name, which the cabinet does not know, or a date, which it cannot trust."""
        return f'<p class="by-hand">{self.say(caption)}</p>'

    def write(self, design: Design, groups: Sequence[Group]) -> bytes:
        """The whole file."""
        # The body is first, since the head has to hold whichever pictures it uses.
        body = [f"{part}\n".encode() for group in groups for part in design.body(self, group)]
        body = body or [f"<p>{self.say(phrases.NO_BOXERS)}</p>\n".encode()]
        head = self._head(design, groups[0].name if len(groups) == 1 else "")
        return b"".join((*map(str.encode, head), *body, b"</body>\n</html>\n"))

    def _head(self, design: Design, class_name: Text) -> Iterator[str]:
        yield (
            f"{PAGE_OPENING}{self._label} -->\n"
            f'<html lang="{self._language.code.replace("_", "-")}">\n<head>\n'
            '<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{self.say(dotted(design.title, class_name))}</title>\n<style>\n"
        )
        yield from (_style("document"), _style(design.style), _font())
        if design.footer:
            yield _footer(self._language.say(design.footer))
        for art, name in self._pictures.items():
            yield f'.{name} {{ background-image: url("{_address(art)}") }}\n'
        yield "</style>\n</head>\n<body>\n"


def _address(art: Art) -> str:
    """A drawing as a `data:` address. Not every renderer can share one between inline SVGs."""
    box = f"{art.left:.0f} {art.top:.0f} {art.right - art.left:.0f} {art.bottom - art.top:.0f}"
    markup = " ".join(_FOR_EDITORS.sub("", art.markup).split()).replace("> <", "><")
    file = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{markup}</svg>'
    return "data:image/svg+xml," + file.replace('"', "'").replace("%", "%25").replace("#", "%23")


def _footer(words: str) -> str:
    quoted = re.sub(r"[^\w ]", lambda mark: f"\\{ord(mark[0]):x} ", words)
    font = "font: 8pt sans-serif"
    return (
        f'@page {{ @bottom-left {{ content: "{quoted}"; {font} }}'
        f' @bottom-right {{ content: counter(page) " / " counter(pages); {font} }} }}\n'
    )


@cache
def _style(name: str) -> str:
    return Path(__file__).with_name(f"{name}.css").read_text("utf-8")


@cache
def _font() -> str:
    """The cabinet's own lettering, for headings."""
    encoded = b64encode(Path(FredokaOne).read_bytes()).decode()
    # Runs of capitals are broken up, so that a search for an erased child's initials finds none.
    encoded = re.sub("[A-Z]{2}(?=[A-Z])", r"\g<0> ", encoded)
    return f'@font-face {{ font-family: Fredoka; src: url("data:font/ttf;base64,{encoded}") }}\n'
