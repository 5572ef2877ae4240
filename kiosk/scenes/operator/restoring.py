"""Putting a backup back. An undo is a restore of what an earlier one replaced."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from kiosk.display.views import PageView, Row
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator import restarting
from kiosk.scenes.operator.base import Notice, confirm, submenu, tell, work
from kiosk.scenes.top_scores import how_safe
from kiosk.sound.cues import Cue
from kiosk.stage.errands import Offer, Unusable
from kiosk.stage.stage import Stage
from kiosk.store import audits
from kiosk.store.faults import UNWRITABLE
from kiosk.store.records import Records
from kiosk.store.restoring import restore
from kiosk.store.schema import Snapshot
from kiosk.text.words import Text, Wordings, _, counted, dotted

NOTHING_CHANGED = _("Nothing changed")
WARNING = Wordings(_("Replaces scores, boxers and settings. Can be undone"), _("Replaces all data"))
WHY_NOT = {
    Unusable.DAMAGED: _("It is damaged"),
    Unusable.TOO_NEW: _("From a newer version"),
    Unusable.FOREIGN: _("Not a backup"),
    Unusable.UNREAD: _("SELECT reads it"),
    Unusable.UNSEARCHED: _("Folder not searched"),
}


def holds(records: Records) -> Text:
    scores = counted("{count} score", "{count} scores", records.top_count)
    return dotted(scores, counted("{count} boxer", "{count} boxers", len(records.boxers)))


def list_offers(
    stage: Stage,
    title: Text,
    offers: Sequence[Offer],
    item_of: Callable[[Offer], Item],
    look_from: Callable[[int], None],
    focus: int,
    way_out: Item | None = None,
) -> None:
    """Choosing one that has not been read looks again, from that one on."""

    def look_again(place: int) -> None:
        stage.pop()
        look_from(place)

    items = list(map(item_of, offers))
    for place, offer in enumerate(offers):
        if offer.contents is Unusable.UNREAD:
            items[place] = Item(items[place].option, partial(look_again, place))
    submenu(stage, title, lambda: items, focus, way_out)


def offer_item(stage: Stage, name: Text, offer: Offer, news: Sequence[Text] = ()) -> Item:
    """A Pi does not know the date, so the games played stand for a backup's age."""
    if isinstance(backup := offer.contents, Unusable):
        mark = "…" if backup is Unusable.UNREAD else "!"
        return item(name, partial(stage.perform, Cue.REFUSE), WHY_NOT[backup], mark)

    def go_ahead() -> None:
        stage.pop()
        _replace_with(stage, backup, offer, news)

    question = Wordings(_("Restore {name}?", name=name), _("Restore it?"))
    played = sum(counts["started"] for counts in audits.report(backup.records).games.values())
    age = counted("{count} game", "{count} games", played)
    ask = partial(confirm, stage, question, WARNING, go_ahead)
    return item(name, ask, holds(backup.records), age)


def undo_item(stage: Stage) -> Item:
    def old_data(offer: Offer) -> Item:
        return offer_item(stage, _("Old data {number}", number=offer.name), offer)

    def show(skip: int, offers: list[Offer]) -> None:
        if offers:
            list_offers(stage, _("Go back to which?"), offers, old_data, look, skip)
        else:
            tell(stage, Cue.REFUSE, _("Nothing to undo"))

    def look(skip: int = 0) -> None:
        if stage.store.records.is_erasing and not stage.store.erasing_failed:
            tell(stage, Cue.REFUSE, _("Erasing…"))  # or the list would still hold the child
            return
        job = stage.services.errands.replaced(skip)
        work(stage, PageView(_("Reading…")), job, partial(show, skip))

    return item(_("Undo restore"), look, _("Back to before it"))


class Restored(Notice[PageView]):
    """Tells the operator that a backup has been restored, and whether that is saved yet."""

    def view(self) -> PageView:
        return replace(super().view(), remark=how_safe(self.stage.store))


def _replace_with(stage: Stage, backup: Snapshot, offer: Offer, news: Sequence[Text]) -> None:
    """Nothing is replaced until it has been kept."""
    store = stage.store

    def refuse(why: Text) -> None:
        tell(stage, Cue.REFUSE, NOTHING_CHANGED, why, *news[:1])

    def go_on(kept: bool) -> None:
        if not kept:
            refuse(UNWRITABLE)
            return
        store.change(restore(backup))
        # The questions wait under the page of news, the last at the bottom.
        if store.card_is_damaged:
            restarting.offer_to_mend_card(stage)
        unused = []
        if offer.usable_config and stage.services.errands.can_restart:
            restarting.offer_config(stage, offer.usable_config)
        elif offer.other_config:
            unused.append(_("Its config was not used"))
        rows = tuple(map(Row, (holds(store.records), *news, *unused)))
        stage.push(Restored(stage, PageView(_("Restored"), rows)))
        stage.perform(Cue.ACCEPT)

    if store.trouble:
        refuse(store.trouble)
    else:
        work(stage, PageView(_("Saving…")), stage.services.errands.keep(store.records), go_on)
