"""A strip's bytes, its limits, and its cable."""

from itertools import pairwise
from random import Random

import pytest

from companion.devices.config import ConfigError, StripPort, parse_config
from companion.devices.rig import Rig
from companion.devices.strip_feeder import as_wired
from companion.devices.strip_picture import StripPicture
from companion.engine.signals import RED, WHITE, Flourish, Look
from companion.ui.shell.finger import SteppedClock
from firmware_protocol import strips
from hardware.emulators.cables import PtyCable
from hardware.emulators.wled import WledDevice
from tests.waiting import wait_until

BLACK = (0, 0, 0)


def random_pixels(count):
    random = Random(count)
    return [tuple(random.randbytes(3)) for _led in range(count)]


def test_ws2812_bytes_are_those_of_adafruits_encoder(mocker):
    import neopixel_spi

    line = mocker.patch("neopixel_spi.SPIDevice").return_value.__enter__.return_value
    line.frequency = strips.WS2812_HERTZ
    theirs, pixels = neopixel_spi.NeoPixel_SPI(None, 60, auto_write=False), random_pixels(60)
    theirs[:] = pixels
    theirs.show()

    assert bytes(line.write.call_args.args[0]).strip(b"\0") == strips.ws2812(pixels).strip(b"\0")


def test_an_adalight_frame_is_as_wled_reads_it():
    """The count less one, and its two bytes XORed with 55."""
    assert strips.adalight([(1, 2, 3), (4, 5, 6)]) == b"Ada\x00\x01\x54\x01\x02\x03\x04\x05\x06"
    assert strips.adalight([BLACK] * 300)[:6] == b"Ada\x01\x2b\x7f"


def test_the_emulator_finds_frames_among_noise_and_in_pieces():
    decoder, pixels = strips.AdalightDecoder(), random_pixels(9)
    line = b'AdAda\0\0\0{"on":false}' + strips.adalight(pixels) * 2

    assert [frame for byte in line for frame in decoder.feed(bytes([byte]))] == [pixels] * 2


@pytest.mark.parametrize("leds", [1, 30, 300])
def test_by_default_a_white_strip_draws_less_than_a_usb_socket_gives(leds):
    wired = as_wired([(255, 255, 255)] * leds, StripPort("wled", "x", leds))

    assert 0 < leds + sum(map(sum, wired)) / 255 * 20 <= 500


@pytest.mark.parametrize("leds", [1, 2, 7, 30])
def test_nothing_flashes_more_than_three_times_a_second(leds):
    clock, random, levels = SteppedClock(), Random(leds), []
    picture = StripPicture(clock)
    for _frame in range(1000):
        picture.show(random.choice([Look(), Look(bar=1, bar_colour=WHITE)]))
        if random.random() < 0.05:
            picture.flourish(Flourish(random.choice(["opening", "pulse", "sweep"]), RED))
        clock.now += 0.02
        levels.append(sum(picture.frame(leds)[leds // 2]) / 765)

    # A flash is a rise and a fall, each of a tenth of full brightness (WCAG 2.3.1).
    peaks, extreme, is_rising = [], 0, True
    for at, level in enumerate(levels):
        if abs(level - extreme) >= 0.1 and (level < extreme) == is_rising:
            peaks += [at * 0.02] if is_rising else []
            is_rising = not is_rising
        extreme = max(extreme, level) if is_rising else min(extreme, level)
    assert len(peaks) > 5 and all(b - a > 1 for a, b in zip(peaks, peaks[3:], strict=False))
    assert max(abs(a - b) for a, b in pairwise(levels)) < 0.5


def test_it_rests_when_nothing_moves():
    picture = StripPicture(clock := SteppedClock())
    picture.flourish(Flourish("pulse", RED))
    picture.frame(5)
    assert picture.is_moving

    clock.now += 3

    assert not picture.is_moving and picture.frame(5) == [BLACK] * 5


def test_a_pulled_cable_is_told_it_comes_back_and_quitting_darkens_it(tmp_path):
    cable, rig = PtyCable(wled := WledDevice()), Rig()
    (tmp_path / "config.toml").write_text(f'[strip]\nkind="wled"\nport="{cable.path}"\nleds=4')
    rig.connect(tmp_path)
    rig.strip_picture.show(Look(bar=0.5, bar_colour=RED))

    def is_half_red():
        return [bool(red and not green) for red, green, _blue in wled.pixels] == [1, 1, 0, 0]

    wait_until(is_half_red)
    cable.unplug()
    wait_until(lambda: "light strip is off" in "".join(rig.notices()))
    cable.plug()
    wait_until(lambda: is_half_red() and not rig.notices())
    rig.close()
    wait_until(lambda: wled.pixels == [BLACK] * 4)
    cable.close()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('kind = "dmx"', "strip.kind"),
        ('kind = "wled"', "strip.port"),
        ('kind = "ws2812"\nleds = 161', "from 1 to 160"),
        ('kind = "ws2812"\nport = "/dev/spidev0.1"\n[[readers]]\nkind = "rc522"', "be shared"),
    ],
)
def test_a_strip_that_cannot_work_is_refused_with_its_key(tmp_path, text, cause):
    with pytest.raises(ConfigError) as refused:
        parse_config(f"[strip]\n{text}", tmp_path)

    assert cause in str(refused.value)
