"""Running one of the system's programs."""

import subprocess

TIMEOUT = 90


def output_of(*command: str) -> str:
    """Run a program and return what it prints. Raises OSError if it fails or hangs."""
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT, check=False
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError(f"{command[0]} did not finish") from None
    if done.returncode:
        raise OSError(done.stderr.decode(errors="replace").strip())
    return done.stdout.decode(errors="replace")
