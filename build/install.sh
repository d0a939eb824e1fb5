#!/bin/sh
# Copies the built game into PREFIX, or takes it out again. The player's data is never touched.
#
#   build/install.sh install|uninstall PREFIX
#
# It expects VERSION and BINARY from the Makefile. With DESTDIR set, the files go below that
# folder instead, for a package.
set -eu
umask 022

action=$1
prefix=$2
root=${DESTDIR:-}$prefix
share=$root/share

# place SOURCE TARGET [MODE] is the one step that differs between installing and uninstalling.
place() {
	if [ "$action" = uninstall ]; then
		rm -f "$2"
	else
		mkdir -p "$(dirname "$2")"
		install -m "${3:-644}" "$1" "$2"
	fi
}

generate_files() {
	"$BINARY" --lang en man "$made/man"
	gzip -9n "$made"/man/*
	for shell in bash zsh fish; do "$BINARY" completion $shell >"$made/$shell"; done
	build/notices.sh >"$made/notices"
	released=$(git log -1 --format=%cs 2>/dev/null || date +%F)
	sed "s/@VERSION@/$VERSION/; s/@DATE@/$released/" build/linux/minesweeper.metainfo.xml >"$made/metainfo"
	# A launcher's PATH may lack PREFIX/bin, so the entry names the binary in full.
	EXEC="Exec=\"$prefix/bin/minesweeper\" %f" \
		awk '/^Exec=/ { $0 = ENVIRON["EXEC"] } 1' build/linux/minesweeper.desktop >"$made/desktop"
}

place_manual() {
	if [ "$action" = uninstall ]; then
		rm -f "$share"/man/man?/minesweeper.?.gz "$share"/man/man?/minesweeper-*.?.gz
		return
	fi
	for page in "$made"/man/*; do
		name=$(basename "$page" .gz)
		place "$page" "$share/man/man${name##*.}/$name.gz"
	done
}

place_commands() {
	place_manual
	place "$made/bash" "$share/bash-completion/completions/minesweeper"
	place "$made/zsh" "$share/zsh/site-functions/_minesweeper"
	place "$made/fish" "$share/fish/vendor_completions.d/minesweeper.fish"
	place LICENSE "$share/doc/minesweeper/copyright"
	place "$made/notices" "$share/doc/minesweeper/THIRD-PARTY-NOTICES.txt"
}

place_linux_app() {
	place "$BINARY" "$root/bin/minesweeper" 755
	place "$made/desktop" "$share/applications/minesweeper.desktop"
	place "$made/metainfo" "$share/metainfo/local.minesweeper.Minesweeper.metainfo.xml"
	place build/linux/minesweeper.mime.xml "$share/mime/packages/minesweeper.xml"
	place build/appicon.svg "$share/icons/hicolor/scalable/apps/minesweeper.svg"
	for icon in build/icons/*.png; do
		size=$(basename "$icon" .png)
		place "$icon" "$share/icons/hicolor/${size}x$size/apps/minesweeper.png"
	done
	# A package manager refreshes these caches itself.
	[ -z "${DESTDIR:-}" ] || return 0
	refresh update-mime-database "$share/mime"
	refresh update-desktop-database "$share/applications"
	[ ! -d "$share/icons/hicolor" ] || touch "$share/icons/hicolor"
}

refresh() {
	if command -v "$1" >/dev/null && [ -d "$2" ]; then "$1" "$2"; fi
}

place_macos_app() {
	app=${DESTDIR:-}/Applications/Minesweeper.app
	rm -rf "$app" "$root/bin/minesweeper"
	[ "$action" = install ] || return 0
	ditto build/bin/*.app "$app"
	mkdir -p "$root/bin"
	ln -s /Applications/Minesweeper.app/Contents/MacOS/minesweeper "$root/bin/minesweeper"
}

made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT
[ "$action" = uninstall ] || generate_files
if [ "$(uname -s)" = Darwin ]; then place_macos_app; else place_linux_app; fi
place_commands
