"""`ringtable serve`: the whole app for browsers."""

import json
import sys
from typing import Annotated

import typer

from companion.cli.arguments import AsJson
from companion.common.words import _
from companion.phones.network import EVERY_ADDRESS, USUAL_PORT, Address

_LOOPBACK = "127.0.0.1"


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = _LOOPBACK,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes a free one.")
    ] = USUAL_PORT,
    as_json: AsJson = False,
) -> None:
    """Run the whole app for browsers, with no display."""
    from companion.ui.app import serving

    if not host or host.startswith("/"):
        raise typer.BadParameter(f"Give an address, such as {EVERY_ADDRESS}.", param_hint="--host")

    def announce(link: str) -> None:
        words = _("Open the table’s screen at {link}", link=link)
        print(json.dumps({"table": link}) if as_json else words, flush=True)
        if host == _LOOPBACK:
            hint = _("Only this computer can reach it. To open it to the room, add: {option}")
            print(hint.format(option=f"--host {EVERY_ADDRESS}"), file=sys.stderr, flush=True)

    serving.serve(Address(host, port), announce)
