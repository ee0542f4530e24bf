"""Runs in the guest: as much of a phone as the boot test needs."""

import fcntl
import json
import socket
import struct
import sys

PORT = ("127.0.0.1", 8471)
SET_ADDRESS = 0x8916  # From linux/sockios.h.
SHAPE = b'{"type":"shape","is_upright":true,"language":"en"}'


def wifi():
    """The guest has no network, so it gets an address that is reserved for examples, to show."""
    address = struct.pack("16sH2x4s8x8x", b"lo:1", socket.AF_INET, socket.inet_aton("192.0.2.1"))
    fcntl.ioctl(socket.socket(), SET_ADDRESS, address)


def port():
    reach(*PORT)


def reach(address, number):
    with socket.socket() as line:
        line.settimeout(10)
        print("shut" if line.connect_ex((address, int(number))) else "open")


def join(token, address=PORT[0]):
    """Prints the key that a code gives, or `page` once a key has brought one."""
    host = f"{address}:{PORT[1]}"
    with socket.create_connection((address, PORT[1]), 200) as line:
        line.sendall(
            f"GET /{token}/line HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n".encode()
        )
        heard = line.recv(65536)
        assert heard.startswith(b"HTTP/1.1 101"), heard
        line.sendall(bytes([0x81, 0x80 | len(SHAPE), 0, 0, 0, 0]) + SHAPE)
        while b'{"page":' not in heard:
            more = line.recv(65536)
            assert more, heard
            heard += more
    _before, has_key, after = heard.partition(b'{"key":')
    print(json.loads(after.partition(b"}")[0]) if has_key else "page")


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
