"""Imports 4,000 invented cards, and searches them: `python -m tests.bench.card_import`."""

import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.games.tcg.cards.search import CardIndex
from companion.saves.store import Store
from tests.games.tcg.library.importing import import_paths, library_of

CARDS = range(1, 4001)
HJSON = """  9{set}_{number}: {{
    title: Marsh Stalker {n}
    side: Shadow
    type: Minion
    twilight: 4
    strength: 9
    vitality: 2
    site: 4
    keywords: ["Damage+1", "Fierce"]
  }}
"""
FILES = {
    "csv": "title,type,twilight,strength,vitality,site,keywords\n"
    + "".join(f"Marsh Stalker {n},Minion,4,9,2,4,Fierce\n" for n in CARDS),
    "hjson": "{\n" + "".join(HJSON.format(set=n // 500, number=n % 500, n=n) for n in CARDS) + "}",
}


def timed(job, *arguments):
    began = time.perf_counter()
    job(*arguments)
    return time.perf_counter() - began


def measure(kind, text):
    with TemporaryDirectory() as folder:
        (path := Path(folder) / kind).write_text(text)
        library = library_of(Store(Path(folder) / "cards.db"))
        seconds, cards = timed(partial(import_paths, library), path), library.cards().values()
    index = CardIndex.of(cards)
    slowest = max(timed(index.search, "stalker 39"[:n]) for n in range(1, 11))
    print(f"{kind}: {len(cards)} cards in {seconds:.2f} s; a letter takes {slowest * 1000:.1f} ms")


if __name__ == "__main__":
    for file in FILES.items():
        measure(*file)
