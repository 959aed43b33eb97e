package mancala

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// deal describes a game by its beads. From five beads up, every win passes a
// position with several full cups, of which all but one lose.
func deal(code puzzles.Code) (string, error) {
	level, err := code.Level()
	if err != nil {
		return "", err
	}
	beads := puzzles.ByLevel(level, puzzles.Between(7, 15), puzzles.Between(16, 29), puzzles.Between(30, 47))
	return strconv.Itoa(beads.Least + int(code.Seed)%(beads.Most-beads.Least+1)), nil
}

func open(description string) (puzzles.Position, error) {
	n, err := readPlayable(description)
	if err != nil {
		return nil, err
	}
	return game{start: Winnable(n), board: Winnable(n)}, nil
}

// readPlayable reads the beads of a board that is small enough to press or type.
func readPlayable(text string) (int64, error) {
	q, err := readQuery(text)
	switch {
	case err != nil:
		return 0, err
	case q.board != nil || q.isSpan:
		return 0, puzzles.Mistakef("%s is not one number of beads.", puzzles.Quote(text)).Like("12")
	case q.beads < 1:
		return 0, puzzles.Mistakef("The number of beads must be from 1 to %d.", MaxPlayable).Like("12")
	case q.beads > MaxPlayable:
		return 0, puzzles.Mistakef("That board has over 12 cups, too many for a phone. The most is %d beads.",
			MaxPlayable).Like("12")
	}
	return q.beads, nil
}

type game struct {
	start, board Board
	// sown are the cups that led from the start to the board.
	sown []int
}

func (g game) Goal(lang words.Language) string {
	return lang.Say("Get every bead into the basket. Sow a cup when it holds exactly its number.")
}

func (g game) Board(lang words.Language) string {
	return g.board.Position(g.start.Beads(), lang)
}

// Lost names the cup that overfilled, which every wrong move does to one.
func (g game) Lost() words.Phrase {
	flaw, found := g.board.Flaw()
	if !found {
		return nil
	}
	return words.Say("Cup %d has overfilled: with %s it can never be sown.", flaw.Cup, BeadCount(int64(flaw.Holds)))
}

func (g game) Moves() [][]puzzles.Move { return CupMoves(len(g.board), g.board.Full) }

// CupMoves gives each of so many cups a button, whose id is the cup's number.
func CupMoves(cups int, canSow func(cup int) bool) [][]puzzles.Move {
	moves := make([]puzzles.Move, cups)
	for i := range moves {
		moves[i] = puzzles.Move{ID: strconv.Itoa(i + 1), Label: CupLabel(i + 1), Blocked: !canSow(i + 1)}
	}
	// Rows of five such labels would wrap on a phone.
	return slices.Collect(slices.Chunk(moves, 4))
}

func (g game) Play(id string) puzzles.Position {
	if cup, _ := strconv.Atoi(id); 1 <= cup && cup <= len(g.board) && g.board.Full(cup) {
		g.board, g.sown = g.board.Sow(cup), append(slices.Clip(g.sown), cup)
	}
	return g
}

func (g game) Won() bool { return g.board.Beads() == 0 }

func (g game) Solve() (ids []string, ok bool) {
	moves, end := g.board.Play()
	if end.Beads() > 0 {
		return nil, false
	}
	for _, cup := range moves {
		ids = append(ids, strconv.Itoa(cup))
	}
	return ids, true
}

func gameLesson(lang words.Language) puzzles.Lesson {
	return puzzles.Lesson{
		Text: lang.Say("Get every bead into the basket. **Sow** a cup that holds as many beads as its number: " +
			"one drops into each lower cup, and the last into the basket. Sow the **lowest** such cup first, " +
			"or it overfills and is stuck for good."),
		Figure: lesson(lang).Figure,
	}
}

// Figure shows the board with its last sowing, and crosses out a cup that overfilled.
func (g game) Figure(lang words.Language) puzzles.Figure {
	flaw, _ := g.board.Flaw()
	all := g.start.Beads()
	basket := all - g.board.Beads()
	scene := Scene{
		Title: fmt.Sprintf("%d/%d", basket, all), Rows: []Row{{Cups: g.start, Flawed: flaw.Cup}}, Moves: g.sown,
		Playing: true,
	}
	return puzzles.NewFigure(scene,
		lang.Say("From cup 1, the cups hold %s. The basket has %d of %d.", List(g.board), basket, all))
}

func film(positions []puzzles.Position, lang words.Language) puzzles.Figure {
	last := positions[len(positions)-1].(game)
	if len(last.sown) == 0 {
		return last.Figure(lang)
	}
	return sowing(lang, beadsTitle(last.start.Beads()), last.start, last.sown)
}
