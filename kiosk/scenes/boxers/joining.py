"""Making a boxer: a look, a colour and initials. Nothing is stored until it is confirmed."""

from collections.abc import Callable
from functools import partial
from uuid import uuid4

from kiosk.club.boxers import Boxer, Card
from kiosk.club.seats import PANELS
from kiosk.club.words import picture_name
from kiosk.controls import BOTH_PANELS, ENTERS, ROLLS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import Hint, Likeness, Option, PageView, Row, Theme
from kiosk.games.common.guidance import Prompt
from kiosk.scenes.boxers.picking import LookAndColour, pick_picture
from kiosk.scenes.boxers.visit import Visit, VisitMenu
from kiosk.scenes.menu import NO, Item, Menu
from kiosk.scenes.placard import Placard
from kiosk.scenes.wheel import Wheel
from kiosk.sound.cues import Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.store import roster
from kiosk.store.classes import held_back
from kiosk.text.words import _, dotted

YES = _("Yes")
FULL = PageView(
    _("The club is full"),
    (Row(_("You can still play!")), Row(_("Ask a grown-up for room"))),
    Theme.GYM,
)


class Naming(Wheel):
    """Asks for a new boxer's initials."""

    music = Music.TITLE

    def uncover(self) -> None:
        super().uncover()
        self.perform(Say(Line.PICK_LETTERS, perishable=True))

    def prompt(self) -> Prompt:
        return self.prompt_with(Line.PICK_LETTERS)


class Confirming(VisitMenu):
    """Asks a question whose first answer is yes, such as whether to keep a new boxer.

    ROLL and ENTER are dark, so that nobody says it by pressing on through.
    """

    def press(self, control: Control) -> None:
        if control in ROLLS | ENTERS:
            self.hesitation.nudge()
            Menu.press(self, control)  # a keyboard's Return still chooses
        else:
            super().press(control)

    def lamps(self) -> Lighting:
        return Lighting(super().lamps().lit - ROLLS - ENTERS)

    def prompt(self) -> Prompt:
        return Prompt(Hint("1", YES), Line.PRESS_A_NUMBER, BOTH_PANELS)


def join(visit: Visit) -> None:
    stage = visit.stage
    give_up = partial(stage.pop_to, stage.top)

    def begin() -> None:
        give_up()
        records = stage.store.records
        if not records.has_room_in(""):
            stage.push(Placard(stage, "club-full", FULL, give_up))
        else:
            pick_picture(visit, _("Pick a look"), Line.PICK_A_LOOK, records.free_pictures(), name)

    def name(picture: LookAndColour) -> None:
        card = Card(uuid4().hex, *picture)
        named = partial(confirm, card)
        if not stage.settings.initials:
            named("")
            return
        wheel = Naming(stage, _("Your letters"), Likeness.of(card), named, stage.pop)
        wheel.panel = visit.panel % PANELS
        stage.push(wheel)

    def confirm(card: Card, initials: str) -> None:
        card = card._replace(initials=initials)
        items = [
            Item(Option(YES, picture="tick", boxer=Likeness.of(card)), partial(keep, card)),
            Item(Option(_("Start again"), dice=(6, 6), picture="again"), begin),
            Item(Option(NO, dice=(1,), picture="no"), give_up),
        ]
        who = dotted(initials, picture_name(card))
        stage.push(Confirming(visit, _("Keep this boxer?"), lambda: items, who))

    def keep(card: Card) -> None:
        stage.store.change(roster.add_boxer(card))
        if stage.store.records.boxer(card.id):
            visit.sign_in(card, Line.WELCOME)
        else:
            begin()  # a restore or an undo has taken its place meanwhile

    begin()


def restyle(visit: Visit, boxer: Boxer, then: Callable[[], None]) -> None:
    """Give a boxer a look and a colour that no classmate has. `then` follows if it is kept."""
    stage = visit.stage
    give_up = partial(stage.pop_to, stage.top)

    def confirm(picture: LookAndColour) -> None:
        card = boxer.card._replace(look=picture[0], colour=picture[1])
        items = [
            Item(Option(YES, picture="tick", boxer=Likeness.of(card)), partial(keep, picture)),
            Item(Option(NO, dice=(1,), picture="no"), give_up),
        ]
        stage.push(
            Confirming(visit, _("Keep this look?"), lambda: items, _("You will need a new card"))
        )

    def keep(picture: LookAndColour) -> None:
        stage.store.change(roster.restyle(boxer.card.id, picture))
        then()

    free = set(stage.store.records.free_pictures(boxer.class_id))
    free = free - (held_back(stage.store.records, boxer.class_id) - set(boxer.former)) or free
    pick_picture(visit, _("Pick a look"), Line.PICK_A_LOOK, free, confirm)
