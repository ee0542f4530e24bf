"""The sheet on which a side agrees. Each does so on its own display, and through its lock."""

from collections.abc import Mapping
from functools import partial

from companion.common.words import _
from companion.referee.proposal import Proposal
from companion.referee.referee import Referee
from companion.ui.frame.lock import Lock
from companion.ui.kit import theme
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import FlexibleSheet
from companion.ui.shell.shell import AppScreen, Shell

_WIDTH = 640
_GAP = 14


class ConsentSheet(AppScreen, FlexibleSheet):
    """Closing it is a refusal."""

    waits_behind_the_curtain = False

    def __init__(
        self, shell: Shell, referee: Referee, proposal: Proposal, here: Mapping[str, str]
    ) -> None:
        """`here` has the seats that agree on this display, and what each says with no name."""
        super().__init__(shell)
        self.referee, self.proposal, self.here = referee, proposal, here

    def scene(self) -> str:
        return "consent"

    def draw(self, page: Page) -> None:
        proposal, text, names = self.proposal, self.proposal.text(), self.referee.names
        words, foot = self.frame_for(page, _(proposal.title), text, _WIDTH)
        page.text(words, text, theme.LARGE, may_cut=True)
        cells = foot.columns(len(proposal.seats), _GAP)
        for index, (seat, cell) in enumerate(zip(proposal.seats, cells, strict=True)):
            has_agreed, player = seat in proposal.agreed, self.referee.seat().player(seat)
            if seat in self.here:
                label = _("{player} agrees", player=player) if names.get(seat) else self.here[seat]
                icon, tap = "check" if has_agreed else "", partial(self._tap, seat)
                page.button(f"agree-{index}", cell, label, tap, icon=icon, chosen=has_agreed)
            elif has_agreed:
                page.text(cell, _("{player} agrees", player=player), colour=theme.MOSS)
            else:
                page.text(cell, _("Waiting for {player}…", player=player), colour=theme.MUTED)

    def on_close(self) -> None:
        if self.referee.proposal is self.proposal:
            self.referee.propose(None)

    def _tap(self, seat: str) -> None:
        self.host.refuse_a_repeat()
        referee, agree = self.referee, partial(self.referee.agree, seat)
        is_proven = seat in self.proposal.agreed or referee.is_on_a_phone(seat)
        if is_proven or seat not in referee.humans:
            agree()
        else:
            Lock(self.shell, referee).ask(seat, agree)
