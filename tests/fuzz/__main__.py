"""Coverage-guided fuzzing: `python -m tests.fuzz [NAME]... [libFuzzer's flags]`.

It needs the `fuzz` extra. An input that crashes, or takes 10 s, is saved in the current folder.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

WORKER = "--worker"


def fuzz(name, corpus, flags):
    with atheris.instrument_imports(include=["companion", "firmware_protocol"]):
        from tests.fuzz.targets import TARGETS

    for number, seed in enumerate(TARGETS[name].seeds()):
        (Path(corpus) / str(number)).write_bytes(seed)
    atheris.Setup([sys.argv[0], corpus, "-timeout=10", "-seed=1", *flags], TARGETS[name])
    atheris.Fuzz()


def fuzz_each(arguments):
    """libFuzzer ends its process, so each target has its own."""
    from tests.fuzz.targets import TARGETS

    flags, failures = [word for word in arguments if word.startswith("-")], 0
    for name in [word for word in arguments if word not in flags] or TARGETS:
        with TemporaryDirectory() as corpus:
            command = [sys.executable, "-m", "tests.fuzz", WORKER, name, corpus, *flags]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        report = done.stdout[-3000:] + done.stderr[-1000:]
        print(name, report if done.returncode else re.findall("Done .*", report)[0], flush=True)
        failures += bool(done.returncode)
    return failures


if WORKER in sys.argv:
    fuzz(*sys.argv[2:4], sys.argv[4:])
else:
    sys.exit(fuzz_each(sys.argv[1:]))
