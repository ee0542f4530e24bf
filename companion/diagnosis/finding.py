"""One thing that has been looked at."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from companion.common.words import _


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAULT"]
    part: str
    text: str
    remedy: str = ""


def as_lines(findings: Iterable[Finding]) -> Iterator[str]:
    for finding in findings:
        yield f"{finding.level:<6}{finding.part:<9}{finding.text}"
        if finding.remedy:
            yield " " * 15 + _("Remedy: {remedy}", remedy=finding.remedy)
