package rooms

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const example = "+--+--+--+\n|A       |\n+--+--+  +\n|%c |E    |\n+  +  +  +\n|        |\n+--+--+--+"

// Read takes a first position as Text writes it, or as a phone types that. It must have
// the exit and the first two letters' pieces, each in a room of its own.
func Read(text, letters string, firstLine int) (Board, error) {
	r := reader{letters: letters + "E", found: map[rune]Room{}}
	b, err := r.read(puzzles.WrittenLines(text, firstLine))
	if wrong, ok := errors.AsType[*puzzles.Mistake](err); ok {
		return Board{}, wrong.Like(fmt.Sprintf(example, letters[1]))
	}
	return b, err
}

// Reader is Read as a game's.
func Reader(letters string) func(text string, firstLine int) (string, error) {
	return func(text string, firstLine int) (string, error) {
		b, err := Read(text, letters, firstLine)
		if err != nil {
			return "", err
		}
		return b.Text(letters), nil
	}
}

type reader struct {
	Plan
	letters string
	found   map[rune]Room
}

// asTyped undoes a phone's dash for two hyphens, and its full stop for two spaces.
func asTyped(line string) string {
	plain := strings.NewReplacer("—", "--", "–", "--", "−", "-", ".", " ", "│", "|", "¦", "|")
	return plain.Replace(strings.ToUpper(line))
}

func (r *reader) read(lines []puzzles.Line) (Board, error) {
	if len(lines) == 0 {
		return Board{}, puzzles.Mistakef("There is no board in that text.")
	}
	r.Side = strings.Count(lines[0].Text, "+") - 1
	switch {
	case r.Side < 2:
		return Board{}, puzzles.OnLine(lines[0].Number, puzzles.Mistakef("A board starts with its top wall."))
	case r.Side > MaxSide:
		return Board{}, puzzles.Mistakef("That board is too large to search: it is %d rooms wide, and the most is %d.",
			r.Side, MaxSide)
	}
	for i, line := range lines[:min(len(lines), 2*r.Side+1)] {
		read := r.readRooms
		if i%2 == 0 {
			read = r.readWalls
		}
		if err := read(asTyped(line.Text), i/2); err != nil {
			return Board{}, puzzles.OnLine(line.Number, err)
		}
	}
	if len(lines) != 2*r.Side+1 {
		return Board{}, puzzles.Mistakef(
			"A board is square. This one is %d rooms wide, so it needs %d lines, and has %d.",
			r.Side, 2*r.Side+1, len(lines))
	}
	return r.board()
}

// readWalls reads the line above a row. Its corners tell the places apart, so their width is free.
func (r *reader) readWalls(line string, y int) error {
	places := strings.Split(line, "+")
	if len(places) != r.Side+2 || places[0] != "" || places[r.Side+1] != "" {
		return puzzles.Mistakef("A line of walls needs a + at each of its %d corners.", r.Side+1)
	}
	for x, place := range places[1 : r.Side+1] {
		switch isWall := place != "" && strings.Trim(place, "-") == ""; {
		case isWall:
		case strings.TrimSpace(place) != "":
			return puzzles.Mistakef("Between two + goes -- for a wall, or spaces for none, and not %s.",
				puzzles.Quote(place))
		case y == 0 || y == r.Side:
			return puzzles.Mistakef("The outer wall has a gap. The way out is E.")
		default:
			r.toggle(At(x, y), Up)
		}
	}
	return nil
}

func (r *reader) readRooms(line string, y int) error {
	cells := []rune(line)
	switch {
	case cells[0] != '|' || cells[len(cells)-1] != '|':
		return puzzles.Mistakef("A row of rooms starts and ends with |.")
	case len(cells) != 3*r.Side+1:
		return puzzles.Mistakef("It has %d characters, and needs %d: two for each room, and one for a | or a space.",
			len(cells), 3*r.Side+1)
	}
	for x := range r.Side {
		switch wall := cells[3*x]; wall {
		case ' ':
			r.toggle(At(x, y), Left)
		case '|':
		default:
			return puzzles.Mistakef("%s stands between two rooms, where only a | or a space can.",
				puzzles.Quote(string(wall)))
		}
		if err := r.readRoom(strings.TrimSpace(string(cells[3*x+1:3*x+3])), At(x, y)); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readRoom(inside string, room Room) error {
	letter, _ := utf8.DecodeRuneInString(inside)
	switch _, twice := r.found[letter]; {
	case inside == "":
	case len(inside) > 1 || !strings.Contains(r.letters, inside):
		return puzzles.Mistakef("A room is empty, or has one of %s, and not %s.",
			words.Or(strings.Split(r.letters, "")...), puzzles.Quote(inside))
	case twice:
		return puzzles.Mistakef("%s is there twice.", puzzles.Quote(inside))
	default:
		r.found[letter] = room
	}
	return nil
}

func (r *reader) board() (Board, error) {
	b := Board{Plan: r.Plan}
	for i, letter := range r.letters {
		switch room, found := r.found[letter]; {
		case !found && (i < 2 || letter == 'E'):
			return Board{}, puzzles.Mistakef("The board has no %s.", string(letter))
		case letter == 'E':
			b.Exit = room
		case found:
			b.Pieces = append(b.Pieces, room)
		}
	}
	return b, nil
}
