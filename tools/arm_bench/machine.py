"""Running a job on the emulated machine that prepare.sh makes."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from tools.arm_bench.job import COUNTS, JOB, Counts, Job

RELEASE = "9db997e"
HERE = Path(__file__).parent
ROOT = HERE.parents[1]
MACHINE = ROOT / "build/arm"
# The clock gains 1 ns an instruction, so a thread's processor time is its count. With one core
# that holds for every thread, and with sleep=off the clock jumps over any time spent idle.
QEMU = """qemu-system-aarch64 -machine virt -cpu cortex-a53 -m 1G -icount shift=0,sleep=off
    -nic none -display none -monitor none -serial stdio -no-reboot -kernel vmlinuz
    -device nvme,serial=disks
    -drive id=root,if=none,format=raw,readonly=on,file=root.img -device nvme-ns,drive=root
    -drive id=job,if=none,format=raw,file={disk} -device nvme-ns,drive=job"""
KERNEL_OPTIONS = "root=/dev/nvme0n1 ro init=/init quiet panic=-1"
# Each part has a fresh process, so that none fills another's caches. The fixed seed gives sets and
# dictionaries the same work to do in every run.
SCRIPT = """for part in {parts}; do
    NO_COLOR=1 PYTHONHASHSEED=0 python3 -X faulthandler -m tools.arm_bench.count $part && continue
    busybox rm {counts}
    exit
done"""


class Failed(Exception):
    pass


def run(job: Job) -> Counts:
    with TemporaryDirectory(prefix="arm-bench-") as scratch:
        folder, disk = Path(scratch, "job"), Path(scratch, "job.img")
        _pack(job, folder)
        _output("/sbin/mke2fs", "-q", "-t", "ext4", "-d", folder, disk, "256M")
        qemu = [word.format(disk=disk) for word in QEMU.split()]
        console = _output(*qemu, "-append", KERNEL_OPTIONS, cwd=MACHINE)
        answer = _output("/sbin/debugfs", "-R", f"cat {COUNTS}", disk)
    if not answer:
        raise Failed(f"The emulated machine gave no counts:\n{console.decode(errors='replace')}")
    return msgspec.json.decode(answer, type=Counts)


def _pack(job: Job, folder: Path) -> None:
    """Gathers all that the machine needs: the code, its bytecode, the films and what to run."""
    source_only = shutil.ignore_patterns("__pycache__")
    shutil.copytree(HERE, folder / HERE.relative_to(ROOT), ignore=source_only)
    if job.release:
        _output("git", "archive", "--output", folder / "kiosk.tar", RELEASE, "kiosk")
        _output("tar", "--extract", "--file", "kiosk.tar", cwd=folder)
        (folder / "kiosk.tar").unlink()
    else:
        shutil.copytree(ROOT / "kiosk", folder / "kiosk", ignore=source_only)
    (folder / JOB).write_bytes(msgspec.json.encode(job))
    (folder / COUNTS).write_bytes(msgspec.json.encode(Counts()))
    (folder / "run").write_text(SCRIPT.format(parts=" ".join(job.parts), counts=COUNTS))
    _output(sys.executable, "-B", "-m", "tools.arm_bench.films", cwd=folder)
    _output(MACHINE / "compile", folder)


def _output(*command: str | Path, cwd: Path = ROOT) -> bytes:
    done = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")
        raise Failed(f"{Path(command[0]).name} failed:\n{said}")
    return done.stdout
