"""The doctor's checks, and the two things that a new screen or speaker may need setting."""

from dataclasses import replace
from functools import partial

from kiosk.controls import ARROWS, Control
from kiosk.display.views import Frame, Hint, PageView, Row
from kiosk.errors import Finding
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import Notice, OperatorScene, submenu, work
from kiosk.scenes.operator.checks import MUTED
from kiosk.scenes.operator.findings import explained
from kiosk.scenes.operator.restarting import set_up_item
from kiosk.scenes.operator.settings import listed_on
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.records import change_settings
from kiosk.store.settings import MOST_OVERSCAN, Page
from kiosk.text.words import Number, Text, _, counted, in_context

AUTOMATIC = _("Automatic")
NAME_ROOM = 17


def items(stage: Stage) -> list[Item]:
    settings = stage.settings
    overscan = Number(_overscan(stage) / 100, 0, percent=True)
    output = _briefly(settings.sound_output) or AUTOMATIC
    return [
        item(_("Run checks"), partial(_examine, stage), _("With a fix for each fault")),
        item(_("Sound output"), partial(_list_outputs, stage), output),
        item(_("Test tone"), partial(stage.perform, Cue.JINGLE), _about_the_tone(stage)),
        item(
            _("Overscan"), lambda: stage.push(Framing(stage)), _("If edges are cut off"), overscan
        ),
        *listed_on(stage, Page.HEALTH),
        *([set_up_item(stage)] if stage.services.errands.can_restart else []),
    ]


def _examine(stage: Stage) -> None:
    def finding_item(finding: Finding) -> Item:
        page = explained(finding)
        name = page.title

        def show() -> None:
            stage.push(Notice(stage, page))

        if finding.ok:
            return item(name, show, _("SELECT says more"), _("OK"))
        return item(name, show, _("SELECT shows the fix"), in_context("a check", "FAULT"))

    def show(findings: list[Finding]) -> None:
        faults = sum(not finding.ok for finding in findings)
        title = counted("{count} fault", "{count} faults", faults) if faults else _("Checks passed")
        listed = list(map(finding_item, sorted(findings, key=lambda finding: finding.ok)))
        submenu(stage, title, lambda: listed)

    waiting = PageView(_("Checking…"), (Row(_("It takes a moment")),))
    work(stage, waiting, stage.services.errands.findings(), show)


def _about_the_tone(stage: Stage) -> Text:
    return MUTED if stage.settings.muted else _("SELECT plays a tune")


def _briefly(output: str) -> str:
    """A card's name, without its stream's. The second of two alike ends in "(2)"."""
    card, twin = output.partition(",")[0], output[-3:] if output.endswith(")") else ""
    return card[: NAME_ROOM - len(twin)].strip() + twin


def _list_outputs(stage: Stage) -> None:
    def take(output: str) -> None:
        stage.store.change(change_settings(lambda now: replace(now, sound_output=output)))
        stage.perform(Cue.JINGLE)

    def output_item(output: str) -> Item:
        mark = "*" * (output == stage.settings.sound_output)
        return item(
            _briefly(output) or AUTOMATIC, partial(take, output), _about_the_tone(stage), mark
        )

    def show(found: list[str]) -> None:
        """The list stays up, so that each can be heard in turn."""
        chosen = stage.settings.sound_output
        outputs = list(dict.fromkeys(("", *found, chosen)))
        submenu(
            stage, _("Sound output"), lambda: [*map(output_item, outputs)], outputs.index(chosen)
        )

    work(stage, PageView(_("Checking…")), stage.services.errands.sound_outputs(), show)


def _overscan(stage: Stage) -> float:
    chosen = stage.settings.overscan
    return stage.services.errands.usual_overscan if chosen is None else chosen


class Framing(OperatorScene):
    """Sets the overscan. The picture follows the arrows, and nothing is stored until SELECT."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._trying: int | None = None

    @property
    def overscan(self) -> int | None:
        return super().overscan if self._trying is None else self._trying

    @property
    def _percent(self) -> int:
        return round(_overscan(self.stage)) if self._trying is None else self._trying

    def press(self, control: Control) -> None:
        if control in ARROWS:
            self._trying = min(max(self._percent + ARROWS[control], 0), MOST_OVERSCAN)
            self.perform(Cue.MOVE)
        elif control is Control.SELECT:
            chosen = self.overscan
            self.stage.store.change(change_settings(lambda now: replace(now, overscan=chosen)))
            self.perform(Cue.ACCEPT)
            self.stage.pop()

    def go_back(self) -> None:
        self.stage.pop()

    def view(self) -> Frame:
        return Frame(Number(self._percent / 100, 0, percent=True))

    def hints(self) -> tuple[Hint, ...]:
        return Hint("< >", _("Adjust")), Hint("SELECT", in_context("a setting", "Keep"))
