package mancala

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A shift carries one bead from a cup to another.
type shift struct{ from, to int }

func (s shift) String() string { return fmt.Sprintf("%d → %d", s.from, s.to) }

func (b Board) canShift(s shift) bool { return s.from != s.to && b[s.from-1] > 0 }

func (b Board) shifted(s shift) Board {
	next := slices.Clone(b)
	next.shift(s)
	return next
}

func (b Board) shift(s shift) {
	b[s.from-1]--
	b[s.to-1]++
}

// randomShift draws any shift that can be made.
func (b Board) randomShift(r *rand.Rand) shift {
	// This ends, since a board here has several cups, and a bead in one.
	for {
		if s := (shift{1 + r.IntN(len(b)), 1 + r.IntN(len(b))}); b.canShift(s) {
			return s
		}
	}
}

// randomBoard has no cup overfull, and something in the last.
func randomBoard(r *rand.Rand, cups int) Board {
	board := make(Board, cups)
	for i := range board {
		board[i] = r.IntN(i + 2)
	}
	board[cups-1] = 1 + r.IntN(cups)
	return board
}

// whyLost explains a plausible board that can't be won, under its option's
// label: by its moves if they are few enough to follow, and else by the lesson's shortcut.
func (b Board) whyLost(label string, lang words.Language) string {
	moves, end := b.Play()
	if len(moves) > 8 {
		flaw, _ := b.Flaw()
		return lang.Say("%s: the board has %d beads from cup %d up, which is no multiple of %[3]d.", label,
			b[flaw.Cup-1:].Beads(), flaw.Cup)
	}
	return lang.Say("%s: the board gets stuck after %s, at %s.", label, CupList(moves), end.inline())
}

// inline writes a short board as code that a phone wraps whole.
func (b Board) inline() string {
	return "`" + strings.ReplaceAll(b.Trimmed().String(), " ", "\u00a0") + "`"
}

// plausible reports whether a board passes every check for a winnable one that
// takes only a glance: no cup is overfull, the last is full, the one before it
// holds two fewer, and the beads from cup 2 up are even.
func (b Board) plausible() bool {
	for i, beads := range b {
		if beads > i+1 {
			return false
		}
	}
	return b.Full(len(b)) && b.twosAtEnd() > 0 && b[1:].Beads()%2 == 0
}

// passesFor reports whether a board looks as sound as a winnable one does.
func (b Board) passesFor(winnable Board) bool {
	return b.plausible() && b.twosAtEnd() >= winnable.twosAtEnd()
}

// twosAtEnd counts the steps down by two from the last cup, with which a winnable board ends.
func (b Board) twosAtEnd() (steps int) {
	for i := len(b) - 1; i > 0 && b[i-1] == b[i]-2; i-- {
		steps++
	}
	return steps
}

func (b Board) fullCups() (full int) {
	for cup := 1; cup <= len(b); cup++ {
		if b.Full(cup) {
			full++
		}
	}
	return full
}

// boardFeatures gives what can be seen of each board without playing it.
func boardFeatures(boards []Board) []puzzles.Features {
	options := make([]puzzles.Features, len(boards))
	for i, b := range boards {
		sameAsOthers := 0
		for at, beads := range b {
			for j, other := range boards {
				if j != i && at < len(other) && other[at] == beads {
					sameAsOthers++
				}
			}
		}
		options[i] = puzzles.Features{
			b.fullCups(), puzzles.Occurrences(b, 0), sameAsOthers, int(b.Beads()), len(b), b[0], b[1], b.lowestFull(),
			b.twosAtEnd(),
		}
	}
	return options
}

