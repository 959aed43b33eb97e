package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/words"
)

// answer gives the winnable board of n beads.
func (m mancalaCommand) answer(r *chat.Request, n int64) (chat.Message, error) {
	if err := mancala.CheckBeads(n); err != nil {
		return chat.Message{}, mancalaWithCommand(err, "beads:")
	}
	board, lang := mancalaWinnable(r, n, chat.MaxContent-mancalaRoomForWords), r.PublicLanguage
	return chat.Message{
		Content: board.code + "\n" + lang.Say("The one board of **%s** that can be won.", mancala.BeadCount(n)) +
			board.note + mancalaMoves(n, lang),
		Files:   append(m.Files(mancala.Picture(n, lang)), board.files...),
		Buttons: m.buttons(r, n, mancalaInPlace),
	}, nil
}

// check says whether a typed board can be won.
func (m mancalaCommand) check(r *chat.Request) (chat.Message, error) {
	cups, err := mancala.ReadBoard(r.Options.Text("board"))
	if err != nil {
		return chat.Message{}, mancalaWithCommand(err, "board:")
	}
	board, n, lang := cups.Trimmed(), cups.Beads(), r.PublicLanguage
	flaw, flawed := board.Flaw()
	// A verdict may have to hold two boards, and why the first is lost.
	room := chat.MaxContent - mancalaRoomForWords
	if flawed {
		room = (room - mancalaRoomForWords) / 2
	}
	typed := mancalaBoardText{code: markdown.Inline(board.String())}
	if len(typed.code) > room {
		typed = mancalaAttached(r, board.Outline(), "board.txt", board.String)
	}
	if !flawed {
		return chat.Message{
			Content: words.Count(n, "%[2]s **can be won**, in %[1]d move.", "%[2]s **can be won**, in %[1]d moves.",
				typed.code).In(lang) + typed.note + mancalaMoves(n, lang),
			Files:   append(m.Files(mancala.Picture(n, lang)), typed.files...),
			Buttons: m.buttons(r, n, mancalaInPlace),
		}, nil
	}
	other := mancalaWinnable(r, n, room)
	content := lang.Say("%s **can't be won**: %s.", typed.code, flaw.Reason()) + typed.note + "\n" +
		lang.Say("The winnable board of %s is\n%s.", mancala.BeadCount(n), other.code) + other.note
	if cups.WinsBackwards() {
		content += "\n" + mancala.BackwardsNote().In(lang)
	}
	return chat.Message{
		Content: content, Files: slices.Concat(m.Files(mancala.Comparison(board, flaw, lang)), typed.files,
			other.files),
	}, nil
}

func mancalaList(r *chat.Request, from, to int64) (chat.Message, error) {
	span, err := mancala.NewSpan(from, to)
	if err != nil {
		return chat.Message{}, mancalaWithCommand(err, "beads:")
	}
	if span.Head(chat.MaxContent-len(markdown.Block(""))).To == to {
		return chat.Message{Content: markdown.Block(span.Wrapped())}, nil
	}
	lang, head := r.PublicLanguage, span.Head(chat.MaxContent-mancalaRoomForWords)
	var message chat.Message
	if r.CanAttach() {
		message.Content = lang.Say("The winnable boards of %d to %d beads are in the attached file, a line each.",
			from, to)
		message.Files = mancalaTextFile(fmt.Sprintf("mancala-%d-to-%d.txt", from, to), span.String)
		// A few boards are enough to show what is in the file.
		head.To = min(head.To, from+4)
	} else {
		message.Content = lang.Say("The winnable boards of %d to %d beads don't fit a message, "+
			"and I need the Attach Files permission here to send them whole.", from, to)
	}
	if head.Boards() > 0 {
		message.Content += " " + lang.Say("They begin:") + "\n" + markdown.Block(head.Wrapped())
	}
	return message, nil
}

// mancalaMoves is a line with the winning moves, while they are short.
func mancalaMoves(n int64, lang words.Language) string {
	if n > mancala.MaxPlayable {
		return ""
	}
	moves, _ := mancala.Winnable(n).Play()
	return "\n" + lang.Say("To win, sow %s.", mancala.CupList(moves))
}

// mancalaWithCommand turns a mistake's example into a whole command.
func mancalaWithCommand(err error, option string) error {
	if mistake, ok := errors.AsType[*puzzles.Mistake](err); ok {
		return mistake.Like("/mancala " + option + strings.Replace(mistake.Example, " to ", " to:", 1))
	}
	return err
}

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
		note: " " + r.PublicLanguage.Say("Those are the first and last twenty of its **%d cups**.", outline.Cups) +
			" " + whole.In(r.PublicLanguage),
	}
}

func mancalaTextFile(name string, text func() string) []chat.File {
	return []chat.File{{Name: name, Make: func(context.Context) ([]byte, error) { return []byte(text() + "\n"), nil }}}
}
