"""The class report, for the teacher alone: who needs what, the hardest facts, and each child."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from kiosk.arithmetic.facts import OPERATIONS, Fact
from kiosk.arithmetic.mastery import Grade
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.club.needs import NEEDS_HELP, READY_FOR_MORE, Remark, needs_of
from kiosk.club.words import name_of, picture_name
from kiosk.display.hdmi.svg import load
from kiosk.reports import phrases, standing
from kiosk.reports.groups import Group
from kiosk.reports.labels import OF_EACH_CLASS, file_name
from kiosk.reports.printed import cards, certificates, parents, pictures
from kiosk.reports.printed.document import Design, Document
from kiosk.reports.printed.graphs import graphs
from kiosk.text.words import Joined, Text, _, counted, dotted, in_context

TITLE = _("Class report")
PRIVATE = _("For the teacher alone: it shows what each child finds hard.")
WEAK = "weak"
MARKS = {Grade.FLUENT: "✓", Grade.LEARNING: "…", Grade.NEW: "", WEAK: "!"}
NAMES = {
    Grade.FLUENT: in_context("facts, in 8 letters", "Fluent"),
    Grade.LEARNING: in_context("facts, in 8 letters", "Learning"),
    Grade.NEW: in_context("facts, in 8 letters", "New"),
    WEAK: in_context("facts, in 8 letters", "Weak"),
}
DATE, NOT_PLAYED, EACH_CHILD = _("Date"), _("No sums answered yet"), _("Child by child")
HARDEST, SO_MANY_OF = _("Hardest facts"), _("{weak} of {asked}")
GRAPH_HEIGHT = 230


def _whole_report(document: Document, group: Group) -> Iterator[str]:
    yield _heading(document, group)
    yield from _findings(document, group)
    if played := [boxer for boxer in group.boxers if boxer.memory]:
        yield _key(document)
        yield from (_child(document, group, boxer) for boxer in played)
    if others := [boxer for boxer in group.boxers if not boxer.memory]:
        listed = "".join(
            f'<div class="waiting">{_who(document, boxer)}{_details(document, boxer)}</div>'
            for boxer in others
        )
        yield f"<section><h2>{document.say(NOT_PLAYED)}</h2>{listed}</section>"


def _overview(document: Document, group: Group) -> Iterator[str]:
    titles = TITLE, parents.PAGES.title, certificates.CERTIFICATES.title, cards.CARDS.title
    links = "".join(
        f'<a href="{file_name(kind, group.school_class)}">{document.say(title)}</a>'
        for kind, title in zip(OF_EACH_CLASS, titles, strict=True)
    )
    yield _heading(document, group)
    yield f"<nav>{links}</nav>"
    yield from _findings(document, group)


def _heading(document: Document, group: Group) -> str:
    say, school_class = document.say, group.school_class
    emblem = pictures.rival(school_class.mascot) if school_class else load("props/trophy")
    size = counted("{count} boxer", "{count} boxers", len(group.boxers))
    return (
        f"<header>{document.picture(emblem)}<div><h1>{say(group.name or TITLE)}</h1>"
        f"<p>{say(dotted(TITLE if group.name else '', size))}</p></div>"
        f"{document.line_to_write_on(DATE)}</header>"
        f'<p class="private">{document.picture(load("props/padlock"))} {say(PRIVATE)}</p>'
    )


def _findings(document: Document, group: Group) -> Iterator[str]:
    needs = needs_of(group.boxers)
    yield _remarks(document, NEEDS_HELP, needs.help)
    yield _remarks(document, READY_FOR_MORE, needs.more)
    if needs.unknown:
        cards_of = (boxer.card for boxer in report.in_order(needs.unknown))
        names = Joined(", ", tuple(card.initials or picture_name(card) for card in cards_of))
        yield f'<p class="aside">{_listed(document, phrases.TOO_SOON, names)}</p>'
    yield _hardest(document, group)


def _remarks(document: Document, title: Text, remarks: Sequence[Remark]) -> str:
    say = document.say
    rows = "".join(
        f"<tr><td>{document.picture(pictures.face(boxer.card))}</td>"
        f"<th>{say(boxer.card.initials)}</th><td>{say(picture_name(boxer.card))}</td>"
        f"<td>{say(why)}</td></tr>"
        for boxer, why in remarks
    )
    listed = f'<table class="remarks">{rows}</table>' if rows else f"<p>{say(phrases.NOBODY)}.</p>"
    return f"<section><h2>{say(title)}</h2>{listed}</section>"


def _hardest(document: Document, group: Group) -> str:
    say = document.say

    def table(mode: str) -> str:
        rows = "".join(
            f"<tr><th>{say(phrases.solved(fact))}</th>"
            f"<td>{say(SO_MANY_OF.of(weak=weak, asked=asked))}</td>"
            f'<td class="bar"><div style="width:{asked / len(group.boxers):.0%}">'
            f'<div style="width:{weak / asked:.0%}"></div></div></td></tr>'
            for fact, weak, asked in group.hardest[mode]
        )
        return rows and f"<div><h3>{say(OPERATIONS[mode].name)}</h3><table>{rows}</table></div>"

    tables = "".join(map(table, group.hardest))
    return (
        f'<section class="hardest"><h2>{say(HARDEST)}</h2>'
        f"<p>{say(phrases.HARDEST if tables else phrases.NONE_HARD)}.</p>{tables}</section>"
    )


def _key(document: Document) -> str:
    rows = "".join(
        f"<tr>{_cell(Fact('addition', 3, 4), kind)}<th>{_listed(document, NAMES[kind], words)}</th>"
        for kind, words in (*phrases.MEANINGS.items(), (WEAK, phrases.WEAK))
    )
    note = _(
        "Mastered: right twice running, in the child's own time. A point may be several bouts."
    )
    return (
        f'<section class="key"><h2>{document.say(EACH_CHILD)}</h2>'
        f'<table class="grid">{rows}</table><p class="aside">{document.say(note)}</p></section>'
    )


def _child(document: Document, group: Group, boxer: Boxer) -> str:
    grids = [grid for grid in group.grids[boxer.card.id] if grid.is_worth_showing]
    on_dice = "".join(_grid(document, grid) for grid in grids if grid.operation.on_dice)
    in_figures = "".join(
        _grid(document, grid, name_of(boxer.card)) for grid in grids if not grid.operation.on_dice
    )
    growth = graphs(document, boxer.history, GRAPH_HEIGHT) if boxer.history else ""
    return (
        f'<article><div class="first">{_who(document, boxer)}<div class="beside">'
        f"{growth}{_details(document, boxer)}{on_dice}</div></div>{in_figures}</article>"
    )


def _who(document: Document, boxer: Boxer) -> str:
    card, say = boxer.card, document.say
    bouts = counted("{count} bout", "{count} bouts", standing.bouts(boxer))
    return (
        f'<div class="who">{document.picture(pictures.face(card))}<h3>{say(card.initials)}</h3>'
        f"<p>{say(picture_name(card))}</p>{f'<p>{say(bouts)}</p>' if boxer.history else ''}</div>"
    )


def _details(document: Document, boxer: Boxer) -> str:
    details = " ".join(
        _listed(document, heading, Joined("; ", tuple(listed)))
        for heading, listed in phrases.details(boxer).items()
    )
    return f'<p class="details">{details}</p>'


def _listed(document: Document, heading: Text, words: Text) -> str:
    with_colon = _("{heading}:", heading=heading)
    return f"<b>{document.say(with_colon)}</b>&nbsp;{document.say(words)}."


def _grid(document: Document, grid: report.Grid, whose: Text = "") -> str:
    """Career's grids are large. So they leave out rows never asked, and say whose they are."""
    operation, start = grid.operation, _shared_start(grid.mode)
    title = (
        _("{sums} from {number}", sums=operation.name, number=start) if start else operation.name
    )
    summary = dotted(_("{share} fluent", share=grid.fluency), whose)
    rows = "".join(
        "<tr>" + "".join(_cell(cell.fact, WEAK if cell.weak else cell.grade) for cell in cells)
        for cells in grid.rows.values()
        if operation.on_dice or any(cell.grade is not Grade.NEW for cell in cells)
    )
    return (
        f'<div class="{"dice" if operation.on_dice else "figures"}">'
        f"<p><b>{document.say(title)}</b> <span>{document.say(summary)}</span></p>"
        f'<table class="grid">{rows}</table></div>'
    )


def _shared_start(mode: str) -> str:
    """A number that every fact begins with, such as Subtraction's 12. It goes in the heading."""
    return "".join(takewhile(str.isdigit, OPERATIONS[mode].pattern))


@cache
def _cell(fact: Fact, kind: str) -> str:
    """It has no quotes and no end tag, which HTML allows: cells are most of a report's bytes."""
    return f"<td class={kind}>{str(fact).removeprefix(_shared_start(fact.operation))}{MARKS[kind]}"


REPORT = Design(TITLE, "class_report", _whole_report, PRIVATE)
OVERVIEW = REPORT._replace(body=_overview)
