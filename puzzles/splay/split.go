package splay

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebot/puzzles"
)

// splitPiles gives each pile its tokens. A ; always starts a pile, and so does a
// new colour. A line break does where some line holds several cards; else the
// cards are one to a line, and it takes an empty line.
func splitPiles(tokens []token) [][]token {
	var piles [][]token
	for _, section := range splitAt(tokens, func(t token) bool { return t.kind == breakToken }) {
		breaks := breaksBetweenPiles(section)
		for _, block := range splitAt(section, func(t token) bool {
			return t.kind == lineToken && t.number > 1 && breaks == 2
		}) {
			piles = append(piles, joinLines(block, breaks == 1)...)
		}
	}
	piles = slices.DeleteFunc(piles, isEmptyPile)
	if shared, ok := sharedDirection(tokens); ok {
		for i := 1; i < len(piles); i++ {
			piles[i] = slices.Concat([]token{shared}, piles[i])
		}
	}
	return piles
}

// breaksBetweenPiles is how many line breaks in a row end a pile: 1, 2, or 0 if none do.
func breaksBetweenPiles(tokens []token) int {
	for breaks := 1; breaks <= 2; breaks++ {
		parts := splitAt(tokens, func(t token) bool { return t.kind == lineToken && t.number >= breaks })
		if slices.ContainsFunc(parts, func(part []token) bool { return countKind(part, cardToken) > 1 }) {
			return breaks
		}
	}
	return 0
}

// joinLines gathers lines into piles. A line with no card is a heading for the
// next, unless it gives the pile above it the direction that it lacks.
func joinLines(tokens []token, pilePerLine bool) (piles [][]token) {
	var pile []token
	for _, line := range splitAt(tokens, func(t token) bool { return t.kind == lineToken }) {
		for i, part := range splitAtColours(line) {
			var starts bool
			switch label := labelOf(part); {
			case countKind(pile, cardToken) == 0:
				starts = label != "" && labelOf(pile) != ""
			case i > 0, label != "" && label != colourOf(pile):
				starts = true
			case countKind(part, cardToken) > 0:
				starts = pilePerLine
			default:
				starts = countKind(part, directionToken) > 0 && countKind(pile, directionToken) > 0
			}
			if starts {
				piles, pile = append(piles, pile), nil
			}
			pile = append(pile, part...)
		}
	}
	return append(piles, pile)
}

// splitAtColours cuts a line before each new colour that has a colon or a card
// after it. A colour with neither labels the cards before it.
func splitAtColours(line []token) (parts [][]token) {
	from := 0
	for i, t := range line {
		if t.kind != colourToken {
			continue
		}
		part := line[from:i]
		if colourOf(part) == t.colour || labelOf(part) == "" && !slices.ContainsFunc(part, isCard) ||
			!t.colon && !slices.ContainsFunc(line[i:], isCard) {
			continue
		}
		// As in "right Red: Archery, Oars up Blue: Tools, Writing".
		if line[i-1].kind == directionToken && countKind(part, directionToken) > 1 {
			part = part[:len(part)-1]
		}
		parts, from = append(parts, part), from+len(part)
	}
	return append(parts, line[from:])
}

// sharedDirection finds a direction that is the only one, and stands before the
// first colour of a board with no ;. It is meant for every pile.
func sharedDirection(tokens []token) (token, bool) {
	if countKind(tokens, directionToken) != 1 || countKind(tokens, breakToken) > 0 {
		return token{}, false
	}
	matters := func(t token) bool { return t.kind != fillerToken && t.kind != lineToken }
	first := slices.IndexFunc(tokens, matters)
	rest := tokens[first+1:]
	second := slices.IndexFunc(rest, matters)
	return tokens[first], tokens[first].kind == directionToken && second >= 0 && rest[second].kind == colourToken
}

// isEmptyPile is true of a colour that the player has no cards of, as in
// "Green: none", and of filler.
func isEmptyPile(pile []token) bool {
	return !slices.ContainsFunc(pile, func(t token) bool {
		return t.kind != fillerToken && t.kind != colourToken && (t.direction != None || labelOf(pile) == "")
	})
}

// splitAt drops the separators, and any part that is empty.
func splitAt(tokens []token, separates func(token) bool) (parts [][]token) {
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, separates)
		if end < 0 {
			return append(parts, tokens)
		}
		if end > 0 {
			parts = append(parts, tokens[:end])
		}
		tokens = tokens[end+1:]
	}
	return parts
}

func isCard(t token) bool { return t.kind == cardToken }

func countKind(tokens []token, kind tokenKind) (n int) {
	for _, t := range tokens {
		if t.kind == kind {
			n++
		}
	}
	return n
}

// labelOf is the first colour that is written, or "".
func labelOf(tokens []token) string {
	for _, t := range tokens {
		if t.kind == colourToken {
			return t.colour
		}
	}
	return ""
}

// colourOf is the label, or else the colour of the last named card.
func colourOf(tokens []token) string {
	if label := labelOf(tokens); label != "" {
		return label
	}
	for _, t := range slices.Backward(tokens) {
		if t.card.Colour != "" {
			return t.card.Colour
		}
	}
	return ""
}

// shorten writes a board afresh in at most longest characters, giving up as little
// as it can: first the spacing, then labels that the names imply, then names
// for codes. It gives "" for a board that is too long even so, or has a mistake.
func shorten(text string, longest int) string {
	tokens, _ := scan(text)
	piles := splitPiles(tokens)
	for _, pile := range piles {
		// A pile with no card yet is unfinished, not wrong.
		if _, mistake := readPile(text, pile, 0); !allKnown(pile) ||
			mistake != nil && slices.ContainsFunc(pile, isCard) {
			return ""
		}
	}
	styles := []style{{}, {tight: true}}
	for codes := range countKind(tokens, cardToken) + 1 {
		styles = append(styles, style{tight: true, fewLabels: true, codes: codes})
	}
	for _, s := range styles {
		if written := s.write(text, piles); utf8.RuneCountInString(written) <= longest {
			return written
		}
	}
	return ""
}

// A style is how much of a board's spelling is given up to save room.
type style struct {
	// tight has symbols for directions, and no commas.
	tight bool
	// fewLabels leaves out the colour of a pile that has a named card.
	fewLabels bool
	// codes is how many names become codes, from the first on. Each pile's first
	// name stays, and with it the pile's colour.
	codes int
}

func (s style) write(text string, piles [][]token) string {
	afterName, afterDirection, afterLabel, betweenPiles := ", ", " ", ": ", "; "
	if s.tight {
		afterName, afterDirection, afterLabel, betweenPiles = " ", "", ":", ";"
	}
	written := make([]string, len(piles))
	for i, pile := range piles {
		firstName, separator := slices.IndexFunc(pile, func(t token) bool { return t.card.Name != "" }), ""
		if label := labelOf(pile); label != "" && (!s.fewLabels || firstName < 0) {
			written[i], separator = puzzles.Title(label), afterLabel
		}
		for j, t := range pile {
			word, after := text[t.start:t.end], " "
			switch {
			case t.kind == directionToken && s.tight:
				word, after = t.direction.Symbol(), afterDirection
			case t.direction == None && word != None.Symbol():
				word = None.String()
			case t.card.Name != "" && j > firstName && s.codes > 0:
				word, s.codes = t.card.Code(), s.codes-1
			case t.card.Name != "":
				word, after = t.card.Name, afterName
			case t.kind != cardToken && t.kind != directionToken:
				continue
			}
			written[i], separator = written[i]+separator+word, after
		}
	}
	return strings.Join(written, betweenPiles)
}
