"""Every parser that is ours, with inputs to start from. Only a `Problem` may come out of one."""

import gzip
import io
import json
import zipfile
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from companion.common.errors import Problem
from companion.common.files import decode_text
from companion.common.photos import as_jpeg
from companion.devices.rig import Rig
from companion.engine.action import parse_action
from companion.engine.catalogue import TITLES, find_game
from companion.engine.events import TABLE
from companion.games.hunt.boards.bundle import packed
from companion.games.hunt.boards.draft_file import draft_of, file_text
from companion.games.hunt.boards.reader import read_board
from companion.games.hunt.library.boards import read_bundle
from companion.games.tcg.cards.card_files import file_kind, read_cards
from companion.games.tcg.cards.deck_matching import match_deck
from companion.games.tcg.cards.decks import read_deck
from companion.games.tcg.library.card_import import CardImport
from companion.phones.line import Line
from companion.phones.messages import read_message
from companion.referee.archive import export_game, open_match
from companion.referee.match import Match
from companion.saves.restore import restore
from companion.saves.store import SAVES_FILE, Store
from companion.ui.app.assembly import PLACES
from companion.ui.browser.shell import BrowserShell
from companion.ui.shell.finger import SteppedClock
from companion.ui.shell.services import Services, Venue
from firmware_protocol import em4100, hub, pn532
from tests.games.tcg.library.importing import library_of
from tests.saves.importing import import_game

TESTS = Path(__file__).parent.parent
RULES = {name: find_game(name) for name in TITLES}
CORRECTIONS = ("adjust corruption +1", "adjust journal 1 11 I-B", "force move frodo mordor")


class Target(NamedTuple):
    read: Callable[[bytes], object]
    seeds: Callable[[], list[bytes]]

    def __call__(self, data):
        with suppress(Problem):
            self.read(data)


def samples(*names):
    return lambda: [(TESTS / name).read_bytes() for name in names]


def in_pieces(decoder, data, longest):
    """However the bytes are split, no more than one frame is ever kept."""
    found, size = [], 1 + (data[0] if data else 0)
    for start in range(0, len(data), size):
        found += decoder.feed(data[start : start + size])
        assert len(decoder.buffer) <= longest
    return found


def read_hub(data):
    # A fuzzer cannot guess a CRC, so the same bytes also go inside a good frame.
    framed = hub.frame(data.decode("ascii", errors="ignore"))
    for message in in_pieces(hub.Decoder(), data + framed, hub.MAX_FRAME):
        if isinstance(message, hub.Snapshot):
            assert len(message.readings) <= hub.MAX_ANTENNAS


def read_pn532(data):
    for content in [data, *in_pieces(pn532.Decoder(), data, pn532.MAX_FRAME)]:
        assert all(len(uid) in (8, 14, 20) for uid in pn532.read_targets(content[2:]) or ())


def read_em4100(data):
    assert all(len(uid) == 10 for uid in in_pieces(em4100.Decoder(), data, em4100.MAX_LINE))


def look_at(match):
    for seat in (TABLE, *match.game.seats(match.state)):
        match.game.prompt(match.view(seat))
        match.story(seat)
    match.game.summary(match.view())
    match.lights()
    assert match.result or match.actions()


