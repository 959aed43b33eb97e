package render

import (
	"image"
	"image/color"
	"math"
	"time"

	"puzzlebot/puzzles/maze/picture"
)

// TraceGIF draws Adve walking over a user's own picture.
func TraceGIF(t *picture.Trace) ([]byte, error) {
	const (
		mostFrames = 360
		mostPixels = 12_000_000 // in all frames but the first
		tick       = 50 * time.Millisecond
	)
	stage := traceStage(t)
	pen := new(shape).circle(0, 0, float32(min(max(t.Corridor/7, 1.3), 5))).mask(1)
	ghost := adve(min(max(int(t.Corridor), 22), 44))
	way := evenlySpaced(t.Way)

	screen := stage.clone()
	film := newFilm(screen)
	frames := min(max(int(float64(len(way))*3/t.Corridor), 1), mostFrames)
	// A frame holds the rectangle around its part of the way, which on a long way is most of the picture.
	for filmed(way, frames, ghost.covers(image.Point{}), stage.Rect) > mostPixels {
		frames = frames * 3 / 4
	}
	var covered image.Rectangle
	for i, walked := 0, 0; i <= frames; i++ {
		next := (len(way) - 1) * i / frames
		stage.touched = covered
		for _, at := range way[walked : next+1] {
			stage.stamp(pen, at, mazeFlame)
		}
		screen.paste(stage, stage.touched, stage.touched.Min)
		ahead := way[min(next+6, len(way)-1)].Sub(way[next])
		ghost.draw(screen, way[next], ahead.Div(4))
		covered, walked = ghost.covers(way[next]), next
		if i == 0 {
			film.shoot(14 * tick)
		} else {
			film.shoot(tick)
		}
	}
	film.shoot(60 * tick)
	return film.encode()
}

// filmed counts the pixels that so many frames hold.
func filmed(way []image.Point, frames int, ghost, bounds image.Rectangle) (pixels int) {
	for i := range frames {
		var frame image.Rectangle
		for _, at := range way[(len(way)-1)*i/frames : (len(way)-1)*(i+1)/frames+1] {
			frame = frame.Union(ghost.Add(at))
		}
		frame = frame.Intersect(bounds)
		pixels += frame.Dx() * frame.Dy()
	}
	return pixels
}

// traceStage copies the picture, in few enough colours to leave some for Adve.
func traceStage(t *picture.Trace) *canvas {
	const nearEnough, room = 700, 160
	c := newCanvas(t.Picture.Rect.Dx(), t.Picture.Rect.Dy(), 0xffffff)
	// Each colour of five bits a part has its index plus one, or zero until it is first seen.
	known := make([]uint8, 1<<15)
	for i := range c.Pix {
		p := t.Picture.Pix[4*i:]
		index := &known[int(p[0]>>3)<<10|int(p[1]>>3)<<5|int(p[2]>>3)]
		if *index == 0 {
			*index = 1 + c.palette.place(color.RGBA{R: p[0], G: p[1], B: p[2], A: 0xff}, nearEnough, room)
		}
		c.Pix[i] = *index - 1
	}
	return c
}

// evenlySpaced gives the pixels along a way, a pixel's length apart.
func evenlySpaced(way []picture.Point) (pixels []image.Point) {
	along := 0.0
	for i, to := range way[1:] {
		from := way[i]
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		for ; along < length; along++ {
			pixels = append(pixels, image.Pt(int(math.Round(from.X+(to.X-from.X)*along/length)),
				int(math.Round(from.Y+(to.Y-from.Y)*along/length))))
		}
		along -= length
	}
	return pixels
}
