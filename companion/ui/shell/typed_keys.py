"""Keys from a real keyboard are held for an instant, in case it is a reader that types them."""

from collections.abc import Callable

from hardware.readers.typed_tags import PAUSE_SECONDS, could_be_in_a_tag, read_tags

_MOST_KEYS = 256


class TypedKeys:
    def __init__(
        self,
        clock: Callable[[], float],
        on_key: Callable[[str], object],
        on_tags: Callable[[str], object],
    ) -> None:
        self._clock, self._on_key, self._on_tags = clock, on_key, on_tags
        self._held: list[str] = []
        self._typed_at = 0.0

    def take(self, key: str) -> None:
        self._held.append(key)
        self._typed_at = self._clock()
        if len(self._held) >= _MOST_KEYS or not (key == "enter" or could_be_in_a_tag(key)):
            self._release()

    def tick(self) -> None:
        """Called once the waiting keys are taken, so that a slow frame never splits a burst."""
        if self._held and self._clock() - self._typed_at >= PAUSE_SECONDS:
            self._release()

    def _release(self) -> None:
        keys, self._held = self._held, []
        burst = "".join("\n" if key == "enter" else key for key in filter(_is_text, keys))
        if read_tags(burst):
            self._on_tags(burst + "\n")
            return
        for key in keys:
            self._on_key(key)


def _is_text(key: str) -> bool:
    return key == "enter" or could_be_in_a_tag(key)
