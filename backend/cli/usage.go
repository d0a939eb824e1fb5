package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"minesweeper/backend/internal/board"
	"minesweeper/backend/internal/i18n"
)

// A usageError is a mistake in the command line itself.
type usageError struct{ cause error }

func (e usageError) Error() string { return e.cause.Error() }

// anyNumber is the upper limit of a command that takes a list.
const anyNumber = -1

// arguments accepts from least to most arguments, where cobra's own validators
// would complain in English only.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError{i18n.New("cli.usage.tooFew", "usage", synopsis(cmd))}
		case len(args) > most && most != anyNumber:
			return usageError{i18n.New("cli.usage.tooMany", "argument", args[most], "usage", synopsis(cmd))}
		}
		return nil
	}
}

func synopsis(cmd *cobra.Command) string { return strings.TrimSuffix(cmd.UseLine(), " [flags]") }

func unknownCommand(root *cobra.Command, name string) error {
	if similar := root.SuggestionsFor(name); len(similar) > 0 && name != "" {
		return usageError{i18n.New("cli.usage.didYouMean", "name", name, "command", similar[0])}
	}
	return usageError{i18n.New("cli.usage.unknownCommand", "name", name)}
}

// explainFlagError replaces the English of pflag's errors.
func explainFlagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		err = i18n.New("cli.usage.unknownFlag", "flag", dashes+unknown.GetSpecifiedName())
	} else if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		err = i18n.New("cli.usage.needsValue", "flag", bare.GetFlag().Name)
	} else if syntax, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		err = i18n.New("cli.usage.unknownFlag", "flag", syntax.GetSpecifiedFlag())
	} else if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause, explained := errors.AsType[i18n.Message](err)
		if !explained {
			cause = i18n.New("cli.usage.notAllowed", "value", invalid.GetValue())
		}
		err = i18n.New("cli.usage.badValue", "flag", invalid.GetFlag().Name, "cause", cause)
	}
	return usageError{err}
}

// A parsedFlag is a flag whose text a function turns into a value.
type parsedFlag[T any] struct {
	value *T
	shape string // how help shows the value, such as "WxH"
	parse func(string) (T, error)
}

func parsed[T any](value *T, shape string, parse func(string) (T, error)) pflag.Value {
	return parsedFlag[T]{value, shape, parse}
}

func (f parsedFlag[T]) Type() string { return f.shape }

// String is empty because each flag's help names its default, in translation.
func (parsedFlag[T]) String() string { return "" }

func (f parsedFlag[T]) Set(text string) (err error) {
	*f.value, err = f.parse(text)
	return err
}

// choiceFlag gives cmd a flag that takes one of a few words.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, help string, choices ...T) {
	shape := strings.ReplaceAll(strings.Trim(fmt.Sprint(choices), "[]"), " ", "|")
	cmd.Flags().Var(parsed(value, shape, func(text string) (T, error) {
		return T(text), board.OneOf(T(text), choices...)
	}), name, help)
	offer(cmd, name, choices...)
}

// offer makes the shell complete a flag's value from choices, and not from files.
func offer[T ~string](cmd *cobra.Command, flag string, choices ...T) {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// valueFlag gives cmd a flag whose value the shell cannot complete.
func valueFlag[T any](cmd *cobra.Command, value *T, name, shape, help string, parse func(string) (T, error)) {
	cmd.Flags().Var(parsed(value, shape, parse), name, help)
	offer[string](cmd, name)
}

// alone returns a usage error if flag was given together with any of the others.
func alone(cmd *cobra.Command, flag string, others ...string) error {
	for _, other := range others {
		if cmd.Flags().Changed(flag) && cmd.Flags().Changed(other) {
			return usageError{i18n.New("cli.usage.conflict", "flag", flag, "other", other)}
		}
	}
	return nil
}
