package relay

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/words"
)

const (
	name = "relay"
	// mostBeads bounds the search of a board that is opened.
	mostBeads = 20
)

// Game is relay.
func Game() puzzles.Game {
	return puzzles.Game{
		Name:    name,
		Summary: words.Say("keep one turn going, and fill the basket"),
		Lesson:  lesson,
		Deal:    deal,
		Open:    open,
		Read:    read,
		Drawing: words.Say("Up to %d cups and %d beads. The last number is the goal.", MostCups, mostBeads),
		Film:    film,
		Journey: journey(),
		Plain:   plain,
		Posers:  []puzzles.Poser{{Name: "opening", Pose: poseOpening}},
	}
}

// open reads what puzzle.String wrote.
func open(description string) (puzzles.Position, error) {
	wrong := puzzles.Mistakef("%s is not a board of relay.", puzzles.Quote(description)).Like("3 0 2 6 = 8")
	cups, goalText, _ := strings.Cut(description, " = ")
	var b Board
	total := 0
	for field := range strings.FieldsSeq(cups) {
		beads, err := strconv.ParseUint(field, 10, 8)
		total += int(beads)
		if err != nil || b.Cups == MostCups || total > mostBeads {
			return nil, wrong
		}
		b.Cups++
		b.Beads[b.Cups] = uint8(beads)
	}
	goal, err := strconv.Atoi(goalText)
	if err != nil || goal < 1 || goal > total {
		return nil, wrong
	}
	return position{board: b, goal: goal}, nil
}

type position struct {
	board Board
	goal  int
	// before and pickups are the last move. At the start there are no pickups.
	before  Board
	pickups []Pickup
	// asked is set in a question, which does not show where each move would end.
	asked bool
}

func (p position) Goal(lang words.Language) string {
	return lang.Count(p.goal, "Put **%d bead** in the basket.", "Put **%d beads** in the basket.") + "\n-# " +
		lang.Say("Under each cup is where its last bead would land, and what the basket would gain. "+
			"Landing in an empty cup ends the game.")
}

func (p position) Board(lang words.Language) string {
	cups, beads := puzzles.Pad(lang.Say("cup"), 6), puzzles.Pad(lang.Say("beads"), 6)
	for cup := 1; cup <= p.board.Cups; cup++ {
		cups += fmt.Sprintf("%3d", cup)
		beads += fmt.Sprintf("%3d", p.board.Beads[cup])
	}
	return cups + "\n" + beads + "\n" + lang.Say("basket %d of %d", p.board.basket(), p.goal)
}

func (p position) Previews(lang words.Language) (lines []string) {
	for cup := 1; cup <= p.board.Cups && !p.Won(); cup++ {
		switch v := p.board.Preview(cup); {
		case !v.Possible:
		case v.Ends == Basket:
			lines = append(lines, lang.Say("Cup %d: +%d, ends in the basket.", cup, v.Banks))
		default:
			lines = append(lines, lang.Say("Cup %d: +%d, ends in the empty cup %d.", cup, v.Banks, v.Ends))
		}
	}
	return lines
}

func (p position) Moves() [][]puzzles.Move { return mancala.CupMoves(p.board.Cups, p.board.canSow) }

func (p position) Play(id string) puzzles.Position {
	cup, _ := strconv.Atoi(id)
	p.before = p.board
	p.board, p.pickups = p.board.Sow(cup)
	return p
}

func (p position) Won() bool { return p.board.basket() >= p.goal }

func (p position) Solve() (ids []string, ok bool) {
	win, ok := p.board.shortestWin(p.goal)
	for _, m := range win {
		ids = append(ids, strconv.Itoa(m.cup))
	}
	return ids, ok
}

// Lost says how the turn ended short of the goal, or is nil.
func (p position) Lost() words.Phrase {
	if !p.board.Over || p.Won() {
		return nil
	}
	return words.Say("The last bead fell in cup %d, which was empty. The turn is over, with %d of %d in the basket.",
		p.pickups[len(p.pickups)-1].Last, p.board.basket(), p.goal)
}

