package glide

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/words"
)

// poseFewest asks for a board's par. The answer is drawn first and the board is
// made to fit it, so every option is as likely as the others.
func poseFewest(rng *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	const options = 3
	least := puzzles.ByLevel(level, 3, 4, 5)
	par := least + rng.IntN(options)
	r := recipe{
		side: puzzles.ByLevel(level, 5, 6, 6), ghosts: 2, leastPar: par, mostPar: par,
		helperMoves: level > puzzles.Easy,
	}
	b := rooms.Pick(1, func() rooms.Candidate { return r.try(rng) })

	start := position{rooms.Begin(b)}
	win, _ := solve(b)
	var labels, numbers []string
	for _, m := range win {
		labels = append(labels, m.label())
	}
	for i := range options {
		numbers = append(numbers, strconv.Itoa(least+i))
	}
	return puzzles.Question{
		Prompt: lang.Say("A ghost glides until a wall or the other ghost stops it. Both may move. " +
			"In how few moves can Adve (**A**) stop on **E**?"),
		Board:   start.Board(lang),
		Figure:  start.Figure(lang),
		Seconds: puzzles.ByLevel(level, 45, 70, 90),
		Options: puzzles.PlainOptions(numbers...),
		Answer:  strconv.Itoa(len(win)),
		Why: lang.Say("It takes **%d** moves: %s. Without B, Adve can't do it so soon.", len(win),
			strings.Join(labels, ", ")),
		Reveal: film(puzzles.Solved(start).Positions, lang),
	}
}
