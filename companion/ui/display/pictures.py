"""Pictures as textures. One that is not rendered yet is left out, and comes when it is ready."""

from collections import OrderedDict
from subprocess import Popen
from typing import Any

from companion.ui.display import gallery
from companion.ui.display.background_painter import BackgroundPainter
from companion.ui.display.textures import from_rows

SCREENS_KEPT = 4
_SCREEN_PIXELS = 800 * 480


class Pictures:
    def __init__(self) -> None:
        self.zoom, self.background = 1.0, BackgroundPainter()
        self.missing: dict[str, None] = {}
        self._kept: OrderedDict[str, tuple[float, Any]] = OrderedDict()
        self._renderer: Popen[bytes] | None = None
        self._rendered_zoom = 0.0

    def texture(self, name: str, *, waits: bool = False) -> Any:
        """While the window is being resized, it may be one of another size. Else it may be None."""
        zoom, texture = self._kept.pop(name, (0, None))
        if zoom != self.zoom:
            if fresh := self._loaded(name, waits):
                zoom, texture = self.zoom, fresh
            else:
                self.missing[name] = None
        if texture:
            self._kept[name] = (zoom, texture)
            self._keep_within_bounds()
        return texture

    def work_ahead(self) -> bool:
        """Called by the loop. True when a picture that was missing can be shown."""
        if self._rendered_zoom != self.zoom:
            self.stop()
            self._renderer = gallery.start_rendering(self.zoom, self.missing)
            self._rendered_zoom = self.zoom
        if self._renderer and self._renderer.poll() is None:
            return any(gallery.is_cached(name, self.zoom) for name in self.missing)
        return self.finish()

    def finish(self) -> bool:
        """Render what is missing now, however long it takes. True if anything was."""
        missing, self.missing = self.missing, {}
        for name in missing:
            self.texture(name, waits=True)
        return bool(missing)

    def stop(self) -> None:
        if self._renderer:
            self._renderer.kill()
            self._renderer.wait()

    def _loaded(self, name: str, waits: bool) -> Any:
        pixels = gallery.cached(name, self.zoom)
        if not pixels and waits:
            pixels = gallery.rendered(name, self.zoom)
        return pixels and from_rows(*pixels)

    def _keep_within_bounds(self) -> None:
        most = SCREENS_KEPT * _SCREEN_PIXELS * self.zoom**2
        while len(self._kept) > 1 and most < sum(
            t.width * t.height for _z, t in self._kept.values()
        ):
            self._kept.popitem(last=False)
