"""Set-up of the full build, on the real lgpio, smbus2 and SDL."""

from kiosk.controls import LAMPS, Control
from kiosk.set_up.identify import ASKED
from kiosk.store import remote
from tests.playing import BUILDS


def test_a_cabinet_with_no_config_asks_checks_everything_and_then_plays(build):
    def answer(question, control):
        seen.append(question := f"Set-up: {question}")
        pi.wait_for(question, lambda: pi.log.count(question) >= seen.count(question))
        pi.let_pass(0.05)
        for closed in (True, False):
            pi.move(Control(control), closed, bounces=3)
            pi.let_pass(0.08)

    pi, seen = build(screen=720), []
    config = pi.data.with_name("kiosk.toml")
    config.unlink()
    (runtime := pi.data.with_name("dice-kiosk")).mkdir()
    pi.more_environment["RUNTIME_DIRECTORY"] = str(runtime)
    pi.start("play", "--backend", "pi", "--data-dir", pi.data)

    for control in ASKED[:4]:
        answer(f"Press {control.label}", control)
    assert not pi.journal.lightings and not any(o.bytes_received for o in pi.journal.oleds.values())
    answer("Press P2 ROLL", "p2.roll")
    answer("Language", "right")
    answer("Language", "select")
    pi.wait_for("both OLEDs", lambda: all(pi.image(name).getbbox() for name in ("oled1", "oled2")))
    answer("Small screen", "select")
    for control in Control:
        answer(f"Press {control.label}", control)
    answer("Every lamp", "select")
    for lamp in LAMPS:
        pi.wait_for(f"{lamp} alone", lambda lamp=lamp: pi.journal.lit == {lamp})
        answer("Press the button that has lit up", lamp)
    answer("Done", "select")

    pi.wait_for("the menu's lamps", lambda: {"p1.1", "p2.1"} <= pi.journal.lit)
    assert "is dead" not in pi.log and "Traceback" not in pi.log
    assert pi.stop() == 0
    assert config.read_text() == BUILDS["full"].read_text()
    assert remote.read(pi.data).settings.language == "de"
