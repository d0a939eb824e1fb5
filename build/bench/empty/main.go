// Command empty opens a Wails window with one coloured page and nothing else:
// the floor that the game's start-up time and memory are measured against.
package main

import (
	"context"
	"log"
	"testing/fstest"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// The page answers a click by itself, which shows the least that a click can take.
const page = `<!doctype html>
<body style="background: linear-gradient(teal, navy); height: 90vh">
<div style="position: fixed; inset: calc(50% - 16px)"></div>
<script>
  let hue = 0;
  onmouseup = () => (document.querySelector("div").style.background = "hsl(" + (hue += 97) + " 90% 60%)");
</script>`

func main() {
	err := wails.Run(&options.App{
		Title:  "Empty",
		Width:  800,
		Height: 620,
		// Like the game, it shows its window once the page is ready.
		StartHidden: true,
		OnDomReady:  func(ctx context.Context) { runtime.WindowShow(ctx) },
		AssetServer: &assetserver.Options{Assets: fstest.MapFS{"index.html": {Data: []byte(page)}}},
	})
	if err != nil {
		log.Fatal(err)
	}
}