@cache
def positions():
    """Of every kind of game, from its start to its end, with an action that fits each."""
    store, found = Store(None), []
    for path in sorted(TESTS.glob("saves/format-1/*.json.gz")):
        header = json.loads(gzip.decompress(path.read_bytes()))["header"]
        game, random = RULES[header["game"]], Random(1)
        options = {o.key: header["options"].get(o.key, o.default) for o in game.options}
        match, line = Match.start(game, store, options, seed=1), []
        while not match.result:
            action = random.choice(match.actions())
            line.append((match.header, match._head, match.state, action))
            match.play(action)
        found += [(match, *place) for place in line[:: max(1, len(line) // 32)][:32]]
    return found


def play_actions(data):
    match, header, head, state, _action = positions()[data[0] % len(positions()) if data else 0]
    # The same position again, with nothing saved.
    match.header, match._head, match.state, match._views = header, head, state, {}
    match._log = match.store.entries(match.id)[: head.step + 1] if b"adj" in data else []
    match.store.advance = lambda *arguments: None
    for line in data[1:].decode(errors="replace").split("\n")[:8]:
        with suppress(Problem):
            match.play(parse_action(line))
            look_at(match)


def action_seeds():
    seeds = []
    for number, (match, *_place, action) in enumerate(positions()):
        names = sorted(match.game.corrections)
        lines = (action, f"force {action}", f"adjust {names[number % len(names)]} 2", *CORRECTIONS)
        seeds += [bytes([number % 256]) + str(line).encode() for line in lines[: 3 + number % 4]]
    return seeds


def read_position(data):
    game = RULES["confrontation"]
    look_at(Match.start(game, Store(None), {"position": decode_text(data)}, seed=1))


def read_card_file(data):
    if file_kind(text := decode_text(data)) != "deck":
        list(map(str, read_cards(text).problems))


@cache
def known_cards():
    return read_cards((TESTS / "samples/cards.csv").read_text(encoding="utf-8")).cards


def read_deck_list(data):
    list(map(str, match_deck(read_deck(decode_text(data)), known_cards()).problems))


def read_board_file(data):
    if isinstance(board := read_board(decode_text(data)), list):
        list(map(str, board))


SMALL_BOARD = """[part1]
size = [4, 3]
photo = "a.jpg"
paths = "1 . fork 2"
[part1.locations]
1 = { area = "I-A", at = [1, 1] }
2 = "?"
[part1.dots]
fork = "I-B"
"""


def read_board_bundle(data):
    """A fuzzer cannot guess a CRC, so after a 1 or a 2 the bytes go inside a good zip."""
    if data[:1] == b"1":
        data = packed(data[1:].decode(errors="replace"), {})
    elif data[:1] == b"2":
        data = packed(SMALL_BOARD, {"a.jpg": data[1:]})
    board = read_bundle(data, "board.zip").board
    assert not isinstance(read_board(file_text(draft_of(board))), list)


def bundle_seeds():
    jpeg = as_jpeg(Image.new("RGB", (120, 100), "green"))
    return [packed(SMALL_BOARD, {"a.jpg": jpeg}), b"1" + SMALL_BOARD.encode(), b"2" + jpeg]


def import_save(data):
    store = Store(None)
    match = open_match(store, import_game(store, decode_text(data), find_game), find_game)
    list(map(match.narrate, match.events()))
    match.game.summary(match.view())
    match.lights()
    export_game(store, match.id, reveal=True)


def save_seeds():
    store = Store(None)
    matches = [Match.start(game, store, seed=1, auto_roll=True) for game in RULES.values()]
    for match in matches:
        match.play(match.actions()[0])
    return [export_game(store, match.id, reveal=True).encode() for match in matches]


class NoPhones(Venue):
    allows_phones = False


def hear_a_browser(data):
    """Each line is a message to a real home screen, whose store is in memory."""
    store = Store(None)
    shell = BrowserShell(Services(store, Rig(SteppedClock()), venue=NoPhones()), PLACES)
    shell.on_crash = _raise
    shell.connect(line := Line("", lambda: None))
    for message in filter(None, map(read_message, data.splitlines()[:8])):
        line.heard.append(message)
        shell.hear()
        while text := line.next_text():
            json.loads(text)
        if len(shell.stack) > 1:
            break  # Other screens lead to this machine's files.


def _raise(error):
    raise error


def browser_seeds():
    touch = b'{"type":"touch","phase":"%s","finger":1,"x":400.5,"y":20,"serial":1}'
    others = b'{"type":"press","control":3,"serial":1}\n{"type":"wheel","steps":-1,"x":1,"y":1}'
    shape = b'{"type":"shape","is_upright":true,"language":"fr"}'
    touches = b"\n".join(touch % phase for phase in (b"down", b"move", b"up"))
    return [b"\n".join((shape, rest)) for rest in (touches, others, b'{"type":"key","key":"7"}')]


def zipped(name, data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return file.getvalue()


def restore_a_backup(data):
    """Bytes that begin as a database does go inside a good zip."""
    with TemporaryDirectory() as folder:
        source, home = Path(folder) / "backup.zip", Path(folder) / "home"
        source.write_bytes(zipped(SAVES_FILE, data) if data.startswith(b"SQLite") else data)
        with closing(Store(home / SAVES_FILE)) as store:
            restore(store, source)
            store.check()


def backup_seeds():
    with TemporaryDirectory() as folder:
        store = Store(None)
        Match.start(RULES["sauron"], store, seed=1)
        store.copy_to(path := Path(folder) / SAVES_FILE)
        return [path.read_bytes(), zipped(SAVES_FILE, path.read_bytes())]


def import_a_zip(data):
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "cards.zip").write_bytes(data)
        job = CardImport(library_of(Store(None)), [path])
        job.read()
        list(map(str, job.faults))


TARGETS = {
    "browser": Target(hear_a_browser, browser_seeds),
    "backups": Target(restore_a_backup, backup_seeds),
    "zips": Target(
        import_a_zip, lambda: [zipped("a/cards.csv", (TESTS / "samples/cards.csv").read_bytes())]
    ),
    "hub": Target(
        read_hub,
        lambda: [b"SCAN 1 04A1B2C3D4E5F6 - ?", hub.identity("HUB", 2) + hub.snapshot(7, [[], "?"])],
    ),
    "pn532": Target(
        read_pn532,
        lambda: [pn532.ACK + pn532.reply(0x4A, bytes.fromhex("01010004080411223344"))],
    ),
    "em4100": Target(read_em4100, lambda: [em4100.line("0700673158", with_newline=True)]),
    "actions": Target(play_actions, action_seeds),
    "boards": Target(read_board_file, samples("games/hunt/fragments.toml")),
    "bundles": Target(read_board_bundle, bundle_seeds),
    "positions": Target(read_position, samples("samples/position.json")),
    "cards": Target(read_card_file, samples("samples/cards.csv", "samples/cards.hjson")),
    "decks": Target(read_deck_list, samples("samples/deck.txt")),
    "saves": Target(import_save, save_seeds),
}
