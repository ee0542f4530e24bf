"""The pinned versions must install where the installer and `make run` use them."""

from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

CONSTRAINTS = Path(__file__).parents[1] / "constraints.txt"


@pytest.mark.parametrize("python", ["3.11.2", "3.13.5"], ids=["Debian 12", "Debian 13"])
def test_each_pinned_version_takes_debians_own_python(python):
    lines = CONSTRAINTS.read_text().splitlines()
    pinned = {canonicalize_name(line.partition("==")[0]) for line in lines if "==" in line}
    needs = {
        each.name: SpecifierSet(each.metadata.get("Requires-Python", ""))
        for each in distributions()
        if canonicalize_name(each.name) in pinned
    }

    assert len(needs) > len(pinned) / 2
    assert [name for name, versions in needs.items() if python not in versions] == []
