#!/usr/bin/env bash
# Run inside a base: adds the installer's packages, by its own code, and then those that are named.
# So each image made from that base finds them there already.
set -euo pipefail
readonly SOURCE=/run/source ROOT="" boot=/boot/firmware dry_run=false scratch=/run/scratch
# shellcheck source=../installer/common.sh
source "$SOURCE/installer/common.sh"
# shellcheck source=../installer/packages.sh
source "$SOURCE/installer/packages.sh"

install_packages
apt_install "$@"
is_raspberry_pi_os || apt-get purge --yes --autoremove "${COMPILERS[@]}" swig
apt-get clean
