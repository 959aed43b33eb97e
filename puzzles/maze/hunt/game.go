// Package hunt is the game in which Adve must lure a faster hunter behind walls,
// by the rule of Robert Abbott's Theseus and the Minotaur.
package hunt

import (
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
	"puzzlebot/words"
)

// Name is the game's name in commands, packs and codes.
const Name = "hunt"

// letters stand for Adve and the hunter.
const letters = "AH"

// Game is hunt as /play, nights and help know it.
func Game() puzzles.Game {
	return puzzles.Game{
		Name:    Name,
		Summary: words.Say("lure the hunter behind a wall, and slip out"),
		Lesson:  lesson,
		Deal:    deal,
		Open:    open,
		Read:    rooms.Reader(letters),
		Drawing: words.Say("`A` is Adve, `H` the hunter and `E` the exit. `--` and `|` are walls. " +
			"Replace a character with another, so that each line keeps its length."),
		Film:    film,
		Journey: journey(),
		Race: func(replays []puzzles.Replay, lang words.Language) puzzles.Figure {
			return rooms.Race(Name, replays, lang)
		},
		Posers: []puzzles.Poser{{Name: "lure", Pose: poseLure}},
	}
}

func film(positions []puzzles.Position, lang words.Language) puzzles.Figure {
	return rooms.Film(Name, positions, lang)
}

const lessonBoard = `+--+--+--+--+
|         H |
+  +  +--+  +
|  |     |E |
+--+--+  +  +
|           |
+--+  +--+--+
|      A    |
+--+--+--+--+`

func lesson(lang words.Language) puzzles.Lesson {
	start, err := open(lessonBoard)
	if err != nil {
		panic(err)
	}
	return puzzles.Lesson{
		Text: lang.Say("Lead Adve the ghost to the exit **E**. He moves one room, or waits. " +
			"Then the horned hunter takes **two** steps, each one closer: **left or right** if he can, " +
			"else **up or down**, else he stays. " +
			"He never walks round a wall, so lure him behind one.\n" +
			"Adve is caught if they share a room, but on E he is out before the hunter moves."),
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
	return lang.Say("Get Adve the ghost to **E**. After each move the hunter takes two steps nearer: " +
		"left or right if he can, else up or down.")
}

func (p position) Board(words.Language) string { return p.Now.Text(letters) }

func (p position) Figure(lang words.Language) puzzles.Figure {
	c := chaseOn(p.Now)
	pieces := []string{lang.Say("Adve is in %s and the hunter in %s.", c.adve.Name(), c.hunter.Name())}
	if trail := p.Last[1]; len(trail) > 1 {
		pieces = append(pieces, lang.Say("The hunter came from %s.", trail[0].Name()))
	}
	return p.Still(Name, pieces, lang)
}

func (p position) Won() bool { return p.Now.Pieces[0] == p.Now.Exit && !chaseOn(p.Now).caught() }

func (p position) Lost() words.Phrase {
	switch steps := len(p.Last[1]) - 1; {
	case !chaseOn(p.Now).caught():
		return nil
	case steps == 0:
		return words.Say("Adve walked into the hunter's room.")
	default:
		return words.Count(steps, "The hunter took %d step and caught Adve.",
			"The hunter took %d steps and caught Adve.")
	}
}

func (p position) Moves() [][]puzzles.Move {
	over := p.Won() || chaseOn(p.Now).caught()
	var row []puzzles.Move
	for m := range allMoves {
		_, ok := m.from(&p.Now.Plan, p.Now.Pieces[0])
		row = append(row, puzzles.Move{ID: m.id(), Label: m.label(), Blocked: over || !ok})
	}
	// Five such labels would wrap on a phone.
	return slices.Collect(slices.Chunk(row, 4))
}

func (p position) Play(id string) puzzles.Position {
	for m := range allMoves {
		c := chaseOn(p.Now)
		adve, ok := m.from(&p.Now.Plan, c.adve)
		if !ok || m.id() != id {
			continue
		}
		// Adve's trail has two rooms even if he waits, so that a picture can show it.
		walk, pursuit := rooms.Trail{c.adve, adve}, rooms.Trail{c.hunter}
		c.adve = adve
		if adve != p.Now.Exit {
			first := c.afterHunterStep(&p.Now.Plan)
			pursuit = slices.Compact(append(pursuit, first.hunter, first.afterHunterStep(&p.Now.Plan).hunter))
		}
		return position{p.After(rooms.Turn{walk, pursuit})}
	}
	return p
}

func (p position) Solve() (ids []string, ok bool) {
	moves, ok := solve(p.Now)
	for _, m := range moves {
		ids = append(ids, m.id())
	}
	return ids, ok
}

// Advice names the next place where walls hold the hunter.
func (p position) Advice() (words.Phrase, puzzles.Position) {
	win := puzzles.Solved(p)
	first := win.Made[0].Label
	for i, later := range win.Positions[1:len(win.Made)] {
		c := chaseOn(later.(position).Now)
		if c.afterHunterStep(&p.Now.Plan) != c {
			continue
		}
		p.Mark = &rooms.Mark{Room: c.hunter, Walls: c.towardAdve()}
		if i > 0 || c.hunter != chaseOn(p.Now).hunter {
			return words.Say("**%s**, to lure the hunter to %s, where a wall will hold him.", first, c.hunter), p
		}
		for _, further := range win.Positions[1:] {
			c = chaseOn(further.(position).Now)
			if c.hunter != p.Mark.Room {
				break
			}
		}
		return words.Say("**%s**: while the marked wall holds the hunter, make for %s.", first, c.adve), p
	}
	return words.Say("**%s**: from here Adve can outrun the hunter.", first), p
}

func (p position) WhyLost() words.Phrase {
	return words.Say("With Adve in %s and the hunter in %s, every way to **E** was cut off.", p.Now.Pieces[0],
		p.Now.Pieces[1])
}
