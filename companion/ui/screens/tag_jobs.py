"""Tags at the home screen: a game's box resumes that game, and a person's token seats them."""

from functools import partial

from companion.common.words import _
from companion.devices.tags import BOX, PERSON, Tag, check_teachable
from companion.engine.catalogue import TITLES
from companion.referee.people import everyone
from companion.ui.frame.frame import open_game
from companion.ui.parts.menus import Menu, in_group
from companion.ui.parts.sheets import Item
from companion.ui.screens.emblems import emblem_of
from companion.ui.screens.set_up.new_game import NewGame
from companion.ui.shell.shell import Shell
from hardware.ports import ReaderEvent


def do_its_job(shell: Shell, arrival: ReaderEvent) -> None:
    services = shell.services
    tag = services.tags.find(arrival.uid)
    if not tag:
        if not services.tags.regions(arrival.reader):
            _offer_jobs(shell, arrival)
    elif tag.game == PERSON:
        shell.toast(_("{player}, choose a game, and then tap your token.", player=tag.name))
    elif tag.game == BOX and tag.name in TITLES:
        if game_id := services.store.newest_unfinished(tag.name):
            open_game(shell, game_id)
        else:
            shell.stack.open(NewGame(shell, tag.name))


def _offer_jobs(shell: Shell, arrival: ReaderEvent) -> None:
    def give(tag: Tag) -> None:
        shell.services.tags.teach(arrival, tag)
        shell.toast(_("The tag has its job. Tap it again to try it."))

    check_teachable(arrival)
    boxes = [
        Item(f"box-{game}", _(title), partial(give, Tag(BOX, game)), emblem_of(game)[0])
        for game, title in TITLES.items()
    ]
    people = [
        Item(f"known-{name}", name, partial(give, Tag(PERSON, name)), "pawn")
        for name in everyone(shell.services.store)
    ]
    items = [*in_group(_("A game’s box"), boxes), *in_group(_("Someone’s token"), people)]
    shell.stack.open(Menu(shell.host, _("What is this tag on?"), items))
