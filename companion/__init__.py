"""Ringtable: the rules, the screens and the command line."""

VERSION = "2.0.0"
"""As in `pyproject.toml`. Asking the package's metadata would make a finger wait."""
