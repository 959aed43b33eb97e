package host

import (
	"context"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func (h *Host) teach(_ context.Context, r *chat.Request) (chat.Reply, error) {
	lang, puzzle := r.User.Language, r.Route.Arg("puzzle")
	m := h.Screens.lesson(lang, puzzle, false)
	if game, _ := h.Screens.games.Find(puzzle); game.Journey != nil {
		m.Buttons = chat.Rows{{play.StartButton(lang, game)}}
	}
	return chat.Reply{Message: m, Private: true}, nil
}

// teaching is the lesson of the coming round.
func (sc *Screens) teaching(n night.Night) chat.Message {
	lang := n.Settings.Language
	round, _ := n.Coming()
	game, isGame := sc.games.Find(round.Puzzle)
	if !round.FirstSteps || !isGame {
		m := sc.lesson(lang, round.Puzzle, round.Kind == night.Played)
		m.Add(chat.Small(lang.Say("Next: a practice round, for no points.")))
		return m
	}
	family := sc.puzzles.Family(game.Name)
	m := chat.Card(family.Colour,
		chat.Subheading("🌱 "+lang.Say("A new game: %s", game.Name)),
		chat.Text(lang.Say("The aim: %s. Tap **Play**, and learn it on a few tiny boards of your own.", game.Summary)),
		family.Files(game.Lesson(lang).Figure),
		chat.Small(lang.Say("No points yet. The next round comes in a minute.")),
	)
	m.Buttons = chat.Rows{{play.StartButton(lang, game), play.LessonButton(lang, game.Name)}}
	return m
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
