"""A long job, seen from a phone."""

import time

from companion.ui.parts.progress import Waiting
from tests.ui.phones.guests import Socket, until


def test_a_phone_cancels_a_job_whose_share_has_moved_since_it_was_seen(table):
    def job(report):
        while True:
            report(share)
            time.sleep(0.001)

    table.tap("settings", "phone-files")
    phone, share = Socket(table, table.shell.stack.top.link("files")), 0.1
    phone.shell.run(lambda: phone.shell.stack.open(Waiting(phone.shell.host, "", job, print)))
    try:
        until(table, lambda: phone.rest() or phone.sees("10%"))
        seen, share = phone.shell.stage.serial, 0.2
        until(table, lambda: phone.rest() or phone.sees("20%"))
        phone.touch("close", seen)
        phone.wait_until_heard()

        assert not phone.controls.get("close")
    finally:
        phone.shell.go_home()
