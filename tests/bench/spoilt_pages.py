"""Does reading the pages ourselves save games that SQLite and a snapshot cannot?

After a snapshot, each unfinished game goes on for a step, and a new one begins. Each page is then
spoilt in turn. A game is saved if its last state can be read afterwards.
"""

import gzip
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.engine.catalogue import find_game
from companion.referee.archive import open_match
from companion.referee.match import Match
from companion.saves.recovery.snapshots import snapshots_of
from companion.saves.store import Store
from tests.saves.test_salvage import PAGE, RELEASED, after_a_start, reachable, spoil


def games(rows):
    return {row for row in rows if isinstance(row[0], int)}


with TemporaryDirectory() as name:
    (start := Path(name) / "start").mkdir()
    (path := start / "ringtable.db").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    with closing(Store(path)) as store:
        store.take_snapshot()
        Match.start(find_game("hunt"), store, seed=1)
        for match in [open_match(store, number, find_game) for number in store.game_ids()]:
            if match.actions():
                match.play(match.actions()[0])
    whole, in_the_snapshot = games(reachable(path)), games(reachable(snapshots_of(path)[0]))
    pages, lost = path.stat().st_size // PAGE, {"SQLite and the snapshot": [], "our reading": []}
    for page in range(pages):
        spoil(spoilt := shutil.copytree(start, Path(name) / "trial") / path.name, page)
        lost["SQLite and the snapshot"].append(len(whole - reachable(spoilt) - in_the_snapshot))
        lost["our reading"].append(len(whole - after_a_start(spoilt)))
        shutil.rmtree(spoilt.parent)
print(f"{pages} pages, {len(whole)} games, of which {len(whole - in_the_snapshot)} are newer")
for way, counts in lost.items():
    print(f"With {way}, {sum(map(bool, counts))} pages cost {sum(counts)} games their last state.")
