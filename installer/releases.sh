# Releases: numbered venvs. Each links to the one before it, so moving `current` settles both
# what runs and what --rollback goes to, and a power cut cannot leave the two at odds.

readonly PROGRAM=(kiosk pyproject.toml requirements.lock requirements-build.lock)

# Above every number in use, or an old link or copy of the data would pass for the new release's.
next_release() {
    local path highest=0
    for path in "$PREFIX"/releases/* "$DATA".release-*; do
        if [[ $path =~ [/-]([0-9]+)$ ]] && ((BASH_REMATCH[1] > highest)); then
            highest=${BASH_REMATCH[1]}
        fi
    done
    say "$PREFIX/releases/$((highest + 1))"
}

# Tells versions apart by their files, since a checkout may change and keep its version number.
fingerprint() (
    cd "$SOURCE"
    find "${PROGRAM[@]}" systemd hardware/*/kiosk.toml -name __pycache__ -prune -o -type f -exec sha256sum {} + |
        LC_ALL=C sort | sha256sum
)

# Left to itself, pip would fetch dependencies and build tools that the locks do not name.
pip_install() {
    run "$release/bin/python" -I -m pip install --no-cache-dir --no-deps --no-build-isolation "$@" ||
        die "pip could not install the program. Check the network and the free space."
}

build_release() {
    release=$(next_release)
    step "Building $release"
    local locked=(--require-hashes --only-binary=:all:)
    # PyPI has no 32-bit wheel of it, and the lock has no hash for piwheels'.
    if is_32_bit; then locked+=(--no-binary=msgspec); fi

    # pip builds in place, and would leave root's files in the checkout.
    run mkdir "$scratch/source"
    run cp -R "${PROGRAM[@]/#/"$SOURCE"/}" "$SOURCE/README.md" "$scratch/source"
    run "$ROOT/usr/bin/python3" -m venv "$release" ||
        die "could not make $release. Check the free space."
    pip_install "${locked[@]}" --requirement "$SOURCE/requirements-build.lock"
    pip_install "${locked[@]}" --requirement "$SOURCE/requirements.lock"
    pip_install --no-index "$scratch/source"
    # Only now are apt's packages let in, or pip would take the system's gpiozero and its like
    # for the locked ones.
    run "$ROOT/usr/bin/python3" -m venv --system-site-packages --without-pip "$release"
    run cp -R "$SOURCE/systemd" "$release/systemd"
    # Set-up on the cabinet starts from one of these.
    (cd "$SOURCE" && run cp --parents hardware/*/kiosk.toml "$release")
    run append "$release/fingerprint" "$(fingerprint)"
}

# Prints the release for --rollback, if any. The same version again must not push that one out.
release_to_keep() {
    if ! grep -qsxF "$(fingerprint)" "$outgoing/fingerprint"; then
        say "$outgoing"
    elif [[ -d $outgoing/previous ]]; then
        readlink "$outgoing/previous"
    fi
}

# Spares one release or two, with their copies of the data.
remove_releases_but() {
    local other
    for other in "$PREFIX"/releases/*; do
        [[ ! -e $other || $other -ef $1 || $other -ef ${2:-$1} ]] ||
            run rm -rf "$other" "$(copy_for "$other")"
    done
}

# Runs a release's `kiosk` as the service's user, so that a file only root can read is found now.
ask() {
    local kiosk=$1/bin/kiosk as_service=(runuser -u kiosk --)
    if $dry_run; then as_service=(); fi
    # Importing lgpio makes a FIFO in the working folder.
    install --directory --mode=1777 "$scratch/lgpio"
    "${as_service[@]}" env --chdir="$scratch/lgpio" "$kiosk" "${@:2}"
}
