"""A relay on loopback, which counts the bytes that a network would carry to the browser.

A photo waits until it is let through, so that what it has sent does not grow with the time taken.
"""

import re
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

PIECE_BYTES = 65536
PHOTO_REQUEST = re.compile(rb"/photos/[^/]+/(\d+)/(\d+) HTTP")


class Relay:
    def __init__(self, link):
        self.target = urlsplit(link)
        self.listener, self._counting = socket.create_server(("127.0.0.1", 0)), threading.Lock()
        self.link = link.replace(self.target.netloc, f"127.0.0.1:{self.listener.getsockname()[1]}")
        self.sent, self.sockets = 0, []
        self.photo_pieces = {}
        """How many bytes were asked for, by where they start."""
        self._photos_may_pass, self._owed_a_photo = threading.Event(), set()
        threading.Thread(target=self._accept, daemon=True).start()

    def let_photos_through(self):
        self._photos_may_pass.set()

    def close(self):
        self._photos_may_pass.set()
        for each in (self.listener, *self.sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser = self.listener.accept()[0]
                app = socket.create_connection((self.target.hostname, self.target.port))
                self.sockets += [browser, app]
                for ends in ((browser, app, False), (app, browser, True)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink, is_to_the_browser):
        with suppress(OSError):
            while piece := source.recv(PIECE_BYTES):
                if sink in self._owed_a_photo:
                    self._photos_may_pass.wait()
                if is_to_the_browser:
                    with self._counting:
                        self.sent += len(piece)
                elif asked := PHOTO_REQUEST.search(piece):
                    self._owed_a_photo.add(source)
                    self.photo_pieces[int(asked[1])] = int(asked[2])
                sink.sendall(piece)
        # A reset is passed on too, or the browser would wait for its answer for ever.
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)
