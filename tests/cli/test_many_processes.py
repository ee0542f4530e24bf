"""Two apps and a shell on one data folder, with kills and a full disk, in a seeded order.

RINGTABLE_MIXES sets how many orders are tried.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from companion.saves.store import Store

MIXES, MOVES = int(os.environ.get("RINGTABLE_MIXES", "1")), 40
CARDS = Path(__file__).parents[1] / "samples/cards.csv"
PLAYED = "SELECT game, json_extract(entry, '$.played[0][1]') FROM entries ORDER BY game, step"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It limits other processes")


def contents(folder):
    """As SQLite alone reads them: the games' actions, and a word that is in every other part."""
    found = {"games": {}, "config": (folder / "config.toml").read_text()}
    with closing(sqlite3.connect(folder / "ringtable.db", timeout=30)) as saves:
        assert saves.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for game, action in saves.execute(PLAYED):
            found["games"].setdefault(game, []).extend([action] if action else [])
        cards = saves.execute("SELECT 1 FROM records WHERE instr(shelf, 'cards')").fetchone()
    with closing(sqlite3.connect(folder / "kiosk.db", timeout=30)) as records:
        assert records.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        (word,) = records.execute("SELECT value FROM records WHERE name = 'word'").fetchone()
    return found | {"kiosk": word, "has_cards": bool(cards)}


def leave_room(process, room):
    import resource

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))


class Mix:
    def __init__(self, home, folder, seed):
        self.home, self.folder, self.random = home, folder, Random(seed)
        self.apps, self.backups, self.steps, self.acknowledged = {}, [], 0, 0
        self.killed_steps = []
        self.stamp()
        for _game in range(2):
            self.command("play", "hunt").communicate("starts 1 2 3\n")
        self.export = folder / "export.json"
        self.export.write_text(self.command("saves", "export", 1, "--reveal").communicate()[0])
        self.expected = contents(home)
        self.exported_actions = tuple(self.expected["games"][1])

    def start(self, *words):
        command = [sys.executable, "-B", "-m", *map(str, words)]
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        return subprocess.Popen(
            command, text=True, env=os.environ | {"TMPDIR": str(self.folder)}, **pipes
        )

    def command(self, *words):
        return self.start("companion", *words)

    def order(self, *words):
        name = self.random.choice("AB")
        if name not in self.apps:
            self.apps[name] = self.start("tests.cli.app_process")
        print(json.dumps(words), file=self.apps[name].stdin, flush=True)
        return name

    def answer(self, name):
        return json.loads(self.apps[name].stdout.readline())

    def end(self, name):
        with self.apps.pop(name) as app:
            app.kill()

    def check(self, *also_allowed):
        assert self.command("saves", "list").communicate()[0]
        found = contents(self.home)
        assert found in (self.expected, *also_allowed)
        self.expected = found

    def stamp(self):
        word = f"# {self.random.random()}"
        with closing(Store(self.home / "kiosk.db")) as records:
            records.write("settings", "word", word)
        (self.home / "config.toml").write_text(word)
        return {"config": word, "kiosk": json.dumps(word)}

    def keep(self, backup):
        with zipfile.ZipFile(backup) as archive:
            archive.extractall(folder := self.folder / f"backup-{len(self.backups)}")
        self.backups.append((shutil.copy(backup, f"{folder}.zip"), contents(folder)))
        self.expected |= self.stamp()

    def a_step(self):
        self.steps += 1
        game, line = (
            self.random.choice(list(self.expected["games"])),
            f"adjust corruption {self.steps % 11}",
        )
        after = deepcopy(self.expected)
        after["games"][game].append(line)
        return self.order("play", game, line), after

    # The moves.

    def play(self):
        for _step in range(self.random.randrange(1, 8)):
            app, after = self.a_step()
            if self.answer(app):
                self.expected, self.acknowledged = after, self.acknowledged + 1

    def kill_in_mid_step(self):
        self.play()
        app, after = self.a_step()
        time.sleep(self.random.random() * 0.004)
        self.end(app)
        self.killed_steps.append((deepcopy(self.expected), after))
        self.check(after)

    def play_on_a_full_disk(self):
        self.play()
        for app in self.apps.values():
            leave_room(app, self.random.choice([0, 50_000]))
        self.play()
        for app in self.apps.values():
            leave_room(app, -1)

    def snapshot(self):
        self.answer(self.order("snapshot"))
        self.play()

    def list_in_a_shell(self):
        with self.command("saves", "list") as shell:
            self.play()
            assert shell.communicate()[0]

    def import_in_a_shell(self):
        with self.command("saves", "import", self.export) as shell:
            self.play()
            number = int(shell.communicate()[0].split()[-1].rstrip("."))
        self.expected["games"][number] = list(self.exported_actions)
        if self.command("cards", "import", CARDS).communicate()[0]:
            self.expected["has_cards"] = True

    def back_up_on_screen(self):
        self.keep(self.answer(self.order("back_up")))

    def back_up_in_a_shell(self):
        with self.command("backup", self.folder / "backup.zip") as shell:
            self.play()
            assert shell.communicate()[0]
        self.keep(self.folder / "backup.zip")

    def restore_on_screen(self):
        if self.backups:
            backup, held = self.random.choice(self.backups)
            self.answer(self.order("restore", backup))
            self.expected = deepcopy(held)
            self.check()

    def restore_in_a_shell_with_bad_luck(self):
        if not self.backups:
            return
        backup, held = self.random.choice(self.backups)
        with self.command("restore", backup) as shell:
            if self.random.random() < 0.4:
                leave_room(shell, self.random.randrange(30_000, 600_000))
            else:
                while shell.poll() is None and not (self.home / "restoring").exists():
                    time.sleep(0.001)
                time.sleep(self.random.random() * 0.1)
                shell.kill()
            if shell.communicate()[0]:
                self.expected = deepcopy(held)
        self.check(held)


@pytest.mark.parametrize("seed", range(1, MIXES + 1))
def test_every_acknowledged_step_lasts_unless_a_restore_replaced_it(home, tmp_path, seed):
    mix = Mix(home, tmp_path, seed)
    names = list(vars(Mix))
    moves = [getattr(mix, name) for name in names[names.index("play") :] if name[0] != "_"]
    order = (moves * MOVES)[:MOVES]
    mix.random.shuffle(order)
    try:
        for move in order:
            move()
    finally:
        for app in list(mix.apps):
            mix.end(app)

    # A step that was killed as it committed may be in the log, but not in the log's shared index.
    # If nothing has been written since, SQLite finds it once that index is built again.
    mix.check(*(after for before, after in mix.killed_steps if before == mix.expected))
    assert mix.acknowledged > MOVES
