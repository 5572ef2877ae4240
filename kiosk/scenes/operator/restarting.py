"""What the operator can ask for that restarts the game: set-up, a saved config, a mended card."""

from functools import partial

from kiosk.display.views import PageView, Row
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import Working, confirm, tell, work
from kiosk.sound.cues import Cue
from kiosk.stage.errands import Restart
from kiosk.stage.stage import Stage
from kiosk.store.faults import UNWRITABLE
from kiosk.text.words import Wordings, _

SET_UP = _("Set up again")


def restart(stage: Stage, reason: Restart) -> None:
    if stage.services.errands.stick_in_use:
        tell(stage, Cue.REFUSE, _("Stick is in use"), _("Do not pull the stick"))
    else:
        stage.push(Working(stage, PageView(_("Restarting"), (Row(_("It takes a moment")),))))
        stage.services.errands.restart(reason)


def set_up_item(stage: Stage) -> Item:
    go = partial(restart, stage, Restart.SET_UP)
    ask = partial(confirm, stage, _("Set up again?"), _("Scores are kept"), go)
    return item(SET_UP, ask, _("Buttons, lamps, screens"))


def offer_to_mend_card(stage: Stage) -> None:
    full = _("Erases the damaged scores, and keeps those that are here now")
    warning = Wordings(full, _("Erases the old scores"))
    confirm(stage, _("Mend the SD card?"), warning, partial(restart, stage, Restart.RENEW_CARD))


def offer_config(stage: Stage, text: str) -> None:
    def written(worked: bool) -> None:
        if not worked:
            tell(stage, Cue.REFUSE, _("Nothing changed"), UNWRITABLE)
        elif not stage.store.card_is_damaged:  # if it is, mending it is the next question
            restart(stage, Restart.NEW_CONFIG)

    def use() -> None:
        work(stage, PageView(_("Saving…")), stage.services.errands.use_config(text), written)

    confirm(stage, _("Use its config too?"), _("Wiring, screens, sound"), use)
