"""A sheet for each child's parents. It is made from that one boxer, so it tells of no other."""

from collections.abc import Iterator

from kiosk.club import career
from kiosk.club.boxers import Boxer
from kiosk.club.ladder import GYMS, Gym
from kiosk.club.words import picture_name
from kiosk.display.hdmi.svg import load
from kiosk.reports import phrases, standing
from kiosk.reports.groups import Group
from kiosk.reports.printed import pictures
from kiosk.reports.printed.document import Design, Document
from kiosk.reports.printed.graphs import graphs
from kiosk.text.words import Text, _, dotted

TITLE, NAME = _("My sums so far"), _("Name")
GRAPH_HEIGHT, MOST_TO_PRACTISE = 380, 6
#: At full size. Any more are drawn smaller, so that they still fit the sheet.
BELTS_IN_A_ROW = 7


def _sheets(document: Document, group: Group) -> Iterator[str]:
    class_name = group.name if group.school_class else ""
    for boxer in group.boxers:
        parts = (
            _heading(document, boxer, class_name),
            _totals(document, boxer, group.mastered(boxer)),
            *(section(document, boxer) for section in (_growth, _career, _belts, _at_home)),
        )
        yield f'<div class="sheet">{"".join(parts)}</div>'


def _heading(document: Document, boxer: Boxer, class_name: Text) -> str:
    card, say = boxer.card, document.say
    about = _(
        "Your child practises sums on Dice Kiosk, a boxing game in which right answers are"
        " the punches. This is their boxer, and how far it has come."
    )
    return (
        f"<header>{document.picture(pictures.cheering(card))}<div>"
        f"<h1>{say(TITLE)}</h1>"
        f'<p class="whose">{say(dotted(card.initials or picture_name(card), class_name))}</p>'
        f"<p>{say(about)}</p>{document.line_to_write_on(NAME)}</div></header>"
    )


def _totals(document: Document, boxer: Boxer, mastered: int) -> str:
    totals = (
        ("star", mastered, phrases.MASTERED),
        ("belt", len(pictures.every_belt(boxer)), phrases.BELTS),
        ("medal", boxer.tally.wins, phrases.WINS),
        ("trophy", boxer.tally.cups, phrases.CUPS),
    )
    tiles = "".join(
        f"<div>{document.picture(load(f'props/{prop}'))}"
        f"<p><b>{document.say(total)}</b>{document.say(name)}</p></div>"
        for prop, total, name in totals
    )
    return f'<div class="totals">{tiles}</div>'


def _growth(document: Document, boxer: Boxer) -> str:
    if not boxer.history:
        return _section(document, _("Progress"), _("The graphs will begin with the next bout."))
    meaning = _(
        "A bout is one short game. A fact, such as 3 + 4, is mastered once it is answered"
        " rightly twice running, with no help. Dips are normal when new sums begin."
    )
    drawn = f'<div class="graphs">{graphs(document, boxer.history, GRAPH_HEIGHT)}</div>'
    return _section(document, _("Progress"), meaning, drawn)


def _career(document: Document, boxer: Boxer) -> str:
    here = career.practice_gym(boxer) if career.is_placed(boxer) else None

    def stop(gym: Gym) -> str:
        if gym is here:
            return f'<li class="here">{document.picture(pictures.face(boxer.card))}</li>'
        if career.has_won(boxer, gym):
            return f'<li class="won">{document.picture(load("props/star"))}</li>'
        return f"<li>{gym.place + 1}</li>"

    where = _(
        "Career climbs through {gyms} gyms, from counting to the times tables.", gyms=len(GYMS)
    )
    now = _("The first bouts will find the right one to start in.")
    if here:
        now = _("Now in gym {place}: {name}.", place=here.place + 1, name=here.name)
    ladder = f'<ol>{"".join(map(stop, GYMS))}</ol><p class="now">{document.say(now)}</p>'
    return _section(document, _("Career"), where, ladder)


def _belts(document: Document, boxer: Boxer) -> str:
    if not (belts := pictures.every_belt(boxer)):
        return ""
    style = "belts many" if len(belts) > BELTS_IN_A_ROW else "belts"
    rack = f'<div class="{style}">{"".join(map(document.picture, belts))}</div>'
    return _section(document, phrases.BELTS, "", rack)


def _at_home(document: Document, boxer: Boxer) -> str:
    # 3 + 4 is a fact of the dice and of Career, but at home it is one sum.
    sums = list(dict.fromkeys(map(phrases.solved, standing.to_practise(boxer))))[:MOST_TO_PRACTISE]
    title = _("To practise at home")
    if not sums:
        return _section(document, title, _("Nothing needs practice just now. Any dice game helps!"))
    advice = _("Cover an answer and ask for it. Two minutes a day is plenty, and praise helps.")
    listed = "".join(f"<li>{document.say(each)}</li>" for each in sums)
    return _section(document, title, advice, f"<ul>{listed}</ul>")


def _section(document: Document, title: Text, words: Text, markup: str = "") -> str:
    return f"<section><h2>{document.say(title)}</h2><p>{document.say(words)}</p>{markup}</section>"


PAGES = Design(_("Pages for parents"), "parents", _sheets)
