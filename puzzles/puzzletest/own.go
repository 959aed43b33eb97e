package puzzletest

import (
	"errors"
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Own fuzzes a game's reader. Whatever it takes must read back as the same board, in every
// language and however a phone has typed it. Whatever it refuses must be a Mistake with an example.
func Own(f *testing.F, game puzzles.Game) {
	f.Add("no board")
	for _, step := range game.Journey[:15] {
		start, _ := game.Open(step.Description)
		f.Add(start.Board(words.English))
	}
	f.Fuzz(func(t *testing.T, text string) {
		description, err := game.Read(text, 1)
		if wrong, ok := errors.AsType[*puzzles.Mistake](err); ok {
			description, err = game.Read(wrong.Example, 1)
		}
		if err != nil {
			t.Fatal(err)
		}
		start, err := game.Open(description)
		if err != nil {
			t.Fatal(err)
		}
		for _, lang := range words.Languages() {
			for _, typed := range asPhonesType(start.Board(lang)) {
				if again, err := game.Read(typed, 1); again != description {
					t.Errorf("%q is read as %q, %v", typed, again, err)
				}
			}
		}
	})
}

func asPhonesType(board string) []string {
	return []string{
		board,
		strings.ToLower(board),
		"```\r\n" + strings.ReplaceAll(board, "\n", " \r\n\r\n  ") + "\r\n```",
		strings.NewReplacer("--", "—", "  ", ". ").Replace(board),
		strings.NewReplacer(" ", "\u00a0", "|", "｜", "1", "１").Replace(board),
	}
}
