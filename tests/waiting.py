"""Waiting for another thread or process, and needing a program that may not be installed."""

import os
import shutil
import threading
import time

import pytest


def wait_until(is_done, seconds=30):
    """Returns what `is_done` gave."""
    deadline = time.monotonic() + seconds
    while not (outcome := is_done()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.005)
    return outcome


def finish_background_jobs():
    for thread in threading.enumerate():
        if thread.name == "background":
            thread.join()


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or missing(
        f"{name} is not installed"
    )
