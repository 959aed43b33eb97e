package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"
	"sync"

	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
)

// inputs makes the files that a script may name, each once.
func inputs() map[string]func() []byte {
	filled := func(with string) func() []byte {
		return func() []byte { return bytes.Repeat([]byte(with), maze.MaxBytes/len(with)) }
	}
	all := map[string]func() []byte{
		"widest.txt":      func() []byte { return generate(maze.MaxSide) },
		"heaviest.txt":    heaviestMaze,
		"blocked.txt":     blockedMaze,
		"largest.png":     largestPicture,
		"worst.png":       worstPicture,
		"photo.jpg":       photograph,
		"vast.png":        func() []byte { return encodePNG(image.NewGray(image.Rect(0, 0, 9000, 9000))) },
		"5000.xlsx":       largestQuiz,
		"bomb.xlsx":       zipBomb,
		"cells.csv":       func() []byte { return bytes.Repeat([]byte("a,b\n"), 2<<20) },
		"17-MiB.txt":      func() []byte { return make([]byte, 17<<20) },
		"one-row.txt":     filled("#"),
		"short-rows.txt":  filled("# #\n"),
		"blank-lines.txt": filled("\n"),
		"not-text.txt":    filled("\x80\xfe"),
		"mazes.txt":       func() []byte { return bytes.Repeat([]byte("maze\n"+corridor(21)[0]+"\n"), 100) },
		"own.txt":         func() []byte { return []byte("cup 1 2 3 4\nbeads 1 2 0 0\nbasket 0 of 3") },
		"choice.txt":      func() []byte { return []byte("question Ready?\nchoices *Yes | No\n") },
	}
	for name, build := range all {
		all[name] = sync.OnceValue(build)
	}
	return all
}

// generate writes a maze, the same one in every run.
func generate(side int) []byte {
	m, err := maze.Generate(puzzles.Code{Puzzle: maze.Name, Size: side, Seed: 1})
	if err != nil {
		panic(err)
	}
	return []byte(m.Frame(0, maze.Plain))
}

// heaviestMaze is the widest, in three bytes a cell, with blank lines up to the limit.
func heaviestMaze() []byte {
	text := strings.NewReplacer("#", "⬛", " ", "⬜").Replace(string(generate(maze.MaxSide)))
	return []byte(text + strings.Repeat("\n", maze.MaxBytes-len(text)))
}

func blockedMaze() []byte {
	text := generate(maze.MaxSide)
	copy(text[maze.MaxSide/2*(maze.MaxSide+1):], strings.Repeat("#", maze.MaxSide))
	return text
}

// largestPicture is a maze in full colour, in a small file.
func largestPicture() []byte {
	const side, cell = 1665, 3
	rows := bytes.Split(generate(side), []byte("\n"))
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

// photograph has a phone's twelve megapixels.
func photograph() []byte {
	p := image.NewYCbCr(image.Rect(0, 0, 4000, 3000), image.YCbCrSubsampleRatio420)
	for i := range p.Y {
		p.Y[i] = uint8(i%4000/20 + rand.IntN(24))
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, p, nil)
	return file.Bytes()
}

func largestQuiz() []byte {
	questions := make([]quiz.Stored, quiz.MostQuestions)
	for i := range questions {
		questions[i].Text = fmt.Sprint("Which of these numbers comes straight after ", i, "?")
		questions[i].SetChoices([]string{fmt.Sprint("*", i+1), fmt.Sprint(i + 2), fmt.Sprint(i + 3), "None of them"})
	}
	file, _ := quiz.Workbook(questions)
	return file
}

func zipBomb() []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, _ := archive.Create("xl/worksheets/sheet1.xml")
	_, _ = part.Write(make([]byte, 200<<20))
	_ = archive.Close()
	return file.Bytes()
}
