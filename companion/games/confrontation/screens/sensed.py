"""The sensing board, on screen: what it has followed, and what to put where."""

from companion.common.words import N_, _
from companion.games.confrontation.board_report import BotMove, Proposal, Report, Stray
from companion.games.confrontation.content import OFF_THE_BOARD
from companion.games.confrontation.screens import look
from companion.games.confrontation.screens.prompt import whose_move
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names
from companion.ui.game.screen import GameScreen

_MOST_FAULTS_TOLD = 2
_PROPOSALS = {
    "move": (N_("From {origin} to {region}. It stands once the other side moves."), N_("Confirm")),
    "attack": (N_("An attack from {origin} on {region}?"), N_("Attack")),
    "tunnel": (N_("From {origin} to {region}, under the mountains?"), N_("Confirm")),
    "goal": (N_("From {origin} into {region}?"), N_("Confirm")),
    "unusual": (N_("From {origin} to {region}?"), N_("Confirm")),
    "retreat": (N_("A retreat to {region}?"), N_("Confirm")),
    "swap": (N_("A change of places with {region}?"), N_("Confirm")),
    "pick": (N_("The tile that was lifted in {region}?"), N_("That one")),
    "setup": (N_("Both sides are set up."), N_("Begin")),
}
_INSTRUCTIONS = {
    None: N_("Move my piece from {origin} to {region}."),
    "none": N_("Lift my pieces in {origin}, one at a time."),
    "another": N_("Not that one. Put it back in {origin}."),
    "this": N_("That one. Move it to {region}."),
}


def proposal(screen: GameScreen[TableView]) -> Proposal | None:
    """A bot's pieces go where it says, whatever else would be legal."""
    report: Report | None = screen.seat.board()
    found = report.proposal if report else None
    return None if found and found.kind != "setup" and screen.is_bots_turn else found


def instruction(move: BotMove, edition: str) -> str:
    origin, region = (names.region_in_sentence(at, edition) for at in (move.origin, move.region))
    return names.capitalised(_(_INSTRUCTIONS[move.lifted], origin=origin, region=region))


def side_to_answer(screen: GameScreen[TableView]) -> str | None:
    """While a move is provisional, the table is waiting for the other side."""
    moved = proposal(screen)
    return (
        look.other(moved.seat) if moved and moved.kind == "move" and not screen.seat.bot else None
    )


def headline(screen: GameScreen[TableView]) -> str:
    """Empty unless the board makes the game's own prompt misleading."""
    report: Report | None = screen.seat.board()
    if answering := side_to_answer(screen):
        return whose_move(answering)
    if report and report.bot_move:
        return instruction(report.bot_move, screen.view.rules.edition)
    if report and screen.view.step == "place":
        if screen.seat.bot:
            return _("Set up, and stand my tiles facing away from you, shuffled.")
        return _("Both sides stand their pieces on the board.")
    return ""


def message(screen: GameScreen[TableView]) -> str:
    report: Report | None = screen.seat.board()
    edition = screen.view.rules.edition
    if not report:
        return ""
    if report.strays:
        return " ".join(_put_right(stray, edition) for stray in report.strays[:_MOST_FAULTS_TOLD])
    if proposed := proposal(screen):
        return proposal_words(proposed, edition)[0]
    if report.miscounts:
        counts = (
            _(
                "{side}, {region}: {found} of {due}.",
                side=names.person(seat),
                region=names.region(region, edition),
                found=found,
                due=due,
            )
            for seat, region, found, due in report.miscounts[:_MOST_FAULTS_TOLD]
        )
        return " ".join(counts)
    if screen.view.step == "pick":
        return _("Point at a tile, and let its owner lift it.")
    return _("Some regions cannot be read. Enter a move there by touch.") if report.blind else ""


def proposal_words(proposal: Proposal, edition: str) -> tuple[str, str]:
    sentence, label = _PROPOSALS[proposal.kind]
    origin, region = (
        names.region(name, edition) if name else "" for name in (proposal.origin, proposal.region)
    )
    return _(sentence, origin=origin, region=region), _(label)


def _put_right(stray: Stray, edition: str) -> str:
    who = names.character(stray.face) if stray.face else names.person(stray.seat)
    if stray.found == OFF_THE_BOARD:
        belongs = names.region(stray.belongs, edition)
        return _("{who}: stand the returning piece in {belongs}.", who=who, belongs=belongs)
    found = names.region(stray.found, edition)
    if stray.belongs == OFF_THE_BOARD:
        return _("{who}: take the defeated piece off {found}.", who=who, found=found)
    belongs = names.region(stray.belongs, edition)
    return _(
        "{who}: the piece in {found} belongs in {belongs}.", who=who, found=found, belongs=belongs
    )
