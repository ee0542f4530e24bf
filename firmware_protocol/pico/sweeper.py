"""The hub's loop: one antenna a step, so that the host is heard and told during a long sweep."""

from firmware_protocol import hub

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

BEAT_MS = 250


class Sweeper:
    def __init__(
        self,
        name: str,
        count: int,
        read_antenna: "Callable[[int], list[str] | str]",
        send: "Callable[[bytes], object]",
    ) -> None:
        self._identity = hub.identity(name, count)
        self._count = count
        self._read_antenna = read_antenna
        self._send = send
        self._decoder = hub.Decoder()
        self._readings: list[list[str] | str] = []
        self._sequence = 0
        self._quiet_ms = 0
        self._say(self._identity)

    def hear(self, received: bytes) -> None:
        if any(isinstance(message, hub.Hello) for message in self._decoder.feed(received)):
            self._say(self._identity)

    def step(self, elapsed_ms: int) -> None:
        self._quiet_ms += elapsed_ms
        if self._quiet_ms >= BEAT_MS:
            self._say(hub.heartbeat())
        self._readings.append(self._read_antenna(len(self._readings)))
        if len(self._readings) == self._count:
            self._say(hub.snapshot(self._sequence, self._readings))
            self._readings = []
            self._sequence = (self._sequence + 1) % hub.SEQUENCES

    def _say(self, frame: bytes) -> None:
        self._quiet_ms = 0
        self._send(frame)
