#!/usr/bin/env bash
# Unpacks Godot 4, its release template, raylib and a software OpenGL driver from Debian's unstable
# suite into PREFIX/root, and writes the launchers run, godot and run-game beside that. The system's
# own packages are left alone, and root is not needed.
set -euo pipefail
prefix=${1:?usage: unstable.sh PREFIX}

state=$(mktemp -d)
trap 'rm -rf "$state"' EXIT
mkdir -p "$state"/{lists/partial,cache/archives/partial,parts} "$prefix/root"
touch "$state/status"
mirror=$(awk '/^URIs:/ { print $2; exit }' /etc/apt/sources.list.d/debian.sources)
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
echo "deb [signed-by=$keyring] $mirror sid main" >"$state/sources.list"

unstable_apt() {
  apt-get -qq -o APT::Sandbox::User="$(id -un)" \
    -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts="$state/parts" \
    -o Dir::State::lists="$state/lists" -o Dir::State::status="$state/status" \
    -o Dir::Cache="$state/cache" "$@"
}
unstable_apt update
unstable_apt install -y --download-only --no-install-recommends \
  godot godot-template-release libraylib-dev libgl1 libegl1 libglx-mesa0 libgl1-mesa-dri
for package in "$state"/cache/archives/*.deb; do
  dpkg-deb --extract "$package" "$prefix/root"
done

# These need a newer glibc than the system's, so a program starts through their own loader.
cat >"$prefix/run" <<'LAUNCHER'
#!/bin/sh
lib=$(dirname "$0")/root/usr/lib/x86_64-linux-gnu
export LIBGL_DRIVERS_PATH="$lib/dri"
exec "${LOADER:-$lib/ld-linux-x86-64.so.2}" --library-path "$lib:$lib/pulseaudio" "$@"
LAUNCHER

cat >"$prefix/godot" <<'LAUNCHER'
#!/bin/sh
here=$(dirname "$0")
exec "$here/run" "$here/root/usr/bin/godot" "$@"
LAUNCHER

# An exported game finds its data by the name of the running file, which is then the loader, so a
# copy of that takes the game's name with another extension.
cat >"$prefix/run-game" <<'LAUNCHER'
#!/bin/sh
set -e
here=$(dirname "$0")
export LOADER="${1%.*}.loader"
cp "$here/root/usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2" "$LOADER"
exec "$here/run" "$@"
LAUNCHER
chmod +x "$prefix/run" "$prefix/godot" "$prefix/run-game"
