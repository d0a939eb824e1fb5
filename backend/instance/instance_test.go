package instance

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func claimFirst(t *testing.T, dir string) *Requests {
	t.Helper()
	requests, first := Claim(dir, "")
	if !first || requests.listener == nil {
		t.Fatalf("%s was not claimed", dir)
	}
	t.Cleanup(requests.Close)
	return requests
}

func TestASecondStartHandsOverAFullPathOrAGameID(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("棋盘.txt", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	full, _ := filepath.Abs("棋盘.txt")
	for _, dir := range []string{"data", strings.Repeat("long", 40)} {
		opened := make(chan string, 1)
		go claimFirst(t, dir).Serve(func(file string) { opened <- file })
		for file, want := range map[string]string{"棋盘.txt": full, "2x2:0,0,u1": "2x2:0,0,u1", "": ""} {
			if _, first := Claim(dir, file); first || len(opened) != 1 {
				t.Fatalf("%q was not read before Claim returned", file)
			}
			if got := <-opened; got != want {
				t.Errorf("the window got %q, want %q", got, want)
			}
		}
	}
}

func TestAClosedOrKilledWindowHoldsNoClaim(t *testing.T) {
	dir := t.TempDir()
	claimFirst(t, dir).Close()
	killed := claimFirst(t, dir)
	killed.listener.(*net.UnixListener).SetUnlinkOnClose(false)
	killed.Close()
	claimFirst(t, dir)
}
