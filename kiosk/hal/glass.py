"""Drawing stamps, through SDL's renderer: on the GPU where there is one, and else in software.

The cabinet's screen, the desktop window and the mock's pictures are each a `Glass`.
"""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture, Window

from kiosk.hal import sdl
from kiosk.hal.changes import Layer, changed_area, within
from kiosk.hal.stamps import Area, Copy, Fill, Size, Stamp, sprites_in
from kiosk.hal.textures import Textures

#: Textures may take as much memory as this many pictures of the whole screen, or else the least.
SCREENFULS, LEAST_LIMIT = 3, 16 * 2**20
HERTZ = 60
BLACK, PLAIN = (0, 0, 0, 255), (255, 255, 255, 255)
#: SDL's blend modes. In software, a texture that is not blended takes three passes to turn.
NO_BLEND, BLEND = 0, 1
#: How many sizes of `off_screen` keep their textures.
OFF_SCREEN_SIZES = 2

#: A picture of its own: the area that it fills, the size that it was drawn for, and its stamps.
Inset = tuple[Area, Size, Sequence[Stamp]]

_open: list["Glass"] = []


class Glass:
    """A window, its renderer and its textures. Only one thread may use it.

    `rotate` is in degrees clockwise, and `flags` are those of pygame's Window.

    Nothing else may hold a renderer or a texture. SDL crashes if one outlives its window, and a
    traceback is enough to keep one alive.
    """

    def __init__(self, size: Size, rotate: int = 0, **flags: bool) -> None:
        self.rotate = rotate
        self._is_dense = flags.get(sdl.HIGH_DENSITY, False)
        self.window = Window("Dice Kiosk", size, **flags)  # type: ignore[arg-type]
        if flags.get("fullscreen"):
            sdl.ask_for_refresh(self.window, HERTZ)
        self._renderer = Renderer(self.window)
        self._extras = sdl.RendererExtras(self.window)
        #: Such as "opengles2" or "software".
        self.renderer_name = self._extras.name
        #: How often its screen is refreshed, or 0 if that is not known.
        self.hertz = self._extras.hertz
        self.textures = Textures(self._renderer)
        self._upright: Texture | None = None
        #: In software, what the last frame showed.
        self._kept_frame: list[Layer] = []
        _open.append(self)
        if rotate:
            self._upright = Texture(self._renderer, self.size, target=True)
            # On GLES, SDL 2.32 leaves an opaque backdrop with no alpha, so blending would lose it.
            self._upright.blend_mode = BLEND if self.renderer_name == "software" else NO_BLEND
        self._begin_frame()

    @property
    def is_open(self) -> bool:
        return self in _open

    @property
    def size(self) -> Size:
        """The picture's size, which is the window's unless it is turned on its side."""
        width, height = self._extras.pixels if self._is_dense else self.window.size
        return (height, width) if self.rotate % 180 else (width, height)

    @property
    def window_flags(self) -> int:
        return self._extras.window_flags

    def show(self, stamps: Sequence[Stamp], inset: Inset | None = None) -> None:
        """Draw a frame and put it on show, with the stamps over any inset.

        A sprite that has no texture yet is made on the spot.
        """
        # The renderer is never put in a variable, where a traceback could keep it past `close`.
        if self._upright:
            self._renderer.target = self._upright
        self._renderer.draw_color = BLACK
        layers = self._layers(stamps, inset)
        before, self._kept_frame = self._kept_frame, []  # as it is to stay if this raises
        try:
            if layers and (area := changed_area(before, layers)) is not None:
                self._draw_again(area, layers)
            else:
                self._draw_all(stamps, inset)
            self._kept_frame = layers
        finally:
            self._extras.clip(None)
            self._renderer.target = None
        if self._upright:
            self._turn()
        self._extras.present()
        self._begin_frame()

    def forget_frame(self) -> None:
        """Have the next frame drawn in full, since the window may have lost the last one."""
        self._kept_frame = []

    def photograph(self) -> Surface:
        """What is on show. A GPU may have thrown that away, so this is for `off_screen`."""
        width, height = self.window.size
        return self._renderer.to_surface(Surface((width, height), 0, 32))

    def close(self) -> None:
        """SDL crashes unless textures go before their renderer, and that before its window."""
        if self.is_open:
            _open.remove(self)
            self.textures.close()
            del self._upright, self._extras, self._renderer
            self.window.destroy()

    def _begin_frame(self) -> None:
        width, height = self.size
        self.textures.limit = max(LEAST_LIMIT, round(SCREENFULS * 4 * width * height))
        self.textures.frame += 1

    def _layers(self, stamps: Sequence[Stamp], inset: Inset | None) -> list[Layer]:
        """A frame as it is to be compared with the next; empty if it cannot be drawn in part."""
        if self.renderer_name != "software" or (inset and inset[0][2:] != inset[1]):
            return []
        top = Rect((0, 0), self.size), list(stamps)
        return [(Rect(inset[0]), list(inset[2])), top] if inset else [top]

    def _draw_all(self, stamps: Sequence[Stamp], inset: Inset | None) -> None:
        # A tiling GPU, as a Pi's is, would otherwise read the whole of the last frame back in.
        self._renderer.clear()
        if inset:
            self._draw_inset(*inset)
        self._draw(stamps)

    def _draw_again(self, area: Rect, layers: list[Layer]) -> None:
        if area:
            self._renderer.fill_rect(area)
        for place, stamps in layers:
            self.textures.lacking(sprites_in(stamps))  # those that are left alone are still wanted
            inside = within(area.move(-place.x, -place.y), stamps)
            self._draw_inset((place.x, place.y, place.w, place.h), place.size, inside)

    def _draw_inset(self, area: Area, drawn_for: Size, stamps: Iterable[Stamp]) -> None:
        self._renderer.set_viewport(area)
        self._renderer.scale = area[2] / drawn_for[0], area[3] / drawn_for[1]
        try:
            self._draw(stamps)
        finally:
            self._extras.clip(None)
            self._renderer.scale = 1, 1
            self._renderer.set_viewport(None)

    def _draw(self, stamps: Iterable[Stamp]) -> None:
        textures = self.textures
        find, frame = textures.kept.get, textures.frame
        for stamp in stamps:
            if isinstance(stamp, Copy):
                kept = find(stamp.sprite) or textures.upload(stamp.sprite, stamp.sprite.make())
                kept.wanted_at = frame
                if kept.tint != stamp.tint:
                    kept.tint = stamp.tint
                    *colour, kept.texture.alpha = stamp.tint or PLAIN
                    kept.texture.color = colour
                # By position, since each pygame has its own names for these.
                kept.texture.draw(
                    stamp.part, stamp.area, stamp.angle, stamp.pivot, stamp.flip_x, stamp.flip_y
                )
            elif isinstance(stamp, Fill):
                self._renderer.draw_color = (*stamp.colour, 255)
                for area in stamp.areas:
                    self._renderer.fill_rect(area)
            else:
                self._extras.clip(stamp.area)

    def _turn(self) -> None:
        assert self._upright is not None
        width, height = self.window.size
        corner = {90: (width, 0), 180: (width, height), 270: (0, height)}[self.rotate]
        self._renderer.draw_color = BLACK
        self._renderer.clear()
        self._upright.draw(None, (*corner, *self.size), self.rotate, (0, 0))


def restart_video(driver: str | None) -> None:
    """Close every glass, and start SDL's video with this driver. None lets SDL choose."""
    stop_video()
    sdl.start_video(driver)
    pygame.register_quit(stop_video)


def stop_video() -> None:
    while _open:
        _open[-1].close()
    pygame.display.quit()


def off_screen(size: Size, rotate: int = 0) -> Glass:
    """A glass that nobody sees. Callers share it, so that each need not make the same textures."""
    if not _open or pygame.display.get_driver() != "dummy":
        restart_video("dummy")
    upright = size[::-1] if rotate % 180 else size
    for glass in _open:
        if (glass.size, glass.rotate) == (upright, rotate):
            _open.sort(key=lambda other: other is glass)
            return glass
    while len(_open) >= OFF_SCREEN_SIZES:
        _open[0].close()
    return Glass(size, rotate)


def photograph(stamps: Sequence[Stamp], size: Size) -> Surface:
    """Draw some stamps off screen."""
    glass = off_screen(size)
    glass.show(stamps)
    return glass.photograph()
