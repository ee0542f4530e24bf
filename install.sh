#!/bin/sh
# Makes a fresh Raspberry Pi OS Lite boot into Ringtable. Run it again after a failure.
set -eu
cd "$(dirname "$0")"

wants() {
  [ -t 0 ] || return 1
  printf '\n%s [y/N] ' "$1"
  read -r answer || return 1
  case $answer in [yYoO]*) ;; *) return 1 ;; esac
}

[ $# = 0 ] || { echo "Usage: sh install.sh" >&2; exit 2; }
trap '[ $? = 0 ] || echo "Ringtable is not fully installed. Mend what is reported above, and run this again." >&2' EXIT

as_root=
if [ "$(id -u)" != 0 ]; then
  sudo -v
  as_root=sudo
  # The install outlasts sudo's memory of the password.
  while sleep 50 && kill -0 $$ 2>/dev/null; do sudo -n -v || break; done >/dev/null 2>&1 &
fi

echo "Installing Ringtable. This takes several minutes."
sh .ci/system-packages
$as_root dpkg --configure -a  # An earlier try may have been cut short.
$as_root python3 -B -m companion.kiosk

if wants "Add a voice that says turns and answers? It takes about 400 MB."; then
  $as_root env RINGTABLE_HOME=/var/lib/ringtable /opt/ringtable/bin/ringtable voice install ||
    echo "Ringtable works without it. docs/hardware.md says how to add it later." >&2
fi
if wants "Restart into Ringtable now?"; then
  $as_root reboot
fi
