package quiz

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzlebot/puzzles"
)

// A syntax is how the text after a keyword is written.
type syntax int

const (
	// notation is a puzzle on one line, and drawing one that takes the lines below too.
	notation syntax = iota
	drawing
	// game is a line with perhaps a board below it, which runs to the next keyword.
	game
	// phrases are a host's words or an address, so a comment needs a space before it.
	phrases
	// prose is a host's sentences, in which nothing is a comment.
	prose
)

// An entry is a keyword with its text, or with no keyword lines that belong to nothing.
type entry struct {
	line    int
	keyword *keyword
	lines   []string
	// hasColon says that one follows the keyword.
	hasColon bool
}

// below is the text under the keyword's own line, with the empty lines at its start.
func (e entry) below() string {
	return strings.TrimRightFunc(strings.Join(e.lines[1:], "\n"), unicode.IsSpace)
}

func (e entry) endsEmpty() bool { return strings.TrimSpace(e.lines[len(e.lines)-1]) == "" }

var (
	// codeFence is left from copying a pack out of a message.
	codeFence = regexp.MustCompile("^\\s*```(?:te?xt\\b)?|```\\s*$")
	// spacedComment leaves the slashes of an address alone.
	spacedComment = regexp.MustCompile(`[\s\pZ]//.*`)
	// colon spares a text that starts with one, such as ":)".
	colon = regexp.MustCompile(`^(?:[:：]|[\s\pZ]+[:：][\s\pZ])`)
	// optionName is left from copying a puzzle out of its command.
	optionName = regexp.MustCompile(`(?i)^\s*(?:pile|beads)?\s*:`)
)

// splitPack gives every line that is not empty or a comment to an entry.
func splitPack(text string, known keywords) []entry {
	var (
		entries []entry
		// open is set while the last entry takes more lines, and begun once it has some text.
		open, begun bool
	)
	for i, written := range strings.Split(strings.ReplaceAll(puzzles.UnixLines(text), "\ufeff", ""), "\n") {
		line := stripMarkup(written)
		empty, last := strings.TrimSpace(line) == "", len(entries)-1
		k, rest, hasColon := known.cut(written)
		switch {
		case k != nil:
			entries = append(entries, entry{line: i + 1, keyword: k, lines: []string{rest}, hasColon: hasColon})
			open, begun = k.syntax == drawing, rest != ""
		case last >= 0 && entries[last].keyword != nil && entries[last].keyword.syntax == game:
			entries[last].lines = append(entries[last].lines, line)
		case open && empty && line != written && !entries[last].endsEmpty():
			entries[last].lines = append(entries[last].lines, puzzles.CommentLine)
		case open && (!begun || !hasWord(line)):
			entries[last].lines = append(entries[last].lines, line)
			begun = begun || !empty
			// The rows under a misspelt keyword are part of its mistake, up to an empty line.
			open = entries[last].keyword != nil || !empty
		case !empty:
			entries = append(entries, entry{line: i + 1, lines: []string{strings.TrimSpace(line)}})
			open, begun = true, true
		}
	}
	return entries
}

// stripMarkup takes the comment and any code fence off a line.
func stripMarkup(line string) string {
	if before, _, commented := strings.Cut(line, "//"); commented {
		line = strings.TrimRightFunc(before, unicode.IsSpace)
	}
	return stripFence(line)
}

// stripFence spares the fences that a host's text has in pairs.
func stripFence(line string) string {
	if strings.Count(line, "```")%2 == 1 || strings.HasPrefix(strings.TrimSpace(line), "```") {
		return codeFence.ReplaceAllString(line, "")
	}
	return line
}

// cut splits a line that starts with a keyword, and gives nil for any other.
func (ks keywords) cut(line string) (k *keyword, rest string, hasColon bool) {
	word, rest := cutWord(stripFence(line))
	i := slices.IndexFunc(ks, func(k keyword) bool { return strings.EqualFold(k.name, word) })
	if i < 0 {
		return nil, "", false
	}
	k = &ks[i]
	switch k.syntax {
	case phrases:
		rest = spacedComment.ReplaceAllString(rest, "")
	case notation, drawing, game:
		return k, strings.TrimSpace(optionName.ReplaceAllString(stripMarkup(rest), "")), false
	}
	return k, colon.ReplaceAllString(rest, ""), colon.MatchString(rest)
}

// cutWord splits off the letters that a line starts with, after any slash.
func cutWord(line string) (word, rest string) {
	line = strings.TrimPrefix(strings.TrimSpace(line), "/")
	rest = strings.TrimLeftFunc(line, unicode.IsLetter)
	return line[:len(line)-len(rest)], rest
}

// hasWord tells writing from a maze's row, which may be drawn in letters, but
// hardly with four different ones side by side.
func hasWord(line string) bool {
	var letters []rune
	for _, r := range line {
		switch {
		case !unicode.IsLetter(r) && !unicode.IsMark(r):
			letters = letters[:0]
		case !slices.Contains(letters, r):
			letters = append(letters, r)
			if len(letters) == 4 {
				return true
			}
		}
	}
	return false
}
