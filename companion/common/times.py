"""Days and lengths of time, in words."""

import time

from companion.common.words import N_, _

_LATEST_DATE = 2**32
_WEEKDAYS = N_("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
_MONTHS = N_(
    "January February March April May June July August September October November December"
)


def local(moment: int) -> time.struct_time:
    """An imported game may hold any number."""
    return time.localtime(moment % _LATEST_DATE)


def day_in_words(moment: int) -> str:
    """With its weekday, or with its year if that is another."""
    day = local(moment)
    words = f"{day.tm_mday} {_(_MONTHS).split()[day.tm_mon - 1]}"
    if day.tm_year != time.localtime().tm_year:
        return f"{words} {day.tm_year}"
    return f"{_(_WEEKDAYS).split()[day.tm_wday]} {words}"


def length_in_words(seconds: float) -> str:
    """Empty for a game that was not timed."""
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    if not seconds:
        return ""
    if not hours:
        return _("{minutes} min", minutes=minutes)
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes)


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
