"""The whole app with no display of its own: its table's screen is a browser too."""

import signal
from collections.abc import Callable

from companion.common.error_log import keep_error_log
from companion.devices.computer import Computer
from companion.devices.rig import Rig
from companion.phones.network import Address, own_hosts
from companion.saves.store import data_folder, open_store
from companion.ui.app.assembly import PLACES, connect_devices, report_damage
from companion.ui.browser.shell import BrowserShell
from companion.ui.phones.room import IDLE_TICK_SECONDS, Room
from companion.ui.screens.virtual_table import lay_virtual_table
from companion.ui.shell.garbage import QUIET_SECONDS, collect_if_due, put_off_full_collections
from companion.ui.shell.services import Services


def serve(address: Address, announce: Callable[[str], object]) -> None:
    """Until the app quits. `announce` is given the table's address, once it can be opened."""
    store, rig = open_store(), Rig()
    keep_error_log(data_folder())
    damage, computer = store.damage_notice(), Computer(store)
    shell = BrowserShell(Services(store, rig, computer), PLACES)
    shell.run(lambda: lay_virtual_table(shell))
    report_damage(shell, damage)
    shell.run(lambda: connect_devices(shell))
    room = shell.services.serve_phones(Room, lambda: Room(shell, address))
    signal.signal(signal.SIGTERM, lambda number, frame: computer.quit())
    try:
        room.resume()
        listening = room.listen()
        host = next(iter(own_hosts(listening)), "127.0.0.1")
        announce(f"http://{host}:{listening.port}/{room.hand_out_the_table()}/")
        put_off_full_collections()
        while computer.is_running and room.server:
            rig.wake_up.wait(IDLE_TICK_SECONDS / 2)
            rig.wake_up.clear()
            shell.tick()
            if rig.clock() - max(room.last_input_at, shell.input.last_input_at) > QUIET_SECONDS:
                collect_if_due()
    finally:
        shell.services.close()
