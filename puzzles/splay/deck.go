package splay

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"puzzlebot/puzzles"
)

// The base cards of Innovation, by Carl Chudyk, published by Asmadi Games.
//
//go:embed cards.tsv
var cardsFile string

type cardIndex struct {
	cards []Card
	// keys[i] is the key of cards[i], with no leading "the".
	keys  []string
	byKey map[string]Card
	// colours holds the cards of each colour, as a real pile does.
	colours [][]Card
}

var deck = sync.OnceValue(func() *cardIndex {
	index, colours := &cardIndex{byKey: map[string]Card{}}, map[string]int{}
	for line := range strings.Lines(cardsFile) {
		if strings.HasPrefix(line, "//") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		card, _ := readCode(fields[2])
		card.Name, card.Colour = fields[0], fields[1]
		card.Age, _ = strconv.Atoi(fields[3])
		short := key(strings.TrimPrefix(card.Name, "The "))
		index.cards, index.keys = append(index.cards, card), append(index.keys, short)
		british := strings.Replace(short, "iz", "is", 1)
		index.byKey[short], index.byKey[british], index.byKey[key(card.Name)] = card, card, card

		if _, seen := colours[card.Colour]; !seen {
			colours[card.Colour] = len(index.colours)
			index.colours = append(index.colours, nil)
		}
		index.colours[colours[card.Colour]] = append(index.colours[colours[card.Colour]], card)
	}
	for other, name := range map[string]string{
		"encyclopaedia": "encyclopedia", "encyclopædia": "encyclopedia", "railway": "railroad",
		"math": "mathematics", "maths": "mathematics", "artificialintelligence": "ai",
	} {
		index.byKey[other] = index.byKey[name]
	}
	return index
})

// ColoursWithout returns each colour's cards that lack an icon, in an order that
// never changes. The caller may change the lists.
func ColoursWithout(icon Icon) [][]Card {
	colours := make([][]Card, len(deck().colours))
	for i, cards := range deck().colours {
		colours[i] = slices.DeleteFunc(slices.Clone(cards), func(c Card) bool {
			return slices.Contains(c.Slots[:], icon)
		})
	}
	return colours
}

// nameWords is the most words in a name: Code of Laws.
const nameWords = 3

// wordsAhead returns how many of the first tokens could together be one name.
func wordsAhead(text string, tokens []token) int {
	tokens = tokens[:min(nameWords, len(tokens))]
	for n, t := range tokens {
		if t.kind != wordToken && (n > 0 || t.kind != fillerToken) || !endsInWord(text[:t.end]) {
			return n
		}
	}
	return len(tokens)
}

// joinNames turns words into cards, in place. The longest name wins.
func joinNames(text string, tokens []token) []token {
	joined := tokens[:0]
	for len(tokens) > 0 {
		t, used := tokens[0], 1
		for n := wordsAhead(text, tokens); n > 0; n-- {
			if card, ok := deck().byKey[key(text[t.start:tokens[n-1].end])]; ok {
				t.kind, t.card, t.end, used = cardToken, card, tokens[n-1].end, n
				break
			}
		}
		joined, tokens = append(joined, t), tokens[used:]
	}
	return joined
}

// longestKey is more bytes than any name has, even misspelt.
const longestKey = 24

// key is a name without its case, spaces and punctuation.
func key(name string) string {
	return strings.Map(func(r rune) rune {
		if !inWord(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// nearest returns the name or direction that the text is most likely a misspelling
// of, and how far off it is. The name is "" if none is close.
func nearest(text string) (name string, edits int) {
	typed := key(text)
	if len(typed) < 2 || len(typed) > longestKey {
		return "", 0
	}
	edits = 2 + len(typed)/5
	try := func(candidate, spelling string) {
		distance := puzzles.EditDistance(typed, spelling)
		if len(typed) >= 4 && strings.Contains(spelling, typed) {
			distance = min(distance, 1)
		}
		if distance < edits {
			name, edits = candidate, distance
		}
	}
	for _, d := range Directions() {
		try(d.String(), d.String())
	}
	for i, card := range deck().cards {
		try(card.Name, deck().keys[i])
	}
	return name, edits
}
