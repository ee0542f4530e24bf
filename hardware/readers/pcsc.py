"""An ACR122U or another PC/SC reader, through pyscard."""

import re
import time
from contextlib import closing
from typing import Any

from hardware.ports import HardwareError, Reading
from hardware.readers.drivers import UNKNOWN
from hardware.readers.keys import ANY

NO_SERVICE = "the PC/SC service is not running"
NO_READER = "no such PC/SC reader"
_GET_UID = [0xFF, 0xCA, 0, 0, 0]
_SUCCESS = [0x90, 0]
_UID_BYTES = (4, 7, 10)


def list_readers() -> list[str]:
    """Without pcscd's closing numbers, the first of which changes with the order of plugging."""
    try:
        with closing(_Service()) as service:
            return list(dict.fromkeys(re.sub(r"( \w\w){2}$", "", n) for n in service.readers()))
    except HardwareError:
        return []


class _Service:
    def __init__(self) -> None:
        try:
            from smartcard import scard
        except ImportError as error:
            raise HardwareError(str(error)) from error
        self.scard: Any = scard
        status, self.context = scard.SCardEstablishContext(scard.SCARD_SCOPE_USER)
        self.check(status)

    def readers(self) -> list[str]:
        status, names = self.scard.SCardListReaders(self.context, [])
        if status == self.scard.SCARD_E_NO_READERS_AVAILABLE:
            return []
        self.check(status)
        return list(names)

    def check(self, status: int) -> None:
        if status in (self.scard.SCARD_E_NO_SERVICE, self.scard.SCARD_F_COMM_ERROR):
            raise HardwareError(NO_SERVICE)
        if status == self.scard.SCARD_E_UNKNOWN_READER:
            raise HardwareError(NO_READER)
        if status != self.scard.SCARD_S_SUCCESS:
            raise HardwareError(self.scard.SCardGetErrorMessage(status).rstrip(". "))

    def close(self) -> None:
        self.scard.SCardReleaseContext(self.context)


class PcscReader:
    """`name` is a part of the reader's name, its number in the list, or `any`."""

    def __init__(self, name: str) -> None:
        self._service = _Service()
        self._known: tuple[int, Reading] | None = None
        try:
            self._name = _pick(name, self._service.readers())
        except HardwareError:
            self.close()
            raise

    def look(self) -> Reading:
        scard, context = self._service.scard, self._service.context
        question = [(self._name, scard.SCARD_STATE_UNAWARE)]
        status, answers = scard.SCardGetStatusChange(context, 0, question)
        self._service.check(status)
        state = answers[0][1]
        if state & (scard.SCARD_STATE_UNKNOWN | scard.SCARD_STATE_UNAVAILABLE):
            raise HardwareError(NO_READER)
        if not state & scard.SCARD_STATE_PRESENT:
            self._known = None
            return Reading("ok")
        changes = state >> 16  # The service counts each coming and going.
        if not self._known or self._known[0] != changes or self._known[1] == UNKNOWN:
            self._known = (changes, self._read_uid())
        return self._known[1]

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def close(self) -> None:
        self._service.close()

    def _read_uid(self) -> Reading:
        scard = self._service.scard
        status, card, protocol = scard.SCardConnect(
            self._service.context,
            self._name,
            scard.SCARD_SHARE_SHARED,
            scard.SCARD_PROTOCOL_T0 | scard.SCARD_PROTOCOL_T1,
        )
        if status != scard.SCARD_S_SUCCESS:
            return UNKNOWN
        status, answer = scard.SCardTransmit(card, protocol, _GET_UID)
        scard.SCardDisconnect(card, scard.SCARD_LEAVE_CARD)
        uid = bytes(answer[:-2])
        if status != scard.SCARD_S_SUCCESS or answer[-2:] != _SUCCESS or len(uid) not in _UID_BYTES:
            return UNKNOWN
        return Reading("ok", frozenset([uid.hex().upper()]))


def _pick(wanted: str, names: list[str]) -> str:
    if wanted.isdecimal() and len(wanted) == 1:
        names = names[int(wanted) :]
    elif wanted != ANY:
        names = [name for name in names if wanted.casefold() in name.casefold()]
    if not names:
        raise HardwareError(NO_READER)
    return names[0]
