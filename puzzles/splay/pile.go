package splay

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/words"
)

// A Direction is the way that a pile is splayed. The zero Direction is "not given".
type Direction int

// The directions, as they are stored in scenes. Aslant is from the fourth edition.
const (
	None Direction = iota + 1
	Left
	Right
	Up
	Aslant
)

// Directions lists all five.
func Directions() []Direction { return []Direction{None, Left, Right, Up, Aslant} }

func (d Direction) String() string {
	return [...]string{"", "none", "left", "right", "up", "aslant"}[d]
}

// Name is the direction inside a sentence or a table: "left".
func (d Direction) Name() words.Phrase {
	return [...]words.Phrase{
		None: words.Say("none"), words.Say("left"), words.Say("right"), words.Say("up"), words.Say("aslant"),
	}[d]
}

// Label is the direction on a button: "Left".
func (d Direction) Label() words.Phrase {
	return [...]words.Phrase{
		None: words.Say("None"), words.Say("Left"), words.Say("Right"), words.Say("Up"), words.Say("Aslant"),
	}[d]
}

// Symbol is the direction's shortest spelling.
func (d Direction) Symbol() string { return [...]string{"", "!", "<", ">", "^", "/"}[d] }

// Splayed describes a pile: "splayed left" or "not splayed".
func (d Direction) Splayed() words.Phrase {
	if d == None {
		return words.Say("not splayed")
	}
	return words.Say("splayed %s", d.Name())
}

// ParseDirection returns the direction of that name, or the zero Direction.
func ParseDirection(name string) Direction {
	for d := None; d <= Aslant; d++ {
		if strings.EqualFold(d.String(), name) {
			return d
		}
	}
	return 0
}

// rule reminds a player what a direction uncovers, in the picture and in the text.
func (d Direction) rule() words.Phrase {
	return [...]words.Phrase{
		None:   words.Say("nothing"),
		Left:   words.Say("its right edge (the last slot)"),
		Right:  words.Say("its left edge (the first two slots)"),
		Up:     words.Say("its bottom edge (the last three slots)"),
		Aslant: words.Say("all four slots"),
	}[d]
}

// Counts are how many there are of each icon but the hexagon.
type Counts [Hexagon]int

// String writes the counts as 2 1 0 3 1 1.
func (c Counts) String() string {
	text := make([]byte, 0, 4*len(c))
	for _, n := range c {
		text = strconv.AppendInt(append(text, ' '), int64(n), 10)
	}
	return string(text[1:])
}

func (c Counts) plus(other Counts) Counts {
	for icon, n := range other {
		c[icon] += n
	}
	return c
}

func count(slots []Icon) Counts {
	var counts Counts
	for _, icon := range slots {
		if icon != Hexagon {
			counts[icon]++
		}
	}
	return counts
}

// A Pile is some cards, the top one first.
type Pile struct {
	Direction Direction `json:"direction"`
	Cards     []Card    `json:"cards"`
}

// Showing returns the range of slots that card i shows. In every direction
// they are neighbours in the order of a code.
func (p Pile) Showing(i int) (from, to int) {
	switch {
	case i == 0, p.Direction == Aslant:
		return 0, 4
	case p.Direction == Left:
		return 3, 4
	case p.Direction == Right:
		return 0, 2
	case p.Direction == Up:
		return 1, 4
	}
	return 0, 0
}

// shown counts what card i shows.
func (p Pile) shown(i int) Counts {
	from, to := p.Showing(i)
	return count(p.Cards[i].Slots[from:to])
}

// Counts counts the icons that the pile shows.
func (p Pile) Counts() Counts {
	var counts Counts
	for i := range p.Cards {
		counts = counts.plus(p.shown(i))
	}
	return counts
}

func (p Pile) splayed(d Direction) Pile { return Pile{Direction: d, Cards: p.Cards} }

// raised returns the pile with card i moved to the top.
func (p Pile) raised(i int) Pile {
	return Pile{Direction: p.Direction, Cards: slices.Concat(p.Cards[i:i+1], p.Cards[:i], p.Cards[i+1:])}
}

// Colour is the one that all the pile's named cards have, or "".
func (p Pile) Colour() (colour string) {
	for _, card := range p.Cards {
		colour = cmp.Or(colour, card.Colour)
		if card.Colour != "" && card.Colour != colour {
			return ""
		}
	}
	return colour
}

// List names the cards, with commas if any has a name.
func (p Pile) List() string {
	names, separator := make([]string, len(p.Cards)), " "
	for i, card := range p.Cards {
		names[i] = card.String()
		if card.Name != "" {
			separator = ", "
		}
	}
	return strings.Join(names, separator)
}

// A Board is one to five piles. Either all have a direction, or none has.
type Board []Pile

// Undirected reports that no direction was given, so that the answer is all five.
func (b Board) Undirected() bool { return b[0].Direction == 0 }

// Counts adds up what the piles show.
func (b Board) Counts() Counts {
	var counts Counts
	for _, pile := range b {
		counts = counts.plus(pile.Counts())
	}
	return counts
}

// String writes the board so that Read gives it back.
func (b Board) String() string {
	piles := make([]string, len(b))
	for i, pile := range b {
		piles[i] = strings.TrimSpace(pile.Direction.Symbol() + " " + pile.List())
	}
	return strings.Join(piles, "; ")
}

// A Row is one line of an answer.
type Row struct {
	// Label is a direction, "pile 2" or "total". An answer of one row has none.
	Label  string
	Counts Counts
}

// Answer gives the counts: in each direction for an undirected board, for each pile
// and in total for several piles, or else as a single row.
func (b Board) Answer(lang words.Language) []Row {
	var rows []Row
	switch {
	case b.Undirected():
		for _, d := range Directions() {
			row := Row{Label: d.Name().In(lang)}
			for _, pile := range b {
				row.Counts = row.Counts.plus(pile.splayed(d).Counts())
			}
			rows = append(rows, row)
		}
		return rows
	case len(b) > 1:
		for i, pile := range b {
			rows = append(rows, Row{lang.Say("pile %d", i+1), pile.Counts()})
		}
		return append(rows, Row{lang.Say("total"), b.Counts()})
	}
	return []Row{{Counts: b.Counts()}}
}
