package chat

import (
	"strconv"
	"strings"

	"puzzlebot/internal/ids"
	"puzzlebot/words"
)

// An Option is one named value. Whatever its type on Discord it is kept as
// text, because autocomplete sends half-typed numbers.
type Option struct {
	Name, Value string
	Focused     bool
	Attachment  *Attachment
	Role        *Role
	User        *Member
	Channel     *PickedChannel
}

// A Member is a user whom someone picked.
type Member struct {
	ID ids.ID
	// Name is theirs to choose: escape it.
	Name string
	Bot  bool
	// InServer is false for a user who was picked by id, from outside.
	InServer bool
}

// A PickedChannel is one that a user picked.
type PickedChannel struct {
	ID ids.ID
	// Permissions are that user's there, and BotPermissions the bot's.
	Permissions, BotPermissions Permissions
}

// Options are the values that a user gave.
type Options []Option

// Get returns the named option, or the zero Option if it was not given.
func (opts Options) Get(name string) Option {
	for _, o := range opts {
		if o.Name == name {
			return o
		}
	}
	return Option{}
}

// Has reports whether the option was given.
func (opts Options) Has(name string) bool { return opts.Get(name).Name != "" }

// Text returns the option's text, or "".
func (opts Options) Text(name string) string { return opts.Get(name).Value }

// Int returns the option as an integer, or else the fallback.
func (opts Options) Int(name string, fallback int64) int64 {
	if n, err := strconv.ParseInt(opts.Text(name), 10, 64); err == nil {
		return n
	}
	return fallback
}

// Bool returns the option as true or false, or else the fallback.
func (opts Options) Bool(name string, fallback bool) bool {
	if b, err := strconv.ParseBool(opts.Text(name)); err == nil {
		return b
	}
	return fallback
}

// Focused returns the option that the user is typing in.
func (opts Options) Focused() Option {
	for _, o := range opts {
		if o.Focused {
			return o
		}
	}
	return Option{}
}

// HasWords reports whether every typed word is in a name, so that "fri 8 jan"
// finds Friday 8 January.
func HasWords(name, typed string) bool {
	name = " " + strings.ToLower(name) + " "
	for word := range strings.FieldsSeq(strings.ToLower(words.Digits(typed))) {
		// A number must be whole, or "8" would find the 18th.
		if _, err := strconv.Atoi(word); err == nil {
			word = " " + word + " "
		}
		if !strings.Contains(name, word) {
			return false
		}
	}
	return true
}
