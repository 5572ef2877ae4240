"""How a config reaches a cabinet with no shell: from the boot partition, or from a stick."""

import errno

import pytest
from msgspec.structs import replace

from kiosk import disk, places
from kiosk.config import keeping, load_config
from kiosk.errors import KioskError
from kiosk.stage.errands import Restart
from kiosk.testing import MockCabinet
from kiosk.upkeep import machines
from tests.playing import BUILDS, earn_score, operate, start, table, words

ROTATED = "[hdmi]\nrotate = 180\n"


@pytest.fixture
def card(tmp_path):
    (tmp_path / "boot").mkdir()
    return tmp_path / "boot"


@pytest.fixture
def config(tmp_path):
    return tmp_path / "kiosk.toml"


class TestFromTheBootPartition:
    @pytest.mark.parametrize("build", BUILDS)
    @pytest.mark.parametrize("name", ["kiosk.toml", "kiosk.toml.txt", "kiosk.toml.toml"])
    @pytest.mark.parametrize("saved", [ROTATED.encode(), b"\xef\xbb\xbf[HDMI]\r\nRotate = 180\r\n"])
    def test_a_short_file_changes_only_what_it_names(self, card, config, build, name, saved):
        config.write_text(BUILDS[build].read_text().replace("overscan = 0", "overscan = 3"))
        before = load_config(config)
        (card / name).write_bytes(saved)
        keeping.take_from_boot(card, config)
        assert load_config(config) == replace(before, hdmi=replace(before.hdmi, rotate=180))
        assert not keeping.needs_set_up(config)

    @pytest.mark.parametrize("saved", ["", ROTATED])
    def test_on_a_new_card_it_waits_for_set_up(self, card, config, saved):
        (card / "kiosk.toml").write_text(saved)
        keeping.take_from_boot(card, config)
        assert not config.exists()
        keeping.keep(config, BUILDS["simple"].read_text())
        keeping.take_from_boot(card, config)
        after = load_config(config)
        assert (after.hdmi.rotate, after.matrix.enabled) == (180 if saved else 0, False)

    @pytest.mark.parametrize("old", [None, *BUILDS])
    @pytest.mark.parametrize("new", BUILDS)
    def test_a_whole_one_for_other_wiring_must_pass_set_up(self, card, config, old, new):
        if old:
            config.write_text(BUILDS[old].read_text())
        (card / "kiosk.toml").write_text(text := BUILDS[new].read_text() + "# mine")
        keeping.take_from_boot(card, config)
        assert (config.read_text(), keeping.needs_set_up(config)) == (text, old != new)

    def test_so_must_one_that_forgets_what_was_learnt(self, card, config):
        config.write_text(BUILDS["usb"].read_text().replace("button11", "button12"))
        (card / "kiosk.toml").write_text(BUILDS["usb"].read_text())
        keeping.take_from_boot(card, config)
        assert keeping.needs_set_up(config)

    def test_a_later_set_up_stands_until_the_file_is_changed(self, card, config):
        config.touch()
        (card / "kiosk.toml").write_text(ROTATED)
        keeping.take_from_boot(card, config)
        keeping.keep(config, "# from set-up")
        keeping.take_from_boot(card, config)
        assert config.read_text() == "# from set-up"
        (card / "kiosk.toml").write_text("hdmi.rotate = 90")
        keeping.take_from_boot(card, config)
        assert load_config(config).hdmi.rotate == 90
        assert config.with_suffix(".toml.previous").read_text() == "# from set-up"

    def test_a_card_that_cannot_be_written_still_starts(self, card, config, monkeypatch, caplog):
        def refuse(*_, **__):
            raise OSError(errno.EROFS, "Read-only file system")

        config.write_text("")
        (card / "kiosk.toml").write_text(ROTATED)
        monkeypatch.setattr(disk, "write_bytes", refuse)
        keeping.take_from_boot(card, config)
        assert "Read-only" in caplog.text and config.read_text() == ""

    @pytest.mark.parametrize(
        ("saved", "said"),
        [
            (b"hdmi.rotat = 90", "Did you mean hdmi.rotate?"),
            (ROTATED.encode("utf-16"), "UTF-8"),
            (b"hdmi.enabled = False", "small letters"),
            (b"{\\rtf1\\ansi [hdmi]}", "plain text"),
            (b"oled2.address = 0x3C", "Give each OLED its own"),
        ],
    )
    def test_a_mistake_is_explained_and_changes_nothing(self, card, config, saved, said):
        config.write_text(ROTATED)
        (card / "kiosk.toml").write_bytes(saved)
        with pytest.raises(KioskError) as refusal:
            keeping.take_from_boot(card, config)
        cause, cure = refusal.value.cause_and_cure
        assert cause.startswith("kiosk.toml on the SD card: ")
        assert said in cure and cure.endswith("Edit it on a computer, or delete it.")
        assert config.read_text() == ROTATED


