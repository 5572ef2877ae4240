# The computer that makes the image: its tools, running ARM programs on it, and showing progress.

readonly HOST_PACKAGES=(
    arch-test cpio debian-archive-keyring device-tree-compiler dosfstools e2fsprogs fdisk kmod
    mmdebstrap mtools squashfs-tools xz-utils
)
readonly EMULATOR_PACKAGES=(binfmt-support qemu-user-static)
export PATH=$PATH:/usr/sbin:/sbin
# Left alone, QEMU signs every return address as a newer processor would, which is most of its time.
export QEMU_CPU=cortex-a53

die() {
    echo "make image: $*" >&2
    exit 1
}

progress() { printf '%d:%02d  %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$1"; }

# Runs a command with its output in the log, and shows the end of that if it fails.
step() {
    progress "$1"
    ("${@:2}") >>"$LOG" 2>&1 </dev/null &
    wait $! && return
    tail -n 25 "$LOG" >&2
    die "that step failed. All of its output is in $LOG."
}

apt_install() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>&1 | sort -u) != installed ]] || return 0
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
}

install_tools() {
    apt_install "${HOST_PACKAGES[@]}"
    arch-test arm64 && return
    apt_install "${EMULATOR_PACKAGES[@]}"
    arch-test arm64 || update-binfmts --enable qemu-aarch64
    arch-test arm64
}

prepare_host() {
    [[ $(id -u) == 0 && -e /etc/debian_version ]] || die "this needs root, on Debian or Ubuntu."
    [[ -z $BASE || -f $BASE ]] || die "there is no file $BASE."
    mkdir -p "$WORK" "$DIST"
    exec 9>"$WORK/lock"
    flock --nonblock 9 || die "another image is being made. Wait for it to finish."
    : >"$LOG"
    # A step is a job, and jobs do not hear Ctrl+C.
    trap 'pkill --parent "$(jobs -p)" 2>/dev/null; exit 1' INT TERM
    step "Checking the tools" install_tools
}

copy_tree() { rm -rf "$2" && cp -a "$1" "$2"; }

# inside ROOT COMMAND...: runs one of that system's programs, with this checkout at /run/source.
# The mounts, and anything that it starts, end with it. apt and pip reach what they reach from here.
inside() {
    local root=$1 name lent=()
    for name in QEMU_CPU {http,https,no}_proxy PIP_INDEX_URL; do
        [[ -z ${!name:-} ]] || lent+=("$name=${!name}")
    done
    cp --remove-destination /etc/{hosts,resolv.conf} "$root/etc"
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child sh -ec '
        mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"; mount -t tmpfs run "$0/run"
        mkdir "$0/run/source"; mount -o bind,ro "$1" "$0/run/source"
        cp "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$0/run/trusted.crt"
        shift; exec chroot "$0" "$@"' "$root" "$SOURCE" \
        env --ignore-environment PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive SYSTEMD_OFFLINE=1 PIP_CERT=/run/trusted.crt INITRD=No \
        "${lent[@]}" "${@:2}"
}
