"""The lock files still answer to pyproject.toml. If not, run `make lock`."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import lock

PROJECT = tomllib.loads((lock.REPO / "pyproject.toml").read_text(encoding="utf-8"))
WANTED = {
    lock.PROGRAM_LOCK: PROJECT["project"]["dependencies"],
    lock.BUILD_LOCK: PROJECT["build-system"]["requires"],
}
each_lock = pytest.mark.parametrize("path", WANTED, ids=lambda path: path.name)


def on_a_pi(lines, python):
    pi = {"python_version": python, "python_full_version": f"{python}.2", "sys_platform": "linux"}
    return [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(pi)]


def unmet(wanted, path, python):
    from_apt = [f"{name}=={version}" for name, version in lock.FROM_APT[python].items()]
    offered = on_a_pi([*lock.pins(path.read_text()), *from_apt], python)

    def meets(pin, need):
        [exact] = pin.specifier
        same = canonicalize_name(pin.name) == canonicalize_name(need.name)
        return same and exact.version in need.specifier and need.extras <= pin.extras

    return [
        str(need) for need in on_a_pi(wanted, python) if not any(meets(p, need) for p in offered)
    ]


@each_lock
@pytest.mark.parametrize("python", lock.FROM_APT)
def test_the_lock_and_apt_give_all_that_is_required(path, python):
    assert not unmet(WANTED[path], path, python), "run: make lock"


@pytest.mark.parametrize("need", ["requests", "msgspec>=99", "tqdm[slack]", "pygame>=2.2"])
def test_a_new_need_would_be_noticed(need):
    assert unmet([need], lock.PROGRAM_LOCK, "3.11") == [need]


@each_lock
def test_every_line_is_an_exact_version_with_hashes_and_none_is_apts(path):
    entries = path.read_text().removeprefix(lock.HEADER).replace("\\\n", "").splitlines()
    assert entries
    for entry in entries:
        pin = re.fullmatch(r"([\w-]+)\S*==[\w.]+( ; [^/]*?)?( +--hash=sha256:\w{64})+", entry)
        assert pin, entry
        assert pin[1] not in lock.NEVER_LOCKED


@pytest.mark.parametrize(
    ("name", "tags", "missing"),
    [
        ("pure", ["py3-none-any"], []),
        ("msgspec", ["cp311-manylinux_2_28_{}", "cp313-manylinux_2_28_{}"], []),
        ("other", ["cp311-manylinux_2_28_{}", "cp313-manylinux_2_28_{}"], ["armhf"]),
        (
            "msgspec",
            ["cp311-musllinux_1_2_{}", "cp313-manylinux_2_28_{}"],
            ["Python 3.11 on aarch64", "Python 3.11 on x86_64"],
        ),
    ],
)
def test_a_package_that_some_pi_could_not_install_is_named(name, tags, missing):
    wheels = [f"{name}-1-{tag.format(machine)}.whl" for tag in tags for machine in lock.MACHINES]
    assert lock.missing_wheels(name, wheels) == missing
