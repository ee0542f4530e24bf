"""Countries and their time zones, from the system's own table."""

import unicodedata
from functools import cache
from pathlib import Path

from companion.common.words import language

ZONE_TABLE = Path("/usr/share/zoneinfo/zone.tab")


@cache
def countries_by_zone() -> dict[str, str]:
    lines = ZONE_TABLE.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {zone: country for country, _place, zone, *_remark in rows}


def zones_of(country: str) -> list[str]:
    return [zone for zone, its in countries_by_zone().items() if its == country]


def country_name(country: str) -> str:
    from babel import Locale

    return str(Locale(language()).territories.get(country, country))


def zone_name(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def countries_by_initial() -> dict[str, list[str]]:
    """In the alphabet's order, whatever their accents."""
    countries = set(countries_by_zone().values())
    names = {unicodedata.normalize("NFD", country_name(code)): code for code in countries}
    found: dict[str, list[str]] = {}
    for name in sorted(names, key=lambda name: name.encode("ascii", "ignore").lower()):
        found.setdefault(name[0], []).append(names[name])
    return found
