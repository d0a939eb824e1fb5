#!/bin/sh
# Packs a release into build/dist. It expects VERSION, and a finished `wails build` for this system.
#
#   build/dist.sh linux|windows|macos|terminal...
set -eu
umask 022

dist=build/dist
name=minesweeper-$VERSION
notices=$dist/THIRD-PARTY-NOTICES.txt
ldflags="-X minesweeper/backend/cli.version=$VERSION"

wails_build() {
	go tool wails build -m -nosyncgomod -s -skipbindings -trimpath -ldflags "$ldflags" "$@"
}

# terminal_build SYSTEM ARCH OUTPUT leaves out Wails' build tags, and so the window and WebKit.
terminal_build() {
	CGO_ENABLED=0 GOOS=$1 GOARCH=$2 go build -trimpath -ldflags "-s -w $ldflags" -o "$3" .
}

# tarball NAME BINARY
tarball() {
	mkdir -p "build/bin/$1"
	cp "$2" "build/bin/$1/minesweeper"
	cp LICENSE "$notices" "build/bin/$1"
	tar -czf "$dist/$1.tar.gz" -C build/bin "$1"
	rm -r "build/bin/${1:?}"
}

pack_linux() {
	ARCH=$(go env GOARCH)
	GLIBC=$(grep -ao 'GLIBC_2\.[0-9.]*' build/bin/minesweeper | cut -d_ -f2 | sort -V | tail -n 1)
	export ARCH GLIBC
	tarball "$name-linux-$ARCH" build/bin/minesweeper
	rm -rf build/bin/root
	DESTDIR=build/bin/root build/install.sh install /usr
	build/tools/nfpm package -f build/linux/nfpm.yaml -p rpm -t $dist
	# Debian's zsh looks in a folder of its own.
	mv build/bin/root/usr/share/zsh/site-functions build/bin/root/usr/share/zsh/vendor-completions
	build/tools/nfpm package -f build/linux/nfpm.yaml -p deb -t $dist
	rm -r build/bin/root
}

pack_windows() {
	wails_build -platform windows/amd64 -o minesweeper.exe
	terminal_build windows amd64 build/bin/minesweeper-cli.exe
	cp build/bin/minesweeper.exe "$dist/$name-windows-amd64.exe"
	cp build/bin/minesweeper-cli.exe "$dist/$name-terminal-windows-amd64.exe"
	makensis -V2 -INPUTCHARSET UTF8 "-DVERSION=$VERSION" build/windows/installer.nsi
}

pack_macos() {
	wails_build -platform darwin/universal
	app=$(echo build/bin/*.app)
	cp LICENSE "$notices" "$app/Contents/Resources"
	# Apple silicon runs only signed code; an ad hoc signature needs no certificate.
	codesign --force --sign - "$app"
	ditto -c -k --keepParent "$app" "$dist/$name-macos-universal.zip"
}

pack_terminal() {
	for target in "linux-$(go env GOARCH)" darwin-arm64 darwin-amd64; do
		terminal_build "${target%-*}" "${target#*-}" build/bin/terminal
		tarball "$name-terminal-$target" build/bin/terminal
	done
	rm build/bin/terminal
}

write_sums() {
	sum="shasum -a 256"
	if command -v sha256sum >/dev/null; then sum=sha256sum; fi
	(cd $dist && $sum -- *) >build/bin/SHA256SUMS
	mv build/bin/SHA256SUMS $dist
}

rm -rf $dist
mkdir -p $dist
build/notices.sh >"$notices"
for part; do
	echo "Packing: $part"
	"pack_$part"
done
write_sums
ls -l $dist
