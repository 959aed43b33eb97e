package splay

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The limits of one board.
const (
	MaxCards = 200
	MaxPiles = 5
)

// Example is a pile as a user may write it.
const Example = "> 03#0 #331 355# 144#"

const (
	namesExample   = "right Archery, Oars, Gunpowder"
	boardExample   = "> Archery, Oars; ^ Tools, Writing; Sailing"
	coloursExample = "Red: right Archery, Oars Blue: up Tools, Writing"
)

var (
	channelMention = regexp.MustCompile(`<#\d{15,}>`)
	// Left in, the slash of a pasted command would be read as aslant.
	pastedCommand = regexp.MustCompile(`^(?i)/splay\b\s*(pile:)?`)
)

// Read reads one to five piles. A picked direction, unless it is zero, stands
// for every pile, as if it had been typed.
func Read(text string, picked Direction) (Board, error) {
	text = tidyPiles(text)
	text = text[len(pastedCommand.FindString(text)):]
	if channelMention.MatchString(text) {
		return nil, puzzles.Mistakef("Discord turned a # into a channel. Type x in its place.").
			Like(strings.ReplaceAll(Example, "#", "x"))
	}
	tokens, ok := scan(text)
	if !ok {
		return nil, tooManyCards()
	}
	piles := splitPiles(tokens)
	if len(piles) > MaxPiles {
		return nil, puzzles.Mistakef("That is %d piles, and a board has at most %d.", len(piles), MaxPiles).
			Like(boardExample)
	}
	if len(piles) == 0 {
		return nil, noCard()
	}
	board, cards := make(Board, len(piles)), 0
	for i, tokens := range piles {
		var mistake *puzzles.Mistake
		board[i], mistake = readPile(text, tokens, picked)
		if mistake != nil {
			if len(piles) > 1 {
				mistake.Problem = words.Say("Pile %d: %s", i+1, mistake.Problem)
			}
			return nil, mistake
		}
		cards += len(board[i].Cards)
		if cards > MaxCards {
			return nil, tooManyCards()
		}
	}
	return fillDirections(board)
}

// ReadDirected is Read for a board that must have one count of each icon.
func ReadDirected(text string, picked Direction) (Board, error) {
	board, err := Read(text, picked)
	if err != nil {
		return nil, err
	}
	return requireDirections(board)
}

func noCard() *puzzles.Mistake {
	return puzzles.Mistakef("There is no card to count. Give the pile's cards, the top one first.").Like(Example)
}

func tooManyCards() error {
	return puzzles.Mistakef("That is more than the %d cards that I count at once.", MaxCards).Like(Example)
}

// readPile gives every token its part in the pile, or names the first that has none.
func readPile(text string, tokens []token, picked Direction) (Pile, *puzzles.Mistake) {
	pile, closed := Pile{Direction: picked, Cards: make([]Card, 0, len(tokens))}, false
	for i, t := range tokens {
		switch {
		case t.kind == wordToken:
			return Pile{}, unknownCard(text, tokens[i:], len(pile.Cards)+1)
		case t.kind == cardToken && closed:
			return Pile{}, puzzles.Mistakef("The direction %s (%s) stands after card %d. Put it first or last, "+
				"a comma between cards, and a ; between piles.",
				pile.Direction.Name(), pile.Direction.Symbol(), len(pile.Cards)).Like(boardExample)
		case t.kind == cardToken:
			pile.Cards = append(pile.Cards, t.card)
		case t.kind == directionToken && pile.Direction != 0 && pile.Direction != t.direction:
			return Pile{},
				puzzles.Mistakef("Two directions disagree: %s and %s. A pile has one, and a ; starts the next pile.",
					pile.Direction.Name(), t.direction.Name()).Like(Example)
		case t.kind == directionToken:
			pile.Direction, closed = t.direction, len(pile.Cards) > 0
		}
	}
	if len(pile.Cards) == 0 {
		return Pile{}, noCard()
	}
	return pile, cmp.Or(checkColours(tokens), checkAges(tokens))
}

// fillDirections sees that either every pile has a direction or none has. On a board,
// a lone card needs none.
func fillDirections(board Board) (Board, error) {
	directed := slices.ContainsFunc(board, func(p Pile) bool { return p.Direction != 0 })
	stacked := slices.ContainsFunc(board, func(p Pile) bool { return len(p.Cards) > 1 })
	if !directed && (stacked || len(board) == 1) {
		return board, nil
	}
	return requireDirections(board)
}

// requireDirections takes a lone card as not splayed, and refuses any other pile with no direction.
func requireDirections(board Board) (Board, error) {
	for i, pile := range board {
		switch {
		case pile.Direction != 0:
		case len(pile.Cards) == 1:
			board[i].Direction = None
		default:
			return nil, puzzles.Mistakef("Pile %d has no direction. Give it one, or ! if it is not splayed.", i+1).
				Like(boardExample)
		}
	}
	return board, nil
}

// These cost as much as all the rest of reading a pile, so each is run only on
// text that has the characters it needs.
var (
	// As in "1. Archery", and "1) Archery" at the start of a line.
	listNumber = regexp.MustCompile(`(?m)(^|[ ,;])\d{1,2}\. |^ *\d{1,2}\) `)
	pileNumber = regexp.MustCompile(`(?i)\bpile +\d *:`)
	// No code has two letters in a row, so digits after a word are not part of it.
	wordThenDigit = regexp.MustCompile(`([A-WYZa-wyz]\pL|\pL[A-WYZa-wyz])(\d)`)
)

