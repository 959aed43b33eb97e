package render

import (
	"image"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
)

// Maze draws a figure of the maze puzzle.
func Maze(f puzzles.Figure) ([]byte, error) {
	scene, err := sceneOf[maze.Scene](f)
	if err != nil {
		return nil, err
	}
	switch {
	case scene.Race != nil:
		return ghostRace(scene, f.Animated)
	case f.Animated:
		return MazeGIF(scene)
	}
	return MazePNG(scene)
}

// MazeGIFSide is the longest side at which a phone still shows Adve walking.
const MazeGIFSide = 101

// MazeMoves reports whether a maze is small enough for a readable GIF.
func MazeMoves(g maze.Grid) bool { return max(g.Width, g.Height) <= MazeGIFSide }

// MazePNG draws a maze of any size, with its way drawn in if it has one.
func MazePNG(scene maze.Scene) ([]byte, error) {
	if !MazeMoves(scene.Grid) {
		return mazeMap(scene).png()
	}
	s := newMazeStage(scene)
	s.trail(scene.Way, 0, s.length(scene.Way), mazeFlame)
	if scene.Playing {
		adve(s.cell*3/2).draw(s.canvas, s.centre(scene.Way[len(scene.Way)-1]), image.Point{})
		return s.png()
	}
	// He waits above the walls, where he hides no part of a question.
	adve(mazeSky*3/5).draw(s.canvas, image.Pt(s.Rect.Dx()/2, mazeSky/2), image.Pt(0, 1))
	return s.png()
}

// MazeGIF draws Adve walking the scene's way.
func MazeGIF(scene maze.Scene) ([]byte, error) { return mazeFilm(scene, func(*canvas) {}).encode() }

// mazeFilm calls beforeShot on each frame once it is drawn.
func mazeFilm(scene maze.Scene, beforeShot func(*canvas)) *film {
	const (
		// A long way is walked faster, to keep the film to about 20 seconds.
		mostFrames = 450
		tick       = 50 * time.Millisecond
	)
	stage := newMazeStage(scene)
	screen := stage.clone()
	film := newFilm(screen)
	shoot := func(show time.Duration) {
		beforeShot(screen)
		film.shoot(show)
	}
	ghost := adve(max(stage.cell*5/4, 18))

	frames := min(3*(len(scene.Way)-1), mostFrames)
	var covered image.Rectangle
	for i, walked := 0, 0; i <= frames; i++ {
		next := stage.length(scene.Way) * i / frames
		stage.touched = covered
		stage.trail(scene.Way, walked, next, mazeFlame)
		screen.paste(stage.canvas, stage.touched, stage.touched.Min)
		at, heading := stage.along(scene.Way, next)
		ghost.draw(screen, at, heading)
		covered, walked = ghost.covers(at), next
		if i == 0 || i == frames {
			shoot(14 * tick)
		} else {
			shoot(tick)
		}
	}
	// He leaves, so that the last frame shows the whole way and both its ends.
	screen.paste(stage.canvas, covered, covered.Min)
	shoot(50 * tick)
	return film
}

// mazeMap draws a maze that is too large for bricks: each cell is a few plain
// pixels, or one.
func mazeMap(scene maze.Scene) *canvas {
	const longestSide, radius = 2048, 22
	g := scene.Grid
	cell := min(max(longestSide/max(g.Width, g.Height), 1), 8)
	corner := image.Pt(2*radius+cell+6, 2*radius+cell+6)
	c := newCanvas(g.Width*cell+2*corner.X, g.Height*cell+2*corner.Y, mazeNight)
	square := func(at maze.Cell) image.Rectangle {
		x, y := g.XY(at)
		return image.Rect(x*cell, y*cell, (x+1)*cell, (y+1)*cell).Add(corner)
	}

	wall := c.index(mazeWallFace)
	for y := range g.Height {
		line := square(g.At(0, y)).Union(square(g.At(g.Width-1, y)))
		pixels := row(c.Paletted, line, line.Min.Y)
		for x := range g.Width {
			if g.Wall(g.At(x, y)) {
				for i := range cell {
					pixels[x*cell+i] = wall
				}
			}
		}
		for below := line.Min.Y + 1; below < line.Max.Y; below++ {
			copy(row(c.Paletted, line, below), pixels)
		}
	}

	// The way lights the walls beside it, or it would vanish from a preview. They
	// keep their hue, so that the picture can be read as a maze again.
	flame, glow := c.index(mazeFlame), c.index(mazeWallGlow)
	for _, at := range scene.Way {
		floor := square(at)
		lit := floor.Inset(-min(cell, 2))
		for y := lit.Min.Y; y < lit.Max.Y; y++ {
			pixels := row(c.Paletted, lit, y)
			for x, pixel := range pixels {
				if image.Pt(lit.Min.X+x, y).In(floor) {
					pixels[x] = flame
				} else if pixel == wall {
					pixels[x] = glow
				}
			}
		}
	}

	for _, m := range scene.Marks {
		at := square(m.Cell).Min.Add(mazeOutwards(g, m.Cell).Mul(radius + cell + 2)).Add(image.Pt(cell/2, cell/2))
		c.panel(image.Rectangle{at, at}.Inset(-radius), radius, mazeMarkInk(m.Label))
		c.label(mazeLargeFace, m.Label, at, mazeNight)
	}
	return c
}

// mazeOutwards points out of the maze from a cell of its border, where a mark hides nothing.
func mazeOutwards(g maze.Grid, c maze.Cell) image.Point {
	switch x, y := g.XY(c); {
	case y == 0:
		return image.Pt(0, -1)
	case y == g.Height-1:
		return image.Pt(0, 1)
	case x == 0:
		return image.Pt(-1, 0)
	case x == g.Width-1:
		return image.Pt(1, 0)
	}
	return image.Point{}
}

func mazeMarkInk(label string) ink {
	switch label {
	case "S":
		return mazeSlime
	case maze.Blocked:
		return mazeBlood
	}
	return mazeCandle
}
