#!/usr/bin/env bash
# The long checks that .ci/run leaves out. Run it with `make release-check`, on Debian 12, as root.
# A part that fails stops only those that need it. Each part's output is kept in build/release-check.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
readonly LOGS=build/release-check
readonly PARTS=(packages kit-tools disks kit pygames windows emulated image)

if [[ $(id -u) != 0 ]]; then
    echo "The release check needs root." >&2
    exit 1
fi
rm -rf "$LOGS" && mkdir -p "$LOGS" || exit

# Runs a command as the named part, and notes its verdict and time.
part() {
    local name=$1 began=$SECONDS verdict=passed took
    echo "== $name"
    "${@:2}" 2>&1 </dev/null | tee "$LOGS/$name.log" || verdict=FAILED
    took=$((SECONDS - began))
    printf '%-7s %3d min %02d s\n' "$verdict" $((took / 60)) $((took % 60)) >"$LOGS/$name.verdict"
}

passed() {
    grep -qs ^passed "$LOGS/$1.verdict"
}

# These and the disks all use apt, which serves one at a time.
part packages .ci/packages.sh
part kit-tools tools/board/install-tools.sh

# The disks leave a processor idle, so they are made meanwhile: in a process group of their own, to
# be stopped whole if this script is.
set -m
part disks make system-disks >/dev/null &
disks=$!
set +m
trap 'kill -- "-$disks" 2>/dev/null' EXIT

passed kit-tools && part kit make kit-check
passed packages && part pygames .ci/pygames.sh long
wait "$disks"
trap - EXIT

# After the disks, since it too may use apt.
part windows .ci/windows.sh

# The emulators get the machine to themselves: their watchdogs run in real time.
if passed disks; then
    part emulated make --assume-old=system-disks system-test SYSTEM_TESTS=tests/system/emulated
else
    cat "$LOGS/disks.log"
fi

part image make image-test

echo "== Verdicts after $((SECONDS / 60)) min; the logs are in $LOGS"
status=0
for name in "${PARTS[@]}"; do
    printf '%-10s %s\n' "$name" "$(cat "$LOGS/$name.verdict" 2>/dev/null || echo 'NOT RUN')"
    passed "$name" || status=1
done
exit "$status"
