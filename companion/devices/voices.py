"""Piper's voices, in the data folder: one for each language."""

import re
import shutil
from pathlib import Path

from companion.common.errors import Refusal
from companion.common.files import written
from companion.common.words import LANGUAGES, N_
from companion.saves.store import data_folder
from hardware import piper
from hardware.ports import Synthesiser

USUAL_VOICES = ("en_US-john-medium", "fr_FR-siwis-medium")
HOW_TO_GET = N_("There is no voice in this language yet. Run: ringtable voice install")
_HUB = "rhasspy/piper-voices"
_NAME = re.compile(r"(([a-z]{2})_[A-Z]{2})-(\w{1,40})-(\w{1,10})")


def voices_folder() -> Path:
    return data_folder() / "voices"


def voice_for(language: str) -> Path | None:
    """The last to have been installed."""
    models = voices_folder().glob(f"{language}_*.onnx")
    newest = max(models, key=lambda model: model.stat().st_mtime, default=None)
    return newest if newest and piper.is_installed() else None


def open_voice(language: str) -> Synthesiser:
    if not (model := voice_for(language)):
        raise Refusal(HOW_TO_GET)
    return piper.Piper(model)


def install_voice(name: str, source: Path | None) -> None:
    """From a folder, or else from the voices' own hub."""
    parts = _NAME.fullmatch(name)
    if not parts or parts[2] not in LANGUAGES:
        raise Refusal(
            N_("“{name}” is no English or French voice, such as {usual}."),
            name=name,
            usual=USUAL_VOICES[0],
        )
    locale, language, speaker, quality = parts.groups()
    for file in (f"{name}.onnx.json", f"{name}.onnx"):
        found = (
            source / file if source else _fetched(f"{language}/{locale}/{speaker}/{quality}/{file}")
        )
        if not found.is_file():
            raise Refusal(N_("There is no file {path}."), path=found)
        with written(target := voices_folder() / file):
            shutil.copyfile(found, part := target.with_name(f".{file}.part"))
            part.replace(target)


def _fetched(path: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(_HUB, path))
    except Exception as error:  # The client has many, by what went wrong on the way.
        cause = str(error).partition("\n")[0]
        raise Refusal(N_("{path} could not be fetched: {cause}"), path=path, cause=cause) from None
