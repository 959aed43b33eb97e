// Package splay counts the icons that a pile of Innovation cards shows when it
// is fanned out, and makes questions and games of that.
package splay

import (
	"fmt"
	"strings"

	"puzzlebot/words"
)

// An Icon is what a slot of a card holds.
type Icon int

// The six icons in the order of their digits, and the slot with the card's picture,
// which is a hexagon on a real card and is never counted.
const (
	Castle Icon = iota
	Crown
	Leaf
	Lightbulb
	Factory
	Clock
	Hexagon
)

func (i Icon) String() string {
	return [...]string{"castle", "crown", "leaf", "lightbulb", "factory", "clock", "hexagon"}[i]
}

// Plural names one of the six icons: "leaves".
func (i Icon) Plural() words.Phrase {
	return [...]words.Phrase{
		words.Say("castles"), words.Say("crowns"), words.Say("leaves"), words.Say("lightbulbs"),
		words.Say("factories"), words.Say("clocks"),
	}[i]
}

// Counted is n of one of the six icons: "1 leaf" or "2 leaves".
func (i Icon) Counted(n int) words.Phrase {
	switch i {
	case Castle:
		return words.Count(n, "%d castle", "%d castles")
	case Crown:
		return words.Count(n, "%d crown", "%d crowns")
	case Leaf:
		return words.Count(n, "%d leaf", "%d leaves")
	case Lightbulb:
		return words.Count(n, "%d lightbulb", "%d lightbulbs")
	case Factory:
		return words.Count(n, "%d factory", "%d factories")
	}
	return words.Count(n, "%d clock", "%d clocks")
}

// Emoji stands for the icon in text. Unicode's hexagons are narrower than an
// emoji, and a black or a white shape is lost in one of Discord's themes.
func (i Icon) Emoji() string {
	return [...]string{"🏰", "👑", "🍃", "💡", "🏭", "🕒", "🔹"}[i]
}

// A Card has a name, a colour and an age if it was given by name. A code does not say
// which card it is: most are shared by several.
type Card struct {
	// Slots are top left, bottom left, bottom middle and bottom right.
	Slots        [4]Icon
	Name, Colour string
	Age          int
}

const slotDigits = "012345#"

// Code writes the slots, such as 03#0.
func (c Card) Code() string {
	var code [len(c.Slots)]byte
	for i, icon := range c.Slots {
		code[i] = slotDigits[icon]
	}
	return string(code[:])
}

// String is the card's name, or else its code.
func (c Card) String() string {
	if c.Name != "" {
		return c.Name
	}
	return c.Code()
}

// readCode reads a code. If it is none, fault is a sentence that says why.
func readCode(code string) (c Card, fault words.Phrase) {
	slots, hexagons := 0, 0
	for _, r := range code {
		icon := Icon(strings.IndexRune(slotDigits, r))
		switch {
		case r == 'x', r == 'X', r == '×':
			icon = Hexagon
		case icon < 0:
			return Card{}, words.Say("A code may hold only the digits 0 to 5, and # or x.")
		}
		if icon == Hexagon {
			hexagons++
		}
		if slots < len(c.Slots) {
			c.Slots[slots] = icon
		}
		slots++
	}
	switch {
	case slots < len(c.Slots):
		return Card{}, words.Say("It is too short: a card has four slots.")
	case slots > len(c.Slots):
		return Card{}, words.Say("It is too long: a card has four slots, and a space after it.")
	case hexagons == 0:
		return Card{}, words.Say("It has no slot for the card's picture: one of the four must be # or x.")
	case hexagons > 1:
		return Card{}, words.Say("A card has one picture, so only one slot may be # or x.")
	}
	return c, nil
}

// MarshalText writes the card as String does.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Card) UnmarshalText(text []byte) error {
	card, fault := readCode(string(text))
	if fault != nil {
		var known bool
		card, known = deck().byKey[key(string(text))]
		if !known {
			return fmt.Errorf("%q is no card", text)
		}
	}
	*c = card
	return nil
}
