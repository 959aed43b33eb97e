package play

import (
	"context"
	"slices"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Games lists the games as they are offered, those that take most thought first.
func Games(ps catalog.Puzzles) puzzles.Games {
	var first puzzles.Games
	rest := ps.Kinds().Games()
	for _, name := range []string{"hunt", "glide", "relay", "deduce"} {
		if i := slices.Index(rest.Names(), name); i >= 0 {
			first = append(first, rest[i])
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return append(first, rest...)
}

// LessonButton shows a game's lesson, in private, to whoever presses it.
func LessonButton(lang words.Language, game string) chat.Button {
	return routeLesson.To(game).Button(lang.Say("How to play"))
}

// Lesson teaches a puzzle or a game in one screen, with its animation.
func Lesson(ps catalog.Puzzles, name string, lesson puzzles.Lesson, lang words.Language) chat.Message {
	family := ps.Family(name)
	return chat.Card(family.Colour,
		chat.Subheading("📖 "+lang.Say("How to play %s", name)),
		chat.Text(lesson.Text),
		family.Files(lesson.Figure),
	)
}

func (g games) lesson(_ context.Context, req *chat.Request) (chat.Reply, error) {
	game, err := find(g.list, req.Route.Arg("game"))
	if err != nil {
		return chat.Reply{}, err
	}
	lang := req.User.Language
	m := Lesson(g.puzzles, game.Name, game.Lesson(lang), lang)
	m.Add(chat.Small(lang.Say("⭐ a win · ⭐⭐ with no hint · ⭐⭐⭐ with no hint and in par, " +
		"the fewest moves that win. Undo is free.")))
	return chat.Reply{Message: m, Private: true}, nil
}
