"""What the Pico runs at power-on. The pins are those of docs/hardware.md."""

import select
import sys

import hub_settings
import machine
import utime
from hub_settings import ANTENNAS

from firmware_protocol.pico.antennas import Antennas
from firmware_protocol.pico.mfrc522 import USUAL_GAIN
from firmware_protocol.pico.sweeper import Sweeper

SCK = 18
MOSI = 19
MISO = 16
CHIP_SELECT = 17
ADDRESS_PINS = (10, 11, 12, 13)
BANK_PINS = (6, 7, 8)
RESET = 20
WATCHDOG_MS = 8000
_RESET_MS = 50
_MOST_BYTES_A_STEP = 128


def run() -> None:
    pin = machine.Pin
    # Only a hard reset frees a module that has locked up, and the watchdog leads here too.
    reset = pin(RESET, pin.OUT, value=0)
    utime.sleep_ms(_RESET_MS)
    reset.value(1)
    utime.sleep_ms(_RESET_MS)
    spi = machine.SPI(0, baudrate=1_000_000, sck=pin(SCK), mosi=pin(MOSI), miso=pin(MISO))
    antennas = Antennas(
        spi,
        pin(CHIP_SELECT, pin.OUT, value=1),
        [pin(number, pin.OUT, value=0) for number in ADDRESS_PINS],
        [pin(number, pin.OUT, value=1) for number in BANK_PINS],
        utime.sleep_ms,
        getattr(hub_settings, "GAIN", USUAL_GAIN),
    )
    name = machine.unique_id().hex().upper()
    sweeper = Sweeper(name, ANTENNAS, antennas.read, sys.stdout.buffer.write)
    host = select.poll()
    host.register(sys.stdin, select.POLLIN)
    watchdog = machine.WDT(timeout=WATCHDOG_MS)
    before = utime.ticks_ms()
    while True:
        watchdog.feed()
        received = b""
        for _byte in range(_MOST_BYTES_A_STEP):
            if not host.poll(0):
                break
            received += sys.stdin.buffer.read(1)
        sweeper.hear(received)
        now = utime.ticks_ms()
        sweeper.step(utime.ticks_diff(now, before))
        before = now


run()
