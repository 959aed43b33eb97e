// Package ids has the one type of id that the bot's parts share.
package ids

import (
	"database/sql/driver"
	"strconv"
	"strings"
	"time"
)

// An ID is one of Discord's, or a number that names a night. The zero ID is none.
type ID int64

const discordEpoch = 1420070400000

// Parse reads a decimal id, and gives the zero ID for anything else.
func Parse(text string) ID {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return ID(n)
}

// Time is when Discord made the id, by Discord's clock.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id)>>22 + discordEpoch) }

func (id ID) String() string { return strconv.FormatInt(int64(id), 10) }

// MarshalText writes the id as a string, as Discord's JSON has it.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalJSON also takes a number, which is what format 12 stored.
func (id *ID) UnmarshalJSON(text []byte) error {
	*id = Parse(strings.Trim(string(text), `"`))
	return nil
}

// Value is the id as a database holds it.
func (id ID) Value() (driver.Value, error) { return int64(id), nil }

// Short writes the id for a button, in which room is scarce.
func (id ID) Short() string { return strconv.FormatInt(int64(id), 36) }

// ParseShort reads what Short wrote.
func ParseShort(text string) ID {
	n, _ := strconv.ParseInt(text, 36, 64)
	return ID(n)
}

// A Shard is the part of Discord that one process serves.
type Shard struct{ ID, Count int }

// Serves reports whether a server belongs to the shard.
func (s Shard) Serves(guild ID) bool { return int(int64(guild)>>22%int64(s.Count)) == s.ID }
