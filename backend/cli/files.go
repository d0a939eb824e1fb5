package cli

import "github.com/spf13/cobra"

// fileCommands returns inspect and convert.
func fileCommands(*session) []*cobra.Command { return nil }
