package host

import (
	"context"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func (h *Host) teach(_ context.Context, r *chat.Request) (chat.Reply, error) {
	return chat.Reply{Message: h.Screens.lesson(r.User.Language, r.Route.Arg("puzzle"), false), Private: true}, nil
}

// lesson teaches a puzzle's questions, or its game if it is played or has only that.
func (sc *Screens) lesson(lang words.Language, puzzle string, played bool) chat.Message {
	lesson := puzzles.Lesson{Text: lang.Say("That puzzle has been retired.")}
	kind, isKind := sc.Kinds.Find(puzzle)
	switch game, isGame := sc.games.Find(puzzle); {
	case isGame && (played || !isKind):
		lesson = game.Lesson(lang)
	case isKind:
		lesson = kind.Lesson(lang)
	}
	return play.Lesson(sc.puzzles, puzzle, lesson, lang)
}
