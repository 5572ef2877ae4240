"""Sound cards that come and go, a cabinet that cannot start, and what the doctor makes of them."""

from tests.system.emulated.cabinet import CONFIG, SCREEN
from tests.system.emulated.machine import wait_for


def makes_a_sound(cab, card):
    heard = cab.machine.listen(card)
    return wait_for(f"sound from the {card}", lambda: cab.hands.tap("right", "left") or heard())


def test_sound_moves_to_a_usb_adapter_and_back_and_the_doctor_lists_both(cab):
    pi = cab.switch_on()
    cab.started()
    assert makes_a_sound(cab, "jack")
    pi.plug("usb-audio", audiodev="usb")
    assert makes_a_sound(cab, "usb")
    pi.run("amixer -c 1 scontrols | cut -d' ' -f4- | xargs -d'\\n' -I{} amixer -c 1 sset {} 20%")
    pi.run("systemctl restart kiosk")
    cab.started()
    assert makes_a_sound(cab, "usb")
    wait_for("its volume to be full", lambda: "[100%]" in pi.run("amixer -c 1"))
    pi.unplug("usb-audio")
    assert makes_a_sound(cab, "jack")
    pi.plug("usb-audio", audiodev="usb-again")
    assert makes_a_sound(cab, "usb-again")
    assert cab.doctor() == {}
    assert cab.findings["audio"].startswith('plays on "QEMU USB Audio')

    pi.run(f"""
        sed 's/^device = ""/device = "typo"/' {CONFIG} >/run/typo.toml
        rm /usr/lib/*/libGLESv2.so.2*
        cd /run; mkdir lower upper work data
        mount -t overlay -o lowerdir=lower,upperdir=/run/upper,workdir=/run/work overlay data""")
    failures = cab.doctor("--config /run/typo.toml --data-dir /run/data")
    assert failures.keys() == {"audio", "video driver", "data folder"}
    assert '"HDA Intel, Generic Analog", "QEMU USB Audio, USB Audio"' in failures["audio"]
    assert "libGLESv2" in failures["video driver"]
    assert "overlay" in failures["data folder"]


def shows_why(cab, words):
    wait_for(words, lambda: words in cab.machine.service("StatusText"), pause=2)
    message = cab.machine.service("StatusText").removeprefix("Cannot start: ")
    cab.expect(cab.twin.picture(f"out_of_order({SCREEN}, {message!r})"))
    cab.machine.screen().save(cab.folder / f"{words}.png")


def test_a_cabinet_that_cannot_start_says_why_and_starts_once_it_can(cab):
    cab.disk.write(CONFIG, cab.config.replace("overscan", "overskan"))
    pi = cab.switch_on()
    shows_why(cab, "Did you mean hdmi.overscan?")
    assert "overskan" in pi.run("cat /dev/vcs1")

    pin = "$(( $(cat /sys/class/gpio/gpiochip*/base) + 18 ))"
    pi.run(f"echo {pin} >/sys/class/gpio/export; sed -i s/overskan/overscan/ {CONFIG}")
    shows_why(cab, "GPIO18 is busy: sysfs has it")
    assert "GPIO18 is busy: sysfs" in cab.doctor()["pins"]

    pi.run(f"echo {pin} >/sys/class/gpio/unexport")
    cab.started()
    assert "Traceback" not in pi.journal()
    cab.choose("Ten Thousand")
