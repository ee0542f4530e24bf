"""The computer itself: its saves, its sound and its network."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from companion.common.errors import Problem
from companion.common.words import LANGUAGES, _
from companion.devices.sound_cards import sound_cards
from companion.devices.voices import voice_for
from companion.diagnosis.finding import Finding
from companion.kiosk.records import open_records, staff_notice
from companion.kiosk.updates import own_version
from companion.phones import network
from companion.saves.store import KIOSK_FILE, Store

_LOW_DISK = 20_000_000


def version() -> Finding:
    return Finding("ok", "version", f"Ringtable {own_version()}")


def saves(folder: Path, open_saves: Callable[[], Store]) -> Finding:
    """It reads every page, on a connection of its own."""
    try:
        with closing(open_saves()) as store:
            if store.disk_fault:
                raise store.disk_fault
            tempfile.TemporaryFile(dir=folder).close()
            store.check()
            faults = [store.damage_notice(), *_kiosk_faults(folder)]
            if any(faults):
                remedy = _("Restore a backup if anything is missing.")
                return Finding("FAULT", "data", " ".join(filter(None, faults)), remedy)
            games = store.count_games()
    except (Problem, OSError) as error:
        remedy = _("Make the folder writable, or name another in RINGTABLE_HOME.")
        return Finding("FAULT", "data", str(error), remedy)
    if shutil.disk_usage(folder).free < _LOW_DISK:
        text = _("The disk of {folder} is nearly full.", folder=folder)
        return Finding("FAULT", "data", text, _("Free some space."))
    return Finding("ok", "data", _("{folder}, saved games: {games}", folder=folder, games=games))


def sound_and_network() -> Iterator[Finding]:
    if sys.platform == "linux":
        yield _sound()
    yield _voice()
    yield _network()


def _kiosk_faults(folder: Path) -> list[str]:
    if not (folder / KIOSK_FILE).exists():
        return []
    with closing(open_records(folder)) as records:
        return [staff_notice(records)]


def _sound() -> Finding:
    if cards := sound_cards():
        return Finding("ok", "sound", ", ".join(cards.values()))
    remedy = _("Plug in a USB speaker, or a display that has sound.")
    return Finding("note", "sound", _("There is no sound output."), remedy)


def _voice() -> Finding:
    if found := [model.stem for model in map(voice_for, LANGUAGES) if model]:
        return Finding("ok", "voice", ", ".join(found))
    return Finding("note", "voice", _("None. “ringtable voice install” fetches one."))


def _network() -> Finding:
    if hosts := network.own_hosts(network.Address(network.EVERY_ADDRESS)):
        return Finding("ok", "network", ", ".join(hosts))
    remedy = _("Join a Wi-Fi, or start a hotspot.")
    return Finding("note", "network", _("None, so no phone can join."), remedy)
