"""From a touch in real Chromium to its new page, while six more browsers are connected.

The phone has the Ring-bearer's journal. Five phones and a TV show the same game's public page.
"""

import json
import os
import shutil
import threading
import time
from contextlib import suppress
from functools import partial

import websocket
from playwright.sync_api import sync_playwright

from companion.engine.action import parse_action
from companion.engine.catalogue import find_game
from companion.phones.passes import Pass
from companion.referee.match import Match
from companion.ui.app.assembly import run_shell, start_shell
from companion.ui.display.window import open_window
from companion.ui.frame.frame import open_game
from companion.ui.phones.room import room_of
from tests.bench.speed.app import on_the_loop
from tests.bench.speed.probe import after_each_frame, p95
from tests.ui.phones.conftest import CHROMIUM_FLAGS
from tests.ui.phones.guests import dial

OPENING = ("starts 1 2 3", "start 1", "area I-A", "information 8 14 19 27 35", "give 8")
A_MOVE = ("key-1", "key-erase", "key-mark", "key-mark", "next")
MOVES = 14
STOPWATCH = """
window.delays = [];
addEventListener("pointerup", () => (window.liftedAt = performance.now()), true);
new MutationObserver(() => {
  const liftedAt = window.liftedAt;
  window.liftedAt = null;
  if (liftedAt) requestAnimationFrame(() => delays.push(performance.now() - liftedAt));
}).observe(document, { subtree: true, attributeFilter: ["data-serial"] });
"""


def links_for(shell):
    hunt = Match.start(find_game("hunt"), shell.services.store, {"players": "5"}, seed=1)
    hunt.play(*map(parse_action, OPENING))
    shell.run(partial(open_game, shell, hunt.id))
    room = room_of(shell)
    port = room.listen().port
    roles = [*(role.key for role in shell.stack.top.referee.roles), "table"]
    passes = [
        Pass("seat", hunt.id, 1, "ringbearer"),
        *(Pass("table", hunt.id, 1, r) for r in roles),
    ]
    return [f"http://127.0.0.1:{port}/{room.invite(held)}/" for held in passes]


def listen(link, is_upright):
    line = dial(link)
    line.settimeout(None)
    line.send(json.dumps({"type": "shape", "is_upright": is_upright, "language": "en"}))
    with suppress(websocket.WebSocketException, OSError):
        while line.recv():
            pass


def bring_his_turn(referee):
    match = referee.match
    while match.view().step != "ringbearer" or match.view().may_rest or match.view().moved:
        view = match.view()
        line = "rest" if view.may_rest else "lead 1" if view.step == "lead" else "end"
        referee.make(
            match.roll if match.seat == "chance" else partial(match.play, parse_action(line))
        )


def measure(shell, links):
    for link in links[1:]:
        threading.Thread(target=listen, args=[link, link != links[-1]], daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
        )
        tab = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        tab.add_init_script(STOPWATCH)
        tab.goto(links[0])
        tab.wait_for_selector("button")
        guests = list(shell.services.phones.guests.values())
        assert [guest.shell.is_away for guest in guests] == [False] * len(links)
        phone = next(guest.shell for guest in guests if guest.held.role == "seat")
        for _move in range(MOVES):
            on_the_loop(partial(shell.run, partial(bring_his_turn, shell.stack.top.referee)))
            time.sleep(1.5)  # The dice come to rest.
            for name in A_MOVE:
                box = tab.locator("button").nth(list(phone.keys).index(name)).bounding_box()
                tab.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                time.sleep(0.25)
        delays = tab.evaluate("delays")
    assert len(delays) == MOVES * len(A_MOVE) and shell.stack.top.public.view.track == MOVES
    print(json.dumps({"tap": p95(delays)}))


def main():
    os.environ["RINGTABLE_LISTEN"] = "127.0.0.1:0"
    window = open_window(offscreen=True)
    after_each_frame(window, lambda seconds: None)
    shell = start_shell(window)

    def measure_and_quit(links):
        try:
            measure(shell, links)
        finally:
            shell.services.computer.quit()

    threading.Thread(target=measure_and_quit, args=[links_for(shell)], daemon=True).start()
    run_shell(window, shell)


if __name__ == "__main__":
    main()
