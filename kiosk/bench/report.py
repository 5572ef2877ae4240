"""Measures written out: for a person, for a program, and as a table for the docs."""

import json
import platform
from collections.abc import Sequence
from dataclasses import asdict

import pygame

from kiosk import places
from kiosk.bench.measure import Measure


def this_machine() -> str:
    hardware = places.pi_model() or platform.machine()
    return f"{hardware}, Python {platform.python_version()}, pygame {pygame.version.ver}"


def as_text(machine: str, measures: Sequence[Measure]) -> str:
    return "\n".join([machine, *map(_paragraph, measures)])


def as_json(machine: str, measures: Sequence[Measure]) -> str:
    rows = [asdict(m) | {"ratio": m.ratio, "met": m.met} for m in measures]
    return json.dumps({"machine": machine, "measures": rows}, indent=2)


def as_markdown(machine: str, measures: Sequence[Measure]) -> str:
    head = [("What", "Measured", "Baseline", "Ratio", "Target"), ("---",) * 5]
    rows = [f"| {' | '.join(cells)} |" for cells in (*head, *map(_cells, measures))]
    return "\n".join([f"{machine}:", "", *rows])


def _paragraph(measure: Measure) -> str:
    if measure.target is None:
        verdict, target = "", "no target"
    else:
        verdict = "met" if measure.met else "MISSED"
        target = f"target {measure.target:g}{'×' if measure.against else ''}"
    head = f"{verdict:7}{measure.what}: {_amount(measure.value, measure.unit)}"
    if not measure.against:
        return f"{head} ({target})"
    return (
        f"{head}\n       {measure.ratio:.3g}× {measure.against} "
        f"({_amount(measure.baseline, measure.unit)}); {target}"
    )


def _cells(measure: Measure) -> tuple[str, ...]:
    value = _amount(measure.value, measure.unit)
    target = "none" if measure.target is None else f"{measure.target:g}"
    if not measure.met:
        target += ", **missed**"
    if not measure.against:
        return measure.what, value, "", "", target
    baseline = f"{measure.against}, {_amount(measure.baseline, measure.unit)}"
    return measure.what, value, baseline, f"{measure.ratio:.3g}", target


def _amount(value: float, unit: str) -> str:
    digits = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return f"{digits} {unit}".strip()
