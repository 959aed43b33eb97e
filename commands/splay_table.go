package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
)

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
