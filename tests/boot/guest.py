"""The guest under QEMU: its screen, its finger, its USB socket, its plug, and a root shell."""

import base64
import json
import socket
import subprocess
import time
import uuid

from PIL import Image

from tests.boot.image import CLONE

KERNEL_OPTIONS = "root=/dev/vda rw quiet mitigations=off systemd.getty_auto=no"
MACHINES = {
    "x86_64": ("ttyS0", "-cpu Nehalem -device virtio-vga"),
    "aarch64": ("ttyAMA0", "-M virt -cpu cortex-a72 -device virtio-gpu-pci"),
}


class Guest:
    def __init__(self, root, disk, size):
        self.root, self.disk, self.size, self.folder = root, disk, size, disk.parent
        self.qemu = None

    def power_on(self):
        """Software emulation, with no network. The disk obeys each flush, and no more."""
        for name in ("shell", "qmp"):
            (self.folder / name).unlink(missing_ok=True)
        console, machine = MACHINES[self.root.machine]
        options = [
            "-accel tcg,thread=multi -smp 2 -m 2048 -nodefaults -nic none -display none",
            "{},xres={},yres={}".format(machine, *self.size),
            f"-drive file={self.disk.name},format=raw,if=virtio,cache=writeback",
            "-device qemu-xhci,id=usb",
            "-audiodev wav,id=first,path=first.wav -audiodev wav,id=second,path=second.wav",
            "-device intel-hda -device hda-output,audiodev=first -device AC97,audiodev=second",
            "-serial file:console.log -chardev socket,id=shell,path=shell,server=on,wait=off",
            "-device virtio-serial-pci -device virtconsole,chardev=shell",
            "-qmp unix:qmp,server=on,wait=off",
        ]
        kernel, initrd = (
            max(self.root.folder.glob(f"boot/{name}-*")) for name in ("vmlinuz", "initrd.img")
        )
        boot = (
            "-kernel",
            kernel,
            "-initrd",
            initrd,
            "-append",
            f"{KERNEL_OPTIONS} console={console}",
        )
        command = [f"qemu-system-{self.root.machine}", *" ".join(options).split(), *boot]
        with (self.folder / "qemu.log").open("w") as log:
            self.qemu = subprocess.Popen(
                command, cwd=self.folder, stdin=subprocess.DEVNULL, stderr=log
            )
        self._shell, self._monitor = self._connect("shell"), self._connect("qmp").makefile("rw")
        self._monitor.readline()
        self._ask("qmp_capabilities")
        deadline = time.monotonic() + 1800
        while not self._try("true", 15):
            assert time.monotonic() < deadline, "The guest did not boot. See console.log."

    def cut_the_power(self):
        if self.qemu:
            self.qemu.kill()
            self.qemu.wait()

    def wait_until_off(self):
        assert self.qemu.wait(300) == 0

    def sh(self, script, seconds=120):
        outcome = self._try(script, seconds)
        assert outcome, f"No end to: {script}"
        status, printed = outcome
        assert status == 0, f"{script} failed:\n{printed}"
        return printed.strip()

    def plug_in_devices(self):
        """The app is running by now, so they are all plugged in late."""
        path = f"--setenv=PYTHONPATH={CLONE}/tests/hardware"
        self.sh(
            f"modprobe uinput; systemd-run {path} python3 {CLONE}/tests/boot/devices.py "
            "{} {}\n".format(*self.size)
            + "until [ -p /run/orders ]; do sleep 1; done; udevadm settle; sleep 3"
        )

    def order(self, *words):
        self._shell.sendall(f"echo {' '.join(map(str, words))} >/run/orders\n".encode())

    def screen(self):
        self._ask("screendump", filename="screen.ppm")
        with Image.open(self.folder / "screen.ppm") as picture:
            return picture.convert("RGB")

    def plug_in_stick(self, image):
        file = {"driver": "file", "filename": str(image)}
        self._ask("blockdev-add", driver="raw", file=file, **{"node-name": image.stem})
        self._ask("device_add", driver="usb-storage", id=image.stem, drive=image.stem, bus="usb.0")

    def pull_out_stick(self, image):
        self._ask("device_del", id=image.stem)

    def _connect(self, name):
        deadline, link = time.monotonic() + 30, socket.socket(socket.AF_UNIX)
        while link.connect_ex(str(self.folder / name)):
            assert time.monotonic() < deadline and self.qemu.poll() is None, "QEMU did not start."
            time.sleep(0.1)
        return link

    def _ask(self, command, **arguments):
        print(
            json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True
        )
        while "event" in (reply := json.loads(self._monitor.readline())):
            pass
        assert "error" not in reply, reply

    def _try(self, script, seconds):
        """Its exit status and all that it printed, or None if it does not end in time."""
        mark, code = uuid.uuid4().hex, base64.b64encode(script.encode()).decode()
        self._shell.settimeout(600)  # A guest that is still booting reads nothing.
        # The empty $* keeps the line's own echo from matching. A quote would do that too, but a
        # booting guest may lose half of the line, and its shell would wait for the other quote.
        self._shell.sendall(
            f"\nstty -echo; echo {mark}$*; echo {code} | base64 -d >/tmp/script; "
            f"bash -e /tmp/script </dev/null 2>&1; echo {mark}$*=$?.\n".encode()
        )
        heard, deadline = "", time.monotonic() + seconds
        self._shell.settimeout(1)
        while not (f"{mark}=" in heard and heard.rstrip().endswith(".")):
            if time.monotonic() > deadline:
                return None
            try:
                heard += self._shell.recv(65536).decode(errors="replace").replace("\r", "")
            except TimeoutError:
                continue
        printed, status = heard.rpartition(f"{mark}\n")[2].split(f"{mark}=")
        return int(status.rstrip(".\n")), printed
