"""One MFRC522: lists every ISO 14443 A tag in its field."""

from firmware_protocol import hub

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Registers
COMMAND = 0x01
IRQ = 0x04
ERROR = 0x06
FIFO_DATA = 0x09
FIFO_LEVEL = 0x0A
BIT_FRAMING = 0x0D
COLLISION = 0x0E
TX_CONTROL = 0x14
TX_ASK = 0x15
RF_CONFIG = 0x26
TIMER_MODE = 0x2A
PRESCALER = 0x2B
RELOAD_HIGH = 0x2C
RELOAD_LOW = 0x2D
VERSION = 0x37

IDLE = 0x00
TRANSCEIVE = 0x0C
SOFT_RESET = 0x0F
RECEIVED = 0x20
TIMED_OUT = 0x01
COLLIDED = 0x08
GARBLED = 0x13
PARITY = 0x02
OVERFLOW = 0x10
TICKS_OF_25_US = 0xA9
_SETTINGS = (
    (TIMER_MODE, 0x80),  # The timer starts when a frame has been sent.
    (PRESCALER, TICKS_OF_25_US),
    (RELOAD_HIGH, 0),
    (RELOAD_LOW, 80),  # 2 ms: the usual 25 would make 16 antennas take 400.
    (TX_ASK, 0x40),
    (COLLISION, 0x00),  # Bits after a collision are cleared.
    (TX_CONTROL, 0x80),
)
_MOST_POLLS = 400
GAINS = {18: 0x08, 23: 0x18, 33: 0x48, 38: 0x58, 43: 0x68, 48: 0x78}  # In dB, with their RF_CONFIG.
USUAL_GAIN = 33  # More has stopped some modules.
FIELD_OFF_MS = 6  # A halted tag answers again only after 5 ms without a field.

# ISO 14443-3
REQUEST = b"\x26"
HALT = b"\x50\x00"
SELECT_LEVELS = (0x93, 0x95, 0x97)
CASCADE_TAG = 0x88
UID_CONTINUES = 0x04


class ReadError(Exception):
    """What is on the antenna is unknown, which is not the same as nothing."""


def with_crc(data: bytes) -> bytes:
    crc = 0x6363
    for byte in data:
        crc ^= byte
        for _bit in range(8):
            crc = (crc >> 1) ^ (0x8408 if crc & 1 else 0)
    return data + bytes((crc & 0xFF, crc >> 8))


class Mfrc522:
    """`exchange` clocks bytes out over SPI with the chip selected, and returns what came in."""

    def __init__(
        self,
        exchange: "Callable[[bytes], bytes]",
        sleep_ms: "Callable[[int], None]",
        gain: int = USUAL_GAIN,
    ) -> None:
        self._rf_config = GAINS[gain]
        self._exchange = exchange
        self._sleep_ms = sleep_ms

    def is_ready(self) -> bool:
        """False too for a chip that has lost its settings in a brown-out."""
        return self._read(PRESCALER) == TICKS_OF_25_US

    def self_test(self) -> bool:
        """Resets the chip, and checks that it is there and keeps what it is told."""
        if self._read(VERSION) in (0x00, 0xFF):
            return False
        self._write(COMMAND, SOFT_RESET)
        self._sleep_ms(50)
        for register, value in _SETTINGS:
            self._write(register, value)
        self._write(RF_CONFIG, self._rf_config)
        return self.is_ready()

    def look(self) -> "list[str] | str":
        """The UIDs as a hub reports them. A dead module is tested again each time."""
        if not self.is_ready() and not self.self_test():
            return hub.DEAD
        try:
            uids = self.list_tags(hub.MAX_TAGS)
        except ReadError:
            return hub.UNKNOWN
        # A module that failed midway would read as empty.
        return [uid.hex().upper() for uid in uids] if self.is_ready() else hub.UNKNOWN

    def list_tags(self, most: int) -> "list[bytes]":
        """The field is on for this alone, so that neighbours do not disturb each other."""
        uids: list[bytes] = []
        self._write(TX_CONTROL, 0x83)
        try:
            self._sleep_ms(5)
            while self._transceive(REQUEST, last_bits=7) is not None:
                uid = self._select()
                if len(uids) == most or uid in uids:
                    raise ReadError
                uids.append(uid)
                self._transceive(with_crc(HALT))
        finally:
            self._write(TX_CONTROL, 0x80)
        return uids

    def _select(self) -> bytes:
        uid = b""
        for level in SELECT_LEVELS:
            part = self._single_out(level)
            answer = self._transceive(with_crc(bytes((level, 0x70)) + part))
            if not answer or answer[0] != with_crc(answer[0][:1]) or len(answer[0]) != 3:
                raise ReadError
            if not answer[0][0] & UID_CONTINUES:
                return uid + part[:4]
            if part[0] != CASCADE_TAG:
                raise ReadError
            uid += part[1:4]
        raise ReadError

    def _single_out(self, level: int) -> bytes:
        """Four bytes of one tag's UID and their check. At each collision the 1s go on."""
        known, count = 0, 0
        while True:
            whole, extra = count // 8, count % 8
            sent = known.to_bytes(5, "little")[: whole + (extra > 0)]
            request = bytes((level, (2 + whole) << 4 | extra)) + sent
            answer = self._transceive(request, last_bits=extra, align=extra)
            if not answer or len(answer[0]) > 5 - whole:
                raise ReadError
            known |= int.from_bytes(answer[0], "little") >> extra << count
            if not answer[1]:
                part = known.to_bytes(5, "little")
                if len(answer[0]) != 5 - whole or part[0] ^ part[1] ^ part[2] ^ part[3] != part[4]:
                    raise ReadError
                return part
            collision = 8 * whole + answer[1]
            if not count < collision <= 32:
                raise ReadError
            count = collision
            known = known & ((1 << count) - 1) | 1 << (count - 1)

    def _transceive(
        self, data: bytes, last_bits: int = 0, align: int = 0
    ) -> "tuple[bytes, int] | None":
        """The answer and the position of its first collision, or 0; None on a clean timeout."""
        self._write(COMMAND, IDLE)
        self._write(IRQ, 0x7F)
        self._write(FIFO_LEVEL, 0x80)
        self._exchange(bytes((FIFO_DATA << 1,)) + data)
        self._write(COMMAND, TRANSCEIVE)
        self._write(BIT_FRAMING, 0x80 | align << 4 | last_bits)
        irq = self._wait()
        errors = self._read(ERROR)
        # Colliding tags spoil the parity and the framing too, so a collision comes first.
        if errors & (OVERFLOW if errors & COLLIDED else GARBLED):
            raise ReadError
        if not irq & RECEIVED and not errors & COLLIDED:
            return None
        size = self._read(FIFO_LEVEL) & 0x7F
        answer = self._exchange(bytes((0x80 | FIFO_DATA << 1,)) * size + b"\x00")[1:]
        if not errors & COLLIDED:
            return bytes(answer), 0
        position = self._read(COLLISION)
        if position & 0x20:
            raise ReadError
        return bytes(answer), position & 0x1F or 32

    def _wait(self) -> int:
        for _poll in range(_MOST_POLLS):
            irq = self._read(IRQ)
            if irq & (RECEIVED | TIMED_OUT):
                return irq
        raise ReadError

    def _read(self, register: int) -> int:
        return self._exchange(bytes((0x80 | register << 1, 0)))[1]

    def _write(self, register: int, value: int) -> None:
        self._exchange(bytes((register << 1, value)))
