"""How a long job says how far it has come, and learns that it has been given up."""

from collections.abc import Callable
from itertools import accumulate, pairwise

Report = Callable[[float], None]
"""Given the share that is done, at each place where the job can stop: it may raise `GivenUp`.

A share of 1 is the last of those places. What follows it is never undone.
"""


class GivenUp(BaseException):
    """No handler of faults may take it for one."""


def unwatched(_share: float) -> None:
    """For a job that nobody follows."""


def parts(report: Report, *weights: float) -> list[Report]:
    """One for each stage of a job. The weights say how long they take, beside each other."""

    def between(start: float, end: float) -> Report:
        return lambda share: report(start * (1 - share) + end * share)

    ends = list(accumulate(weights, initial=0.0))
    return [between(*span) for span in pairwise(end / (ends[-1] or 1) for end in ends)]
