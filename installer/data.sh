# The data folder across versions: a copy for each release kept, and a way back to it.
# Data is only ever moved aside here, never deleted. `undo` calls these with `set -e` off.

aside="" # where this run put the data that it replaced

copy_for() { say "$DATA.release-${1##*/}"; }

# Copies a folder whole to a new one. A service that has never started has no folder yet.
copy_folder() {
    rm -rf "$2" && mkdir -p "$2" && { [[ ! -e $1 ]] || cp -a "$1/." "$2"; }
}

# Asks the release itself, on a scratch copy. Returns 1 for no, and 2 if it could not be asked.
reads_data() {
    copy_folder "$DATA" "$scratch/data" || return 2
    ask "$1" scores --data-dir "$scratch/data" &>/dev/null || return 1
}

# With the service stopped, so that the database and its log agree.
copy_data_for() {
    local answer=0 copy
    copy=$(copy_for "$1")
    # A copy that the release can read is worth more than a fresh one that it cannot.
    [[ ! -d $copy ]] || reads_data "$1" || answer=$?
    if ((answer == 1)); then return; fi
    say "Copying the data and the config to $copy"
    if ! { run rm -rf "$DATA.part" &&
        run copy_folder "$DATA" "$DATA.part/data" &&
        { will_ask || run cp "$CONFIG" "$DATA.part/kiosk.toml"; } &&
        run sync --file-system "$DATA.part"; }; then
        run rm -rf "$DATA.part"
        die "could not copy the data. Check the free space."
    fi
    run rm -rf "$copy"
    run mv -T "$DATA.part" "$copy"
}

# The owner may have made the data folder a link to another disk.
real_data() { readlink -m "$DATA"; }

# Prints every copy that the installer has made. kiosk/store/copies.py looks for the same names.
copies_of_data() {
    local copy
    for copy in "$DATA".{release-*/data,part/data} "$(real_data)".{aside-*,part}; do
        [[ ! -d $copy ]] || say "$copy"
    done
}

# Earlier releases let any user read them.
make_data_private() {
    local folder
    while read -r folder; do
        [[ ! -d $folder ]] || run chmod -R o-rwx "$folder"
    done < <(real_data && copies_of_data)
}

# The service erases a child from the copies too, and its sandbox must let it write there.
let_service_reach_copies() {
    local copy
    run rm -f "$COPIES_DROP_IN" || return
    [[ $(copies_of_data) ]] || return 0
    run mkdir -p "${COPIES_DROP_IN%/*}" && run append "$COPIES_DROP_IN" "[Service]" || return
    while read -r copy; do
        run append "$COPIES_DROP_IN" "ReadWritePaths=\"-${copy#"$ROOT"}\"" || return
    done < <(copies_of_data)
}

# Makes a folder the data folder, by renaming alone.
swap_in() {
    local folder=$1 live
    live=$(real_data)
    aside=$(unused_name "$live.aside-")
    { [[ ! -e $live ]] || run mv -T "$live" "$aside"; } && run mv -T "$folder" "$live"
}

# Leaves the data alone if the release can read it, and otherwise goes back to its copy.
suit_data_to() {
    local answer=0 copy draft
    copy=$(copy_for "$1")/data draft=$(real_data).part
    reads_data "$1" || answer=$?
    ((answer == 1)) || return "$answer"
    if [[ ! -d $copy ]]; then
        say "The earlier version cannot read $DATA, and its copy, $copy, is gone." >&2
        return 1
    fi
    if run copy_folder "$copy" "$draft" && run sync --file-system "$draft" && swap_in "$draft"; then
        return 0 # in a trap, a bare return gives the status that set the trap off
    fi
    run rm -rf "$draft"
    return 1
}

say_what_became_of_data() {
    if [[ $aside ]]; then
        say "The earlier version cannot read the newer data, so it has the copy from before the upgrade." \
            "The newer data is kept in $aside."
    else
        say "The scores and settings are kept."
    fi
}
