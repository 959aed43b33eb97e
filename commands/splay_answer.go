package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
	"puzzlebot/words"
)

// splayAnswer gives the counts, and then the cards as they were understood.
func splayAnswer(board splay.Board, lang words.Language) string {
	echo := splayEcho(board, 250)
	if board.Undirected() {
		return splayTable(board.Answer(lang)) +
			lang.Say("Castles, crowns, leaves, lightbulbs, factories and clocks, in each direction.") + echo
	}
	counts := board.Counts()
	var named strings.Builder
	for icon := range splay.Hexagon {
		// Three to a line, so that a phone does not part a number from its icon.
		separator := " · "
		if icon%3 == 0 {
			separator = "\n"
		}
		named.WriteString(separator + icon.Emoji() + " " + icon.Counted(counts[icon]).In(lang))
	}
	if len(board) == 1 {
		return markdown.Inline(counts.String()) + named.String() + echo
	}
	return lang.Say("%s in total", markdown.Inline(counts.String())) + named.String() + "\n" +
		splayTable(board.Answer(lang)) + echo
}

// splayVersus says who leads in each icon.
func splayVersus(yours, theirs splay.Board, lang words.Language) string {
	mine, other := yours.Counts(), theirs.Counts()
	var ahead, behind, level []words.Phrase
	for icon := range splay.Hexagon {
		score := words.Say("%s %s, %d to %d", icon.Emoji(), icon.Plural(), max(mine[icon], other[icon]),
			min(mine[icon], other[icon]))
		switch {
		case mine[icon] > other[icon]:
			ahead = append(ahead, score)
		case mine[icon] < other[icon]:
			behind = append(behind, score)
		default:
			level = append(level, score)
		}
	}
	group := func(heading string, scores []words.Phrase) string {
		if len(scores) == 0 {
			return ""
		}
		return heading + "\n" + words.Join("\n", scores...).In(lang) + "\n"
	}
	// Ten piles have to fit one message.
	const longestEcho = 120
	return group(lang.Say("**You lead in**"), ahead) + group(lang.Say("**They lead in**"), behind) +
		group(lang.Say("**Level in**"), level) +
		splayTable([]splay.Row{{Label: lang.Say("yours"), Counts: mine}, {Label: lang.Say("theirs"), Counts: other}}) +
		lang.Say("A player with as many of the icon, or more, shares the effect and is safe from the demand.") +
		"\n-# " + lang.Say("Your board:") + splayEcho(yours, longestEcho) + "\n-# " + lang.Say("Their board:") +
		splayEcho(theirs, longestEcho)
}

// splayEcho is a small line for each pile, cut at so many characters.
func splayEcho(board splay.Board, longest int) string {
	var b strings.Builder
	for _, pile := range board {
		b.WriteString("\n-# " + markdown.Inline(markdown.Clip(splay.Board{pile}.String(), longest)))
	}
	return b.String()
}

// splayTable lays rows out under their icons.
func splayTable(rows []splay.Row) string {
	var widths splay.Counts
	labelWidth := puzzles.PhoneWidth
	for icon := range widths {
		most := slices.MaxFunc(rows, func(a, b splay.Row) int { return a.Counts[icon] - b.Counts[icon] }).Counts[icon]
		widths[icon] = max(2, len(strconv.Itoa(most)))
		labelWidth -= 1 + widths[icon]
	}
	// Only counts in the hundreds squeeze the labels.
	labelWidth = min(labelWidth, len("aslant"))

	var b strings.Builder
	b.WriteString(strings.Repeat(" ", labelWidth))
	for icon, width := range widths {
		b.WriteString(strings.Repeat(" ", width-1) + splay.Icon(icon).Emoji())
	}
	for _, row := range rows {
		b.WriteString("\n" + puzzles.Pad(splayShorten(row.Label, labelWidth), labelWidth))
		for icon, n := range row.Counts {
			fmt.Fprintf(&b, " %*d", widths[icon], n)
		}
	}
	return markdown.Block(b.String())
}

// splayShorten keeps the number of a label such as "pile 2", and the start of any other.
func splayShorten(label string, columns int) string {
	if puzzles.Columns(label) > columns {
		label = label[strings.LastIndexByte(label, ' ')+1:]
	}
	letters := []rune(label)
	for puzzles.Columns(string(letters)) > columns {
		letters = letters[:len(letters)-1]
	}
	return string(letters)
}
