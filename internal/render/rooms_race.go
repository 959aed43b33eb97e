package render

import (
	"image"
	"math"
	"strconv"
	"time"

	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles/maze/rooms"
)

// A race shows several players' games of one board, by the clock.
type race struct {
	*roomsStage
	runners []runner
}

// A runner is one player's Adve, who wears the player's number.
type runner struct {
	sprite
	// seat is where he stands in a shared room, in twelfths of it from the middle.
	seat  image.Point
	beats []rooms.Beat
}

func newRace(s *roomsStage, adve costume) race {
	const rose ink = 0xff9ee0
	colours := [...]ink{mazeSheet, mazeSlime, roomsIce, mazeFlame, rose}
	seats := [...]image.Point{{-2, -3}, {2, -3}, {-4, 3}, {0, 3}, {4, 3}}
	r := race{roomsStage: s}
	for i := range min(len(s.Race), len(seats)) {
		adve.letter, adve.colour = strconv.Itoa(i+1), colours[i]
		r.runners = append(r.runners, runner{adve.sprite(40), seats[i], s.Race[i]})
	}
	return r
}

// film runs from the first move to the last, as fast as it must to end within 20 seconds.
func (r race) film() *film {
	const (
		tick, before, after = 80 * time.Millisecond, time.Second, 3 * time.Second
		// A move is drawn over so many frames, unless the next comes sooner.
		mostFrames, framesInMove = 195, 4
	)
	first, last := time.Duration(math.MaxInt64), time.Duration(0)
	for _, runner := range r.runners {
		for _, beat := range runner.beats[1:] {
			first, last = min(first, beat.At), max(last, beat.At)
		}
	}
	first = min(first, last)
	frame := max(tick, (last-first)/(mostFrames-framesInMove)+1)

	empty, film := r.clone(), newFilm(r.canvas)
	shoot := func(now, show time.Duration) {
		r.paste(empty, r.Rect, image.Point{})
		r.draw(now, framesInMove*frame)
		clock := markdown.Clock(min(now, last))
		r.label(roomsLetterFace, clock, image.Pt(r.corner.X/2-4, r.corner.Y+24), mazeChalk)
		film.shoot(show)
	}
	shoot(first, before)
	for now := first + frame; now < last+framesInMove*frame; now += frame {
		shoot(now, tick)
	}
	shoot(last+framesInMove*frame, after)
	return film
}

// at returns the beat that a runner is in, and how far through it.
func (r runner) at(now, moveTime time.Duration) (beat rooms.Beat, progress int) {
	i := 0
	for i+1 < len(r.beats) && r.beats[i+1].At < now {
		i++
	}
	if i+1 < len(r.beats) {
		// Half the time until the next is left, in which a capture can be seen.
		moveTime = min(moveTime, (r.beats[i+1].At-r.beats[i].At)/2)
	}
	if since := now - r.beats[i].At; since < moveTime {
		return r.beats[i], int(whole * since / moveTime)
	}
	return r.beats[i], whole
}

func (r race) draw(now, moveTime time.Duration) {
	casts, beats := make([][]actor, len(r.runners)), make([]rooms.Beat, len(r.runners))
	for i, runner := range r.runners {
		beat, progress := runner.at(now, moveTime)
		casts[i], beats[i] = r.actors(beat.Turn, progress), beat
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
		adve := casts[i][0]
		at := adve.at().Add(r.aside(i, casts))
		switch {
		case adve.caught:
			runner.drawCaught(r.canvas, at)
		case beats[i].Back:
			runner.draw(r.canvas, at, image.Point{})
			r.label(roomsLetterFace, "«", at.Add(image.Pt(-26, -16)), runner.colour)
		default:
			runner.draw(r.canvas, at, adve.heading)
		}
		r.score(i, beats[i].Moves, beats[i].Won && adve.at() == r.centre(r.Exit))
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