// poseWinnable asks which of several boards can be won. Each starts as a
// different winnable board, so that the right one is not the one that the
// others resemble.
func poseWinnable(r *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	beads := puzzles.ByLevel(level, puzzles.Between(14, 23), puzzles.Between(18, 29), puzzles.Between(22, 33))
	options := puzzles.ByLevel(level, 3, 3, 4)

	boards := puzzles.DrawFair(r, func() (boards []Board) {
		// This ends, since each level has a decoy for at least as many numbers of beads as it has options.
		for len(boards) < options {
			board := Winnable(int64(beads.Draw(r)))
			if slices.ContainsFunc(boards, func(b Board) bool { return b.Beads() == board.Beads() }) {
				continue
			}
			// The right board must have a decoy too, or having none would give it away.
			lost, ok := decoy(r, board)
			if ok && len(boards) == 0 {
				boards = append(boards, board)
			} else if ok {
				boards = append(boards, lost)
			}
		}
		return boards
	}, boardFeatures)

	q := puzzles.Question{
		Prompt: lang.Say("**Which of these boards can be won?**"), Seconds: puzzles.ByLevel(level, 50, 70, 90),
	}
	var rows []Row
	var lost strings.Builder
	for place, i := range r.Perm(options) {
		label, board := puzzles.Letter(place), boards[i]
		rows = append(rows, Row{Label: label, Cups: board})
		q.Options = append(q.Options, puzzles.PlainOptions(label)...)
		if i > 0 {
			lost.WriteString("\n" + board.whyLost(label, lang))
			continue
		}
		moves, _ := board.Play()
		q.Answer, q.Reveal = label, sowing(lang, label, board, moves)
		q.Why = lang.Say("**%s** is won by sowing %s.", label, CupList(moves))
	}
	q.Board, q.Figure, q.Why = table(rows, false, lang), still(lang, "", rows...), q.Why+lost.String()
	return q
}

// decoy moves a bead or two of a winnable board, so that it can't be won but
// looks the same at a glance. Some boards have no such decoy.
func decoy(r *rand.Rand, winnable Board) (Board, bool) {
	board := slices.Clone(winnable)
	for range 60 {
		copy(board, winnable)
		for range 1 + r.IntN(2) {
			board.shift(board.randomShift(r))
		}
		if board.passesFor(winnable) && !slices.Equal(board, winnable) {
			return board, true
		}
	}
	return nil, false
}

// poseMove asks which cup is sown on some move. That is never cup 1 or 2, which
// are sown in a rhythm that parity would find. The wrong options are cups sown
// on moves near it, which is where a miscount leads.
func poseMove(r *rand.Rand, _ puzzles.Level, lang words.Language) puzzles.Question {
	s := puzzles.DrawFair(r, func() sowingAsked { return drawSowing(r) }, sowingAsked.features)
	board, cup, move := s.board, s.cups[0], s.move
	moves, _ := board.Play()

	id := func(cup int) string { return CupLabel(cup).In(words.English) }
	q := puzzles.Question{
		Prompt:  lang.Say("Sow the lowest full cup each time. **Which cup is sown on move %d?**", move),
		Board:   board.Table(lang),
		Figure:  still(lang, "", Row{Cups: board}),
		Seconds: 40,
		Answer:  id(cup),
		Reveal:  sowing(lang, "", board, moves[:move]),
	}
	for _, cup := range slices.Sorted(slices.Values(s.cups)) {
		q.Options = append(q.Options, puzzles.Option{ID: id(cup), Label: CupLabel(cup).In(lang)})
	}
	for _, cup := range moves[:move-1] {
		board = board.Sow(cup)
	}
	q.Why = lang.Say("Sowing %s leaves %s. The lowest full cup is then **cup %d**.", CupList(moves[:move-1]),
		board.inline(), cup)
	return q
}

// A sowingAsked is a board, a move, and three cups of which the first is sown on that move.
type sowingAsked struct {
	board Board
	move  int
	cups  []int
}

func drawSowing(r *rand.Rand) sowingAsked {
	const options, lowestAsked = 3, 3
	// This ends, since the move is drawn afresh with each board, and many boards sow three high cups.
	for {
		s := sowingAsked{board: randomBoard(r, 6), move: puzzles.Between(2, 6).Draw(r)}
		// Two cups are full or nearly so, or most boards would have too little to sow.
		for range 2 {
			cup := puzzles.Between(lowestAsked, len(s.board)).Draw(r)
			s.board[cup-1] = cup - r.IntN(2)
		}
		moves, _ := s.board.Play()
		if len(moves) < s.move || moves[s.move-1] < lowestAsked {
			continue
		}
		s.cups = []int{moves[s.move-1]}
		for _, cup := range moves {
			if cup >= lowestAsked && !slices.Contains(s.cups, cup) && len(s.cups) < options {
				s.cups = append(s.cups, cup)
			}
		}
		if len(s.cups) == options {
			return s
		}
	}
}

func (s sowingAsked) features() (options []puzzles.Features) {
	for _, cup := range s.cups {
		beads, first := s.board[cup-1], s.board.lowestFull()
		options = append(options, puzzles.Features{
			cup, cup % 2, beads, cup - beads, puzzles.Abs(cup - s.move), min(1, puzzles.Abs(cup-first)),
		})
	}
	return options
}
