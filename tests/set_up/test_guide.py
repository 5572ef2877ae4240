"""Set-up on the cabinet, with every kind of builder and wiring."""

import re
from random import Random

import pytest

from kiosk.config import Config, keeping, load_config
from kiosk.config.reader import parse_config
from kiosk.config.wiring import driven_pins
from kiosk.controls import LAMPS, Control
from kiosk.display.views import FindingView, MenuView
from kiosk.set_up import service, views
from kiosk.set_up.identify import ASKED, SPARED, Evidence, PressListener
from kiosk.store import remote
from kiosk.text.language import english
from tests.playing import BUILDS, ROOT
from tests.set_up.builder import Builder

BOTH = ("oled1", "oled2")
LIT, ON_ENCODERS = ("desk", "full"), ("desk", "usb")
every_build = pytest.mark.parametrize("build", BUILDS)


def config_of(outcome):
    return parse_config(outcome.config, "the outcome")


def summary(builder):
    return english(builder.views[-1].found)


def is_identifying(picture):
    return getattr(picture.view, "advice", "") == views.IF_NOTHING_HAPPENS


def is_checking(picture):
    return getattr(picture.view, "advice", "") == views.TO_SKIP


@pytest.mark.parametrize(("build", "presses"), [("full", 5), ("simple", 3)])
def test_a_few_presses_give_the_shipped_config_and_no_pin_is_driven_before(build, presses):
    builder = Builder(build, oleds=BOTH)
    outcome = builder.set_up()
    assert outcome == (BUILDS[build].read_text("utf-8"), "en", False)
    assert [view.wanted for view in builder.views[:presses]] == list(ASKED[:presses])
    assert isinstance(builder.views[presses], MenuView)
    assert builder.driven[:presses] == [set()] * presses
    assert builder.driven[presses] == driven_pins(load_config(BUILDS[build])) - {2, 3}
    assert summary(builder).startswith("Every button works")


@every_build
def test_every_button_and_lamp_is_asked_for(build):
    builder = Builder(build)
    builder.set_up()
    asked = [picture.view.wanted for picture in builder.seen if is_checking(picture)]
    assert asked == [*Control, *([Control.SELECT, *[None] * len(LAMPS)] if build in LIT else [])]


@every_build
def test_the_language_is_shown_from_then_on_and_kept_with_the_config(build, data, tmp_path):
    builder = Builder(build, language="fr")
    service.keep(builder.set_up(), tmp_path / "kiosk.toml", data)
    assert {picture.language for picture in builder.seen if is_checking(picture)} == {"fr"}
    assert remote.read(data).settings.language == "fr"
    assert bool(load_config(tmp_path / "kiosk.toml").encoder) == (build in ON_ENCODERS)


def test_until_a_language_is_chosen_each_has_its_turn():
    builder = Builder("full")
    builder.instead = lambda picture: []
    assert builder.set_up(may_be_left=True) is None
    assert {picture.language for picture in builder.seen} == {"en", "de", "es", "fr"}


def test_an_encoder_wired_any_way_round_is_learnt_and_then_plays(boot, tmp_path):
    controls = [control for control in Control if control is not Control.RESET]
    wires = dict(zip(controls, Random(1).sample(controls, len(controls)), strict=True))
    builder = Builder("usb", buttons=wires)
    config = config_of(builder.set_up())
    assert summary(builder).startswith("Every button works")
    for button, contact in wires.items():
        (seat, _), (_, wanted) = (
            names[0].split(".")
            for names in (config.encoder[button], builder.wiring.encoder[contact])
        )
        port = config.joysticks.ports[int(seat[-1]) - 1]
        assert port == f"usb-mock-2.{builder.wiring.encoder[contact][0][3]}/input0"
        assert config.encoder[button][0].endswith({"left": "0-", "right": "0+"}.get(wanted, wanted))


@pytest.mark.parametrize("build", ["full", "usb"])
@pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("fitted", [("oled1",), ("oled2",), BOTH])
def test_the_oleds_that_are_fitted_are_found_with_their_driver(build, driver, fitted):
    builder = Builder(build, oleds=fitted, driver=driver)
    oleds = config_of(builder.set_up()).oleds
    assert {name: oled.driver for name, oled in oleds.items()} == dict.fromkeys(fitted, driver)
    assert summary(builder).endswith(f"found: {len(fitted)}")


