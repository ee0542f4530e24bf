"""Importing cards and decks on screen, and deleting them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from companion.common.words import _, ngettext
from companion.games.tcg.cards.card import Card, fold
from companion.games.tcg.library.card_import import SUFFIXES, CardImport, TakenName
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.library.sources import PACKED
from companion.games.tcg.words.library import delete_question
from companion.ui.kit import theme
from companion.ui.kit.page import QUIET, SHADOW, Page
from companion.ui.parts.menus import Menu
from companion.ui.parts.progress import Making
from companion.ui.parts.sheets import Confirm, FlexibleSheet, Item, Lines
from companion.ui.parts.text_entry import TextEntry
from companion.ui.shell.screen import ScreenHost

_MOST_LETTERS = 80
_MOST_FOUND = 60
_MOST_LINES_IN_A_MESSAGE = 2
_QUESTION_WIDTH = 600
_FOOT_HEIGHT = 56
_KEY_GAP = 12


def library_items(host: ScreenHost) -> list[Item]:
    def choose_file() -> None:
        host.choose_file((*SUFFIXES, *PACKED), partial(_begin_import, host), or_folder=True)

    return [
        Item(
            "import",
            _("Import"),
            choose_file,
            "stick",
            about=_("Card lists and decks, or a folder of them."),
        ),
        Item(
            "delete",
            _("Delete"),
            partial(_offer_deletion, host),
            "bin",
            about=_("A deck, a card, or every card."),
        ),
    ]


def _begin_import(host: ScreenHost, path: Path) -> None:
    job = CardImport(CardLibrary(host.records), [path])

    def finish(_nothing: None) -> None:
        if job.faults:
            host.open(Faults(host, job))
        else:
            _keep(host, job)

    host.open(Making(host, _("Reading"), job.read, finish))


class Faults(Lines):
    def __init__(self, host: ScreenHost, job: CardImport) -> None:
        super().__init__(host, _("Nothing is imported yet"), job.faults)
        self.job = job

    def draw(self, page: Page) -> None:
        inside = self.frame(page, self.title, page.box.w, page.box.h)
        body, foot = inside.split_bottom(_FOOT_HEIGHT)
        self.draw_lines(page, body)
        give_up, go_on = foot.columns(2, _KEY_GAP)
        page.button("give-up", give_up, _("Import nothing"), self.close, QUIET)
        rest = self.then(partial(_keep, self.host, self.job)) if self.job.has_anything else None
        page.next_button(go_on, _("Import the rest"), rest)


class ReplaceOrKeep(FlexibleSheet):
    """Closing it imports nothing."""

    def __init__(
        self, host: ScreenHost, taken: TakenName, answer: Callable[[bool], object]
    ) -> None:
        super().__init__(host)
        self.taken, self.answer = taken, answer

    def draw(self, page: Page) -> None:
        text = str(self.taken)
        words, foot = self.frame_for(page, _("Replace the deck?"), text, _QUESTION_WIDTH)
        page.text(words, text, theme.LARGE)
        risky, safe = foot.columns(2, _KEY_GAP)
        page.button("replace", risky, _("Replace"), self._replace, SHADOW)
        page.next_button(safe, _("Keep both"), self.then(partial(self.answer, False)))

    def _replace(self) -> None:
        self.host.refuse_a_repeat()
        self.close()
        self.answer(True)


def _keep(host: ScreenHost, job: CardImport) -> None:
    _ask_then_keep(host, job, job.taken_names(), [])


def _ask_then_keep(
    host: ScreenHost, job: CardImport, unasked: Sequence[TakenName], replacing: list[TakenName]
) -> None:
    def answer(replaces: bool) -> None:
        _ask_then_keep(host, job, unasked[1:], [*replacing, unasked[0]] if replaces else replacing)

    if unasked:
        host.open(ReplaceOrKeep(host, unasked[0], answer))
        return
    told = job.keep(replacing)
    if len(told) > _MOST_LINES_IN_A_MESSAGE:
        host.open(Lines(host, _("Imported"), told))
    else:
        host.tell("\n".join(told))


def _offer_deletion(host: ScreenHost) -> None:
    library = CardLibrary(host.records)
    cards = library.cards()

    def ask(text: str, action: Callable[[], object]) -> None:
        host.open(Confirm(host, _("Delete"), text, _("Delete"), action))

    def ask_about(name: str, action: Callable[[], object]) -> None:
        ask(_("Delete “{name}” for good?", name=name), action)

    def ask_about_deck(name: str) -> None:
        delete = partial(library.delete_deck, name, as_seen=library.deck_in_play(name))
        if games := library.games_by_deck()[name]:
            ask(delete_question(name, games), delete)
        else:
            ask_about(name, delete)

    def card_item(card: Card) -> Item:
        delete = partial(ask_about, card.name, partial(library.delete_cards, [card.key]))
        return Item(f"card-{card.key}", f"{card.name} {card.id}", delete)

    def list_cards(typed: str) -> None:
        found = [card for card in cards.values() if fold(typed) in fold(f"{card.name} {card.id}")]
        if found:
            host.open(Menu(host, _("Which card?"), list(map(card_item, found[:_MOST_FOUND]))))
        else:
            host.tell(_("No deck or card is called “{name}”.", name=typed))

    every = ngettext(
        "Delete the {n} card? Decks keep theirs.",
        "Delete all {n} cards? Decks keep theirs.",
        len(cards),
    )
    search = partial(host.open, TextEntry(host, _("Which card?"), "", _MOST_LETTERS, list_cards))
    delete_all = partial(ask, every, partial(library.delete_cards, cards))
    items = [
        Item("one-card", _("One card"), search if cards else None, "lens"),
        Item("every-card", _("Every card"), delete_all if cards else None, "bin"),
        *(
            Item(f"deck-{name}", name, partial(ask_about_deck, name), "card")
            for name in library.decks()
        ),
    ]
    host.open(Menu(host, _("Delete"), items))
