"""The USB sticks that are plugged in now."""

import os
import string
import sys
from pathlib import Path

_MOUNT_POINTS = ("media/*", "media/*/*", "run/media/*/*", "mnt/*", "Volumes/*")


def mounted_sticks(root: Path = Path("/")) -> list[Path]:
    """systemd leaves the mount point of a stick that has gone, as an empty folder."""
    if sys.platform == "win32":
        drives = (Path(f"{letter}:/") for letter in string.ascii_uppercase[2:])
        return [
            drive
            for drive in drives
            if drive != Path(Path.home().anchor) and os.access(drive, os.R_OK)
        ]
    found: list[Path] = []
    for pattern in _MOUNT_POINTS:
        folders, name = pattern.rsplit("/", 1)
        # Looking inside a stick would mount it again, just as it is being pulled out.
        for folder in sorted(set(root.glob(folders)) - set(found)):
            found += sorted(filter(os.path.ismount, folder.glob(name)))
    return found
