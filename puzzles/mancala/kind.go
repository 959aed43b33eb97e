package mancala

import (
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Kind is the puzzle as help, the terminal, packs, nights and games know it.
func Kind() puzzles.Kind {
	return puzzles.Kind{
		Name:    "mancala",
		Summary: words.Say("sow every bead into the basket"),
		Lesson:  lesson,
		Solve:   solve,
		Posers: []puzzles.Poser{
			{Name: "move", Counting: true, Pose: poseMove},
			{Name: "winnable", Pose: poseWinnable},
			{Name: "stuck", Counting: true, Pose: poseStuck},
			{Name: "mend", Pose: poseMend},
		},
		Ask:        ask,
		ReadAnswer: readAnswer,
		Games: puzzles.Games{
			{
				Name: "mancala", Summary: words.Say("sow every bead into the basket"),
				Lesson: gameLesson, Deal: deal, Open: open, Film: film, Simple: true,
			},
		},
	}
}

func lesson(lang words.Language) puzzles.Lesson {
	return puzzles.Lesson{
		Text: lang.Say("Get every bead into the basket. A cup is **full** when it holds its number. **Sow** it: " +
			"one bead drops into each lower cup, and the last into the basket. Sow the **lowest** full cup first.\n" +
			"`[0, 1, 3]` is won by sowing 3, 1, 2, 1.\n" +
			"If a board can be won, the beads from cup 2 up make a multiple of 2, " +
			"from cup 3 up a multiple of 3, and so on."),
		Figure: Win(4, lang),
	}
}

// ask makes a pack's question: the winnable board of so many beads.
func ask(input string, lang words.Language) (puzzles.Question, error) {
	n, err := readPlayable(input)
	if err != nil {
		return puzzles.Question{}, err
	}
	board := Winnable(n)
	moves, _ := board.Play()
	return puzzles.Question{
		Prompt: lang.Say("**Which board of %s can be won?** Type the beads in each cup, from cup 1, "+
			"with spaces between. "+
			"A cup is sown when it holds as many beads as its number: one into each lower cup, "+
			"the last into the basket.", BeadCount(n)),
		Board:   lang.Say("cup    1  2  3  …\nbeads  ?  ?  ?  …  = %d", n),
		Brief:   lang.Say("The winnable board of %s: each cup from cup 1, with spaces between", BeadCount(n)),
		Seconds: min(90, 20+10*len(board)),
		Answer:  board.String(),
		Why: lang.Say("`%s` is won by sowing %s. To find it, let each cup in turn keep the remainder "+
			"when the beads not yet placed are divided by its number plus one.", board, CupList(moves)),
		Reveal: Win(n, lang),
	}, nil
}

func readAnswer(typed string) (string, error) {
	board, err := ReadBoard(typed)
	if err != nil {
		return "", err
	}
	board = board.Trimmed()
	if len(board) == 1 && board[0] > 9 {
		return "", puzzles.Mistakef("%s is one number. Put spaces between the cups.", puzzles.Quote(typed)).
			Like(exampleBoard)
	}
	return board.String(), nil
}

// maxDrawn is the most cups that are drawn bead by bead.
const maxDrawn = 20

// A Scene is a picture of one to four boards, or the chart of a long one.
type Scene struct {
	// Title is digits and signs, since a picture serves every language.
	Title string `json:"title,omitempty"`
	Rows  []Row  `json:"rows,omitempty"`
	// Moves are the cups of the first row that are sown. An animation shows
	// each of them, and a still picture the board after the last.
	Moves []int `json:"moves,omitempty"`
	// Playing leaves room for any cup to overfill, so that a game's pictures
	// are all of one size.
	Playing bool `json:"playing,omitempty"`
	// Chart is the beads of a winnable board that is shown in place of Rows.
	Chart int64 `json:"chart,omitempty"`
}

// A Row is one board of a picture or table.
type Row struct {
	Label string `json:"label,omitempty"`
	Cups  Board  `json:"cups"`
	// Flawed is a cup to cross out, or 0.
	Flawed int `json:"flawed,omitempty"`
	// Ticked marks the board as one that can be won.
	Ticked bool `json:"ticked,omitempty"`
}

// Picture shows the winnable board of n beads.
func Picture(n int64, lang words.Language) puzzles.Figure {
	// The estimate spares making a huge board only to count its cups.
	if roughCups(n) <= 2*maxDrawn {
		if board := Winnable(n); len(board) <= maxDrawn {
			return still(lang, beadsTitle(n), Row{Cups: board})
		}
	}
	return puzzles.NewFigure(Scene{Title: beadsTitle(n), Chart: n},
		lang.Say("A chart of the beads in each cup of the winnable board of %s: "+
			"teeth of a saw that grow towards the last cup, which is full.", BeadCount(n)))
}

func beadsTitle(n int64) string { return "● × " + words.Number(n) }

// Comparison shows a flawed board beside the winnable one of as many beads. It
// is no picture if either is too large to draw.
func Comparison(b Board, flaw Flaw, lang words.Language) puzzles.Figure {
	n := b.Beads()
	if len(b) > maxDrawn || roughCups(n) > maxDrawn {
		return puzzles.Figure{}
	}
	winnable := Winnable(n)
	return puzzles.NewFigure(Scene{Rows: []Row{{Cups: b, Flawed: flaw.Cup}, {Cups: winnable, Ticked: true}}},
		lang.Say("The board %s with cup %d crossed out, and the board %s with a tick.", b, flaw.Cup, winnable))
}

// Win shows the winnable board of n beads being cleared. It is for at most MaxPlayable.
func Win(n int64, lang words.Language) puzzles.Figure {
	board := Winnable(n)
	moves, _ := board.Play()
	return sowing(lang, beadsTitle(n), board, moves)
}

func still(lang words.Language, title string, rows ...Row) puzzles.Figure {
	var alt strings.Builder
	alt.WriteString(lang.Say("Cups of beads beside a basket, from cup 1."))
	for _, row := range rows {
		if row.Label != "" {
			alt.WriteString(" " + row.Label + ":")
		}
		alt.WriteString(" " + List(row.Cups) + ".")
	}
	return puzzles.NewFigure(Scene{Title: title, Rows: rows}, alt.String())
}

func sowing(lang words.Language, title string, b Board, moves []int) puzzles.Figure {
	return puzzles.NewFigure(Scene{Title: title, Rows: []Row{{Cups: b}}, Moves: moves},
		lang.Say("The board %s is played by sowing %s.", b, CupList(moves))).AsGIF()
}
