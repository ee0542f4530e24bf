"""Rows straight from an SQLite file's pages, after sqlite.org/fileformat2.html.

SQLite gives up on a whole table when one page near its root is spoilt, and on the whole file when
the first is. Its own `.recover` is not in the library that Python has.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from companion.common.live_files import read_from_outside

PAGE = 4096
"""SQLite's default, which we never change. The header that says so may be what is spoilt."""
Row = tuple[int | bytes | None, ...]
"""The row's id, then its columns."""
_INTERIOR = 5
_LEAF = 13
_FILE_HEADER_BYTES = 100
_WAL_HEADER_BYTES = 32
_FRAME_HEADER_BYTES = 24
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_SPOILT = (IndexError, KeyError, struct.error)


def image_of(path: Path) -> bytearray:
    """The file, with every transaction that its write-ahead log has committed."""
    image, wal = bytearray(read_from_outside(path)), Path(f"{path}-wal")
    log, waiting = read_from_outside(wal) if wal.exists() else b"", {}
    frame = _FRAME_HEADER_BYTES + PAGE
    most_pages = (len(image) + len(log)) // PAGE
    for start in range(_WAL_HEADER_BYTES, len(log) - frame + 1, frame):
        number, pages_after = struct.unpack_from(">II", log, start)
        if log[start + 8 : start + 16] != log[16:24] or not 0 < number <= most_pages:
            break  # Left over from before the last checkpoint.
        waiting[number] = log[start + _FRAME_HEADER_BYTES : start + frame]
        for number in sorted(waiting) if pages_after else ():
            image.extend(bytes(max(0, number * PAGE - len(image))))
            image[(number - 1) * PAGE : number * PAGE] = waiting.pop(number)
    return image


class Pages:
    def __init__(self, image: bytearray) -> None:
        self._image, self._count = memoryview(image), -(-len(image) // PAGE)
        self._seen: set[int] = set()
        self._faults = 0

    def table(self, root: int) -> tuple[list[Row], bool]:
        """The rows that can be reached from the root, and whether that is all of them."""
        faults, rows, waiting = self._faults, list[Row](), [root]
        while waiting:
            number = waiting.pop()
            kind = self._kind(number) if number not in self._seen else None
            self._seen.add(number)
            if kind == _LEAF:
                rows += self._rows(number)
            elif kind == _INTERIOR:
                waiting += self._children(number)
            else:
                self._faults += 1
        return rows, self._faults == faults

    def roots(self) -> dict[str, int]:
        """Where each table starts, as far as the first page still says."""
        rows = (
            self._rows(1, _FILE_HEADER_BYTES) if self._kind(1, _FILE_HEADER_BYTES) == _LEAF else ()
        )
        listed = (row[2:5:2] for row in rows if len(row) > 4 and row[1] == b"table")
        return {
            name.decode(errors="replace"): root
            for name, root in listed
            if isinstance(name, bytes) and isinstance(root, int)
        }

    def strays(self) -> Iterator[Row]:
        """The rows of each page that no table has led to, unless it is known to be free."""
        for number in sorted(set(range(2, self._count + 1)) - self._seen - self._free()):
            if self._kind(number) == _LEAF:
                yield from self._rows(number)

    def _page(self, number: int) -> memoryview:
        return self._image[(number - 1) * PAGE : number * PAGE] if number > 0 else memoryview(b"")

    def _kind(self, number: int, skip: int = 0) -> int | None:
        page = self._page(number)[skip:]
        return page[0] if len(page) > 12 else None

    def _cells(self, page: memoryview, header: int) -> tuple[int, ...]:
        (count,) = struct.unpack_from(">H", page, 3)
        try:
            return struct.unpack_from(f">{count}H", page, header)
        except struct.error:
            self._faults += 1
            return ()

    def _children(self, number: int) -> Iterator[int]:
        page = self._page(number)
        for start in (*self._cells(page, 12), 8):
            yield int.from_bytes(page[start : start + 4])

    def _rows(self, number: int, skip: int = 0) -> Iterator[Row]:
        page = self._page(number)
        for start in self._cells(page[skip:], 8):
            try:
                size, start = _varint(page, start)
                rowid, start = _varint(page, start)
                yield (rowid, *_columns(self._payload(page, start, size)))
            except _SPOILT:
                self._faults += 1

    def _payload(self, page: memoryview, start: int, size: int) -> bytes:
        """As much of it as its chain of overflow pages still leads to."""
        most, least = PAGE - 35, (PAGE - 12) * 32 // 255 - 23
        if size <= most:
            return bytes(page[start : start + size])
        local = least + (size - least) % (PAGE - 4)
        local = local if local <= most else least
        parts = [page[start : start + local]]
        following = int.from_bytes(page[start + local : start + local + 4])
        for _page in range(min(self._count, -(-(size - local) // (PAGE - 4)))):
            overflow = self._page(following)
            parts.append(overflow[4:])
            following = int.from_bytes(overflow[:4])
        return b"".join(parts)[:size]

    def _free(self) -> set[int]:
        free: set[int] = set()
        trunk = int.from_bytes(self._image[32:36]) if bytes(self._image[:6]) == b"SQLite" else 0
        with suppress(struct.error):
            while trunk and trunk not in free:
                page = self._page(trunk)
                following, count = struct.unpack_from(">II", page)
                free |= {trunk, *struct.unpack_from(f">{count}I", page, 8)}
                trunk = following
        return free


def _varint(data: memoryview | bytes, start: int) -> tuple[int, int]:
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    raise IndexError  # Nine bytes: no number of ours is so large.


def _columns(payload: bytes) -> Iterator[int | bytes | None]:
    header_end, at = _varint(payload, 0)
    start = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind in (0, 8, 9):
            yield {0: None, 8: 0, 9: 1}[kind]
            continue
        size = (kind - 12) // 2 if kind >= 12 else _INTEGER_SIZES[kind]
        value, start = payload[start : start + size], start + size
        yield value if kind >= 12 else int.from_bytes(value, signed=True)
