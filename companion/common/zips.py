"""Zips that people hand over. Each reads as its unpacked folder would."""

import unicodedata
from pathlib import PurePath, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from companion.common.errors import Refusal
from companion.common.words import N_

_NAME_IS_UTF8 = 0x800


def files_in_zip(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    """By the path that its maker saw, in order."""
    named = ((_name_of(member), member) for member in archive.infolist())
    files = {PurePosixPath(name): member for name, member in named if not name.endswith("/")}
    return {path: files[path] for path in sorted(files) if path.name and is_meant(path)}


def is_meant(path: PurePath) -> bool:
    """Not what a Mac or an office program leaves beside a file, nor a way out of the folder."""
    return not any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def check_packing(*members: ZipInfo) -> None:
    """The other methods can unpack without bound, whatever size the zip declares."""
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise Refusal(N_("This zip is packed in an unusual way. Zip it again, as Deflate."))


def _name_of(member: ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, with its accents apart. Windows writes its own page."""
    name = member.orig_filename.partition("\0")[0]
    if not (member.flag_bits & _NAME_IS_UTF8 or name.isascii()):
        from bs4 import UnicodeDammit

        raw = name.encode("cp437")
        name = UnicodeDammit(raw, user_encodings=["utf-8", "cp850"]).unicode_markup or name
    return unicodedata.normalize("NFC", name).replace("\\", "/").lstrip("/")
