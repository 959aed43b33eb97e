package chat

import (
	"strings"
	"unicode/utf8"

	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Refusal is the private reply to a mistake: what is wrong, and a right example.
func Refusal(m *puzzles.Mistake, lang words.Language) Reply {
	var example string
	switch clipped := markdown.Clip(m.Example, MaxContent/5); {
	case strings.Contains(clipped, "\n"):
		example = "\n" + lang.Say("For example:\n%s", markdown.Block(clipped))
	case clipped != "":
		example = "\n" + lang.Say("For example: %s", markdown.Inline(clipped))
	}
	return Tell(markdown.Clip(markdown.Escape(m.Problem.In(lang)), MaxContent-utf8.RuneCountInString(example)) + example)
}
