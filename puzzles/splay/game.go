package splay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func gameDirections() []Direction { return []Direction{None, Left, Right, Up} }

// A game is won when its piles show the goal. Only a pile's top card and its
// direction matter, so each pile is at most two moves from any position.
type game struct {
	// dealt keeps the cards in their first order, which is that of the buttons.
	dealt, board Board
	goal         Counts
	// before is the board before the last move, or nil.
	before Board
}

// The piles take two rows of buttons each.
const (
	mostGamePiles = 2
	mostGameCards = 4
)

// deal describes a game as its board, "=" and the goal.
func deal(code puzzles.Code) (string, error) {
	level, err := code.Level()
	if err != nil {
		return "", err
	}
	r := code.Rand()
	piles := puzzles.ByLevel(level, 1, 2, 2)
	size := puzzles.ByLevel(level, 4, 3, 4)
	moves := puzzles.ByLevel(level, 2, 3, 4)
	// In a line of text, castles and factories look too alike to share a game.
	colours := ColoursWithout(puzzles.Pick(r, []Icon{Castle, Factory}))
	// This ends, since each try starts afresh, and a goal that differs in enough
	// top cards and directions can be that many moves away.
	for {
		var g game
		for _, colour := range r.Perm(len(colours))[:piles] {
			pile := Pile{Direction: puzzles.Pick(r, partlyShowing()), Cards: drawCards(r, colours[colour], size)}
			g.board = append(g.board, pile)
			g.goal = g.goal.plus(pile.raised(r.IntN(size)).splayed(puzzles.Pick(r, partlyShowing())).Counts())
		}
		g.dealt = g.board
		if way, _ := g.Solve(); len(way) == moves {
			return g.board.String() + " = " + g.goal.String(), nil
		}
	}
}

func open(description string) (puzzles.Position, error) {
	piles, counts, _ := strings.Cut(description, "=")
	board, err := Read(piles, 0)
	if err != nil {
		return nil, err
	}
	if len(board) > mostGamePiles || board.Undirected() || slices.ContainsFunc(board, func(p Pile) bool {
		return len(p.Cards) > mostGameCards
	}) {
		return nil, puzzles.Mistakef("A game takes up to %d piles of %d cards, each with its direction.",
			mostGamePiles, mostGameCards)
	}
	goal, err := readCounts(counts)
	if err != nil {
		return nil, err
	}
	return game{dealt: board, board: board, goal: goal}, nil
}

func (g game) Goal(lang words.Language) string {
	return lang.Say("Match every icon's goal: choose the **top** card, and how the rest are splayed.")
}

// Lost is always nil: every move can be reversed by another.
func (g game) Lost() words.Phrase { return nil }

// A move's id is its pile's letter, and then a direction or a dealt card's number.
func raiseID(pile, card int) string        { return puzzles.Letter(pile) + strconv.Itoa(card) }
func splayID(pile int, d Direction) string { return puzzles.Letter(pile) + d.String() }

func (g game) Moves() [][]puzzles.Move {
	var rows [][]puzzles.Move
	for i, pile := range g.board {
		var raises, splays []puzzles.Move
		for j, card := range g.dealt[i].Cards {
			raises = append(raises, puzzles.Move{
				ID: raiseID(i, j), Label: words.Say("Top %d", g.number(i, card)), Blocked: card == pile.Cards[0],
			})
		}
		for _, d := range gameDirections() {
			label := d.Label()
			if len(g.board) > 1 {
				label = words.Join(": ", words.Plain(puzzles.Letter(i)), d.Name())
			}
			splays = append(splays, puzzles.Move{ID: splayID(i, d), Label: label, Blocked: d == pile.Direction})
		}
		rows = append(rows, raises, splays)
	}
	return rows
}

func (g game) Play(id string) puzzles.Position {
	g.before, g.board = g.board, slices.Clone(g.board)
	i := int(id[0] - 'A')
	if d := ParseDirection(id[1:]); d != 0 {
		g.board[i].Direction = d
	} else {
		g.board[i] = g.board[i].topped(g.dealt[i].Cards[id[1]-'0'])
	}
	return g
}

func (p Pile) topped(card Card) Pile { return p.raised(slices.Index(p.Cards, card)) }

func (g game) Won() bool { return g.board.Counts() == g.goal }

func (g game) Board(lang words.Language) string {
	var b strings.Builder
	for i, pile := range g.board {
		if len(g.board) > 1 {
			fmt.Fprintln(&b, lang.Say("Pile %s, %s", puzzles.Letter(i), pile.Direction.Splayed()))
		} else {
			fmt.Fprintln(&b, lang.Say("The pile, %s", pile.Direction.Splayed()))
		}
		for j, card := range pile.Cards {
			fmt.Fprintf(&b, "%d %s\n", g.number(i, card), pile.cardLine(j))
		}
		b.WriteString("\n")
	}
	fmt.Fprintln(&b, lang.Say("Only icons in [ ] show."))
	// An emoji is not exactly two spaces wide, so the heading needs one too.
	b.WriteString(lang.Say("🎯            now goal"))
	now := g.board.Counts()
	for _, icon := range g.icons() {
		fmt.Fprintf(&b, "\n%s %s %3d %4d", icon.Emoji(), puzzles.Pad(icon.Plural().In(lang), len("lightbulbs")),
			now[icon], g.goal[icon])
		if now[icon] == g.goal[icon] {
			b.WriteString(" ✓")
		}
	}
	return b.String()
}

