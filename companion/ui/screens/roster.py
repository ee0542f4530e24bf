"""The people who have played here. Each can be renamed, merged with another, or removed."""

from collections.abc import Callable
from functools import partial

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.referee import people
from companion.saves.roster import MOST_NAME_LETTERS, as_known
from companion.ui.kit.page import Tap
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.parts.text_entry import TextEntry
from companion.ui.shell.shell import Shell


class Roster:
    def __init__(self, shell: Shell, on_change: Tap) -> None:
        self._host, self._store, self._on_change = shell.host, shell.services.store, on_change

    def open(self) -> None:
        self._pick(_("People"), people.everyone(self._store), self.open_person)

    def open_person(self, name: str) -> None:
        others = [other for other in people.everyone(self._store) if other != name]
        merge = partial(self._pick, name, others, partial(self._ask_merge, name))
        items = [
            Item(
                "rename",
                _("Rename"),
                partial(self._ask_a_name, name, others),
                "quill",
                about=_("In results and saved games too."),
            ),
            Item(
                "merge",
                _("Merge with another"),
                merge if others else None,
                "people",
                about=_("For one person under two names."),
            ),
            Item(
                "remove",
                _("Remove"),
                partial(self._ask_remove, name),
                "bin",
                about=_("The games stay, with no name."),
            ),
        ]
        self._host.open(Menu(self._host, name, items))

    def _pick(self, title: str, names: list[str], take: Callable[[str], object]) -> None:
        items = [Item(f"known-{name}", name, partial(take, name)) for name in names]
        self._host.open(Menu(self._host, title, items))

    def _ask_a_name(self, name: str, others: list[str]) -> None:
        def take(typed: str) -> None:
            if not (new := as_known(typed, others)):
                raise Refusal(N_("Type a name."))
            (self._ask_merge if new in others else self._rename)(name, new)

        self._host.open(TextEntry(self._host, _("Rename"), name, MOST_NAME_LETTERS, take))

    def _ask_merge(self, name: str, other: str) -> None:
        text = _(
            "The games of {player} will count for {other}. This cannot be undone.",
            player=name,
            other=other,
        )
        merge = partial(self._rename, name, other)
        self._host.open(Confirm(self._host, _("People"), text, _("Merge"), merge))

    def _ask_remove(self, name: str) -> None:
        text = _("Remove {player} from all results and games, for good?", player=name)
        remove = partial(self._rename, name, "")
        self._host.open(Confirm(self._host, _("People"), text, _("Remove"), remove))

    def _rename(self, old: str, new: str) -> None:
        people.rename(self._store, old, new)
        self._on_change()
