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
