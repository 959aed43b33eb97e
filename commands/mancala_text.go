package commands

import (
	"context"
	"fmt"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/words"
)

// mancalaRoomForWords is the room that a reply keeps for its sentences.
const mancalaRoomForWords = 300

// mancalaBoardText is a board as a message holds it: whole, or else its two ends.
type mancalaBoardText struct {
	code string
	// note is what is said, with a space before it, of where the rest is.
	note  string
	files []chat.File
}

// mancalaWinnable shows the winnable board of n beads, whole if it fits the room.
func mancalaWinnable(r *chat.Request, n int64, room int) mancalaBoardText {
	whole := func() string { return mancala.Winnable(n).String() }
	size := mancala.TextSize(n)
	if size <= room {
		return mancalaBoardText{code: markdown.Inline(whole())}
	}
	outline := mancala.OutlineOf(n)
	if size > mancala.MaxText {
		return mancalaOutlined(r, outline, words.Say("The whole is over 5 MB."))
	}
	return mancalaAttached(r, outline, fmt.Sprintf("mancala-%d.txt", n), whole)
}

func mancalaAttached(r *chat.Request, outline mancala.Outline, name string, whole func() string) mancalaBoardText {
	if !r.CanAttach() {
		return mancalaOutlined(r, outline, words.Say("I need the Attach Files permission here to send the whole."))
	}
	shown := mancalaOutlined(r, outline, words.Say("The whole is attached."))
	shown.files = mancalaTextFile(name, whole)
	return shown
}

func mancalaOutlined(r *chat.Request, outline mancala.Outline, whole words.Phrase) mancalaBoardText {
	return mancalaBoardText{
		code: markdown.Inline(outline.String()),
		note: " " + r.PublicLanguage.Say("Those are the first and last twenty of its **%d cups**.", outline.Cups) + " " + whole.In(r.PublicLanguage),
	}
}

func mancalaTextFile(name string, text func() string) []chat.File {
	return []chat.File{{Name: name, Make: func(context.Context) ([]byte, error) { return []byte(text() + "\n"), nil }}}
}
