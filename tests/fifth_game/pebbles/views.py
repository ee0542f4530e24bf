from companion.engine.game import Frozen


class View(Frozen, frozen=True):
    pebbles: int
    seat: str