@pytest.mark.parametrize(
    ("wiring", "said"),
    [
        ({"buttons": {"p1.2": "p1.4", "p1.4": "p1.2"}}, "Buttons P1 2 and P1 4 are swapped"),
        ({"lamps": {"p2.enter": None}}, "The P2 ENTER lamp is dead"),
        (
            {"buttons": dict.fromkeys(["p1.1", "p1.2", "p1.3", "p2.1", "p2.2"])},
            "P1 1 is dead; P1 2 is dead; P1 3 is dead and 2 more",
        ),
    ],
)
def test_faults_are_named_at_the_end(wiring, said):
    builder = Builder("full", **wiring)
    assert builder.set_up().config == BUILDS["full"].read_text("utf-8")
    assert summary(builder) == said


@every_build
@pytest.mark.parametrize("dead", ["left", "right", "select", "reset", "p1.roll", "p2.5"])
def test_no_dead_button_traps_anybody(build, dead):
    builder = Builder(build, buttons={dead: None}, oleds=BOTH)
    outcome = builder.set_up()
    assert config_of(outcome).buttons == builder.wiring.buttons
    assert f"{Control(dead).label} is dead" in summary(builder)
    assert outcome.unfinished == (build in ON_ENCODERS and dead in ("select", "reset"))


@pytest.mark.parametrize("build", ["full", "simple"])
@pytest.mark.parametrize("pair", [("left", "right"), ("p1.roll", "p1.enter"), ("select", "reset")])
def test_nor_do_two_that_are_swapped(build, pair):
    builder = Builder(build, buttons=zip(pair, pair[::-1], strict=True))
    assert builder.set_up().config == BUILDS[build].read_text("utf-8")
    assert "swapped" in summary(builder)


def test_select_learnt_on_the_wrong_button_has_set_up_come_again():
    def slip(picture):
        if getattr(picture.view, "advice", "") == views.IF_DEAD:
            return {"select": ["p1.5"], "p1.5": ["select"]}.get(picture.view.wanted)
        return None

    builder = Builder("usb")
    builder.instead = slip
    assert builder.set_up().unfinished
    assert "swapped" in summary(builder)


@every_build
def test_whoever_walks_away_after_the_first_presses_comes_back_to_a_game(build):
    builder = Builder(build, oleds=BOTH)
    builder.instead = lambda picture: None if is_identifying(picture) else []
    outcome = builder.set_up()
    assert config_of(outcome).buttons == builder.wiring.buttons
    assert outcome.unfinished == (build in ON_ENCODERS)
    assert builder.clock.now < 5 * 60


def is_learning(picture):
    return getattr(picture.view, "advice", "") == views.IF_DEAD


def test_an_encoder_is_learnt_on_the_oleds_too():
    builder = Builder("usb", oleds=BOTH)
    builder.set_up()
    assert any(map(is_learning, builder.seen))
    assert all(map(is_identifying, builder.only_on_hdmi))


def test_a_button_that_is_missed_while_learning_is_asked_for_again():
    late = {Control.P1_ROLL: []}
    builder = Builder("usb")
    builder.instead = lambda p: late.pop(p.view.wanted, None) if is_learning(p) else None
    builder.set_up()
    assert not late and summary(builder).startswith("Every button works")


def test_one_that_is_never_learnt_is_named_though_the_checks_are_left():
    builder = Builder("usb", buttons={"p1.roll": None})
    builder.instead = lambda picture: [] if is_checking(picture) else None
    builder.set_up()
    assert summary(builder).startswith("P1 ROLL is dead")


