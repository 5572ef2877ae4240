# Turning the Pi's buses on and off in its boot files, to suit the config.
# Debian's kernel heeds none of that, and there the service switches them as it starts.

declare -A backed_up=()

# Keeps a numbered copy, once a run, of a boot file that is about to change.
prepare_to_edit() {
    local file=$boot/$1 backup
    [[ -z ${backed_up[$1]:-} ]] || return 0
    backup=$(unused_name "$file.dice-kiosk-")
    say "Backing up $file as ${backup##*/}"
    run cp "$file" "$backup" ||
        die "$boot is full or read-only. If read-only, run: sudo mount -o remount,rw $boot"
    run touch "$REBOOT_OWED"
    backed_up[$1]=yes
}

plan_by() { env --chdir="$SOURCE" "$1/bin/python" -BE -m kiosk.config.buses "$CONFIG"; }

# Prints lines such as "spi off". A dry run has no new release to ask, and makes do.
bus_plan() {
    if ! $dry_run; then
        plan_by "$release"
    elif [[ ! -e $CONFIG ]]; then
        cat "$SOURCE/hardware/${build:-full}/buses.txt"
    elif [[ $outgoing ]]; then
        plan_by "$outgoing"
    else
        say "would set the buses to suit $CONFIG" >&2
    fi
}

# Prints what config.txt lacks for, say, "spi off". Fails if adding lines cannot bring that about.
missing_lines() {
    env --chdir="$SOURCE" "$ROOT/usr/bin/python3" -BES -m installer.missing_lines \
        "$boot/config.txt" "$ROOT/proc/cpuinfo" "$1" "$2"
}

add_missing_lines() {
    local lines
    lines=$(missing_lines "$1" "$2") || die "could not turn $1 $2."
    [[ $lines ]] || return 0
    prepare_to_edit config.txt
    say "Adding to config.txt: ${lines//$'\n'/ and }"
    run append "$boot/config.txt" $'\n[all]\n# Dice Kiosk\n'"$lines"
}

bus_is() {
    local lines
    if [[ $1 == serial_cons ]]; then
        [[ $(raspi-config nonint get_serial_cons 2>/dev/null) == "$(raspi_code "$2")" ]]
    else
        lines=$(missing_lines "$1" "$2" 2>/dev/null) && [[ -z $lines ]] || return 1
        # I²C that was turned on by hand may lack the module that makes /dev/i2c-1.
        [[ "$1 $2" != "i2c on" ]] || grep -qs '^i2c[-_]dev' "$ROOT/etc/modules"
    fi
}

raspi_code() { if [[ $1 == on ]]; then say 0; else say 1; fi; }

set_bus() {
    local bus=$1 state=$2 file=config.txt
    [[ $bus != serial_cons ]] || file=cmdline.txt
    if bus_is "$bus" "$state"; then return; fi
    prepare_to_edit "$file"
    say "Turning $bus $state"
    run raspi-config nonint "do_$bus" "$(raspi_code "$state")" ||
        die "raspi-config could not turn $bus $state."
    # raspi-config heeds neither filters nor includes, so its edit may not count.
    if [[ $file == config.txt ]] && ! $dry_run; then add_missing_lines "$bus" "$state"; fi
}

set_buses() {
    if will_ask || ! is_raspberry_pi_os; then return; fi
    step "Setting the buses"
    local plan line lines
    plan=$(bus_plan) || die "could not tell which buses $CONFIG needs."
    mapfile -t lines < <(printf '%s' "$plan")
    for line in "${lines[@]}"; do
        set_bus "${line% *}" "${line#* }"
        [[ $line != "i2c on" ]] || add_missing_lines i2c fast
    done
}
