# What the program needs from the system's own packages. The card image's base is made with this too.

readonly PACKAGES=(
    python3-venv python3-pil python3-spidev
    python3-pygame                          # PyPI's build cannot drive HDMI
    python3-evdev                           # for USB encoders; PyPI's needs a compiler
    libgl1 libegl1 libgles2 libgl1-mesa-dri # SDL needs these for HDMI, but does not depend on them
    polkitd                                 # for the operator menu's shut down and reboot
    udisks2                                 # mounts a USB stick, when the operator asks
    libcom-err2                             # Trixie's udisks crashes without it, but does not depend on it
    alsa-utils                              # sets a USB sound adapter's own volume
    i2c-tools                               # for the checks in the assembly steps
)
readonly COMPILERS=(gcc libc6-dev python3-dev)

# Not uname, since a 32-bit system may run on a 64-bit kernel.
is_32_bit() { [[ $(dpkg --print-architecture 2>/dev/null) == armhf ]]; }

# Importing it would leave a FIFO in the working folder.
has_lgpio() {
    "$ROOT/usr/bin/python3" -I -c 'import importlib.util as u; raise SystemExit(not u.find_spec("_lgpio"))'
}

apt_install() {
    run apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" ||
        die "apt could not install the packages. Its reason is above."
}

install_packages() {
    step "Installing system packages"
    local packages=("${PACKAGES[@]}")
    if is_32_bit; then packages+=("${COMPILERS[@]}"); fi # for msgspec
    export DEBIAN_FRONTEND=noninteractive
    run apt-get update || die "apt-get update failed. Check the network and the date."
    if is_raspberry_pi_os; then
        apt_install "${packages[@]}" python3-lgpio
    else
        apt_install "${packages[@]}"
        has_lgpio || compile_lgpio
    fi
}

# Debian has no package of it, and PyPI no wheel for Trixie's Python.
compile_lgpio() {
    step "Compiling lgpio"
    local tools=$scratch/compiling shared
    local pip=("$tools/bin/python" -I -m pip install --no-cache-dir --no-deps --require-hashes)
    shared=$("$ROOT/usr/bin/python3" -I -c 'import site; print(site.getsitepackages()[0])')
    apt_install "${COMPILERS[@]}" swig
    # PYPI links its C library in.
    if ! { run "$ROOT/usr/bin/python3" -m venv "$tools" &&
        run "${pip[@]}" --requirement "$SOURCE/requirements-build.lock" &&
        run env PYPI=1 CFLAGS=-Wno-error=incompatible-pointer-types "${pip[@]}" --no-build-isolation \
            --no-binary=lgpio --target="$shared" --requirement "$SOURCE/installer/lgpio.lock"; }; then
        die "lgpio could not be compiled. Check the network and the free space."
    fi
}
