"""Instructions on an emulated Cortex-A53, the smallest Pi's processor: see docs/speed.md.

Each side, the working tree and a release, is copied with this package into a folder of its own.
`films` runs there on this machine, and `count` inside QEMU, so both import that side's `kiosk`.
"""
