"""Who can read the files that hold boxers, and what a command does to a path that it is given."""

import os
import stat

import pytest
from PIL import Image

from kiosk.store import remote
from kiosk.testing.console import Console
from tests.club import ADA, enrol
from tests.playing import IS_ROOT, earn_score, operate

WRITERS = pytest.mark.parametrize("command", [("backup",), ("progress", "--html")], ids=" ".join)
as_root = pytest.mark.skipif(not IS_ROOT, reason="only root can give a file away")


@pytest.fixture(autouse=True)
def open_umask(data):
    before = os.umask(0)
    enrol(data, ADA)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def open_to_others(folder):
    return [path.name for path in (folder, *folder.rglob("*")) if mode(path) & 0o007]


@pytest.mark.needs_linux("owners and modes")
def test_all_that_a_new_cabinet_makes_is_private_but_its_group_may_read_it(boot, data):
    earn_score(cab := boot())
    assert open_to_others(data) == []
    assert all(mode(path) & stat.S_IRGRP for path in (data, *data.rglob("*")))
    cab.plug("stick")
    operate(cab, "USB stick", "Save to stick")
    assert open_to_others(cab.stick / "Dice Kiosk") == []


@pytest.mark.needs_linux("owners and modes")
def test_an_earlier_releases_files_are_made_private_at_the_first_start(boot, data):
    (data / "notes.txt").touch()
    for path in (data, *data.rglob("*")):
        path.chmod(0o755)
    boot()
    assert open_to_others(data) == ["notes.txt"]


@pytest.mark.needs_linux("owners and modes")
def test_a_shared_folder_stays_shared_with_private_files_in_it(boot, data):
    data.chmod(0o1777)
    boot()
    assert (mode(data), open_to_others(data)) == (0o1777, [data.name])


@pytest.mark.needs_linux("owners and modes")
def test_somebody_outside_the_group_is_told_what_to_do(kiosk, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(remote, "examine", refuse)
    assert "log out and in" in kiosk("progress", status=1)


@WRITERS
class TestANamedFile:
    @pytest.fixture
    def target(self, kiosk, command, tmp_path):
        kiosk(*command, tmp_path / "out")
        return tmp_path / "out"

    @pytest.mark.needs_linux("owners and modes")
    def test_is_private(self, target):
        assert mode(target) == 0o640

    @pytest.mark.parametrize(("before", "after"), [(0o600, 0o600), (0o660, 0o660), (0o644, 0o640)])
    @pytest.mark.needs_linux("owners and modes")
    def test_keeps_its_mode_but_for_other_users(self, kiosk, command, target, before, after):
        target.chmod(before)
        kiosk(*command, target)
        assert mode(target) == after

    def test_is_left_if_it_is_read_only(self, kiosk, command, target):
        target.chmod(0o400)
        assert "read-only" in kiosk(*command, target, status=1)

    @pytest.mark.needs_linux("links")
    def test_is_written_through_a_link(self, kiosk, command, target):
        target.write_bytes(b"")
        (link := target.with_name("link")).symlink_to(target)
        kiosk(*command, link)
        assert link.is_symlink() and b"ADA" in target.read_bytes()

    @as_root
    def test_keeps_its_owner(self, kiosk, command, target):
        os.chown(target, 1234, 4321)
        kiosk(*command, target)
        assert (target.stat().st_uid, target.stat().st_gid) == (1234, 4321)

    @as_root
    def test_belongs_to_whoever_ran_sudo(self, kiosk, command, tmp_path, monkeypatch):
        monkeypatch.setenv("SUDO_UID", "1234")
        kiosk(*command, tmp_path / "new")
        assert (tmp_path / "new").stat().st_uid == 1234


def test_a_screenshot_replaces_a_screenshot_and_no_other_picture(cab, tmp_path):
    console, photo = Console(cab, lambda line: None), tmp_path / "photo.png"
    for screen in ("oled1", "hdmi"):
        console.obey(f"screenshot {tmp_path / 'shot.png'} {screen}")
    assert Image.open(tmp_path / "shot.png").size == (1280, 720)
    Image.new("RGB", (30, 20)).save(photo)
    with pytest.raises(ValueError, match="not a screenshot"):
        console.obey(f"screenshot {photo}")
    assert Image.open(photo).size == (30, 20)
