# Moving the service from one release to another, and back if that fails.

stopped=false  # the outgoing release must be started again if this run fails
switched=false # another release may have run on the data

stop_service() {
    step "Stopping the service"
    stopped=true
    run systemctl stop kiosk.service || die "the service would not stop."
}

# By way of a draft, so that a full card cannot leave half a file.
replace_file() { run install -D --mode=644 "$1" "$2.new" && run mv -T "$2.new" "$2"; }

# A release carries its own unit and rule, so going back to it restores those too.
switch_to() {
    switched=true
    replace_file "$1/systemd/${UNIT##*/}" "$UNIT" &&
        replace_file "$1/systemd/${POLKIT_RULE##*/}" "$POLKIT_RULE" &&
        let_service_reach_copies &&
        run ln -sfn "$1" "$CURRENT.new" &&
        run mv -T "$CURRENT.new" "$CURRENT" &&
        run sync --file-system "$PREFIX" &&
        run systemctl daemon-reload
}

install_service() {
    step "Installing the service"
    # A power cut must not find `current` leading to files that never reached the card.
    run sync --file-system "$release"
    switch_to "$release" || die "could not install the service. Check the free space."
    run mkdir -p "${COMMAND%/*}"
    run ln -sfn "$CURRENT/bin/kiosk" "$COMMAND"
    run systemctl enable kiosk.service
}

on_first_console() {
    [[ $(loginctl show-session self --property=TTY --value 2>/dev/null) == tty1 ]]
}

start_service() {
    if on_first_console; then
        step "Not starting the service yet: it would take this console from you"
        run touch "$REBOOT_OWED"
        return
    fi
    step "Starting the service. If it cannot play, this waits until systemd gives up."
    run systemctl stop getty@tty1.service || true
    if run systemctl restart kiosk.service; then return; fi
    journalctl --unit=kiosk.service --lines=15 --no-pager >&2 || true
    if [[ ! -e $REBOOT_OWED ]]; then
        die "the service did not start. Run \`sudo kiosk doctor\` for the cause and the fix."
    elif [[ $outgoing ]]; then
        die "the service did not start. Reboot to free its pins, and run this again."
    fi
    say "It cannot start yet. Its pins may be busy until the reboot."
}

give_data_back() {
    local newer=$aside
    if [[ $action == --rollback ]]; then
        [[ ! -d $newer ]] || swap_in "$newer" || say "Its data could not be moved back from $newer."
    elif ! $switched; then
        return 0
    elif suit_data_to "$outgoing"; then
        say_what_became_of_data
    else
        say "It may be unable to read the data. Its own copy is in $(copy_for "$outgoing")."
    fi
}

go_back() {
    say "Going back to the version that was in use."
    # A service that failed to start keeps trying, and would write to the data as it is moved.
    systemctl stop kiosk.service
    give_data_back
    ! $switched || switch_to "$outgoing" || say "That failed. Free some space, and run this again."
    on_first_console || systemctl restart kiosk.service || say "That does not start either."
}
