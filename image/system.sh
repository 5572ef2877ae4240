# The system on the card: the base, the installed program, and nothing running that it can spare.

#: All else that was enabled is switched off. Any but the first two waits for the owner's user-data.
readonly ENABLED=(
    kiosk.service card-data.service
    cloud-{init-main,init-local,init-network,config,final}.service ssh.service systemd-networkd.service
)
readonly MASKED=(
    getty.target serial-getty@.service timers.target swap.target cryptsetup.target
    alsa-restore.service alsa-state.service systemd-rfkill.{service,socket}
    systemd-{binfmt,random-seed,pstore,remount-fs,networkd-wait-online,machine-id-commit}.service
    systemd-{firstboot,sysusers,journal-flush,journal-catalog-update,hwdb-update,update-done}.service
    ldconfig.service proc-sys-fs-binfmt_misc.automount
    {dev-hugepages,dev-mqueue,sys-fs-fuse-connections,sys-kernel-config,sys-kernel-tracing}.mount
)

run_installer() { inside "$1" bash /run/source/install.sh --build ask; }

make_a_cabinet() {
    cp -R --no-preserve=mode "$HERE/files/." "$1"
    "$PYTHON" "$HERE/splash.py" "$1/usr/lib/dice-kiosk-card/splash"
    start_only_what_is_needed "$1"
    forget_the_making "$1"
}

start_only_what_is_needed() {
    rm -rf "$1"/etc/systemd/system/*.{wants,requires}
    find "$1"/usr/lib/systemd/system-generators ! -type d ! -name netplan \
        ! -name systemd-debug-generator -delete
    # Raspberry Pi OS leaves the network to NetworkManager, and Wi-Fi blocked.
    rm -f "$1"/usr/lib/netplan/*.yaml "$1"/etc/modprobe.d/rfkill_default.conf
    inside "$1" sh -ec "systemctl enable ${ENABLED[*]}; systemctl mask --force ${MASKED[*]}
        systemctl set-default multi-user.target; systemctl add-wants multi-user.target cloud-init.target"
    rm -rf "$1"/etc/systemd/system/{sockets,network-online,sysinit}.target.wants
}

# No two cards may share a key or an id, and none may show where it was made.
forget_the_making() (
    cd "$1" || exit
    rm -rf etc/ssh/ssh_host_* usr/sbin/policy-rc.d root/.cache tmp/* var/{cache,lib/apt/lists,log}/* \
        var/lib/dbus/machine-id var/lib/systemd/random-seed
    : >etc/machine-id
    : >etc/resolv.conf
    : >etc/fstab
    echo dice-kiosk >etc/hostname
    printf '%s\n' '127.0.0.1 localhost' '127.0.1.1 dice-kiosk' '::1 localhost' >etc/hosts
)
