# The system under the program: whether it will do, its settings and the service's user.

joined="" # who has been added to the group kiosk by this run

check_system() {
    [[ $(id -u) == 0 ]] || die "this needs root. Run it again with sudo."
    [[ -f $boot/config.txt && $(command -v apt-get) ]] ||
        die "this is not Raspberry Pi OS, or Debian on a Pi. To play on a desktop instead, see README.md."
    exec 9>"$ROOT/run/dice-kiosk.lock"
    flock --nonblock 9 || die "another install.sh is running. Wait for it to finish."
}

# Prints the type and options of the file system that a path is on.
file_system_of() {
    local path=$1 at type options deepest="" found=""
    while read -r _ at type options _; do
        if [[ $path/ == "${at%/}"/* && ${#at} -ge ${#deepest} ]]; then
            deepest=$at found="$type $options"
        fi
    done <"$ROOT/proc/self/mounts"
    say "$found"
}

# As kiosk.places.forgets_at_boot, which cannot be imported until it is installed.
forgets_at_boot() {
    [[ -e $ROOT/proc/self/mounts && $(file_system_of "$1") =~ ^overlay\ .*upperdir=([^,]+) ]] &&
        [[ $(file_system_of "${BASH_REMATCH[1]}") == "tmpfs "* ]]
}

refuse_overlay() {
    local cure="Turn it off, and then run this again:"
    cure+=$'\n  sudo raspi-config nonint disable_overlayfs && sudo reboot'
    if forgets_at_boot "${PREFIX#"$ROOT"}" || forgets_at_boot "${DATA#"$ROOT"}"; then
        [[ ! -d $ROOT/usr/lib/dice-kiosk-card ]] ||
            die "this card is read-only. To upgrade it, save to a stick, flash the new image, and restore."
        die "the overlay file system is on, so every change and score is lost at a reboot. $cure"
    elif grep -qsE '(^| )(overlayroot=tmpfs|boot=overlay)' "$boot/cmdline.txt"; then
        die "the overlay file system comes on at the next boot, and no score would be kept. $cure"
    fi
}

# The files that suit the system to a cabinet, by their paths from its root.
system_files() { find "$SOURCE/systemd/files" -type f -printf '%P\n' | sort; }

install_system_files() {
    step "Setting up the watchdog, the console and the devices"
    local file
    while read -r file; do
        replace_file "$SOURCE/systemd/files/$file" "$ROOT/$file" ||
            die "could not write /$file. Check the free space."
    done < <(system_files)
    # So that set-up on the cabinet can write the config.
    run install --directory --mode=775 "$CONFIG_DIR"
    run chgrp kiosk "$CONFIG_DIR"
    # Debian has no rules for the pins until now. This fails in a chroot, where it does not matter.
    { run udevadm control --reload && run udevadm trigger --settle --subsystem-match={gpio,i2c-dev,spidev}; } \
        2>/dev/null || true
    run modprobe i2c-dev 2>/dev/null || true
}

remove_system_files() {
    local file
    while read -r file; do run rm -f "$ROOT/$file"; done < <(system_files)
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
    let_installer_read
}

# The data is private to the group kiosk, so whoever ran sudo joins that.
let_installer_read() {
    local user=${SUDO_USER:-root}
    [[ $user != root && ,$(getent group kiosk | sed 's/.*://'), != *,"$user",* ]] || return 0
    run usermod --append --groups kiosk "$user"
    joined=$user
}

desktop_holds_screen() {
    systemctl is-active --quiet display-manager.service && return
    [[ $(systemctl get-default) == graphical.target ]] &&
        systemctl is-enabled --quiet display-manager.service
} 2>/dev/null
