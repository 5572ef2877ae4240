"""The words that the reports have in common, on paper, in the workbook and in a terminal."""

from functools import cache

from kiosk.arithmetic.facts import OPERATIONS, Fact
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import Grade
from kiosk.club import career
from kiosk.club.boxers import Best, Boxer, Card
from kiosk.club.ladder import GYMS
from kiosk.club.words import belt_name
from kiosk.games.catalogue import personal_tables
from kiosk.reports import standing
from kiosk.text.words import Joined, Text, _, counted, parts_of

NO_BOXERS = _("No boxers yet. A child makes one from the cabinet's main menu.")
MEANINGS = {
    Grade.FLUENT: _("right, and within the boxer's pace, the last two times"),
    Grade.LEARNING: _("asked, but not yet fluent"),
    Grade.NEW: _("not asked yet"),
}
WEAK = _("learning, and slow or missed in one of the last two times")
HARDEST = _("Boxers who were lately wrong, or much slower than usual, of those who were asked")
NONE_HARD = _("None stands out so far")
TOO_SOON, NOBODY = _("Too few answers to tell"), _("Nobody at present")
MASTERED, ACCURACY = _("Facts mastered"), _("Right first time")
BELTS, BESTS, WINS, CUPS = _("Belts"), _("Bests"), _("Wins"), _("Cups")


@cache
def written(fact: Fact) -> str:
    """A fact as the terminal, CSV and JSON write it."""
    return in_ascii(str(fact))


def in_ascii(words: str) -> str:
    return words.translate(str.maketrans("−×÷", "-x/"))


@cache
def solved(fact: Fact) -> str:
    """A fact with its answer. One that is only counted is written as dots, in fives.

    >>> solved(Fact("missing-number", 3, 7))
    '3 + 7 = 10'
    """
    operation, answer = OPERATIONS[fact.operation], fact.target
    if operation.is_only_counted:
        return " ".join("•" * min(5, left) for left in range(answer, 0, -5)) + f" = {answer}"
    return operation.equation(*fact.operands, answer)


def picture(card: Card) -> str:
    """A boxer's picture, as a terminal names it."""
    return f"{card.colour} {card.look}".capitalize()


def details(boxer: Boxer) -> dict[Text, list[Text]]:
    """A boxer's help, career and winnings, by heading. Empty headings are left out."""
    wins, cups = boxer.tally
    listed: dict[Text, list[Text]] = {
        _("Help"): _help(boxer.card.help),
        _("Career"): _career(boxer),
        BELTS: [Joined(" ", parts_of(belt_name(belt))) for belt in standing.belts(boxer)],
        BESTS: list(map(_best, boxer.bests)),
        WINS: [wins] if wins else [],
        CUPS: [cups] if cups else [],
    }
    return {heading: phrases for heading, phrases in listed.items() if phrases}


def _career(boxer: Boxer) -> list[Text]:
    if not career.is_placed(boxer):
        return []
    gym = career.home_gym(boxer)
    stars = min(career.stars(boxer, gym), gym.stars_needed)
    return [
        _("gym {place} of {gyms}, {name}", place=gym.place + 1, gyms=len(GYMS), name=gym.name),
        _("stars there {stars} of {needed}", stars=stars, needed=gym.stars_needed),
        _("titles {number}", number=len(standing.titles(boxer))),
    ]


def _help(help: Help) -> list[Text]:
    countdown = [_("countdown {seconds} s", seconds=round(help.countdown))] * bool(help.countdown)
    target = [_("target shown")] * help.show_target
    return [_("pace {seconds} s", seconds=help.pace), *countdown, *target]


def _best(best: Best) -> Text:
    table = personal_tables().get(best.table)
    result = Joined(" ", (table.name if table else best.table, best.score))
    if best.turns is None:
        return result
    return counted(
        "{result} in {count} turn", "{result} in {count} turns", best.turns, result=result
    )
