import re
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware_protocol import em4100, hub, pn532

UID = "04A1B2C3D4E5F6"
LISTED = bytes.fromhex("01 01 0044 00 07" + UID)


def pn532_tags(contents):
    replies = (content[2:] for content in contents if content[:2] == b"\xd5\x4b")
    return [uid for data in replies for uid in pn532.read_targets(data) or ()]


def hub_tags(messages):
    readings = (r for m in messages if isinstance(m, hub.Snapshot) for r in m.readings)
    return [uid for reading in readings if isinstance(reading, list) for uid in reading]


CODECS = pytest.mark.parametrize(
    ("codec", "limit", "good", "tags", "uid"),
    [
        (pn532, pn532.MAX_FRAME, pn532.reply(0x4A, LISTED), pn532_tags, UID),
        (em4100, em4100.MAX_LINE, b"\x02070067315809\x03", list, "0700673158"),
        (hub, hub.MAX_FRAME, hub.snapshot(7, [[], [UID]]), hub_tags, UID),
    ],
    ids=["pn532", "em4100", "hub"],
)
TRAPS = [
    b"\x00\x00\xff",
    b"\x00\x00\xff\xf0\x10\xd5",
    b"\x02",
    b"\x03",
    b"$",
    b"*",
    b"\n",
    b"$SCAN 1 ",
]
JUNK = st.lists(st.binary(max_size=20) | st.sampled_from([*TRAPS, b"A" * 5000]), max_size=8).map(
    b"".join
)


@CODECS
@given(junk=JUNK, stump=st.integers(0, 12), cuts=st.lists(st.floats(0, 1), max_size=8))
def test_after_any_bytes_cut_anywhere_the_next_good_frame_is_read(
    codec, limit, good, tags, uid, junk, stump, cuts
):
    stream, decoder, read = junk + good[:stump] + good, codec.Decoder(), []
    ends = sorted({len(stream), *(int(cut * len(stream)) for cut in cuts)})
    for start, end in zip([0, *ends], ends, strict=False):
        read += decoder.feed(stream[start:end])
        assert len(decoder.buffer) <= limit

    assert tags(read) == [uid]


@CODECS
def test_no_corruption_of_a_byte_yields_a_tag(codec, limit, good, tags, uid):
    for place in range(1 if codec is pn532 else 0, len(good)):  # A preamble means nothing.
        for value in {*range(256)} - {good[place]}:
            corrupted = good[:place] + bytes([value]) + good[place + 1 :]
            assert tags(codec.Decoder().feed(corrupted)) == [], corrupted


@pytest.mark.parametrize(
    ("made", "documented"),
    [
        (pn532.command(0x02), "00 00 FF 02 FE D4 02 2A 00"),
        (pn532.reply(0x02, b"\x32\x01\x06\x07"), "00 00 FF 06 FA D5 03 32 01 06 07 E8 00"),
        (pn532.command(0x14, b"\x01\x00\x00"), "00 00 FF 05 FB D4 14 01 00 00 17 00"),
        (pn532.reply(0x14), "00 00 FF 02 FE D5 15 16 00"),
        (pn532.command(0x32, b"\x01\x00"), "00 00 FF 04 FC D4 32 01 00 F9 00"),
        (pn532.command(0x4A, b"\x02\x00"), "00 00 FF 04 FC D4 4A 02 00 E0 00"),
        (pn532.reply(0x4A, b"\x00"), "00 00 FF 03 FD D5 4B 00 E0 00"),
        (pn532.frame(pn532.ERROR), "00 00 FF 01 FF 7F 81 00"),
    ],
)
def test_pn532_frames_are_the_documented_ones(made, documented):
    assert made == bytes.fromhex(documented)
    assert pn532.Decoder().feed(pn532.ACK + made) == [b"", made[5:-2]]


def test_a_pn532_target_with_an_ats_does_not_hide_the_second():
    data = bytes.fromhex("02  01 0344 20 04 08112233 03 7577  02 0004 08 04 DEADBEEF")

    assert pn532.read_targets(data) == ["08112233", "DEADBEEF"]
    assert pn532.read_targets(data[:-1]) is None


def test_a_uid_that_spells_an_ack_is_read_byte_by_byte():
    frame = pn532.reply(0x4A, bytes.fromhex("01 01 0044 00 07 0400FF00FF0080"))
    decoder = pn532.Decoder()

    read = [content for byte in frame for content in decoder.feed(bytes([byte]))]

    assert pn532_tags(read) == ["0400FF00FF0080"]


def test_em4100_lines_are_read_with_or_without_a_newline():
    lines = b"\x02070067315809\x03\x020C000621A58E\r\n\x03"

    assert em4100.Decoder().feed(lines) == ["0700673158", "0C000621A5"]


def test_the_fullest_snapshot_fits_a_frame():
    readings = [[f"{antenna:018X}{tag:02X}" for tag in range(4)] for antenna in range(48)]
    frame = hub.snapshot(65535, readings)

    assert len(frame) <= hub.MAX_FRAME
    assert hub.Decoder().feed(frame)[0].readings == readings


def test_the_protocol_pages_examples_are_right():
    page = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$(.*)\*([0-9A-F]{8})$", page, re.MULTILINE)
    made = [
        hub.hello(),
        hub.identity("E6605838834B2D2F", 4),
        hub.snapshot(17, [[], [UID, "1A2B3C4D"], hub.UNKNOWN, hub.DEAD]),
        hub.heartbeat(),
    ]

    assert [f"${body}*{check}\n".encode() for body, check in examples] == made
    assert all(zlib.crc32(body.encode()) == int(check, 16) for body, check in examples)
    assert hub.hello().hex(" ").upper() in page
