#!/usr/bin/env bash
# Installs, upgrades or removes Dice Kiosk on Raspberry Pi OS. See docs/build.md.
#
# Each run builds a new release, a venv, beside the one in use, and tries it on the config. Only
# then does the `current` link move, and it moves back if the service does not come up.
set -euo pipefail
umask 022

SOURCE=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
readonly SOURCE
# The tests install into a scratch root.
readonly ROOT=${DICE_KIOSK_ROOT:-}
readonly PREFIX=$ROOT/opt/dice-kiosk
readonly CURRENT=$PREFIX/current
readonly COMMAND=$ROOT/usr/local/bin/kiosk
readonly CONFIG_DIR=$ROOT/etc/dice-kiosk
readonly CONFIG=$CONFIG_DIR/kiosk.toml
readonly DATA=$ROOT/var/lib/dice-kiosk
readonly UNIT=$ROOT/etc/systemd/system/kiosk.service
readonly POLKIT_RULE=$ROOT/etc/polkit-1/rules.d/50-dice-kiosk.rules
# A reboot empties /run, so a second run knows whether the reboot is still owed.
readonly REBOOT_OWED=$ROOT/run/dice-kiosk.reboot
readonly ACCOUNT_NOTE="Dice Kiosk service"

readonly PACKAGES=(
    python3-venv python3-pil python3-spidev
    python3-pygame python3-lgpio            # PyPI's builds cannot drive HDMI or the pins
    python3-evdev                           # for USB encoders; PyPI's needs a compiler
    libgl1 libegl1 libgles2 libgl1-mesa-dri # SDL needs these for HDMI, but does not depend on them
    polkitd                                 # for the operator menu's shut down and reboot
    i2c-tools alsa-utils                    # for the checks in the assembly steps
)

build=""
action=install_kiosk
dry_run=false
purge=false

boot=$ROOT/boot/firmware
[[ -f $boot/config.txt ]] || boot=$ROOT/boot
declare -A backed_up=()

scratch=""
release=""    # being built, and removed if this run fails
previous=""   # in use when this run began
switched=false

usage() {
    cat <<'END'
Usage: sudo ./install.sh [--build full|simple|usb] [--dry-run]
       sudo ./install.sh --uninstall [--purge] [--dry-run]

Installs Dice Kiosk, or upgrades it. An existing config and scores are never overwritten.

  --build NAME  the wiring to write a first config for (default: full)
  --dry-run     print what would be done and change nothing; needs no sudo
  --uninstall   remove the program, and keep the config and scores
  --purge       with --uninstall, remove the config, scores and service user too
END
}

step() { printf '\n==> %s\n' "$*"; }
say() { printf '%s\n' "$@"; }

die() {
    printf 'install.sh: %s\n' "$*" >&2
    exit 1
}

# Every change to the system goes through here, which is what makes --dry-run safe.
run() {
    if $dry_run; then
        say "would run: ${*//$'\n'/\\n}"
    else
        "$@"
    fi
}

append() { printf '%s\n' "$2" >>"$1"; }

parse_options() {
    while (($#)); do
        case $1 in
            --build | --build=*)
                if [[ $1 == *=* ]]; then build=${1#*=}; else build=${2:-} && shift; fi
                [[ $build =~ ^(full|simple|usb)$ ]] || die "--build takes full, simple or usb."
                ;;
            --dry-run) dry_run=true ;;
            --uninstall) action=uninstall_kiosk ;;
            --purge) purge=true ;;
            -h | --help) usage && exit ;;
            *) die "there is no option $1. See ./install.sh --help." ;;
        esac
        shift
    done
    if $purge && [[ $action != uninstall_kiosk ]]; then
        die "--purge goes with --uninstall."
    fi
}

check_system() {
    [[ $(id -u) == 0 ]] || die "this needs root. Run it again with sudo."
    [[ -f $boot/config.txt && $(command -v raspi-config) ]] ||
        die "this is not Raspberry Pi OS. To play on a desktop instead, see README.md."
    exec 9>"$ROOT/run/dice-kiosk.lock"
    flock --nonblock 9 || die "another install.sh is running. Wait for it to finish."
}

# --- The program ---------------------------------------------------------------------------------

install_packages() {
    step "Installing system packages"
    export DEBIAN_FRONTEND=noninteractive
    run apt-get update || die "apt-get update failed. Check the network and the date."
    run apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=120 "${PACKAGES[@]}" ||
        die "apt could not install the packages. Its reason is above."
}

create_user() {
    step "Setting up the user kiosk"
    local group groups
    groups=$(sed -n 's/^SupplementaryGroups=//p' "$SOURCE/systemd/kiosk.service")
    # systemd refuses to start a unit that names a missing group.
    for group in kiosk $groups; do
        getent group "$group" >/dev/null || run groupadd --system "$group"
    done
    getent passwd kiosk >/dev/null ||
        run useradd --system --gid kiosk --comment "$ACCOUNT_NOTE" \
            --no-create-home --home-dir /nonexistent --shell /usr/sbin/nologin kiosk
    run usermod --append --groups "${groups// /,}" kiosk
}