// icons lists those that are on any card.
func (g game) icons() []Icon {
	var icons []Icon
	for icon := range Hexagon {
		if slices.ContainsFunc(g.dealt, func(p Pile) bool { return p.splayed(Aslant).Counts()[icon] > 0 }) {
			icons = append(icons, icon)
		}
	}
	return icons
}

// number is what a card of pile i is called on its button, since a row of
// names would wrap on a phone. It stays with the card as the card moves.
func (g game) number(i int, card Card) int {
	n := 1 + slices.Index(g.dealt[i].Cards, card)
	for _, pile := range g.dealt[:i] {
		n += len(pile.Cards)
	}
	return n
}

// cardLine is the face and the name of card i, in columns that fit a phone.
func (p Pile) cardLine(i int) string {
	const roomForName = puzzles.PhoneWidth - len("1 [........] ")
	name := p.Cards[i].String()
	if len(name) > roomForName {
		name = name[:roomForName-1] + "…"
	}
	if from, to := p.Showing(i); from == to {
		// The spaces stand where the brackets would.
		return " " + p.Face(i) + "  " + name
	}
	return p.Face(i) + " " + name
}

// An Arrangement is each pile's direction and the dealt place of its top card,
// which are all that the counts depend on.
type Arrangement [mostGamePiles]struct {
	Top       int       `json:"top"`
	Direction Direction `json:"direction"`
}

func (g game) arrangementOf(board Board) Arrangement {
	var a Arrangement
	for i, pile := range board {
		a[i].Top, a[i].Direction = slices.Index(g.dealt[i].Cards, pile.Cards[0]), pile.Direction
	}
	return a
}

// Counts counts what the dealt piles show when they are arranged so.
func (a Arrangement) Counts(dealt Board) Counts {
	var shown Counts
	for i, pile := range dealt {
		shown = shown.plus(pile.raised(a[i].Top).splayed(a[i].Direction).Counts())
	}
	return shown
}

func (g game) Solve() ([]string, bool) {
	search := puzzles.Search[Arrangement, string]{Moves: func(from Arrangement, add func(string, Arrangement)) {
		for i, pile := range g.dealt {
			for _, d := range gameDirections() {
				to := from
				to[i].Direction = d
				add(splayID(i, d), to)
			}
			for top := range pile.Cards {
				to := from
				to[i].Top = top
				add(raiseID(i, top), to)
			}
		}
	}}
	return search.Shortest(g.arrangementOf(g.board), func(a Arrangement, _ int) bool {
		return a.Counts(g.dealt) == g.goal
	})
}

// A GameScene is what a game adds to a scene, whose piles are then as they were dealt.
type GameScene struct {
	Goal  Counts `json:"goal"`
	Icons []Icon `json:"icons"`
	// Steps follow one another by a move each. A still picture shows the last.
	Steps []Arrangement `json:"steps"`
}

// mostFilmed keeps the GIF of a long game to its last moves.
const mostFilmed = 16

func (g game) picture(alt string, boards ...Board) puzzles.Figure {
	scene := GameScene{Goal: g.goal, Icons: g.icons()}
	for _, board := range boards {
		if board != nil {
			scene.Steps = append(scene.Steps, g.arrangementOf(board))
		}
	}
	return puzzles.NewFigure(Scene{Piles: g.dealt, Game: &scene}, alt)
}

// Figure shows the cards in the order of their buttons, over each icon's count and goal.
func (g game) Figure(lang words.Language) puzzles.Figure {
	var alt []string
	for i, pile := range g.board {
		alt = append(alt, lang.Say("Pile %s is %s, with card %d on top.", puzzles.Letter(i), pile.Direction.Splayed(),
			g.number(i, pile.Cards[0])))
	}
	alt = append(alt, lang.Say("Showing: %s. Goal: %s.", g.board.Counts().named(), g.goal.named()))
	return g.picture(strings.Join(alt, " "), g.before, g.board)
}

func film(positions []puzzles.Position, lang words.Language) puzzles.Figure {
	var boards []Board
	for _, p := range positions[max(0, len(positions)-mostFilmed):] {
		boards = append(boards, p.(game).board)
	}
	g := positions[0].(game)
	return g.picture(lang.Say("Cards are put on top and splayed, move by move, towards the goal: %s.",
		g.goal.named()), boards...).AsGIF()
}

func gameLesson(lang words.Language) puzzles.Lesson {
	cards := deck().byKey
	pile := Pile{Direction: Left, Cards: []Card{cards["archery"], cards["oars"], cards["optics"]}}
	start := game{dealt: Board{pile}, board: Board{pile}, goal: pile.raised(2).splayed(Up).Counts()}
	splayed := start.Play(splayID(0, Up))
	return puzzles.Lesson{
		Text: lang.Say("Match every icon's goal at once. A move puts a card on **top** of its pile, " +
			"or **splays** the pile another way.\n" +
			"A card has four slots: top left, then the bottom row. The top card shows all four, " +
			"and the others show:\n" +
			"- **left**: the last slot\n" +
			"- **right**: the first two\n" +
			"- **up**: the last three\n" +
			"- **none**: nothing\n" +
			"Covered slots are dark, and 2/3 means that 2 show and the goal is 3. " +
			"The hexagon (🔹 in text) never counts."),
		Figure: film([]puzzles.Position{start, splayed, splayed.Play(raiseID(0, 2))}, lang),
	}
}