// Advice says what the best of the other moves would come to.
func (p position) Advice() (words.Phrase, puzzles.Position) {
	win, _ := p.board.shortestWin(p.goal)
	cup, rivals := mancala.CupLabel(win[0].cup), 0
	p.board.moves(func(m move, to Board) {
		if m.cup != win[0].cup {
			rivals = max(rivals, to.most())
		}
	})
	if rivals >= p.goal {
		return words.Say("**%s**: no other cup wins sooner.", cup), p
	}
	return words.Say("**%s**: after any other, the basket could get only %d of %d.", cup,
		max(rivals, p.board.basket()), p.goal), p
}

func (p position) WhyLost() words.Phrase {
	return words.Say("After it, the basket could get only %d of %d.", p.board.most(), p.goal)
}

// Report lists the last move's pick-ups, or is nil.
func (p position) Report() words.Phrase {
	if len(p.pickups) == 0 {
		return nil
	}
	handfuls := make([]words.Phrase, len(p.pickups))
	for i, pickup := range p.pickups {
		handfuls[i] = words.Say("%d from cup %d", pickup.Beads, pickup.Cup)
	}
	if p.board.Over {
		return words.Say("Picked up %s.", words.Join(", ", handfuls...))
	}
	return words.Say("Picked up %s. The last bead fell in the basket.", words.Join(", ", handfuls...))
}

// A Scene is a board and the cups that are then sown. An animation shows every
// bead fall; a still shows the end, with the pick-ups of the last move.
type Scene struct {
	Start Board `json:"start"`
	Goal  int   `json:"goal"`
	Moves []int `json:"moves,omitempty"`
	// Previews shows under each cup where its move would end.
	Previews bool `json:"previews,omitempty"`
}

func (s Scene) still(alt string) puzzles.Figure {
	return puzzles.NewFigure(s, alt).OfGame(name)
}

func (s Scene) animation(lang words.Language) puzzles.Figure {
	return s.still(lang.Say("Cups that hold %s are sown towards the basket, in this order: %s.", s.Start.list(", "),
		mancala.List(s.Moves))).AsGIF()
}

// Figure is the board as a picture.
func (p position) Figure(lang words.Language) puzzles.Figure {
	alt := lang.Say("The cups hold %s, from cup 1 beside the basket. The basket holds %d of %d.", p.board.list(", "),
		p.board.basket(), p.goal)
	scene := Scene{Start: p.board, Goal: p.goal, Previews: !p.asked}
	if len(p.pickups) > 0 {
		scene.Start, scene.Moves = p.before, []int{p.pickups[0].Cup}
	}
	if !p.asked {
		alt += " " + strings.Join(p.Previews(lang), " ")
	}
	return scene.still(alt)
}

func film(positions []puzzles.Position, lang words.Language) puzzles.Figure {
	start := positions[0].(position)
	scene := Scene{Start: start.board, Goal: start.goal}
	for _, p := range positions[1:] {
		scene.Moves = append(scene.Moves, p.(position).pickups[0].Cup)
	}
	return scene.animation(lang)
}

func lesson(lang words.Language) puzzles.Lesson {
	// The moves show the three endings in the order of the text.
	example := Scene{Start: Board{Cups: 4, Beads: [1 + MostCups]uint8{0, 2, 0, 3, 2}}, Goal: 3, Moves: []int{3, 4, 1}}
	return puzzles.Lesson{
		Text: lang.Say(
			`Take all the beads of any cup. Drop one in each lower cup, then the basket, ` +
				`then round from the highest cup. If the last one falls:
- in the **basket**, choose again
- **among other beads**, take that cup's and sow on
- in an **empty cup**, your turn is over

Reach the goal in one turn. The move that gains most at once is often a trap.`),
		Figure: example.animation(lang),
	}
}
