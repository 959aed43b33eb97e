// Package glide is the game in which ghosts glide until something stops them,
// after Alex Randolph's Ricochet Robots.
package glide

import (
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/words"
)

// Name is the game's name in commands, packs and codes.
const Name = "glide"

// Game is glide as /play, nights and help know it.
func Game() puzzles.Game {
	return puzzles.Game{
		Name:    Name,
		Summary: words.Say("stop on the exit, with ghosts that can't brake"),
		Lesson:  lesson,
		Deal:    deal,
		Open:    open,
		Read:    rooms.Reader(letters),
		Drawing: words.Say("`A`, `B` and perhaps `C` are the ghosts, and `E` the exit. `--` and `|` are walls. " +
			"Replace a character with another, so that each line keeps its length."),
		Film:    film,
		Journey: journey(),
		Race: func(replays []puzzles.Replay, lang words.Language) puzzles.Figure {
			return rooms.Race(Name, replays, lang)
		},
		Posers: []puzzles.Poser{{Name: "fewest", Pose: poseFewest}},
	}
}

func film(positions []puzzles.Position, lang words.Language) puzzles.Figure {
	return rooms.Film(Name, positions, lang)
}

const lessonBoard = `+--+--+--+--+--+
|A        B    |
+  +  +  +  +  +
|              |
+  +  +  +  +  +
|      E       |
+--+  +  +--+  +
|              |
+  +  +  +  +  +
|        |     |
+--+--+--+--+--+`

func lesson(lang words.Language) puzzles.Lesson {
	start, err := open(lessonBoard)
	if err != nil {
		panic(err)
	}
	return puzzles.Lesson{
		Text: lang.Say("Adve (**A**) must **stop** on the exit **E**, not glide over it. " +
			"A ghost glides in a straight line until a wall or another ghost stops it.\n" +
			"**B** and **C** glide too: put them where Adve needs a stop. Any glide is one move.\n" +
			"Work backwards: what could stop Adve on E? Here it is B."),
		Figure: film(puzzles.Solved(start).Positions, lang),
	}
}

func open(description string) (puzzles.Position, error) {
	b, err := rooms.Read(description, letters, 1)
	if err != nil {
		return nil, err
	}
	return position{rooms.Begin(b)}, nil
}

type position struct{ rooms.Moment }

func (p position) Goal(lang words.Language) string {
	return lang.Say("Make Adve (**A**) stop on **E**. A ghost glides until a wall or another ghost stops it.")
}

func (p position) Board(words.Language) string { return p.Now.Text(letters) }

func (p position) Figure(lang words.Language) puzzles.Figure {
	var pieces []string
	for i, trail := range p.Last {
		if len(trail) > 1 {
			pieces = append(pieces, lang.Say("Ghost %s glided from %s to %s.", letters[i:i+1], trail[0].Name(),
				trail.End().Name()))
		} else {
			pieces = append(pieces, lang.Say("Ghost %s is in %s.", letters[i:i+1], trail.End().Name()))
		}
	}
	return p.Still(Name, pieces, lang)
}

func (p position) Won() bool { return p.Now.Pieces[0] == p.Now.Exit }

// Lost is always nil: no rule ends the game, though it can become impossible to win.
func (p position) Lost() words.Phrase { return nil }

func (p position) Moves() [][]puzzles.Move {
	rows := make([][]puzzles.Move, len(p.Now.Pieces))
	for ghost, at := range p.Now.Pieces {
		for d := range rooms.Directions {
			m := move{uint8(ghost), d}
			blocked := p.Won() || ghostsOn(p.Now).stop(&p.Now.Plan, m) == at
			rows[ghost] = append(rows[ghost], puzzles.Move{ID: m.id(), Label: words.Plain(m.label()), Blocked: blocked})
		}
	}
	return rows
}

func (p position) Play(id string) puzzles.Position {
	turn := rooms.Begin(p.Now).Last
	for ghost, at := range p.Now.Pieces {
		for d := range rooms.Directions {
			m := move{uint8(ghost), d}
			for m.id() == id && at != ghostsOn(p.Now).stop(&p.Now.Plan, m) {
				at = at.Next(d)
				turn[ghost] = append(turn[ghost], at)
			}
		}
	}
	return position{p.After(turn)}
}

func (p position) Solve() (ids []string, ok bool) {
	moves, ok := solve(p.Now)
	for _, m := range moves {
		ids = append(ids, m.id())
	}
	return ids, ok
}

// Advice names the next place where a ghost is needed as a stop.
func (p position) Advice() (words.Phrase, puzzles.Position) {
	moves, _ := solve(p.Now)
	first, g := moves[0].label(), ghostsOn(p.Now)
	for _, m := range moves {
		g[m.ghost] = g.stop(&p.Now.Plan, m)
		if p.Now.Open(g[m.ghost], m.direction) {
			stop := g[m.ghost].Next(m.direction)
			helper := move{ghost: uint8(slices.Index(g[:], stop))}
			p.Mark = &rooms.Mark{Room: stop}
			if ghostsOn(p.Now)[helper.ghost] == stop {
				return words.Say("**%s**. Leave %s where it is: %s will need it as a stop.", first, helper.letter(),
					m.letter()), p
			}
			return words.Say("**%s**. %s is needed in %s, as a stop for %s.", first, helper.letter(), stop,
				m.letter()), p
		}
	}
	return words.Say("**%s**. From here the walls are the only stops that you need.", first), p
}

func (p position) WhyLost() words.Phrase {
	return words.Say("After it, no moves could stop A on **E**.")
}