// tidy undoes what keyboards add: full-width forms, other scripts' digits, odd
// spaces, markdown's backslashes, and the invisible marks that turn an arrow or
// a # into an emoji. Thai words and coloured emoji become the English for them.
func tidy(text string) string {
	text = words.Digits(norm.NFKC.String(strings.Map(func(r rune) rune {
		if r == '\\' || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Me, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, text)))
	text = synonyms().Replace(text)
	if strings.ContainsFunc(text, unicode.IsDigit) && strings.ContainsFunc(text, unicode.IsLetter) {
		text = wordThenDigit.ReplaceAllString(text, "$1 $2")
	}
	return text
}

// tidyPiles is tidy for piles, which may come as a numbered list.
func tidyPiles(text string) string {
	text = tidy(text)
	if strings.ContainsAny(text, ".)") {
		text = listNumber.ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, ":") {
		text = pileNumber.ReplaceAllString(text, ";")
	}
	return strings.TrimSpace(text)
}

// synonyms replaces inside words too, because Thai has no spaces between them.
var synonyms = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{"\r\n", "\n", "\r", "\n", "\u2028", "\n", "؛", ";"}
	for _, line := range []string{
		"none ไม่ได้คลี่ ไม่คลี่", "left ซ้าย", "right ขวา", "up ขึ้นบน ขึ้น บน", "aslant เฉียง ทแยง",
		"red สีแดง แดง 🔴 🟥 ❤", "yellow สีเหลือง เหลือง 🟡 🟨 💛", "green สีเขียว เขียว 🟢 🟩 💚",
		"blue สีน้ำเงิน น้ำเงิน สีฟ้า ฟ้า 🔵 🟦 💙", "purple สีม่วง ม่วง 🟣 🟪 💜",
		"splay คลี่", "to ไปทาง ทาง ด้าน ไป", "pile กองที่ กอง", "age ยุค", "and และ กับ", "empty ว่าง",
	} {
		english, others, _ := strings.Cut(line, " ")
		for other := range strings.FieldsSeq(others) {
			pairs = append(pairs, norm.NFKC.String(other), " "+english+" ")
		}
	}
	return strings.NewReplacer(pairs...)
})

// checkColours sees that a pile's named cards and its labels are all of the colour of its first label.
func checkColours(pile []token) *puzzles.Mistake {
	label := labelOf(pile)
	for _, t := range pile {
		switch {
		case t.kind == colourToken && t.colour != label:
			return puzzles.Mistakef("One pile is labelled both %s and %s. Put each colour before its cards, "+
				"or a ; between piles.", colourName(label), colourName(t.colour)).Like(coloursExample)
		case label != "" && cmp.Or(t.card.Colour, label) != label:
			return puzzles.Mistakef("%s is %s, but its pile is labelled %s. Put each colour before its cards, "+
				"or a ; between piles.", t.card.Name, colourName(t.card.Colour), colourName(label)).Like(coloursExample)
		}
	}
	return nil
}

func colourName(colour string) words.Phrase {
	return map[string]words.Phrase{
		"red": words.Say("red"), "yellow": words.Say("yellow"), "green": words.Say("green"),
		"blue": words.Say("blue"), "purple": words.Say("purple"),
	}[colour]
}

// checkAges sees that each number is the age of the card before it or after it,
// since any other may have been meant as a code or as a number of copies.
func checkAges(pile []token) *puzzles.Mistake {
	var before Card
	for i, t := range pile {
		if t.kind == cardToken {
			before = t.card
		}
		if t.kind != numberToken {
			continue
		}
		var after Card
		if next := slices.IndexFunc(pile[i:], isCard); next >= 0 {
			after = pile[i+next].card
		}
		switch card := cmp.Or(before, after); {
		case before.Age == t.number || after.Age == t.number:
		case card.Name == "":
			return puzzles.Mistakef(
				"%d is no card: a code has four slots, and only a name may have its age beside it.", t.number).
				Like(Example)
		default:
			return puzzles.Mistakef("%s is of age %d, not %d. Check the name, or leave the number out.", card.Name,
				card.Age, t.number).Like(namesExample)
		}
	}
	return nil
}

// unknownCard explains the first token, which should have been the nth card.
func unknownCard(text string, tokens []token, nth int) *puzzles.Mistake {
	word := text[tokens[0].start:tokens[0].end]
	if strings.ContainsAny(word, "0123456789#") && utf8.RuneCountInString(word) <= 4 ||
		strings.Trim(word, "0123456789#xX") == "" {
		_, fault := readCode(word)
		return puzzles.Mistakef("Card %d, %s, is not a code. %s", nth, puzzles.Quote(word), fault).Like(Example)
	}
	// The misspelling may be in any word of a name, and its last may be a name too,
	// as in "Machin Tools".
	meant, fewest := "", 0
	for _, last := range tokens[:min(nameWords, len(tokens))] {
		typed := text[tokens[0].start:last.end]
		// A stray word before a well spelt card or direction is no misspelling of that one.
		if name, edits := nearest(typed); name != "" && name != cmp.Or(last.card.Name, last.direction.String()) &&
			(meant == "" || edits <= fewest && last.kind != directionToken) {
			word, meant, fewest = typed, name, edits
		}
		if isCard(last) {
			break
		}
	}
	switch {
	case meant == "":
		return puzzles.Mistakef("Card %d, %s, is not a code, a base card of Innovation, or a direction (none, "+
			"left, right, up or aslant).", nth, puzzles.Quote(word)).Like(namesExample)
	case ParseDirection(meant) != 0:
		return puzzles.Mistakef("%s is not a direction or a card. Did you mean %s?", puzzles.Quote(word), meant).
			Like(namesExample)
	}
	return puzzles.Mistakef("Card %d, %s, is not a card that I know. Did you mean %s?", nth, puzzles.Quote(word),
		meant).Like(namesExample)
}
