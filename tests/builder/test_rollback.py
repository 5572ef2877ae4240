"""What install.sh keeps of the version before, and the ways back to it."""

import shutil

import pytest

from tests.builder.scratch_pi import write


def upgrade(cabinet, version, **expected):
    cabinet.check_out(version)
    return cabinet.install(**expected)


def test_an_upgrade_copies_the_whole_folder_while_the_service_is_stopped(migrated):
    copy = migrated.data.with_suffix(".release-1")
    assert migrated.beside_data() == {"release-1/data": "scores"}
    assert (copy / "data/backups/1.db").read_text() == "backup"
    assert (copy / "kiosk.toml").read_text() == migrated.config.read_text()
    while_stopped = migrated.calls.partition("stop kiosk")[2].partition("restart kiosk")[0]
    assert f"cp -a {migrated.data}/. {migrated.data}.part/data" in while_stopped


def test_a_rollback_keeps_data_that_it_can_read_and_needs_no_network(cabinet):
    unit = cabinet.unit.read_text()
    upgrade(cabinet, "two")
    write(cabinet.scores, "scores, and more")
    said = cabinet.install("--rollback", FAIL="apt-get|pip")

    assert (cabinet.running, cabinet.unit.read_text()) == ("one", unit)
    assert cabinet.scores.read_text() == "scores, and more"
    assert "The scores and settings are kept" in said


def test_a_rollback_from_newer_data_goes_to_the_copy_and_says_so(migrated):
    said = migrated.install("--rollback")

    assert (migrated.running, migrated.scores.read_text()) == ("one", "scores")
    assert migrated.beside_data()["aside-1"] == "newer scores, and more"
    assert f"The newer data is kept in {migrated.data}.aside-1." in said


def test_a_failed_upgrade_that_migrated_the_data_goes_to_the_copy_and_says_so(cabinet):
    said = upgrade(cabinet, "migrates and crashes", status=1)

    assert (cabinet.running, cabinet.scores.read_text()) == ("one", "scores")
    assert cabinet.beside_data()["aside-1"] == "newer scores"
    assert f"The newer data is kept in {cabinet.data}.aside-1." in said


def test_data_put_aside_outlasts_later_upgrades_and_rollbacks(migrated):
    migrated.install("--rollback")
    upgrade(migrated, "two migrates")
    migrated.install("--rollback")
    assert migrated.beside_data() == {
        "release-1/data": "scores",
        "aside-1": "newer scores, and more",
        "aside-2": "newer scores",
    }


def test_a_data_folder_that_is_a_link_stays_one(cabinet):
    elsewhere = cabinet.data.rename(cabinet.root / "disk")
    cabinet.data.symlink_to(elsewhere)
    upgrade(cabinet, "migrates and crashes", status=1)

    assert (cabinet.data.readlink(), cabinet.scores.read_text()) == (elsewhere, "scores")
    assert (cabinet.root / "disk.aside-1/kiosk.db").read_text() == "newer scores"


def test_a_version_that_never_made_data_goes_back_to_none(pi):
    pi.install()
    upgrade(pi, "two")
    write(pi.scores, "newer scores")
    pi.install("--rollback")
    assert (pi.scores.exists(), pi.beside_data()) == (False, {"aside-1": "newer scores"})


def test_the_same_version_again_does_not_push_out_the_one_before(migrated):
    write(migrated.checkout / "kiosk/__pycache__/cli.pyc", "left by a run from the checkout")
    migrated.install()

    assert migrated.versions == ["one", "two migrates"]
    assert migrated.beside_data() == {"release-1/data": "scores"}
    migrated.install("--rollback")
    assert (migrated.running, migrated.scores.read_text()) == ("one", "scores")


