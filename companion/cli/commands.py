"""Every command, by its public name."""

import re
from pathlib import Path
from typing import Annotated

import typer

from companion import VERSION
from companion.cli import backup, devices, kiosk, saves, voice
from companion.cli.arguments import GAME, Seed, one_of
from companion.cli.doctor import doctor
from companion.cli.play import play
from companion.cli.results import results
from companion.cli.rules import rules
from companion.cli.serve import serve
from companion.cli.simulate import simulate
from companion.common.words import LANGUAGES, set_language
from companion.engine.catalogue import MANIFESTS, load_part

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"ringtable {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """A companion for four Lord of the Rings games. With no command, it opens the screen."""


@app.command()
def demo(
    game: Annotated[str, GAME],
    seed: Seed = None,
    shots: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Play off screen, and save pictures here.")
    ] = None,
    size: Annotated[str, typer.Option(metavar="WxH")] = "800x480",
    lang: Annotated[str, typer.Option(metavar="en|fr")] = "en",
) -> None:
    """Play a whole game through the real screens. Saves no game."""
    from companion.cli.screen import run_demo

    set_language(one_of(lang, LANGUAGES))
    found = re.fullmatch(r"([0-9]{3,4})[xX×]([0-9]{3,4})", size)
    if not found or not all(240 <= int(side) <= 4096 for side in found.groups()):
        raise typer.BadParameter("Use a size like 800x480, from 240 to 4096.", param_hint="--size")
    run_demo(game, seed, shots, (int(found[1]), int(found[2])))


app.command()(play)
app.command()(results)
app.command()(rules)
app.command()(simulate)
app.command()(serve)
app.command()(devices.scan)
app.command()(devices.emulate)
app.command()(devices.flash)
app.command()(voice.say)
app.command()(doctor)
app.command()(backup.backup)
app.command()(backup.restore)
for game_name, manifest in MANIFESTS.items():
    for command, part in manifest.commands.items():
        app.add_typer(load_part(game_name, part), name=command)
app.add_typer(kiosk.app, name="kiosk")
app.add_typer(saves.app, name="saves")
app.add_typer(voice.app, name="voice")
