// Package board holds the rules of a posted board, which waits for private tries, with no clock or I/O.
package board

import (
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The limits of challenges.
const (
	MostInServer, MostOfMember = 25, 3
	UsualHours, MostHours      = 24, 7 * 24
)

// EditGap is the least time between two edits of a card, in which its changes gather.
const EditGap = 10 * time.Second

// A Board is a challenge, or a card of a day's puzzle.
type Board struct {
	ID, Guild           ids.ID
	Puzzle, Description string
	Level               puzzles.Level
	// Closes is zero while a member's own board waits for them to win and post it.
	Closes time.Time

	// Day is set for a daily puzzle, and Morning for the card that is its morning post.
	Day     puzzles.Day
	Morning bool

	// Author and Opponent are zero, and AuthorName empty, once they are forgotten.
	Author, Opponent ids.ID
	AuthorName       string
	// Own says that the author drew it, and ForTwo that only they and the opponent may play.
	Own, ForTwo bool
	Hours       int

	// Changes counts those to its table.
	Changes int
	Card    Card
}

// A Card is how a board's message stands. It is stored as JSON.
type Card struct {
	Channel  ids.ID         `json:"channel"`
	Language words.Language `json:"language"`
	TextOnly bool           `json:"text_only,omitempty"`
	// Pictured says that the message is known to have its picture.
	Pictured bool `json:"pictured,omitempty"`
	// Message is zero until the card and its pings are out.
	Message ids.ID `json:"message,omitempty"`
	// Shown is the board's Changes as of Edited, and Closed says that it shows the ending.
	Shown  int       `json:"shown,omitempty"`
	Edited time.Time `json:"edited,omitzero"`
	Closed bool      `json:"closed,omitempty"`
}

// IsDraft reports that the board has not been posted.
func (b Board) IsDraft() bool { return b.Closes.IsZero() }

// IsClosed reports that no win counts any more, so that the solution may be shown.
func (b Board) IsClosed(now time.Time) bool { return !b.IsDraft() && !now.Before(b.Closes) }

// Admits reports whether a user may open a try.
func (b Board) Admits(user ids.ID, now time.Time) bool {
	return !b.ForTwo || user == b.Author || user == b.Opponent || b.IsClosed(now)
}

// NextEdit returns when the card is due to change, or the zero time if it never will again.
func (b Board) NextEdit(now time.Time) time.Time {
	switch {
	case b.Changes != b.Card.Shown, b.IsClosed(now) && !b.Card.Closed:
		if b.Card.Edited.IsZero() {
			return now
		}
		return b.Card.Edited.Add(EditGap)
	case b.Card.Closed:
		return time.Time{}
	}
	return b.Closes
}

// A Result is how a try went. One that is not won has no stars.
type Result struct {
	User  ids.ID
	Name  string
	Stars int
	// Took is the time from opening a daily puzzle, or zero for a win that format 3 stored.
	Took time.Duration
	// Moves are all that were made in a challenge, undone ones too.
	Moves int
}
