"""The report as one web page, which needs no other file and prints in black and white."""

import re
from collections.abc import Sequence
from html import escape
from itertools import takewhile
from pathlib import Path

from kiosk.arithmetic.facts import OPERATIONS, Fact
from kiosk.arithmetic.mastery import Grade
from kiosk.club import report
from kiosk.club.boxers import COLOURS, Boxer, Card
from kiosk.display.hdmi.rig import portrait
from kiosk.reports import phrases
from kiosk.text.language import english

STYLE = Path(__file__).with_name("page.css")
TITLE = "Dice Kiosk: progress"
WEAK = "weak"
MARKS = {Grade.FLUENT: "✓", Grade.LEARNING: "…", Grade.NEW: "", WEAK: "!"}
#: What is for a drawing's editor, and would be repeated from one portrait to the next.
_NAMES = re.compile(r' id="[^"]*"|<title>.*?</title>')
#: Every report begins so, which is how one is told from somebody's own page.
_OPENING = f"""\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{TITLE}</title>"""


def is_a_report(path: Path) -> bool:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(len(_OPENING)) == _OPENING


def page(boxers: Sequence[Boxer]) -> str:
    body = [_key(), _hardest(boxers), *map(_boxer, boxers)]
    return "\n".join(
        (
            _OPENING,
            f"<style>\n{STYLE.read_text('utf-8')}</style>\n</head>\n<body>",
            # An offline Pi's date cannot be trusted, so that is left for a pen.
            f'<div class="beside"><h1>{TITLE}</h1><p class="date">Date</p></div>',
            *(body if boxers else [f"<p>{escape(phrases.NO_BOXERS)}</p>"]),
            "</body>\n</html>\n",
        )
    )


def _key() -> str:
    rows = "".join(
        f"<tr>{_cell('3+4', kind)}<th><b>{kind.capitalize()}:</b> {escape(meaning)}</th></tr>"
        for kind, meaning in (*phrases.MEANINGS.items(), (WEAK, phrases.WEAK))
    )
    return f'<table class="grid key">{rows}</table>'


def _hardest(boxers: Sequence[Boxer]) -> str:
    def table(mode: str) -> str:
        rows = "".join(
            f"<tr><th>{escape(_solved(fact))}</th><td>{weak} of {asked}</td>"
            f'<td class="bar"><div style="width:{asked / len(boxers):.0%}">'
            f'<div style="width:{weak / asked:.0%}"></div></div></td></tr>'
            for fact, weak, asked in report.hardest(boxers, mode)
        )
        listed = f"<table>{rows}</table>" if rows else f"<p>{phrases.NONE_HARD}.</p>"
        return f"<div><h3>{english(OPERATIONS[mode].name)}</h3>{listed}</div>"

    return (
        f'<section class="hardest"><h2>Hardest facts</h2><p>{escape(phrases.HARDEST)}.</p>'
        f'<div class="beside">{"".join(map(table, report.operations_met(boxers)))}</div></section>'
    )


def _solved(fact: Fact) -> str:
    written, answer = str(fact), str(fact.target)
    return written.replace("?", answer) if "?" in written else f"{written} = {answer}"


def _boxer(boxer: Boxer) -> str:
    card = boxer.card
    name, picture = escape(card.initials), escape(phrases.picture(card))
    who = f"<h2>{name}</h2><p>{picture}</p>" if name else f"<h2>{picture}</h2>"
    grids = "".join(_grid(grid) for grid in report.grids(boxer) if grid.is_worth_showing)
    details = " ".join(
        f"<b>{heading}:</b> {escape('; '.join(listed))}."
        for heading, listed in phrases.details(boxer).items()
    )
    return (
        f'<section class="boxer"><div class="beside"><div class="who">{_portrait(card)}{who}</div>'
        f'{grids}</div><p class="details">{details}</p></section>'
    )


def _grid(grid: report.Grid) -> str:
    # A number that every fact begins with, such as the 12 of Subtraction, goes in the heading.
    start = "".join(takewhile(str.isdigit, grid.operation.pattern))

    def drawn(cell: report.Cell) -> str:
        words = str(cell.fact).removeprefix(start)
        return _cell(
            words if grid.operation.on_dice else words.replace(" ", ""),
            WEAK if cell.weak else cell.grade,
        )

    rows = "".join(f"<tr>{''.join(map(drawn, cells))}</tr>" for cells in grid.rows.values())
    how = f" from {start}" if start else ""
    shape = "mode" if grid.operation.on_dice else "wide"
    return (
        f'<div class="{shape}"><p><b>{english(grid.operation.name)}{how}</b><br>'
        f"{grid.fluency} fluent</p>"
        f'<table class="grid">{rows}</table></div>'
    )


def _cell(words: str, kind: str) -> str:
    return f'<td class="{kind}" title="{kind}">{words}{MARKS[kind]}</td>'


def _portrait(card: Card) -> str:
    art = portrait(card.look, COLOURS.index(card.colour))
    box = f"{art.left:g} {art.top:g} {art.right - art.left:g} {art.bottom - art.top:g}"
    markup = " ".join(_NAMES.sub("", art.markup).split())
    return f'<svg viewBox="{box}" aria-hidden="true">{markup}</svg>'
