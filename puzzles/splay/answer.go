package splay

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// answerField is a number, a word, an emoji or a question mark. All else only parts them.
var answerField = regexp.MustCompile(`\d+|[\pL\pM]+|[\p{So}?#]`)

func readAnswer(typed string) (string, error) {
	counts, err := readCounts(typed)
	if err != nil {
		return "", err
	}
	return counts.String(), nil
}

// readCounts reads six numbers, six digits with nothing between them, or numbers
// that each have their icon beside them.
func readCounts(typed string) (Counts, error) {
	fields := slices.DeleteFunc(answerField.FindAllString(strings.ToLower(tidy(typed)), -1), func(field string) bool {
		return field == "and"
	})
	if len(fields) == 1 && len(fields[0]) == len(Counts{}) && strings.Trim(fields[0], "0123456789") == "" {
		fields = strings.Split(fields[0], "")
	}
	var numbers []int
	var icons []Icon
	for _, field := range fields {
		if n, err := strconv.ParseUint(field, 10, 16); err == nil {
			numbers = append(numbers, int(n))
		} else if icon, ok := iconNamed(field); ok {
			icons = append(icons, icon)
		} else {
			return Counts{}, countsMistake(words.Say("%s is not a count.", puzzles.Quote(field)))
		}
	}
	switch different := slices.Compact(slices.Sorted(slices.Values(icons))); {
	case icons == nil && len(numbers) == len(Counts{}):
		return Counts(numbers), nil
	case icons == nil:
		return Counts{}, countsMistake(words.Count(len(numbers), "That is %d number.", "That is %d numbers."))
	case len(icons) != len(numbers) || len(different) != len(icons):
		return Counts{}, countsMistake(words.Say("That is not one count for each icon that you name."))
	}
	var counts Counts
	for i, icon := range icons {
		counts[icon] = numbers[i]
	}
	return counts, nil
}

func iconNamed(word string) (Icon, bool) {
	for icon := range Hexagon {
		isPlural := func(lang words.Language) bool { return word == icon.Plural().In(lang) }
		if word == icon.Emoji() || word == icon.String() || slices.ContainsFunc(words.Languages(), isPlural) {
			return icon, true
		}
	}
	return 0, false
}

func countsMistake(problem words.Phrase) error {
	advice := words.Say("Type six counts, zeros too: castles, crowns, leaves, lightbulbs, factories, clocks.")
	return &puzzles.Mistake{Problem: words.Join(" ", problem, advice), Example: "0 4 1 0 2 0"}
}

// named lists the counts that are not zero: "2 castles, 1 leaf".
func (c Counts) named() words.Phrase {
	var parts []words.Phrase
	for icon, n := range c {
		if n > 0 {
			parts = append(parts, Icon(icon).Counted(n))
		}
	}
	return words.Join(", ", parts...)
}

// only writes some of the counts: "2 🏰 and 1 🍃".
func (c Counts) only(icons []Icon) words.Phrase {
	parts := make([]string, len(icons))
	for i, icon := range icons {
		parts[i] = words.Number(c[icon]) + " " + icon.Emoji()
	}
	return words.And(parts...)
}

func emoji(icons []Icon) string {
	var b strings.Builder
	for _, icon := range icons {
		b.WriteString(icon.Emoji())
	}
	return b.String()
}

// Face writes the slots of card i, with brackets round those that show.
func (p Pile) Face(i int) string {
	slots := p.Cards[i].Slots
	from, to := p.Showing(i)
	if from == to {
		return emoji(slots[:])
	}
	return emoji(slots[:from]) + "[" + emoji(slots[from:to]) + "]" + emoji(slots[to:])
}

// cardList lists the cards for a code block, a line each.
func (p Pile) cardList(lang words.Language) string {
	lines := []string{lang.Say("Top card first:")}
	for _, card := range p.Cards {
		lines = append(lines, emoji(card.Slots[:])+" "+card.String())
	}
	return strings.Join(lines, "\n")
}

// intro opens a question on a pile.
func (p Pile) intro(lang words.Language) string {
	return lang.Say("This pile is **%s**: the top card shows in full, and each card under it shows %s.",
		p.Direction.Splayed(), p.Direction.rule()) + "\n"
}
