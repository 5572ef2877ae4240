# How the installer speaks, and how it changes things.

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

# A dry run on any other computer describes Raspberry Pi OS.
is_raspberry_pi_os() { [[ $(command -v raspi-config) || ! -f $boot/config.txt ]]; }

append() { printf '%s\n' "$2" >>"$1"; }

# Prints the first of STEM1, STEM2, ... that is free. An offline Pi's clock is no use for names.
unused_name() {
    local stem=$1 number=1
    while [[ -e $stem$number ]]; do number=$((number + 1)); done
    say "$stem$number"
}
