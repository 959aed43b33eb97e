package render

import (
	"image"
	"strconv"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze/rooms"
)

// Hunt draws a figure of the game hunt.
func Hunt(f puzzles.Figure) ([]byte, error) {
	return drawRooms(f, []costume{adveCostume(""), hunterCostume()})
}

// Glide draws a figure of the game glide.
func Glide(f puzzles.Figure) ([]byte, error) {
	return drawRooms(f, []costume{adveCostume("A"), catCostume("B"), witchCostume("C")})
}

func drawRooms(f puzzles.Figure, costumes []costume) ([]byte, error) {
	scene, err := sceneOf[rooms.Scene](f)
	if err != nil {
		return nil, err
	}
	s := newRoomsStage(scene, costumes)
	switch {
	case scene.Race:
		return s.film(newRace(s, costumes[0]).draw).encode()
	case f.Animated:
		return s.film(s.replay).encode()
	}
	s.show(scene.Runs[0][0], whole)
	return s.png()
}

// film draws each turn on the empty board, bit by bit, and then a turn beyond the last.
func (s *roomsStage) film(draw func(turn, progress int)) *film {
	const (
		// After mostTurns the film cuts to the end, which keeps it under 20 seconds.
		mostTurns, mostFrames = 60, 180
		tick                  = 60 * time.Millisecond
	)
	last := 0
	for _, run := range s.Runs {
		last = max(last, len(run)-1)
	}
	turns := max(min(last, mostTurns), 1)
	frames := min(mostFrames/turns, 6)
	// A short game, such as a lesson's, rests after each turn so that it can be followed.
	rest := min(4*time.Second/time.Duration(turns), 500*time.Millisecond)

	empty, film := s.clone(), newFilm(s.canvas)
	shoot := func(turn, progress int, show time.Duration) {
		s.paste(empty, s.Rect, image.Point{})
		draw(turn, progress)
		film.shoot(show)
	}
	shoot(0, whole, time.Second)
	for turn := 1; turn <= turns; turn++ {
		for frame := 1; frame < frames; frame++ {
			shoot(turn, whole*frame/frames, tick)
		}
		shoot(turn, whole, tick+rest)
	}
	shoot(last+1, whole, 3*time.Second)
	return film
}

// A race shows several players' runs on one board.
type race struct {
	*roomsStage
	runners []runner
}

// A runner is one player's Adve, who wears the player's number.
type runner struct {
	sprite
	// seat is where he stands in a shared room, in twelfths of it from the middle.
	seat image.Point
}

func newRace(s *roomsStage, adve costume) race {
	const rose ink = 0xff9ee0
	colours := [...]ink{mazeSheet, mazeSlime, roomsIce, mazeFlame, rose}
	seats := [...]image.Point{{-2, -3}, {2, -3}, {-4, 3}, {0, 3}, {4, 3}}
	r := race{roomsStage: s}
	for i := range min(len(s.Runs), len(seats)) {
		adve.letter, adve.colour = strconv.Itoa(i+1), colours[i]
		r.runners = append(r.runners, runner{adve.sprite(40), seats[i]})
	}
	return r
}

// draw shows every run at some progress through a turn. One that is over stays as it ended.
func (r race) draw(turn, progress int) {
	casts := make([][]actor, len(r.runners))
	for i := range casts {
		run := r.Runs[i]
		casts[i] = r.actors(run[len(run)-1], whole)
		if turn < len(run) {
			casts[i] = r.actors(run[turn], progress)
		}
		// Runners' hunters or helpers in one room cover each other, and look like one.
		for _, a := range casts[i][1:] {
			a.letter, a.colour = "", a.colour.dimmed()
			a.draw(r.canvas, a.at(), image.Point{})
		}
	}
	for i, runner := range r.runners {
		for _, a := range casts[i][1:] {
			tag := a.at().Add(image.Pt((i-2)*14, r.cell*3/8))
			r.panel(image.Rect(-7, -8, 7, 8).Add(tag), 4, runner.colour)
			r.label(mazeSmallFace, runner.letter, tag, mazeNight)
		}
	}
	for i, runner := range r.runners {
		adve, moves := casts[i][0], len(r.Runs[i])-1
		if at := adve.at().Add(r.aside(i, casts)); adve.caught {
			runner.drawCaught(r.canvas, at)
		} else {
			runner.draw(r.canvas, at, adve.heading)
		}
		r.score(i, min(turn, moves), turn >= moves && adve.at() == r.centre(r.Exit) && !adve.caught)
	}
}

// aside moves a runner toward his seat as another comes near. Alone, he keeps clear of the walls.
func (r race) aside(i int, casts [][]actor) image.Point {
	nearness := 0
	for other, cast := range casts {
		if gap := cast[0].at().Sub(casts[i][0].at()); other != i {
			nearness = max(nearness, r.cell-max(gap.X, -gap.X, gap.Y, -gap.Y))
		}
	}
	return r.runners[i].seat.Mul(nearness).Div(12)
}

// score writes a runner's moves above the board, lit like the exit once he is out.
func (r race) score(i, moves int, out bool) {
	const width = 102
	at := image.Pt((r.Rect.Dx()+width*(2*i+1-len(r.runners)))/2, mazeSky/2-4)
	panel, figures := mazeWallFace, mazeChalk
	if out {
		panel, figures = mazeCandle, mazeNight
	}
	r.panel(image.Rect(-width/2+3, -26, width/2-3, 26).Add(at), 10, panel)
	r.runners[i].draw(r.canvas, at.Sub(image.Pt(width/4, 0)), image.Point{})
	r.label(mazeLargeFace, strconv.Itoa(moves), at.Add(image.Pt(width/5, 0)), figures)
}

// dimmed is the ink at five eighths of its brightness.
func (i ink) dimmed() ink { return i>>1&0x7f7f7f + i>>3&0x1f1f1f }
