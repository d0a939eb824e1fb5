#!/bin/sh
# Prints the licence of everything that is compiled into the game, on any system.
set -eu

# Each lists a package a line, as NAME|VERSION|FOLDER.
go_modules() {
	echo "Go|$(go env GOVERSION)|$(go env GOROOT)"
	for system in linux windows darwin; do
		CGO_ENABLED=1 GOOS=$system go list -deps -tags desktop,production,webkit2_41 \
			-f '{{with .Module}}{{if not .Main}}{{.Path}}|{{.Version}}|{{.Dir}}{{end}}{{end}}' .
	done
}

npm_packages() {
	node -e '
		const { packages } = require("./frontend/package-lock.json");
		for (const [path, { version, dev, devOptional }] of Object.entries(packages)) {
			if (path && !dev && !devOptional)
				console.log([path.split("node_modules/").pop(), version, "frontend/" + path].join("|"));
		}'
}

licence_in() {
	find "$1/" -maxdepth 1 -type f ! -name '*.go' \
		\( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) | sort |
		while read -r file; do cat "$file"; done
}

modules=$(go_modules)
packages=$(npm_packages)
echo "Minesweeper includes the following software, each under its own licence."
printf '%s\n' "$modules" "$packages" | sort -u | while IFS='|' read -r name version folder; do
	text=$(licence_in "$folder")
	# Some systems keep Go's licence one folder above its root.
	[ -n "$text" ] || [ "$name" != Go ] || text=$(licence_in "$folder/..")
	if [ -z "$text" ]; then
		echo "notices: found no licence for $name in $folder" >&2
		exit 1
	fi
	printf '\n\n======== %s %s ========\n\n%s\n' "$name" "$version" "$text"
done
