"""USB encoders, keyboard or joystick, read from the kernel's event devices."""
