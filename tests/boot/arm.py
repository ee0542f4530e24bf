"""The same Debian for arm64. None of it can run here, so it finishes making itself in the guest."""

import lzma
import re
import shutil

from companion.kiosk.install import PACKAGES
from tests.boot.image import ADD_THE_USER, BASE, FROM_SOURCE, SOURCES, Root, run

PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}
MODULES = ("virtio_pci", "virtio_blk", "virtio_console", "crc32c_generic", "ext4")
INIT = """\
#!/busybox sh
/busybox mkdir /new /dev
/busybox mount -t devtmpfs dev /dev
for module in /*.ko; do /busybox insmod $module; done
until /busybox mount -t ext4 /dev/vda /new; do /busybox sleep 1; done
/busybox mount --move /dev /new/dev
[ -d /new/debootstrap ] && exec /busybox switch_root /new /finish
exec /busybox switch_root /new /sbin/init
"""
FINISH = f"""\
#!/bin/sh
set -e
export PATH=/usr/sbin:/usr/bin:/sbin:/bin
/debootstrap/debootstrap --second-stage
echo '{SOURCES}' >/etc/apt/sources.list
{ADD_THE_USER}
systemctl enable test-shell.service
exec /sbin/init
"""


class ArmRoot(Root):
    machine = "aarch64"

    def build(self):
        if not (self.folder / "boot/initrd.img-own").exists():
            foreign = ("--foreign", "--arch=arm64", "--variant=minbase", f"--include={BASE}")
            run("debootstrap", *foreign, self.suite, self.folder)
            self.offer_packages(self._download("packages", *PACKAGES.split()))
            self._add_the_kernel()
        self.fetch_wheels(PYTHONS[self.suite], FROM_SOURCE - {"adafruit-lgpio"})
        self.furnish()
        self.write("finish", FINISH, 0o755)

    def _download(self, name, *packages):
        """With this machine's apt, from where debootstrap got the rest."""
        apt = Root(self.suite, self.folder.with_name(name))
        first = (self.folder / "debootstrap/deburis").read_text().partition("/pool/")[0]
        mirror = first.split()[-1]
        apt.write("sources.list", f"deb [trusted=yes] {mirror} {self.suite} main\n")
        apt.write("status", "")
        for part in ("lists/partial", "archives/partial"):
            (apt.folder / part).mkdir(parents=True, exist_ok=True)
        settings = {
            "APT::Architecture": "arm64",
            "APT::Architectures": "arm64",
            "Dir::Etc::SourceList": apt.folder / "sources.list",
            "Dir::Etc::SourceParts": apt.folder / "none",
            "Dir::State": apt.folder,
            "Dir::State::Status": apt.folder / "status",
            "Dir::Cache": apt.folder,
        }
        get = ("apt-get", *(f"-o{key}={value}" for key, value in settings.items()))
        run(*get, "update")
        run(*get, "install", "-y", "--download-only", "--no-install-recommends", *packages)
        return apt.folder / "archives"

    def _add_the_kernel(self):
        archives = self._download("kernel", "linux-image-arm64", "busybox-static")
        shutil.rmtree(unpacked := archives.with_name("unpacked"), ignore_errors=True)
        for package in (*archives.glob("linux-*.deb"), *archives.glob("busybox-static*.deb")):
            run("dpkg-deb", "-x", package, unpacked)
        modules = next(unpacked.glob("**/lib/modules/*"))
        shutil.copytree(modules, self.folder / "usr/lib/modules" / modules.name)
        shutil.copytree(unpacked / "boot", self.folder / "boot", dirs_exist_ok=True)
        run("depmod", "-b", self.folder, modules.name)

        shutil.rmtree(initrd := archives.with_name("initrd"), ignore_errors=True)
        Root(self.suite, initrd).write("init", INIT, 0o755)
        shutil.copy(next(unpacked.glob("**/bin/busybox")), initrd)
        needs = run("modprobe", "-d", self.folder, "-S", modules.name, "-aD", *MODULES)
        for number, path in enumerate(dict.fromkeys(re.findall(r"insmod (\S+)", needs))):
            with (lzma.open if path.endswith(".xz") else open)(path, "rb") as module:
                (initrd / f"{number:02}.ko").write_bytes(module.read())
        target = self.folder / "boot/initrd.img-own"
        run("sh", "-c", 'cd "$0" && ls | cpio -o -H newc >"$1"', initrd, target)
