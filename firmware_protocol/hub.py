"""The hub's protocol, as docs/protocol.md gives it. This file runs on the Pico too."""

import binascii

VERSION = 1
MAX_ANTENNAS = 48
MAX_TAGS = 4
MAX_FRAME = 4096
SEQUENCES = 65536
EMPTY = "-"
UNKNOWN = "?"
DEAD = "!"
_HEX = "0123456789ABCDEF"


class Hello:
    """From the host."""


class Identity:
    def __init__(self, version: int, name: str, antennas: int) -> None:
        self.version = version
        self.name = name
        self.antennas = antennas


class Snapshot:
    """A reading is a list of UIDs, or UNKNOWN or DEAD."""

    def __init__(self, sequence: int, readings: "list[list[str] | str]") -> None:
        self.sequence = sequence
        self.readings = readings


class Heartbeat:
    """The hub is alive, though its sweep may be long."""


def _check(text: bytes) -> bytes:
    return binascii.hexlify(binascii.crc32(text).to_bytes(4, "big")).upper()


def frame(text: str) -> bytes:
    body = text.encode()
    return b"$" + body + b"*" + _check(body) + b"\n"


def hello() -> bytes:
    return frame("HELLO")


def identity(name: str, antennas: int) -> bytes:
    return frame(f"HUB {VERSION} {name} {antennas}")


def heartbeat() -> bytes:
    return frame("BEAT")


def snapshot(sequence: int, readings: "list[list[str] | str]") -> bytes:
    words = [each if isinstance(each, str) else ",".join(each) or EMPTY for each in readings]
    return frame("SCAN " + str(sequence) + " " + " ".join(words))


class Decoder:
    def __init__(self) -> None:
        self.buffer = b""

    def feed(self, data: bytes) -> "list[Hello | Identity | Snapshot | Heartbeat]":
        """The messages that these bytes complete. Anything else is passed over."""
        lines = (self.buffer + data).split(b"\n")
        self.buffer = _from_last_start(lines.pop())
        messages = [_read_line(_from_last_start(line).rstrip(b"\r")) for line in lines]
        return [message for message in messages if message]


def _from_last_start(line: bytes) -> bytes:
    start = line.rfind(b"$")
    return line[start:] if start >= 0 and len(line) - start < MAX_FRAME else b""


def _read_line(line: bytes) -> "Hello | Identity | Snapshot | Heartbeat | None":
    body = line[1:-9]
    if line[-9:] != b"*" + _check(body) or not body or min(body) < 32 or max(body) > 126:
        return None
    words = body.decode().split(" ")
    if words[0] == "HELLO":
        return Hello()
    if words[0] == "BEAT":
        return Heartbeat()
    if words[0] == "HUB" and len(words) >= 4 and _is_number(words[1]) and _is_number(words[3]):
        is_sound = 1 <= int(words[3]) <= MAX_ANTENNAS and 1 <= len(words[2]) <= 32
        return Identity(int(words[1]), words[2], int(words[3])) if is_sound else None
    if words[0] == "SCAN" and 3 <= len(words) <= MAX_ANTENNAS + 2 and _is_number(words[1]):
        return Snapshot(int(words[1]), [_read_reading(word) for word in words[2:]])
    return None


def _is_number(word: str) -> bool:
    return word.isdigit() and len(word) <= 5


def _read_reading(word: str) -> "list[str] | str":
    if word == EMPTY:
        return []
    uids = word.split(",")
    if len(uids) <= MAX_TAGS and all(_is_uid(uid) for uid in uids):
        return uids
    return DEAD if word == DEAD else UNKNOWN


def _is_uid(word: str) -> bool:
    return len(word) in (8, 14, 20) and all(digit in _HEX for digit in word)
