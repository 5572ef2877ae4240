"""The kernel's key codes, by the names that the config has for keys.

A name stands for a place on a US keyboard, whatever layout the system is set to.
"""

# Runs of consecutive codes from linux/input-event-codes.h, each under its first.
_RUNS = {
    1: "escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace"
    " tab q w e r t y u i o p leftbracket rightbracket return"
    " lctrl a s d f g h j k l semicolon quote backquote"
    " lshift backslash z x c v b n m comma period slash rshift"
    " kp_multiply lalt space capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 numlockclear scrolllock"
    " kp_7 kp_8 kp_9 kp_minus kp_4 kp_5 kp_6 kp_plus kp_1 kp_2 kp_3 kp_0 kp_period",
    87: "f11 f12",
    96: "kp_enter rctrl kp_divide sysreq ralt",
    102: "home up pageup left right end down pagedown insert delete",
    116: "power kp_equals",
    119: "pause",
    125: "lsuper rsuper",
    138: "help menu",
    158: "ac_back",
    183: "f13 f14 f15",
    210: "printscreen",
    355: "clear",
}
KEY_NAMES = {
    code: name for first, run in _RUNS.items() for code, name in enumerate(run.split(), first)
}
KEY_CODES = {name: code for code, name in KEY_NAMES.items()}
