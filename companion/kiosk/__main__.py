"""What `install.sh` runs as root. It needs no library, so the app is installed only once."""

import os
import sys

from companion.common.errors import Problem
from companion.kiosk.install import installation


def main() -> None:
    os.umask(0o022)
    try:
        changes = installation(None)
        for number, change in enumerate(changes, 1):
            print(f"[{number}/{len(changes)}] {change}", flush=True)
            change.do()
    except Problem as problem:
        sys.exit(f"ringtable: {problem}")
    print("Done. Ringtable starts at the next boot.")


if __name__ == "__main__":
    main()
