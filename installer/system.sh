# The system under the program: whether it will do, its packages and the service's user.

joined="" # who has been added to the group kiosk by this run

check_system() {
    [[ $(id -u) == 0 ]] || die "this needs root. Run it again with sudo."
    [[ -f $boot/config.txt && $(command -v raspi-config) ]] ||
        die "this is not Raspberry Pi OS. To play on a desktop instead, see README.md."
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
        die "the overlay file system is on, so every change and score is lost at a reboot. $cure"
    elif grep -qsE '(^| )(overlayroot=tmpfs|boot=overlay)' "$boot/cmdline.txt"; then
        die "the overlay file system comes on at the next boot, and no score would be kept. $cure"
    fi
}

# Not uname, since a 32-bit system may run on a 64-bit kernel.
is_32_bit() { [[ $(dpkg --print-architecture 2>/dev/null) == armhf ]]; }

install_packages() {
    step "Installing system packages"
    local packages=("${PACKAGES[@]}")
    if is_32_bit; then packages+=(gcc libc6-dev python3-dev); fi # for msgspec
    export DEBIAN_FRONTEND=noninteractive
    run apt-get update || die "apt-get update failed. Check the network and the date."
    run apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=120 "${packages[@]}" ||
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
