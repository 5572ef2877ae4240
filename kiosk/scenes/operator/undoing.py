"""Undoing a bout that was played as the wrong child."""

from functools import partial

from kiosk.club.boxers import Boxer
from kiosk.games.catalogue import GAMES
from kiosk.scenes.flows.practice import GAME as PRACTICE
from kiosk.scenes.flows.practice import ClassPractice
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import confirm, done
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.bouts import undo_bout
from kiosk.text.words import Wordings, _, dotted


def undo_item(stage: Stage, boxer: Boxer) -> Item:
    label = _("Undo a bout")
    if not boxer.latest:
        return item(label, partial(stage.perform, Cue.REFUSE), _("Nothing to undo"))
    bout = boxer.latest[-1]
    game = GAMES[bout.game].name if bout.game in GAMES else ""
    score = f"{bout.right}/{bout.asked}" if bout.asked else ""

    def undo() -> None:
        practice = ClassPractice.unfinished(stage) if bout.game == PRACTICE else None
        turn = [practice.giving_back_turn(boxer.card.id)] if practice else []
        stage.store.change(undo_bout(boxer.card.id, bout.id), *turn)
        done(stage, _("Undone"))

    ask = partial(confirm, stage, _("Undo this bout?"), dotted(game, score), undo)
    return item(
        label, ask, Wordings(_("If another child played as this boxer"), _("Wrong child played"))
    )
