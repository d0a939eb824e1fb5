package cli

import "github.com/spf13/cobra"

// reviewCommands returns review.
func reviewCommands(*session) []*cobra.Command { return nil }
