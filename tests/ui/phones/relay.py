"""A slow network on loopback. All connections through it share one rate towards the browser.

A photo waits until it is sped up, so that what it has sent does not grow with the time taken.
"""

import re
import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

PIECE_BYTES = 1400
PHOTO_REQUEST = re.compile(rb"/photos/[^/]+/(\d+)/(\d+) HTTP")


class Relay:
    def __init__(self, link, bytes_a_second):
        self.target, self.rate = urlsplit(link), bytes_a_second
        self.listener, self.air = socket.create_server(("127.0.0.1", 0)), threading.Lock()
        self.link = link.replace(self.target.netloc, f"127.0.0.1:{self.listener.getsockname()[1]}")
        self.sent, self.sockets = 0, []
        self.photo_pieces = {}
        """How many bytes were asked for, by where they start."""
        self._is_quick, self._owed_a_photo = threading.Event(), set()
        threading.Thread(target=self._accept, daemon=True).start()

    def speed_up(self):
        self.rate *= 1000
        self._is_quick.set()

    def close(self):
        self._is_quick.set()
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

    def _pass_on(self, source, sink, is_slow):
        with suppress(OSError):
            while piece := source.recv(PIECE_BYTES):
                if sink in self._owed_a_photo:
                    self._is_quick.wait()
                if is_slow:
                    with self.air:
                        time.sleep(len(piece) / self.rate)
                        self.sent += len(piece)
                elif asked := PHOTO_REQUEST.search(piece):
                    self._owed_a_photo.add(source)
                    self.photo_pieces[int(asked[1])] = int(asked[2])
                sink.sendall(piece)
        # A reset is passed on too, or the browser would wait for its answer for ever.
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)
