package cli

import "github.com/spf13/cobra"

// historyCommands returns stats, import and export.
func historyCommands(*session) []*cobra.Command { return nil }
