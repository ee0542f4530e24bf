import re
from dataclasses import replace

import pytest

from companion.devices.config import ConfigError, ReaderPort, load_config
from companion.devices.config_editor import add_reader, remove_reader
from companion.devices.rig import Rig


def config(folder, text, encoding="utf-8"):
    (folder / "config.toml").write_bytes(text.encode(encoding))
    return load_config(folder)


def test_the_default_wiring_uses_the_thirteen_free_pins(tmp_path):
    wiring = load_config(tmp_path)

    pins = [*wiring.lights.values(), *wiring.buttons.values()]
    assert sorted(pins) == [4, 5, 6, 12, 13, 16, 17, 22, 23, 24, 25, 26, 27]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_light_can_be_moved_or_left_out(tmp_path, encoding):
    wiring = config(tmp_path, "[Lights]\r\neye = 18\r\nphase7 = false\r\n", encoding)

    assert wiring.lights["eye"] == 18
    assert "phase7" not in wiring.lights


def test_a_quoted_number_and_a_no_break_space_are_read(tmp_path):
    assert config(tmp_path, '[lights]\neye =\xa0"18"').lights["eye"] == 18


@pytest.mark.parametrize(
    ("text", "key", "remedy"),
    [
        ("[lights]\neye = 40", "lights.eye", "0 to 27"),
        ("[lights]\neye = 'x'", "lights.eye", "0 to 27"),
        ("[lights]\nphase8 = 18", "lights.phase8", "phase7"),
        ("[buttons]\nnext = 4", "buttons.next", "lights.phase1"),
        ("[gpio]\nbackend = 'pigpio'", "gpio.backend", "lgpio"),
        ("[gpio]\nchip = -1", "gpio.chip", "gpiochip"),
        ("readers = [{kind = 'rc522', gain = 40}]", "readers.gain", "38, 43"),
        ("lights = 3", "lights", "[lights]"),
        ("[lights\n", "line 1", "TOML"),
    ],
)
def test_a_bad_configuration_names_the_file_the_key_and_the_remedy(tmp_path, text, key, remedy):
    with pytest.raises(ConfigError) as raised:
        config(tmp_path, text)

    assert all(part in str(raised.value) for part in (str(tmp_path / "config.toml"), key, remedy))


def test_a_bad_configuration_becomes_a_notice(tmp_path):
    (tmp_path / "config.toml").write_text("[lights]\neye = 40")
    rig = Rig()

    rig.connect(tmp_path)

    assert "lights.eye" in rig.notices()[0]
    assert rig.presses() == []


@pytest.mark.parametrize(
    "before",
    [
        "",
        "# Mine\nreaders = [{kind = 'pn532', port = 'COM3'}]  # on the desk\n",
        "[[Readers]]\nkind = 'pn532'\nport = 'COM3'\n\n# My lights\n[lights]\neye = 18",
    ],
)
def test_adding_and_removing_readers_keeps_every_comment(tmp_path, before):
    old = config(tmp_path, before)
    new = ReaderPort("pcsc", 'The "ACR122U"')

    add_reader(tmp_path, new)
    assert load_config(tmp_path).readers == (*old.readers, new)
    for reader in (*old.readers, new):
        remove_reader(tmp_path, reader)

    after = (tmp_path / "config.toml").read_text()
    assert re.findall("#.*", after) == re.findall("#.*", before)
    assert load_config(tmp_path) == replace(old, readers=())


def test_the_new_readers_need_no_port_and_an_rc522_takes_a_gain(tmp_path):
    text = "readers = [{kind = 'pcsc'}, {kind = 'keyboard'}, {kind = 'rc522', gain = 43}]"

    assert [tuple(reader) for reader in config(tmp_path, text).readers] == [
        ("pcsc", "any", 33),
        ("keyboard", "any", 33),
        ("rc522", "/dev/spidev0.0", 43),
    ]
