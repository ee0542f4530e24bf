"""One connection to NetworkManager. Over D-Bus, a password is on no command line."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from companion.common.errors import Problem
from companion.common.words import N_

MANAGER = "/org/freedesktop/NetworkManager"
_NAME = "org.freedesktop.NetworkManager"
_REPLY_SECONDS = 25
_SILENCE_SECONDS = 0.1
_MOST_SIGNALS = 64


class BusFault(Problem):
    def __init__(self, cause: object) -> None:
        super().__init__(N_("The Wi-Fi cannot be reached: {cause}"), cause=cause)


class Bus:
    """A `part` is what follows NetworkManager's own name in an interface's."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def call(self, path: str, part: str, method: str, signature: str = "", *values: object) -> Any:
        address = DBusAddress(path, _NAME, _NAME + part)
        return self._ask(new_method_call(address, method, signature or None, values))

    def read(self, path: str, part: str) -> dict[str, Any]:
        address = DBusAddress(path, _NAME, "org.freedesktop.DBus.Properties")
        found = self._ask(new_method_call(address, "GetAll", "s", (_NAME + part,)))
        return {name: value for name, (_signature, value) in found.items()}

    @contextmanager
    def signals(self, path: str, part: str, name: str, seconds: float) -> Iterator[Iterator[Any]]:
        """Those that come from now on, for at most that long. Each short silence gives None."""
        rule = MatchRule(type="signal", path=path, interface=_NAME + part, member=name)
        self._ask(message_bus.AddMatch(rule))
        with self._connection.filter(rule, bufsize=_MOST_SIGNALS) as queue:
            yield self._heard(queue, time.monotonic() + seconds)

    def _heard(self, queue: Any, deadline: float) -> Iterator[Any]:
        while time.monotonic() < deadline:
            try:
                yield self._connection.recv_until_filtered(queue, timeout=_SILENCE_SECONDS).body
            except TimeoutError:
                yield None

    def _ask(self, message: Any) -> Any:
        try:
            reply = unwrap_msg(self._connection.send_and_get_reply(message, timeout=_REPLY_SECONDS))
        except DBusErrorResponse as error:
            raise BusFault(error.data[0] if error.data else error.name) from None
        return reply[0] if reply else None


@contextmanager
def opened_bus() -> Iterator[Bus]:
    try:
        with closing(open_dbus_connection("SYSTEM")) as connection:
            yield Bus(connection)
    except OSError as error:
        raise BusFault(error.strerror or type(error).__name__) from None