@pytest.mark.parametrize("learnt", [0, 3, 9])
def test_leaving_a_second_set_up_half_way_loses_nothing(tmp_path, learnt):
    controls = [control for control in Control if control is not Control.RESET]
    wires = dict(zip(controls, Random(2).sample(controls, len(controls)), strict=True))
    first = Builder("usb", buttons=wires).set_up()
    keeping.keep(own := tmp_path / "kiosk.toml", first.config)
    builder = Builder("usb", buttons=wires)
    builder.instead = lambda picture: [] if sum(map(is_learning, builder.seen)) > learnt else None
    second = builder.set_up(own, may_be_left=True)
    assert config_of(second) == config_of(first) and not second.unfinished


@pytest.mark.parametrize(
    ("build", "unfinished", "left"),
    [("full", False, True), ("full", True, False), ("usb", True, True), ("simple", True, True)],
)
def test_a_config_that_drives_pins_is_not_played_until_it_is_borne_out(
    tmp_path, build, unfinished, left
):
    keeping.keep(own := tmp_path / "kiosk.toml", BUILDS[build].read_text("utf-8"), unfinished)
    assert service.may_be_left(next(service.builds(own, ROOT / "hardware")), own) == left


def test_holding_any_button_skips_the_checks():
    def hold(picture):
        if is_checking(picture):
            builder.tap("p1.1", hold=4)
            return []
        return None

    builder = Builder("full")
    builder.instead = hold
    builder.set_up()
    assert sum(map(is_checking, builder.seen)) == 1
    assert summary(builder).startswith("Not every button was checked")


def test_left_at_the_end_starts_again():
    endings = [["left"]]
    builder = Builder("simple")
    builder.instead = lambda p: (
        endings.pop() if endings and isinstance(p.view, FindingView) else None
    )
    builder.set_up()
    assert sum(isinstance(view, FindingView) for view in builder.views) == 2


@pytest.mark.parametrize("rewired", [False, True])
def test_a_config_that_still_fits_the_wiring_keeps_its_edits(tmp_path, rewired):
    text = (
        BUILDS["full"].read_text("utf-8").replace("left = 23", "left = 9").replace("= 100", "= 40")
    )
    (own := tmp_path / "kiosk.toml").write_text(text)
    outcome = Builder("simple" if rewired else own, oleds=BOTH).set_up(own, may_be_left=True)
    assert outcome.config == (BUILDS["simple"].read_text("utf-8") if rewired else text)


@pytest.mark.parametrize("in_reach", [r".*", r"p1.*", r"p2.*", r"p2.\d", r"p2.[1-5]", r"p2.[2-5]"])
def test_mashing_the_simple_build_seldom_if_ever_passes_for_the_full_one(in_reach):
    """That would drive pins into its switches. Each child gives up after 40 presses."""
    builds = list(service.builds(ROOT / "none", ROOT / "hardware"))
    wired, hands, chosen = load_config(BUILDS["simple"]).buttons, Random(1), set()
    pins = [pin for c, pin in wired.items() if re.fullmatch(in_reach, c) and pin not in SPARED]
    for _child in range(100):
        evidence = Evidence(builds)
        for pin in hands.choices(pins, k=40):
            evidence.note(pin)
            if fitting := evidence.fitting():
                chosen.add(fitting[0].name)
                break
    assert "full" not in chosen


@pytest.mark.parametrize("asked_every", [1, 40], ids=["at once", "long after"])
@pytest.mark.parametrize(
    ("levels", "presses"),
    [("1100000011", 1), ("1101000000101", 1), ("11011", 0), ("0000000", 0)],
    ids=["clean", "bouncing", "a spike", "stuck from the start"],
)
def test_a_press_is_heard_once(levels, presses, asked_every):
    """Each level lasts for 2 ms."""

    class Wire:
        state = levels[0] == "1"
        newly_down = lambda self: None  # noqa: E731

        def input(self, number, on_edge):
            self.on_edge = on_edge
            return self

    wire = Wire()
    listener, heard = PressListener(wire, Config(buttons={Control.LEFT: 7}), wire), []
    for step, level in enumerate(levels.ljust(40, levels[-1]), 1):
        if wire.state != (level == "1"):
            wire.state = not wire.state
            wire.on_edge(step * 0.002, wire.state)
        if step % asked_every == 0:
            heard.append(listener.listen(step * 0.002))
    assert heard.count(7) == presses
