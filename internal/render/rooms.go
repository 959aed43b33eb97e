package render

import (
	"image"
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
	case scene.Race != nil:
		return newRace(s, costumes[0]).film().encode()
	case f.Animated:
		return s.film().encode()
	}
	if scene.Mark != nil {
		s.mark(*scene.Mark)
	}
	s.show(scene.Runs[0][0], whole)
	return s.png()
}

// film draws each turn on the empty board, bit by bit, and then a turn beyond the last.
func (s *roomsStage) film() *film {
	const (
		// After mostTurns the film cuts to the end, which keeps it under 20 seconds.
		mostTurns, mostFrames = 60, 180
		tick                  = 60 * time.Millisecond
	)
	last := len(s.Runs[0]) - 1
	turns := max(min(last, mostTurns), 1)
	frames := min(mostFrames/turns, 6)
	// A short game, such as a lesson's, rests after each turn so that it can be followed.
	rest := min(4*time.Second/time.Duration(turns), 500*time.Millisecond)

	empty, film := s.clone(), newFilm(s.canvas)
	shoot := func(turn, progress int, show time.Duration) {
		s.paste(empty, s.Rect, image.Point{})
		s.replay(turn, progress)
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
