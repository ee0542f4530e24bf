import time

from companion.devices.tags import TagBook
from companion.referee.referee import Referee


def seat_to_act(match):
    deals = match.deals
    seat = Referee(match, TagBook(match.store), time.monotonic).seat(match.seat)
    match.deals = deals
    return seat