@pytest.mark.parametrize("damaged", [b"", b"\0" * 99, b"[butt"])
@pytest.mark.parametrize("on_a_card", [False, True])
def test_a_damaged_config_brings_set_up_only_where_nobody_can_edit_it(
    config, monkeypatch, damaged, on_a_card
):
    monkeypatch.setattr(
        places, "SD_CARD_MARKER", config.parent if on_a_card else config.parent / "none"
    )
    config.write_bytes(damaged)
    assert keeping.needs_set_up(config) == on_a_card


def test_an_unfinished_set_up_comes_again_until_one_is_finished(config):
    keeping.keep(config, "", unfinished=True)
    assert keeping.needs_set_up(config)
    keeping.keep(config, "")
    assert not keeping.needs_set_up(config)


@pytest.fixture
def upgrade(tmp_path, config):
    """Saves to a stick under one config, and boots a new card with another."""

    def upgrade(old, new=""):
        (stick := tmp_path / "stick").mkdir()
        config.write_text(old)
        with MockCabinet(tmp_path / "old", 1, config, stick=stick) as cab:
            earn_score(cab, "B")
            operate(cab, "USB stick", "Save to stick")
        config.write_text(new)
        upgrade.cab = MockCabinet(tmp_path / "new", 1, config, stick=stick)
        return upgrade.cab

    yield upgrade
    upgrade.cab.close()


class TestFromAStick:
    @pytest.mark.parametrize("answer", ["Yes", "No"])
    def test_the_saved_config_is_offered_after_the_scores(self, upgrade, config, answer):
        cab = upgrade(ROTATED)
        operate(cab, "USB stick", "Restore from stick", "Backup 1", "Yes")
        assert table(cab) and "not used" not in words(cab)
        cab.tap("select")
        assert "use its config too?" in words(cab)
        cab.choose(answer)
        cab.advance(0.1)
        taken = (ROTATED, [Restart.NEW_CONFIG])
        assert (config.read_text(), cab.backstage.rig.restarts) == (
            taken if answer == "Yes" else ("", [])
        )

    @pytest.mark.parametrize(
        ("old", "new"), [("full", "simple"), ("simple", "full"), ("full", "usb"), ("usb", "full")]
    )
    def test_one_for_other_wiring_is_not(self, upgrade, old, new):
        cab = upgrade(BUILDS[old].read_text(), BUILDS[new].read_text())
        operate(cab, "USB stick", "Restore from stick", "Backup 1", "Yes")
        assert "config was not used" in words(cab)
        cab.tap("select")
        assert "Back" in cab.menu()

    def test_nor_is_one_that_would_drive_a_buttons_pin(self, upgrade):
        cab = upgrade("buttons.left = 9\nlamps.data = 23")
        operate(cab, "USB stick", "Restore from stick", "Backup 1", "Yes")
        assert "config was not used" in words(cab)


class TestADamagedCard:
    @pytest.fixture(autouse=True)
    def damaged(self, monkeypatch, tmp_path):
        monkeypatch.setattr(places, "forgets_at_boot", lambda folder, *_: folder.name == "new")
        monkeypatch.setattr(places, "SD_CARD_MARKER", tmp_path)

    def test_it_says_so_and_a_restore_ends_in_mending_it(self, upgrade, config):
        cab = upgrade(ROTATED)
        assert "sd card damaged" in words(cab)
        cab.tap("reset")
        assert cab.menu()[:2] == ["Restore from stick", "Mend the SD card"]
        start(cab, "Restore from stick", "Backup 1", "Yes")
        assert "kept until switch-off" in words(cab)
        cab.tap("select")
        cab.choose("Yes")
        cab.advance(0.1)
        assert (config.read_text(), cab.backstage.rig.restarts) == (ROTATED, [])
        cab.choose("Yes")
        assert cab.backstage.rig.restarts == [Restart.RENEW_CARD]

    def test_nothing_is_erased_by_pressing_on(self, upgrade):
        cab = upgrade("")
        operate(cab, "Mend the SD card")
        cab.tap("select")
        assert cab.backstage.rig.restarts == []


def test_the_operator_can_run_set_up_again(boot):
    cab = boot(ROTATED)
    operate(cab, "Health", "Set up again", "Yes")
    assert cab.backstage.rig.restarts == [Restart.SET_UP]


def test_only_the_service_can_restart_and_it_leaves_itself_a_note(tmp_path, monkeypatch):
    monkeypatch.delenv("RUNTIME_DIRECTORY", raising=False)
    assert machines.a_pi(None, tmp_path, None).restart is None
    (folder := tmp_path / "dice-kiosk").mkdir()
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(folder))
    signals = []
    monkeypatch.setattr("os.kill", lambda process, signal: signals.append(signal.name))
    machines.a_pi(None, tmp_path, None).restart(Restart.SET_UP)
    assert ([path.name for path in folder.iterdir()], signals) == (["set-up"], ["SIGTERM"])
