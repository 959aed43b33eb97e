package maze

import (
	"slices"
	"strconv"

	"puzzlebot/words"
)

// note records something that was assumed. Only the first few are kept, since
// a large drawing could have one for each row.
func (d *Draft) note(p words.Phrase) {
	const mostNotes = 8
	if len(d.notes) < mostNotes {
		d.notes = append(d.notes, p)
	}
}

func (d *Draft) noteSkipped() {
	slices.SortStableFunc(d.skipped, func(a, b line) int { return a.number - b.number })
	var numbers []string
	for _, l := range d.skipped {
		numbers = append(numbers, strconv.Itoa(l.number))
	}
	const mostNamed = 6
	switch numbers = slices.Compact(numbers); {
	case len(numbers) == 1:
		d.note(words.Say("I skipped the text around the maze, on line %s.", numbers[0]))
	case len(numbers) > mostNamed:
		d.note(words.Say("I read lines %d to %d, and skipped the text around them.",
			d.rows[0].number, d.lastRow().number))
	case len(numbers) > 1:
		d.note(words.Say("I skipped the text around the maze, on lines %s.", words.And(numbers...)))
	}
}
