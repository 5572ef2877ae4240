"""The full build's own config file, with a few values changed."""

from pathlib import Path

from tests.system.modelled.debian import ROOT

#: Short throws, and no scene that tires of waiting on a busy machine.
PATIENT = {
    "tumble": 0.5,
    "prompt_after": 3600,
    "attract_after": 3600,
    "sleep_after": 3600,
    "abandon_after": 3600,
    "initials_timeout": 3600,
}


def full_build(folder: Path, size="auto", timings=PATIENT, hdmi=True):
    shipped = (ROOT / "hardware/full/kiosk.toml").read_text()
    standard = '[hdmi]\nenabled = true\nsize = "auto"'
    assert standard in shipped
    wanted = f'[hdmi]\nenabled = {str(hdmi).lower()}\nsize = "{size}"'
    lines = [shipped.replace(standard, wanted), "[timings]"]
    lines += [f"{name} = {value}" for name, value in timings.items()]
    path = folder / "kiosk.toml"
    path.write_text("\n".join(lines))
    return path
