from companion.devices.sound_cards import sound_cards
from companion.devices.sticks import mounted_sticks

CARDS = """\
 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [Device         ]: USB-Audio - USB PnP Sound Device
                      C-Media Electronics Inc. USB PnP Sound Device at usb-xhci-hcd.0-1, full speed
"""


def test_sound_cards_are_listed_by_name_and_none_is_no_error(tmp_path):
    (tmp_path / "cards").write_text(CARDS)

    assert sound_cards(tmp_path / "cards") == {
        "vc4hdmi0": "vc4-hdmi-0",
        "Device": "USB PnP Sound Device",
    }
    assert sound_cards(tmp_path / "none") == {}


def test_the_mount_point_that_a_stick_left_behind_is_not_offered(tmp_path, mocker):
    mounted = [tmp_path / "media/ringtable/sdb1", tmp_path / "run/media/sam/KEY"]
    for folder in (*mounted, tmp_path / "media/ringtable/sda1"):
        folder.mkdir(parents=True)
    mocker.patch("os.path.ismount", mounted.__contains__)

    assert mounted_sticks(tmp_path) == mounted