build_release() {
    # Numbered, not dated: an offline Pi's clock cannot be trusted.
    local number=1
    while [[ -e $PREFIX/releases/$number ]]; do number=$((number + 1)); done
    release=$PREFIX/releases/$number

    step "Building $release"
    # pip builds in place, and would leave root's files in the checkout.
    run mkdir "$scratch/source"
    run cp -R "$SOURCE"/{kiosk,pyproject.toml,README.md} "$scratch/source"
    run "$ROOT/usr/bin/python3" -m venv --system-site-packages "$release"
    run "$release/bin/python" -I -m pip install --prefer-binary --no-cache-dir "$scratch/source" ||
        die "pip could not install the program. Check the network and the free space."
    if compgen -G "$release/lib/python*/site-packages/pygame" >/dev/null; then
        die "pip fetched a pygame that would hide apt's, the one that can drive HDMI." \
            "Run: sudo apt-get install --reinstall python3-pygame"
    fi
}

write_config() {
    local shipped=$SOURCE/hardware/${build:-full}/kiosk.toml
    if [[ ! -e $CONFIG && ! -L $CONFIG ]]; then
        step "Writing the ${build:-full} build's config to $CONFIG"
        run install -D --mode=644 "$shipped" "$CONFIG"
        return
    fi
    step "Keeping $CONFIG"
    if [[ $build && $(<"$CONFIG") != "$(<"$shipped")" ]]; then
        say "It differs from the $build build's. To start afresh from that one, run:" \
            "  sudo mv $CONFIG $CONFIG.old && sudo ./install.sh --build $build"
    fi
}

# As the service's user, so that a file which only root can read is found now.
try_release() {
    step "Trying the new version on the config"
    run install --directory --mode=1777 "$scratch/lgpio"
    run runuser -u kiosk -- env --chdir="$scratch/lgpio" "$release/bin/kiosk" check-config "$CONFIG" ||
        die "the new version failed its check. Put right what it says above, and run this again."
}

# --- The boot files ------------------------------------------------------------------------------

# Keeps a numbered copy, once a run, of a boot file that is about to change.
prepare_to_edit() {
    local file=$boot/$1 number=1
    [[ -z ${backed_up[$1]:-} ]] || return 0
    while [[ -e $file.dice-kiosk-$number ]]; do number=$((number + 1)); done
    say "Backing up $file as $1.dice-kiosk-$number"
    run cp "$file" "$file.dice-kiosk-$number"
    run touch "$REBOOT_OWED"
    backed_up[$1]=yes
}

# Prints lines such as "spi off". A dry run has no new release to ask, and makes do.
bus_plan() {
    if ! $dry_run; then
        "$release/bin/python" -I "$SOURCE/hardware/buses.py" "$CONFIG"
    elif [[ ! -e $CONFIG ]]; then
        cat "$SOURCE/hardware/${build:-full}/buses.txt"
    elif [[ $previous ]]; then
        "$previous/bin/python" -I -B "$SOURCE/hardware/buses.py" "$CONFIG"
    else
        say "would set the buses to suit $CONFIG" >&2
    fi
}

# raspi-config says 0 for on and 1 for off.
bus_is() {
    [[ $(raspi-config nonint "get_$1" 2>/dev/null) == "$2" ]] || return 1
    # I²C that was turned on by hand may lack the module that makes /dev/i2c-1.
    [[ "$1 $2" != "i2c 0" ]] || grep -qs '^i2c[-_]dev' "$ROOT/etc/modules"
}

set_bus() {
    local bus=$1 state=$2 code=1 file=config.txt
    [[ $state == off ]] || code=0
    [[ $bus != serial_cons ]] || file=cmdline.txt
    if bus_is "$bus" "$code"; then return; fi
    prepare_to_edit "$file"
    say "Turning $bus $state"
    run raspi-config nonint "do_$bus" "$code" || die "raspi-config could not turn $bus $state."
}

# An OLED frame takes 93 ms at the usual 100 kHz. A speed that the owner chose is left alone.
speed_up_i2c() {
    if grep -qsE '^dtparam=(.*,)?i2c(_arm|1)?_baudrate=' "$boot/config.txt"; then return; fi
    prepare_to_edit config.txt
    say "Setting i2c to 400 kHz"
    run append "$boot/config.txt" $'\n[all]\n# Dice Kiosk\ndtparam=i2c_arm_baudrate=400000'
}

set_buses() {
    step "Setting the buses"
    local plan line lines
    plan=$(bus_plan) || die "could not tell which buses $CONFIG needs."
    mapfile -t lines < <(printf '%s' "$plan")
    for line in "${lines[@]}"; do
        set_bus "${line% *}" "${line#* }"
        [[ $line != "i2c on" ]] || speed_up_i2c
    done
}

