"""A new game: two plain questions, and who plays."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.devices.tags import PERSON
from companion.engine.catalogue import TITLES
from companion.engine.game import Role
from companion.engine.seat import LEVEL
from companion.referee.cast import cast_of, label_of, name_key
from companion.referee.results import level_after, play_of, recorded
from companion.saves.entries import public_choices
from companion.saves.pins import PIN_DIGITS
from companion.saves.roster import NAME_KEY
from companion.ui.frame.frame import game_on, open_game
from companion.ui.frame.rules import Rules
from companion.ui.game.choices import LEVEL_NAMES, PHONES, Choice
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item, NumberPad
from companion.ui.screens.emblems import emblem_of, scenery_of
from companion.ui.screens.set_up.more import FOOT_HEIGHT, START_WIDTH, MoreChoices
from companion.ui.screens.set_up.person import PersonSheet
from companion.ui.screens.set_up.plan import Plan
from companion.ui.shell.shell import AppScreen, Shell
from hardware.ports import ReaderEvent

_SECTION_HEIGHT = 116
_HEADING_HEIGHT = 30
_PICTURE = (84, 66)
_SMALL_PICTURE = (63, 49.5)
_TICK_SIZE = 22
_MORE_WIDTH = 130
_ADD_WIDTH = 70
_PORTRAIT_SIZE = 56
_SMALL_PORTRAIT_SIZE = 36
_WIDE_CARD = 168
_NAME_HEIGHT = 28


class NewGame(AppScreen):
    def __init__(self, shell: Shell, game: str, like: Mapping[str, str] | None = None) -> None:
        super().__init__(shell)
        self.plan = Plan(shell, game, like)
        self._seated_by_token: list[str] = []

    def draw(self, page: Page) -> None:
        plan, game = self.plan, self.plan.game.id
        plan.refresh()
        room = bar.title_bar(page, self.host, _(TITLES[game]), self.close, scenery_of(game))
        is_noticed = self.host.hardware_notices() or self.host.way_to_the_virtual_table()
        bar.key(page, "rules", bar.slot(1 if is_noticed else -2), "book", self._open_rules)
        page.name("rules", _("Rules"))
        body, foot = room.inset(4, 0).moved(0, -2).split_bottom(FOOT_HEIGHT, 8)
        questions = [choice for choice in plan.choices if choice.answers]
        count = len(questions) + 1
        sections = body.middle(body.w, min(body.h, count * _SECTION_HEIGHT)).rows(count, 4)
        self._draw_people(page, sections.pop(min(1, len(questions))))
        for question, section in zip(questions, sections, strict=True):
            self._draw_question(page, section, question)
        self._draw_foot(page, foot.moved(0, 2))

    def on_tag(self, arrival: ReaderEvent) -> None:
        """Tokens fill the roles in order."""
        plan, seated, tag = self.plan, self._seated_by_token, self.host.tags.find(arrival.uid)
        if not tag or tag.game != PERSON or tag.name in seated:
            return
        free = [role for role in plan.roles if not plan.is_the_apps(role)][len(seated) :]
        if not free and not plan.count_with(1):
            raise Refusal(N_("This game has room for {most} people."), most=len(seated))
        plan.seat(free[0] if free else plan.add_a_person(), tag.name)
        seated.append(tag.name)

    def start(self) -> None:
        self._ask_pins({})

    def _draw_question(self, page: Page, section: Box, question: Choice) -> None:
        heading, row = section.split_top(_HEADING_HEIGHT, 2)
        _draw_heading(page, heading, question.label)
        cards = row.columns(len(question.values), 8)
        for (value, label), card in zip(question.values.items(), cards, strict=True):
            answer, is_chosen = question.answers[value], self.plan.chosen[question.key] == value
            choose = partial(self.plan.choose, {question.key: value})
            page.button(f"{question.key}-{value}", card, "", choose, QUIET, chosen=is_chosen)
            size = _PICTURE if len(cards) < 3 else _SMALL_PICTURE
            picture, words = card.inset(7, 3).split_left(size[0], 8)
            page.picture(picture.middle(*size), answer.picture)
            title, about = words.split_top(_NAME_HEIGHT, 0)
            page.text(title, label, theme.LARGE, font="bold", align="left", may_cut=True)
            ink = theme.TEXT if is_chosen else theme.MUTED
            page.text(about, answer.about, theme.BODY, ink, align="left", top=True)
            if is_chosen:
                tick = around(card.right - 8, card.y + 4, _TICK_SIZE)
                page.disc(tick, theme.GROUND, theme.GOLD, 1.5)
                page.icon(tick.inset(4), "check", theme.BRIGHT_GOLD)

    def _draw_people(self, page: Page, section: Box) -> None:
        plan = self.plan
        heading, row = section.split_top(_HEADING_HEIGHT, 2)
        title, hint = heading.split_left(heading.w / 3)
        _draw_heading(page, title, _("Who plays?"))
        words = _("Tap a person to change their name or role.")
        page.text(hint, words, theme.BODY, theme.MUTED, font="italic", align="right")
        if plan.count_with(1):
            row, key = row.split_right(_ADD_WIDTH, 8)
            page.button("add-person", key, "", self._add_a_person, QUIET)
            icon, label = key.inset(2, 12).rows(2, 0)
            page.icon(icon.middle(22), "plus", theme.GOLD)
            page.text(label, _("Add"))
        for role, card in zip(plan.roles, row.columns(len(plan.roles), 6), strict=True):
            self._draw_person(page, card, role)

    def _draw_person(self, page: Page, box: Box, role: Role) -> None:
        plan, card = self.plan, self.plan.card_of(role)
        is_the_apps, name = plan.is_the_apps(role), plan.name_of(role)
        ask = None if is_the_apps else partial(self._ask_who, role)
        page.button(f"person-{role.key}", box, "", ask, QUIET)
        inside, about = box.inset(6, 3), card.about if card else ""
        if box.w >= _WIDE_CARD:
            portrait, words = inside.split_left(_PORTRAIT_SIZE, 7)
            first, rest = words.split_top(_NAME_HEIGHT, 0)
        else:
            top, first = inside.split_bottom(_NAME_HEIGHT + 2, 0)
            portrait, rest = top.split_left(_SMALL_PORTRAIT_SIZE, 4)
            about = ""
        portrait = portrait.middle(portrait.w)
        if card:
            card.portrait(page, portrait)
        else:
            page.disc(portrait, theme.COAL, theme.GOLD, 2)
            page.icon(portrait.middle(portrait.w * 0.6), *emblem_of(plan.game.id))
        if shown := _("The app") if is_the_apps else name:
            page.text(first, shown, theme.LARGE, font="bold", align="left", may_cut=True)
        else:
            page.text(first, _("Add a name"), theme.LEAD, theme.GOLD, font="italic", align="left")
        lines = "\n".join(filter(None, (role.label, about)))
        page.text(rest, lines, theme.SMALL, theme.MUTED, align="left", top=box.w >= _WIDE_CARD)

    def _draw_foot(self, page: Page, foot: Box) -> None:
        plan = self.plan
        rest, start = foot.split_right(START_WIDTH, 8)
        more, words = rest.split_left(_MORE_WIDTH, 14)
        rows = [choice for choice in plan.choices if not choice.answers]
        if rows or plan.pack.extras(plan.host, plan.chosen):
            screen = MoreChoices(self.shell, plan, self.start)
            show = partial(self.shell.stack.open, screen)
            page.button("more", more, _("More"), show, QUIET, icon="gear")
        offer = plan.pack.offer and plan.pack.offer(plan.host, plan.chosen, plan.choose)
        if offer and all(map(plan.is_usual, rows)):
            page.button(offer.name, words, offer.label, offer.action, QUIET, icon=offer.icon)
        elif rows:
            self._draw_variants(page, words, rows)
        page.next_button(start, _("Start"), self.start)

    def _draw_variants(self, page: Page, box: Box, rows: Sequence[Choice]) -> None:
        changed = [
            _("{choice}: {value}", choice=row.label, value=row.values[self.plan.chosen[row.key]])
            for row in rows
            if not self.plan.is_usual(row)
        ]
        if changed:
            page.text(box, " · ".join(changed), theme.BODY, theme.GOLD, align="left", may_cut=True)
        else:
            usual = _("The standard rules. Variants are under More.")
            page.text(box, usual, theme.BODY, theme.MUTED, align="left")

    def _open_rules(self) -> None:
        self.host.open(Rules(self.host, self.plan.game.id, self.plan.options))

    def _ask_who(self, role: Role) -> None:
        self.shell.stack.open(PersonSheet(self.shell, self.plan, role))

    def _add_a_person(self) -> None:
        self._ask_who(self.plan.add_a_person())

    def _ask_pins(self, pins: Mapping[str, str]) -> None:
        plan = self.plan
        seats = plan.pack.secret_seats if plan.settings.get("lock") == "pin" else ()
        seat = next((seat for seat in seats if seat not in pins), None)
        if seat is None:
            open_game(self.shell, plan.start(pins))
            if plan.settings.get(PHONES) == "on" and self.host.allows_phones:
                self.shell.visit("phones")
            return
        who = plan.chosen.get(name_key(seat)) or label_of(plan.game, plan.options, seat)

        def check(first: str, second: str) -> None:
            if first != second:
                self._ask_pins(pins)
                raise Refusal(N_("The two PINs differ. Choose one again."))
            self._ask_pins({**pins, seat: first})

        def ask_again(first: str) -> None:
            self._open_pad(_("{side}: the same PIN again", side=who), partial(check, first))

        self._open_pad(_("{side}: choose a PIN", side=who), ask_again)

    def _open_pad(self, title: str, take: Callable[[str], object]) -> None:
        self.shell.stack.open(NumberPad(self.host, title, take, digits=PIN_DIGITS, hidden=True))


def offer_another_game(shell: Shell) -> Menu:
    """With the people of the one that has just ended."""
    match = game_on(shell).referee.match
    game, header = match.game, match.header
    like = {o.key: header.options.get(o.key, o.default) for o in game.options if o.values}
    like |= {k: v for k, v in public_choices(header.choices).items() if not k.startswith(NAME_KEY)}
    like |= {name_key(role.key): n for role, n in cast_of(game, header, match.view()).items()}

    def set_up(*, changes_roles: bool = False, level: str = "") -> None:
        like.update({LEVEL: level} if level else {})
        shell.go_home()
        shell.stack.open(screen := NewGame(shell, game.id, like))
        if changes_roles:
            screen.plan.pass_the_roles_on()

    same, changed = partial(set_up, changes_roles=False), partial(set_up, changes_roles=True)
    items = [
        Item("same-roles", _("The same roles"), same, "refresh", about=_("Everyone stays put.")),
        Item(
            "other-roles",
            _("Change the roles"),
            changed,
            "people",
            about=_("Everyone moves up by one."),
        ),
    ]
    level = level_after([*recorded(match.store), play_of(match)])
    if level and level != header.choices.get(LEVEL):
        label = _("Try the level {level}", level=_(LEVEL_NAMES[level]))
        about = _("It suits your last games better.")
        items.insert(0, Item("level", label, partial(set_up, level=level), "star", about=about))
    return Menu(shell.host, _("Play again"), items)


def _draw_heading(page: Page, box: Box, text: str) -> None:
    page.text(box, text, theme.LARGE, theme.BRIGHT_GOLD, font="bold", align="left", outlined=True)
