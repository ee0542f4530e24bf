"""PN532 frames: `00 00 FF LEN LCS TFI CMD data… DCS 00`."""

TO_CHIP = 0xD4
FROM_CHIP = 0xD5
FIRMWARE_VERSION = 0x02
SAM_CONFIGURATION = 0x14
RF_CONFIGURATION = 0x32
LIST_TARGETS = 0x4A
WAKE = b"\x55\x55" + bytes(14)
ACK = b"\x00\x00\xff\x00\xff\x00"
ERROR = b"\x7f"
"""The content of the error frame. An ACK's content is empty."""
MAX_FRAME = 262
_START = b"\x00\xff"
_HAS_ATS = 0x20


def frame(content: bytes) -> bytes:
    size = len(content)
    return (
        b"\x00" + _START + bytes((size, -size & 0xFF)) + content + bytes((-sum(content) & 0xFF, 0))
    )


def command(code: int, data: bytes = b"") -> bytes:
    return frame(bytes((TO_CHIP, code)) + data)


def reply(code: int, data: bytes = b"") -> bytes:
    """The reply to the command with that code."""
    return frame(bytes((FROM_CHIP, code + 1)) + data)


class Decoder:
    def __init__(self) -> None:
        self.buffer = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The contents of the frames that these bytes complete."""
        buffer, contents = self.buffer + data, []
        unfinished = None
        start = buffer.find(_START)
        while start >= 0:
            end = _frame_end(buffer, start)
            content = buffer[start + 4 : end - 2]
            if end > len(buffer):
                # Noise can look like the head of a long frame, so look past it.
                unfinished = start if unfinished is None else unfinished
            elif end and (unfinished is None or _is_unmistakable(buffer, start, content)):
                contents.append(content)
                unfinished, start = None, end - 2
            start = buffer.find(_START, start + 1)
        self.buffer = buffer[-2:] if unfinished is None else buffer[max(0, unfinished - 1) :]
        return contents


def _frame_end(buffer: bytes, start: int) -> int:
    """Where the frame that starts here ends, which may be beyond the buffer; 0 if it is none."""
    if start + 5 > len(buffer):
        return start + 5
    size, check = buffer[start + 2], buffer[start + 3]
    if (size, check) == (0, 0xFF):
        return 0 if buffer[start + 4] else start + 5
    if not size or (size + check) & 0xFF or buffer[start + 4] not in (TO_CHIP, FROM_CHIP, ERROR[0]):
        return 0
    end = start + size + 6
    if end <= len(buffer) and (sum(buffer[start + 4 : end - 1]) & 0xFF or buffer[end - 1]):
        return 0
    return end


def _is_unmistakable(buffer: bytes, start: int, content: bytes) -> bool:
    """Inside another frame a UID could spell a bare ACK, so that needs its preamble."""
    return bool(content) or buffer[start - 1] == 0


def read_targets(data: bytes) -> list[str] | None:
    """The UIDs in the data of an InListPassiveTarget reply, or None if it is malformed."""
    if not data or data[0] > 2:
        return None
    uids, at = [], 1
    for number in range(1, data[0] + 1):
        if len(data) < at + 5 or data[at] != number or data[at + 4] not in (4, 7, 10):
            return None
        sak, size = data[at + 3], data[at + 4]
        uids.append(data[at + 5 : at + 5 + size].hex().upper())
        at += 5 + size
        if sak & _HAS_ATS and at < len(data):
            at += max(1, data[at])
    return uids if at == len(data) else None
