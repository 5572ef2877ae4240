"""What the printed forms of the report have in common. They are in English, as all commands are."""

from kiosk.arithmetic.facts import Fact
from kiosk.arithmetic.hints import Help
from kiosk.arithmetic.mastery import Grade
from kiosk.club import career
from kiosk.club.belts import BELTS
from kiosk.club.boxers import Best, Boxer, Card
from kiosk.club.ladder import GYMS
from kiosk.club.words import belt_name
from kiosk.games.catalogue import personal_tables
from kiosk.text.language import english
from kiosk.text.words import parts_of

NO_BOXERS = "No boxers yet. A child makes one from the cabinet's main menu."
MEANINGS = {
    Grade.FLUENT: "right, and within the boxer's pace, the last two times",
    Grade.LEARNING: "asked, but not yet fluent",
    Grade.NEW: "not asked yet",
}
WEAK = "learning, and slow or missed in one of the last two times"
HARDEST = "Boxers who were lately wrong, or much slower than usual, of those who were asked"
NONE_HARD = "None stands out so far"


def written(fact: Fact) -> str:
    """A fact as the reports write it."""
    return in_ascii(str(fact))


def in_ascii(words: str) -> str:
    return words.translate(str.maketrans("−×÷", "-x/"))


def picture(card: Card) -> str:
    return f"{card.colour} {card.look}".capitalize()


def details(boxer: Boxer) -> dict[str, list[str]]:
    """A boxer's help, belts and bests, by heading. Empty headings are left out."""
    belts = (belt_name(BELTS[key]) for key in boxer.belts if key in BELTS)
    listed = {
        "Help": _help(boxer.card.help),
        "Career": _career(boxer),
        "Belts": [" ".join(map(english, parts_of(name))) for name in belts],
        "Bests": list(map(_best, boxer.bests)),
    }
    return {heading: phrases for heading, phrases in listed.items() if phrases}


def _career(boxer: Boxer) -> list[str]:
    if not career.is_placed(boxer):
        return []
    gym = career.home_gym(boxer)
    titles = sum(career.has_won(boxer, each) for each in GYMS)
    at = f"gym {gym.place + 1} of {len(GYMS)}, {english(gym.name)}"
    return [at, f"stars there {career.stars(boxer, gym)} of {gym.stars_needed}", f"titles {titles}"]


def _help(help: Help) -> list[str]:
    countdown = [f"countdown {help.countdown:g} s"] * bool(help.countdown)
    return [f"pace {help.pace} s", *countdown, *["target shown"] * help.show_target]


def _best(best: Best) -> str:
    table = personal_tables().get(best.table)
    turns = "" if best.turns is None else f" in {best.turns} turns"
    return f"{english(table.name) if table else best.table} {best.score:,}{turns}"
