"""Which tag is on which piece, and which antenna lies under which region."""

from collections.abc import Mapping

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.game import Frozen
from companion.engine.records import Shelves
from hardware.ports import ReaderEvent, is_random_uid
from hardware.readers.typed_tags import is_whole_uid

VIRTUAL_HUB = "VIRTUAL"
BOX = "box"
PERSON = "person"
"""In place of a game, for a tag that has a job at the home screen. It names a game, or someone."""


class Tag(Frozen, frozen=True):
    game: str
    name: str
    """A tile or a token, of which there is one; or a card, of which there may be several."""
    is_card: bool = False


class TagInUse(Refusal):
    def __init__(self, tag: Tag) -> None:
        super().__init__(N_("That tag is already on another piece. Forget it there first."))
        self.tag = tag


def is_portable(arrival: ReaderEvent) -> bool:
    """Whether readers of other kinds would give this sticker the same UID."""
    return not arrival.reader.startswith("keyboard:") or is_whole_uid(arrival.uid)


def check_teachable(arrival: ReaderEvent) -> None:
    if arrival.crowd > 1:
        raise Refusal(N_("Two tags are on the reader. Take both off, then tap one alone."))
    if is_random_uid(arrival.uid) and is_portable(arrival):
        raise Refusal(
            N_("That looks like a phone, whose number changes at every tap. Use a sticker.")
        )


class TagBook:
    def __init__(self, store: Shelves) -> None:
        self._store = store
        self.virtual: dict[str, Tag] = {}
        """The virtual table's pieces, which are never saved over the real ones."""
        self.virtual_regions: dict[int, str] = {}

    def pretend(self, tags: Mapping[str, Tag], regions: Mapping[int, str]) -> None:
        self.virtual, self.virtual_regions = dict(tags), dict(regions)

    def find(self, uid: str) -> Tag | None:
        return self.virtual.get(uid) or self._store.read("tags", uid, Tag)

    def of_game(self, game: str) -> dict[str, Tag]:
        known = self._store.read_all("tags", Tag) | self.virtual
        return {uid: tag for uid, tag in known.items() if tag.game == game}

    def taught(self, game: str) -> set[str]:
        """The names that have a real tag."""
        return {tag.name for uid, tag in self.of_game(game).items() if uid not in self.virtual}

    def teach(self, arrival: ReaderEvent, tag: Tag) -> None:
        """A tile's new tag replaces its old one."""
        check_teachable(arrival)
        if (known := self.find(arrival.uid)) and known != tag:
            raise TagInUse(known)
        with self._store.transaction():
            if not tag.is_card:
                self.forget(tag)
            self._store.write("tags", arrival.uid, tag)

    def forget(self, tag: Tag) -> None:
        for uid, known in self.of_game(tag.game).items():
            if known == tag:
                self.forget_uid(uid)

    def rename(self, old: Tag, new: Tag | None) -> None:
        for uid in (uid for uid, known in self.of_game(old.game).items() if known == old):
            if new:
                self._store.write("tags", uid, new)
            else:
                self.forget_uid(uid)

    def forget_uid(self, uid: str) -> None:
        self._store.forget("tags", uid)

    def regions(self, hub: str) -> dict[int, str]:
        """By the hub's own name, since ports swap."""
        saved = self._store.read("antennas", hub, dict[int, str])
        return saved or (self.virtual_regions if hub == VIRTUAL_HUB else {})

    def map_regions(self, hub: str, regions: Mapping[int, str]) -> None:
        self._store.write("antennas", hub, dict(regions))
