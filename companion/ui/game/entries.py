"""A game's menus, as sheets: each offer, form, set of counters and submenu becomes an item."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol

from companion.engine.action import Action
from companion.engine.offers import Counter, Counters, Entry, Form, Heading, Number, Offer, Submenu
from companion.ui.kit.page import Tap
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Dial, Dials, Item, NumberPad
from companion.ui.shell.screen import ScreenHost


class Sender(Protocol):
    host: ScreenHost

    @property
    def view(self) -> Any: ...

    def sender(self, *actions: Action) -> Tap: ...


def control_name(action: Action) -> str:
    return "-".join((action.verb, *action.words))


def items_of(screen: Sender, entries: Iterable[Entry]) -> list[Item]:
    items, group = [], ""
    for entry in entries:
        if isinstance(entry, Heading):
            group = entry.label
        else:
            items.append(item_of(screen, entry)._replace(group=group))
    return items


def item_of(screen: Sender, entry: Offer | Form | Counters | Submenu) -> Item:
    item = Item(entry.name, entry.label, None, entry.icon, about=entry.about)
    if isinstance(entry, Offer):
        name = entry.name or control_name(entry.action)
        return item._replace(name=name, action=screen.sender(entry.action), place=entry.place)
    if isinstance(entry, Form):
        name = entry.name or control_name(entry.action())
        return item._replace(name=name, action=partial(ask_for, screen, entry))
    if isinstance(entry, Counters):
        read = entry.read
        return item._replace(
            action=partial(open_counters, screen, entry.label, lambda: read(screen.view))
        )
    return item._replace(action=partial(open_submenu, screen, entry) if entry.entries else None)


def open_submenu(screen: Sender, menu: Submenu) -> None:
    items = items_of(screen, menu.entries)
    screen.host.open(Menu(screen.host, menu.title or menu.label, items, menu.across))


def open_counters(screen: Sender, title: str, read: Callable[[], Sequence[Counter]]) -> None:
    def dial(counter: Counter) -> Dial:
        less, more = (screen.sender(a) if a else None for a in (counter.less, counter.more))
        return Dial(counter.name, counter.label, counter.value, less, more)

    screen.host.open(Dials(screen.host, title, lambda: list(map(dial, read()))))


def ask_for(screen: Sender, form: Form, *given: int | str) -> None:
    """One sheet for each value that is missing. The last one sends the action."""
    if len(given) == len(form.fields):
        screen.sender(form.action(*given))()
        return
    host, field, take = screen.host, form.fields[len(given)], partial(ask_for, screen, form, *given)
    if isinstance(field, Number):
        host.open(NumberPad(host, field.label, take, digits=len(str(field.high))))
        return
    items = [
        Item(f"pick-{word}", label, partial(take, word), field.icons.get(word, ""))
        for word, label in field.choices
    ]
    host.open(Menu(host, field.label, items))
