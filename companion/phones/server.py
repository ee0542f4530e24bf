"""The web server, on a thread of its own. It only passes messages on, within its limits."""

import asyncio
import gzip
import logging
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aiohttp import WSCloseCode, WSMsgType, web

from companion.common.errors import Problem, Refusal
from companion.common.words import N_
from companion.phones import messages, network, received
from companion.phones.line import MOST_WAITING, Line
from companion.phones.passes import as_meant, digest, is_a_code

MOST_CONNECTIONS = 96
MOST_LINES = 16
MESSAGES_A_SECOND = 60
GUESSES_A_MINUTE = 30
_SMALLEST_PACKED_BYTES = 1000
_QUICK_PACKING = 3
STRANGER_SECONDS = 5.0
SILENT_SECONDS = 8.0
STALLED_SECONDS = 30.0
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; media-src blob:; connect-src 'self' ws:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_LOG = logging.Logger("phones", logging.CRITICAL)
"""A bad request is no fault of ours, and its address may hold a key."""
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Asset(NamedTuple):
    data: bytes
    kind: str


class Upload(NamedTuple):
    token: str
    outcome: Path | Problem


class Server:
    def __init__(
        self,
        address: network.Address,
        tokens: frozenset[str],
        asset: Callable[[str], Asset | None],
        wake_up: threading.Event,
    ) -> None:
        """It needs its first `tokens` before it listens: a phone that is turned away stays away.

        `wake_up` wakes the app's loop.
        """
        self.address, self._asset, self._wake_up = address, asset, wake_up
        self.tokens = tokens
        """The digests of the codes and keys that get any answer at all."""
        self.senders: frozenset[str] = frozenset()
        self.downloads: Mapping[str, Path] = {}
        self.photos: Mapping[str, Mapping[str, bytes]] = {}
        """By token, and then by name: those on that browser's own pages."""
        self._wrong_guesses_at: deque[float] = deque(maxlen=GUESSES_A_MINUTE)
        self.arrivals: deque[Line | Upload] = deque()
        self._lines: set[web.WebSocketResponse] = set()
        self._strangers: dict[object, asyncio.TimerHandle] = {}
        self._is_receiving = False
        listening: Future[int] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(listening)), name="phones", daemon=True
        )
        self._thread.start()
        try:
            self.address = address._replace(port=listening.result())
        except (OSError, UnicodeError) as error:
            sentence = N_("Nothing can listen at {host}, port {port}: {cause}.")
            cause = getattr(error, "strerror", None) or error
            raise Problem(sentence, host=address.host, port=address.port, cause=cause) from None

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(2)

    async def _serve(self, listening: "Future[int]") -> None:
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        app = web.Application(middlewares=[self._guard])
        app.router.add_get("/{token}", self._add_a_slash)
        app.router.add_get("/{token}/line", self._talk)
        app.router.add_post("/{token}/files", self._receive)
        app.router.add_get("/{token}/files/{name}", self._hand_over)
        app.router.add_get(
            r"/{token}/photos/{name}/{start:\d{1,9}}/{count:\d{1,12}}", self._send_photo
        )
        app.router.add_get("/{token}/{name:.*}", self._send_asset)
        runner = web.AppRunner(
            app, access_log=None, logger=_LOG, shutdown_timeout=0.1, keepalive_timeout=5
        )
        await runner.setup()
        try:
            listener = await self._listen(runner)
        except (OSError, UnicodeError) as error:
            listening.set_exception(error)
            return
        is_gated = self.address.is_behind_the_gate
        listening.set_result(
            self.address.port if is_gated else listener.sockets[0].getsockname()[1]
        )
        await self._stopping.wait()
        listener.close()
        await runner.cleanup()
        if is_gated:
            with suppress(OSError):  # The gate also shuts when the app ends.
                network.move_the_gate("stop")

    async def _listen(self, runner: web.AppRunner) -> asyncio.Server:
        def connect() -> asyncio.Protocol:
            assert runner.server
            if len(runner.server.connections) >= MOST_CONNECTIONS:
                return _Refused()
            connection = runner.server()
            self._strangers[connection] = self._loop.call_later(STRANGER_SECONDS, drop, connection)
            return connection

        def drop(connection: web.RequestHandler) -> None:
            del self._strangers[connection]
            connection.force_close()

        if not self.address.is_behind_the_gate:
            return await self._loop.create_server(connect, *self.address)
        listener = await self._loop.create_unix_server(connect, self.address.host)
        network.move_the_gate("start")
        return listener

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not network.is_own_name(request.headers.get("Host", "")):
            return web.Response(status=403)
        if not self._admits(request):
            return self._turn_away(request)
        is_a_deed = request.method == "POST" or request.path.endswith("/line")
        if is_a_deed and request.headers.get("Origin") != f"http://{request.host}":
            return web.Response(status=403)
        if timer := self._strangers.pop(request.protocol, None):
            timer.cancel()
        response = await handler(request)
        if not response.prepared:
            response.headers.update(_HEADERS)
        return response

    def _admits(self, request: web.Request) -> bool:
        """After too many wrong codes, no code works for a while. Keys always do."""
        is_known, now, misses = (
            _token_of(request) in self.tokens,
            time.monotonic(),
            self._wrong_guesses_at,
        )
        if not is_a_code(as_meant(request.match_info.get("token", ""))):
            return is_known
        if len(misses) == misses.maxlen and now - misses[0] < 60:
            return False
        if not is_known:
            misses.append(now)
        return is_known

    def _turn_away(self, request: web.Request) -> web.Response:
        """A person gets a sentence, which is the same for every address."""
        page = self._asset("lost.html")
        if not page or "text/html" not in request.headers.get("Accept", ""):
            return web.Response(status=404)
        return web.Response(status=404, body=page.data, content_type=page.kind)

    async def _add_a_slash(self, request: web.Request) -> web.Response:
        return web.Response(
            status=302, headers={"Location": f"/{as_meant(request.match_info['token'])}/"}
        )

    async def _send_photo(self, request: web.Request) -> web.Response:
        asked = request.match_info
        if not (photo := self.photos.get(_token_of(request), {}).get(asked["name"])):
            return web.Response(status=404)
        piece = photo[int(asked["start"]) :][: int(asked["count"])]
        return web.Response(body=piece, headers={"Cache-Control": "private, max-age=86400"})

    async def _send_asset(self, request: web.Request) -> web.Response:
        if not (asset := self._asset(name := request.match_info["name"])):
            return web.Response(status=404)
        caching = {"Cache-Control": "private, max-age=3600" if "/" in name else "no-store"}
        response = web.Response(body=asset.data, content_type=asset.kind, headers=caching)
        response.enable_compression()
        return response

    async def _hand_over(self, request: web.Request) -> web.StreamResponse:
        path = self.downloads.get(_token_of(request))
        if not path or path.name != request.match_info["name"]:
            return web.Response(status=404)
        headers = {"Content-Disposition": "attachment", "Cache-Control": "no-store"}
        return web.FileResponse(path, headers=headers)

    async def _receive(self, request: web.Request) -> web.Response:
        token = _token_of(request)
        if token not in self.senders:
            return web.Response(status=403)
        if self._is_receiving:
            return self._announce(token, Refusal(N_("Send one file at a time.")), 429)
        if request.content_length is None or request.content_length > received.MOST_BYTES:
            sentence = N_("A file may have at most {megabytes} MB.")
            too_large = Refusal(sentence, megabytes=received.MOST_BYTES // 10**6)
            return self._announce(token, too_large, 413)
        folder, self._is_receiving = received.received_folder(), True
        draft = folder / ".arriving"
        try:
            received.make_room(folder)
            with draft.open("wb") as file:
                while chunk := await asyncio.wait_for(request.content.readany(), STALLED_SECONDS):
                    file.write(chunk)
            path = draft.replace(received.free_path(folder, request.query.get("name", "")))
        except OSError as error:
            sentence = N_("The file did not arrive whole ({cause}). Send it again.")
            return self._announce(token, Refusal(sentence, cause=error.strerror or "…"), 507)
        finally:
            self._is_receiving = False
        return self._announce(token, path, 200)

    def _announce(self, token: str, outcome: Path | Problem, status: int) -> web.Response:
        if len(self.arrivals) < MOST_WAITING:
            self.arrivals.append(Upload(token, outcome))
            self._wake_up.set()
        response = web.Response(status=status)
        response.force_close()
        return response

    async def _talk(self, request: web.Request) -> web.StreamResponse:
        if len(self._lines) >= MOST_LINES or len(self.arrivals) >= MOST_WAITING:
            return web.Response(status=503)
        socket = web.WebSocketResponse(
            max_msg_size=messages.MOST_BYTES,
            heartbeat=SILENT_SECONDS * 2 / 3,
            timeout=1,
            compress=False,
        )
        await socket.prepare(request)
        has_more = asyncio.Event()
        line = Line(_token_of(request), lambda: self._wake(has_more))
        self._lines.add(socket)
        self.arrivals.append(line)
        writer = asyncio.create_task(
            _write(line, socket, has_more, packs="packed" in request.query)
        )
        try:
            await self._read(line, socket)
        finally:
            line.is_open = False
            self._wake_up.set()
            self._lines.discard(socket)
            writer.cancel()
        return socket

    def _wake(self, has_more: asyncio.Event) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(has_more.set)

    async def _read(self, line: Line, socket: web.WebSocketResponse) -> None:
        heard_at: deque[float] = deque(maxlen=2 * MESSAGES_A_SECOND)
        async for frame in socket:
            message = messages.read_message(frame.data) if frame.type is WSMsgType.TEXT else None
            heard_at.append(time.monotonic())
            is_flood = len(heard_at) == heard_at.maxlen and heard_at[-1] - heard_at[0] < 2
            if message is None or is_flood or len(line.heard) >= MOST_WAITING:
                line.heard.clear()
                await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            elif isinstance(message, messages.Ping):
                line.say(pong=True)
            else:
                line.heard.append(message)
                self._wake_up.set()


class _Refused(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _token_of(request: web.Request) -> str:
    return digest(as_meant(request.match_info.get("token", "")))


async def _write(
    line: Line, socket: web.WebSocketResponse, has_more: asyncio.Event, *, packs: bool
) -> None:
    with suppress(ConnectionError):
        while await has_more.wait():
            has_more.clear()
            is_ending = line.is_ending
            while text := line.next_text():
                if packs and len(text) >= _SMALLEST_PACKED_BYTES:
                    await socket.send_bytes(gzip.compress(text.encode(), _QUICK_PACKING, mtime=0))
                else:
                    await socket.send_str(text)
            if is_ending:
                await socket.close()
