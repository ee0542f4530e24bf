#!/bin/sh
# Makes a fresh Raspberry Pi OS Lite boot into Ringtable. Run it again after a failure, or to update.
set -eu
cd "$(dirname "$0")"

step() {
  printf '\n[%s/3] %s\n' "$1" "$2"
}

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

step 1 "The system's packages"
sh .ci/system-packages make
step 2 "The installer. This takes a few minutes"
make -s .venv/runnable
step 3 "Ringtable and its service. This takes a few more"
$as_root .venv/bin/ringtable kiosk install --yes

if wants "Add a voice that says turns and answers? It takes about 400 MB."; then
  $as_root env RINGTABLE_HOME=/var/lib/ringtable /opt/ringtable/bin/ringtable voice install ||
    echo "Ringtable works without it. docs/hardware.md says how to add it later." >&2
fi
if wants "Restart into Ringtable now?"; then
  $as_root reboot
fi