# --- The service ---------------------------------------------------------------------------------

# A release carries its own unit and rule, so going back to it restores those too.
switch_to() {
    run install -D --mode=644 "$1/systemd/${UNIT##*/}" "$UNIT"
    run install -D --mode=644 "$1/systemd/${POLKIT_RULE##*/}" "$POLKIT_RULE"
    run ln -sfn "$1" "$CURRENT.new"
    run mv -T "$CURRENT.new" "$CURRENT"
    run systemctl daemon-reload
}

install_service() {
    step "Installing the service"
    run cp -R "$SOURCE/systemd" "$release/systemd"
    # A power cut must not find `current` leading to files that never reached the card.
    run sync --file-system "$release"
    switched=true
    switch_to "$release"
    run mkdir -p "${COMMAND%/*}"
    run ln -sfn "$CURRENT/bin/kiosk" "$COMMAND"
    run systemctl enable kiosk.service
}

start_service() {
    if [[ $(loginctl show-session self --property=TTY --value 2>/dev/null) == tty1 ]]; then
        step "Not starting the service yet: it would take this console from you"
        run touch "$REBOOT_OWED"
        return
    fi
    step "Starting the service"
    if run systemctl restart kiosk.service; then return; fi
    journalctl --unit=kiosk.service --lines=15 --no-pager >&2 || true
    if [[ ! -e $REBOOT_OWED ]]; then
        die "the service did not start. Run \`sudo kiosk doctor\` for the cause and the fix."
    elif [[ $previous ]]; then
        die "the service did not start. Reboot to free its pins, and run this again."
    fi
    say "It cannot start yet. Its pins may be busy until the reboot."
}

# From here on nothing is undone.
keep_release() {
    local kept=$release other
    release=""
    for other in "$PREFIX"/releases/*; do
        [[ $other == "$kept" || ! -e $other ]] || run rm -rf "$other"
    done
}

desktop_holds_screen() {
    systemctl is-active --quiet display-manager.service && return
    [[ $(systemctl get-default) == graphical.target ]] &&
        systemctl is-enabled --quiet display-manager.service
} 2>/dev/null

say_what_next() {
    step "Dice Kiosk is installed"
    if desktop_holds_screen; then
        say "A desktop holds the screen, so the game cannot use HDMI. Boot without it:" \
            "  sudo raspi-config nonint do_boot_behaviour B1 && sudo reboot"
    elif [[ -e $REBOOT_OWED || ${#backed_up[@]} -gt 0 ]]; then
        say "Reboot to finish: sudo reboot"
    else
        say "No reboot is needed."
    fi
    say "To check the cabinet: sudo kiosk doctor"
}

# Runs however the install ends: success, error, Ctrl+C or a dropped connection.
clean_up() {
    set +e
    trap '' HUP INT PIPE TERM
    rm -rf "$scratch"
    [[ $release ]] || return 0
    if ! $switched; then
        rm -rf "$release"
        [[ -z $previous ]] || say "The installed version is untouched." >&2
    elif [[ $previous ]]; then
        say "Going back to the previous version." >&2
        switch_to "$previous"
        systemctl restart kiosk.service || say "That does not start either." >&2
        rm -rf "$release"
    fi
}

install_kiosk() {
    [[ ! -e $CURRENT ]] || previous=$(readlink "$CURRENT")
    if $dry_run; then
        scratch=/tmp/scratch
    else
        scratch=$(mktemp --directory)
        trap clean_up EXIT
        # A trapped signal waits for the command in hand, so clean_up never races it.
        trap 'exit 1' HUP INT TERM
        chmod 755 "$scratch"
    fi
    install_packages
    create_user
    build_release
    write_config
    try_release
    set_buses
    install_service
    start_service
    keep_release
    say_what_next
}

uninstall_kiosk() {
    step "Removing Dice Kiosk"
    [[ ! -e $UNIT ]] || run systemctl disable --now kiosk.service
    run rm -rf "$UNIT" "$POLKIT_RULE" "$COMMAND" "$PREFIX"
    run systemctl daemon-reload
    run systemctl start getty@tty1.service || true
    if $purge; then
        run rm -rf "$CONFIG_DIR" "$DATA" "$UNIT.d"
        # A login that happens to be called kiosk is not ours to remove.
        [[ $(getent passwd kiosk) != *":$ACCOUNT_NOTE:"* ]] || run userdel kiosk
    else
        say "Kept: the scores in $DATA and the config in $CONFIG_DIR. --purge removes them."
    fi
    say "Kept: the apt packages and the bus settings. Boot file backups are $boot/*.dice-kiosk-*."
}

main() {
    parse_options "$@"
    if $dry_run; then
        say "Dry run: this is what would happen."
    else
        check_system
    fi
    "$action"
    if $dry_run; then say "" "That was a dry run. Nothing has changed."; fi
}

main "$@"
