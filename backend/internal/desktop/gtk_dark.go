//go:build linux && (desktop || dev) && !bindings

package desktop

/*
#include <gtk/gtk.h>
#include <stdbool.h>

static void prefer_dark(bool dark) {
	const char *property = "gtk-application-prefer-dark-theme";
	static bool before;
	if (dark == before) return; // any change has GTK read its whole theme again
	before = dark;
	if (dark) g_object_set(gtk_settings_get_default(), property, TRUE, NULL);
	else gtk_settings_reset_property(gtk_settings_get_default(), property);
}
*/
import "C"

import "github.com/godbus/dbus/v5"

// Who wants GTK to be dark. They belong to GTK's thread.
var gameIsDark, desktopIsDark bool

// PreferDarkGTK darkens the menu and the file dialogs, or leaves them to the desktop.
func PreferDarkGTK(dark bool) { shade(&gameIsDark, dark) }

func shade(whose *bool, dark bool) {
	tellGTK(func() {
		*whose = dark
		C.prefer_dark(C.bool(gameIsDark || desktopIsDark))
	})
}

// The desktop portal's setting for the dark style.
const (
	portalSettings = "org.freedesktop.portal.Settings"
	appearance     = "org.freedesktop.appearance"
	colourScheme   = "color-scheme"
	darkScheme     = 1
)

// followDarkStyle passes the desktop's dark style on to GTK 3, which knows nothing of
// it. WebKit takes the page's prefers-color-scheme from GTK. With no portal
// there is no such style, and GTK's own theme decides.
func followDarkStyle(bus *dbus.Conn) {
	defer bus.Close()
	if bus.Auth(nil) != nil || bus.Hello() != nil {
		return
	}
	changes := make(chan *dbus.Signal, 1)
	bus.Signal(changes)
	_ = bus.AddMatchSignal(dbus.WithMatchInterface(portalSettings), dbus.WithMatchArg(0, appearance), dbus.WithMatchArg(1, colourScheme))
	portal := bus.Object("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop")
	for connected := true; connected; _, connected = <-changes {
		var scheme uint32
		if portal.Call(portalSettings+".Read", 0, appearance, colourScheme).Store(&scheme) == nil {
			shade(&desktopIsDark, scheme == darkScheme)
		}
	}
}
