package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/term"

	"puzzlebot/internal/render"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture"
	"puzzlebot/words"
)

const (
	largestInput = 16 << 20
	terminalPace = 150 * time.Millisecond
)

// solve prints a puzzle's plain answer.
func (p program) solve(kind puzzles.Kind, args []string) error {
	input, err := p.input(kind, args)
	if err != nil {
		return err
	}
	if kind.Name == maze.Name && picture.Is(input) {
		return p.solvePicture(input)
	}
	text, err := puzzles.Text(input)
	if err != nil {
		return err
	}
	solution, err := kind.Solve(text, words.English)
	if err != nil {
		return err
	}
	return p.print(solution)
}

func (p program) printNotes(notes []words.Phrase) {
	for _, note := range notes {
		fmt.Fprintln(p.stderr, note.In(words.English))
	}
}

func (p program) print(solution puzzles.Solution) error {
	p.printNotes(solution.Notes)
	out := bufio.NewWriterSize(p.stdout, 1<<16)
	before := ""
	for page := range solution.Pages {
		// A bufio.Writer keeps its first error for Flush.
		_, _ = out.WriteString(before)
		_, _ = out.WriteString(page)
		_ = out.WriteByte('\n')
		before = "\n"
		if lines, ok := fitsScreen(p.stdout, page); ok && solution.Animated {
			if err := out.Flush(); err != nil {
				return err
			}
			time.Sleep(terminalPace)
			before = fmt.Sprintf("\x1b[%dA", lines)
		}
	}
	return out.Flush()
}

// fitsScreen reports whether w is a terminal on which the next frame can be drawn over this one.
func fitsScreen(w io.Writer, frame string) (lines int, ok bool) {
	f, ok := w.(*os.File)
	if !ok {
		return 0, false
	}
	width, height, err := term.GetSize(int(f.Fd()))
	if err != nil {
		return 0, false
	}
	for line := range strings.SplitSeq(frame, "\n") {
		lines++
		if lines >= height || utf8.RuneCountInString(line) > width {
			return 0, false
		}
	}
	return lines, true
}

func (p program) input(kind puzzles.Kind, args []string) ([]byte, error) {
	source := p.stdin
	switch {
	case len(args) == 0 || len(args) == 1 && args[0] == "-":
		if f, ok := source.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
			fmt.Fprintln(p.stderr, "Type or paste the puzzle, then press Ctrl+D on a line of its own.")
		}
	case !kind.Multiline:
		return []byte(strings.Join(args, " ")), nil
	case len(args) > 1:
		return nil, fmt.Errorf("%s takes one file, not %d", kind.Name, len(args))
	default:
		f, err := os.Open(args[0])
		if err != nil {
			return nil, err
		}
		defer f.Close()
		source = f
	}
	data, err := io.ReadAll(io.LimitReader(source, largestInput+1))
	if err != nil {
		return nil, err
	}
	if len(data) > largestInput {
		return nil, fmt.Errorf("the input is over the limit of %d MiB", largestInput>>20)
	}
	return data, nil
}

// solvePicture walks a maze of square rooms as a written one. For any other
// shape the answer is a GIF, which goes to a file or a pipe but not to a screen.
func (p program) solvePicture(file []byte) error {
	reading, err := picture.Read(file)
	if err != nil {
		return err
	}
	if reading.Maze != nil {
		return p.print(reading.Maze.Solution())
	}
	if f, ok := p.stdout.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		return errors.New("there is a way through, but the rooms are not square, so it is shown as a GIF: " +
			"add > walk.gif to save it")
	}
	gif, err := render.TraceGIF(reading.Trace)
	if err != nil {
		return err
	}
	p.printNotes(reading.Trace.Notes)
	_, err = p.stdout.Write(gif)
	return err
}