def test_one_earlier_version_is_kept_so_there_is_one_step_back(cabinet):
    upgrade(cabinet, "two")
    upgrade(cabinet, "three")
    assert (cabinet.versions, [*cabinet.beside_data()]) == (["three", "two"], ["release-2/data"])

    cabinet.install("--rollback")
    assert "no earlier version" in cabinet.install("--rollback", status=1)
    assert (cabinet.running, cabinet.versions) == ("two", ["two"])


def test_a_failed_upgrade_leaves_the_way_back_as_it_was(migrated):
    upgrade(migrated, "three migrates and crashes", status=1)
    migrated.install("--rollback")
    assert (migrated.running, migrated.scores.read_text()) == ("one", "scores")


def test_a_release_from_an_installer_that_left_no_fingerprint_is_kept(cabinet):
    (cabinet.root / "opt/dice-kiosk/current/fingerprint").unlink()
    upgrade(cabinet, "two")
    cabinet.install("--rollback")
    assert cabinet.running == "one"


def test_a_config_that_the_earlier_version_refuses_stops_nothing(migrated):
    write(migrated.config, "newer = true\n")
    before = migrated.files()
    said = migrated.install("--rollback", status=1)

    assert f"before the upgrade is {migrated.data}.release-1/kiosk.toml" in said
    assert migrated.files() == before
    assert "systemctl" not in migrated.calls


@pytest.mark.parametrize(
    "trouble",
    [
        {"CRASHES": "one"},
        {"FAIL": "^cp -a .*/tmp[^/]*/data$"},
        {"FAIL": r"^cp -a .*\.part$"},
        {"FAIL": r"^mv -T .*\.part "},
        {"INTERRUPT": r"^mv -T .*\.aside-1$"},
        {"INTERRUPT": "daemon-reload"},
    ],
    ids=["no start", "no room to ask", "no room to copy", "no rename", "mid-swap", "mid-switch"],
)
def test_a_rollback_that_fails_leaves_the_newer_version_on_its_data(migrated, trouble):
    migrated.install("--rollback", status=1, **trouble)

    assert migrated.running == "two migrates"
    assert migrated.scores.read_text() == "newer scores, and more"
    migrated.install("--rollback")
    assert (migrated.running, migrated.scores.read_text()) == ("one", "scores")


def test_a_rollback_that_needs_a_copy_which_is_gone_is_refused(migrated):
    shutil.rmtree(migrated.data.with_suffix(".release-1"))
    before = migrated.files()
    assert "is gone" in migrated.install("--rollback", status=1)
    assert (migrated.running, migrated.files()) == ("two migrates", before)


def test_the_only_copy_that_a_version_can_read_is_not_overwritten(cabinet):
    said = upgrade(cabinet, "migrates and crashes", status=1, FAIL=r"^cp -a .*\.part$")
    assert f"Its own copy is in {cabinet.data}.release-1" in said

    upgrade(cabinet, "two migrates")
    assert cabinet.beside_data() == {"release-1/data": "scores"}


def test_installing_a_version_too_old_for_the_data_is_refused(migrated):
    assert "use --rollback" in upgrade(migrated, "one", status=1)
    assert migrated.running == "two migrates"
    assert migrated.scores.read_text() == "newer scores, and more"


def test_a_dry_run_foretells_the_datas_fate_and_changes_nothing(migrated):
    before = migrated.files()
    said = migrated.install("--rollback", "--dry-run", USER_ID="1000", FAIL="runuser")

    assert f"would run: mv -T {migrated.data} {migrated.data}.aside-1" in said
    assert (migrated.running, migrated.files()) == ("two migrates", before)


def test_copies_outlast_an_uninstall_and_a_new_install_but_not_a_purge(migrated):
    migrated.install("--rollback")
    kept = migrated.beside_data()
    migrated.install("--uninstall")
    for version in ("two", "three", "four"):
        upgrade(migrated, version)
    assert kept.items() <= migrated.beside_data().items()

    migrated.install("--uninstall", "--purge")
    assert not list(migrated.data.parent.iterdir())
