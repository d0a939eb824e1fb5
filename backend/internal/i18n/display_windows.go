package i18n

import "golang.org/x/sys/windows"

// displayLanguages asks Windows itself, since go-locale gives the regional format there.
func displayLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
