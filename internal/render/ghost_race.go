package render

import (
	"image"
	"slices"
	"time"

	"puzzlebot/puzzles/maze"
)

// ghostRace draws the runners at their starts, or running until the first is at the candy.
func ghostRace(scene maze.Scene, running bool) ([]byte, error) {
	const tick, framesInStep = 70 * time.Millisecond, 4
	stage := newMazeStage(scene)
	winning := slices.MinFunc(scene.Race, func(a, b []maze.Cell) int { return len(a) - len(b) })
	goal := stage.centre(winning[len(winning)-1])
	candy := candyCostume().sprite(stage.cell)
	var runners []sprite
	for _, c := range []costume{adveCostume(""), batCostume(), spiderCostume()} {
		runners = append(runners, c.sprite(stage.cell*5/4))
	}
	screen := stage.clone()
	draw := func(pixels int) {
		screen.paste(stage.canvas, stage.Rect, image.Point{})
		candy.draw(screen, goal, image.Point{})
		for i, way := range scene.Race {
			at, _ := stage.along(way, pixels)
			runners[i].draw(screen, at, image.Point{})
		}
	}
	draw(0)
	if !running {
		return screen.png()
	}
	film := newFilm(screen)
	film.shoot(time.Second)
	stride := stage.cell / framesInStep
	for run := stride; run <= stage.length(winning); run += stride {
		for i, way := range scene.Race {
			stage.trail(way, run-stride, run, runners[i].colour)
		}
		draw(run)
		film.shoot(tick)
	}
	film.shoot(3 * time.Second)
	return film.encode()
}

func batCostume() costume {
	eyes := new(shape).circle(-1, -1, 0.6).circle(1, -1, 0.6)
	return costume{body: batShape(), trim: new(shape), face: eyes, colour: roomsIce}
}

func spiderCostume() costume {
	body := new(shape).ellipse(0, 2, 4.4, 5.2).circle(0, -4, 3)
	for _, side := range [...]float32{-1, 1} {
		body.line(1.3, 0, -1, 6*side, -6, 7*side, -10).line(1.3, 0, 0, 8*side, -3, 11*side, -1).
			line(1.3, 0, 1, 8*side, 2, 10*side, 6).line(1.3, 0, 2, 6*side, 6, 6.5*side, 10)
	}
	eyes := new(shape).circle(-1.2, -4.4, 0.8).circle(1.2, -4.4, 0.8)
	return costume{body: body, trim: new(shape), face: eyes, colour: mazeSlime}
}

func candyCostume() costume {
	const pink ink = 0xff6fb5
	return costume{
		body: new(shape).ellipse(0, 0, 7, 6).polygon(-4, 0, -12, -7, -12, 7).polygon(4, 0, 12, -7, 12, 7),
		trim: new(shape).line(1.8, -1, -4.6, -4, 3.4).line(1.8, 4, -3.4, 1, 4.6),
		face: new(shape), colour: pink, trimInk: mazeSheet,
	}
}
