//go:build !windows

package instance

import "testing"

func TestASecondStartHandsOverItsLaunchersToken(t *testing.T) {
	t.Setenv("XDG_ACTIVATION_TOKEN", "leave")
	dir, got := t.TempDir(), make(chan [2]string, 1)
	requests := claimFirst(t, dir)
	go requests.Serve(func(file string) { got <- [2]string{file, requests.Token()} })
	Claim(dir, "2x2:0,0,u1")
	if request := <-got; request != [2]string{"2x2:0,0,u1", "leave"} {
		t.Errorf("the window got %q", request)
	}
}
