"""`ringtable say` and `ringtable voice install`."""

import subprocess
import sys
import time
import wave
from contextlib import closing
from importlib import invalidate_caches
from importlib.metadata import requires
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.arguments import one_of
from companion.common.errors import Problem, Refusal
from companion.common.files import replace_file
from companion.common.words import LANGUAGES, N_
from companion.devices import voices
from hardware.ports import HardwareError, Speech

MOST_LETTERS = 500
app = typer.Typer(help="The table's voice.", rich_markup_mode=None)


def say(
    text: str,
    lang: Annotated[str, typer.Option(metavar="en|fr")] = "en",
    out: Annotated[Path | None, typer.Option(metavar="FILE.wav", help="Save it instead.")] = None,
) -> None:
    """Try the voice."""
    if len(text) > MOST_LETTERS or not any(map(str.isalnum, text)):
        raise Refusal(N_("Give some words, of at most {most} letters."), most=MOST_LETTERS)
    with closing(voices.open_voice(one_of(lang, LANGUAGES))) as voice:
        try:
            speech = voice.speak(text.encode(errors="replace").decode())
        except HardwareError as error:
            raise Problem(N_("The voice has failed: {cause}"), cause=error) from None
    if out:
        replace_file(out, _as_wav(speech))
    else:
        _play(speech)


@app.command()
def install(
    names: Annotated[list[str] | None, typer.Argument(metavar="[VOICE]...")] = None,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="A folder of Piper voices.")
    ] = None,
) -> None:
    """Install Piper, with the voices named, or those of a folder, or one for each language."""
    if not (find_spec("piper") and find_spec("huggingface_hub")):
        _install_the_extra()
    in_the_folder = sorted(model.stem for model in source.glob("*.onnx")) if source else []
    if source and not (names or in_the_folder):
        raise Refusal(N_("There is no file {path}."), path=source / "*.onnx")
    has_failed = False
    for name in names or in_the_folder or voices.USUAL_VOICES:
        try:
            voices.install_voice(name, source)
            print(f"{name} is installed. Switch it on under Settings, Display and sound.")
        except Refusal as refusal:
            print(f"ringtable: {refusal}", file=sys.stderr)
            has_failed = True
    raise typer.Exit(int(has_failed))


def _install_the_extra() -> None:
    listed = (each.partition(";") for each in requires("ringtable") or ())
    wanted = [package.strip() for package, _semicolon, marker in listed if "voice" in marker]
    if subprocess.run([sys.executable, "-m", "pip", "install", "-q", *wanted]).returncode:
        raise Problem(N_("Piper could not be installed. The lines above say why."))
    invalidate_caches()


def _as_wav(speech: Speech) -> bytes:
    with wave.open(data := BytesIO(), "wb") as file:
        file.setparams((1, 2, speech.rate, 0, "NONE", ""))
        file.writeframes(speech.samples)
    return data.getvalue()


def _play(speech: Speech) -> None:
    from companion.ui.display.sdl import AudioOutput

    with closing(AudioOutput("", speech.rate)) as output:
        if not output.is_open:
            raise Problem(N_("There is no sound output. Use --out FILE.wav."))
        output.play(speech.samples)
        time.sleep(len(speech.samples) / 2 / speech.rate + 0.3)
