package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"

	"puzzlebot/playground/fakediscord"
)

func picture(data []byte) fakediscord.Option {
	return fakediscord.Upload("file", fakediscord.File{Name: "maze.png", Data: data})
}

// largestPicture is a maze in full colour, in a small file.
func largestPicture() []byte {
	const side, cell = 1665, 3
	rows := strings.Fields(strings.ReplaceAll(generate(side).text, " ", "."))
	p := image.NewNRGBA(image.Rect(0, 0, side*cell, side*cell))
	for y := range side * cell {
		for x := range side * cell {
			if rows[y/cell][x/cell] == '#' {
				p.SetNRGBA(x, y, color.NRGBA{A: 255})
			}
		}
	}
	return encodePNG(p)
}

// worstPicture looks like a grid in every guess at its colours, and is no maze.
func worstPicture() []byte {
	const side, cell, frame = 5000, 6, 60
	p := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			ink, paper := uint8(0), uint8(255)
			if x < side/3 {
				ink, paper = [...]uint8{0, 100, 0}[y/40%3], [...]uint8{255, 255, 160}[y/40%3]
			}
			edge := min(x, y, side-1-x, side-1-y)
			inFrame := edge < frame && edge/cell%2 == 0
			isPost := edge >= frame && x/cell%2 == 0 && y/cell%2 == 0
			if inFrame || isPost {
				paper = ink
			}
			p.SetRGBA(x, y, color.RGBA{paper, paper, paper, 255})
		}
	}
	return encodePNG(p)
}

func encodePNG(p image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, p) // a buffer takes every write
	return file.Bytes()
}
