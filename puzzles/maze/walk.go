package maze

import (
	"bytes"
	"slices"
	"strings"
)

// longestFullWalk is the longest walk that shows every step. A longer one is cut into
// as many strides, so that at a frame a second it ends in about a minute.
const longestFullWalk = 60

func (m *Maze) stride() int { return (m.Steps() + longestFullWalk - 1) / longestFullWalk }

// Frames is the length of the walk: the empty maze, Adve at the start, Adve
// after each stride, and the empty maze again.
func (m *Maze) Frames() int { return (m.Steps()+m.stride()-1)/m.stride() + 3 }

// Frame draws one frame of the walk.
func (m *Maze) Frame(i int, look Look) string {
	s := m.sheet(m.givenMarks()...)
	m.putFrame(s, i)
	return s.write(look)
}

// plainFrames yields every frame. It writes again only the rows that have
// changed, since a frame of the largest maze is 4 MB.
func (m *Maze) plainFrames(yield func(string) bool) {
	empty := m.sheet(m.givenMarks()...)
	s, before, lines := m.sheet(), make([]byte, m.Cells()), make([]string, m.Height)
	for i := range m.Frames() {
		copy(s.symbols, empty.symbols)
		m.putFrame(s, i)
		for y := range lines {
			if row := s.symbols[y*m.Width:][:m.Width]; !bytes.Equal(row, before[y*m.Width:][:m.Width]) {
				lines[y] = sheet{width: m.Width, symbols: row}.write(Plain)
			}
		}
		s.symbols, before = before, s.symbols
		if !yield(strings.Join(lines, "\n")) {
			return
		}
	}
}

// putFrame adds Adve and his trail to a sheet of the empty maze.
func (m *Maze) putFrame(s sheet, i int) {
	if 0 < i && i < m.Frames()-1 {
		step := min((i-1)*m.stride(), m.Steps())
		if m.stride() > 1 {
			s.put(trail, m.way[:step]...)
			s.mark(m.givenMarks()...)
		}
		s.put(adve, m.way[step])
	}
}

// mostHops ends a show, with its first frame and its ending, within half a minute.
const mostHops = 26

// ShowFrames is the length of the walk as a show, which goes from Adve at the start to Adve at the end.
func (m *Maze) ShowFrames() int { return min(m.Steps(), mostHops) + 1 }

// ShowFrame draws one frame of the show, with the goal and Adve's trail.
func (m *Maze) ShowFrame(i int, look Look) string {
	s, step := m.sheet(Mark{m.end(), "E"}), i*m.Steps()/(m.ShowFrames()-1)
	s.put(trail, m.way[:step]...)
	s.put(adve, m.way[step])
	return s.write(look)
}

// A Look is a way of writing a maze as text.
type Look int

// The looks.
const (
	Plain Look = iota
	Emoji
	// sparse is Emoji with a faint floor and trail, among which a dark runner can be seen.
	sparse
	// dotted shows the floor, so that none of it is read back as a margin.
	dotted
)

// MaxEmojiCells is the largest maze for the Emoji look. Past about 200 emoji
// in a message, Discord shows the rest as their names.
const MaxEmojiCells = 190

// The symbols of a sheet. Any other is a letter.
const (
	wall   = '#'
	floor  = ' '
	adve   = '@'
	trail  = ':'
	bat    = '^'
	spider = '*'
)

// glyphs spells the symbols that a look does not leave as they are.
func (l Look) glyphs() [128]string {
	switch l {
	case Emoji:
		return [128]string{wall: "🎃", floor: "⬛", adve: "👻", trail: "✨", 'S': "🚪", 'E': "🍬"}
	case sparse:
		return [128]string{
			wall: "🎃", floor: "▪️", trail: "▫️", 'E': "🍬",
			adve: Ghost.Emoji(), bat: Bat.Emoji(), spider: Spider.Emoji(),
		}
	case dotted:
		return [128]string{floor: "."}
	}
	return [128]string{adve: "•", trail: "·"}
}

// A sheet is a grid being drawn as text, with one symbol for each cell.
type sheet struct {
	width   int
	symbols []byte
}

func (g Grid) sheet(marks ...Mark) sheet {
	s := sheet{width: g.Width, symbols: make([]byte, g.Cells())}
	for c, solid := range g.walls {
		// Written this way it compiles with no branch, which on a maze is much faster.
		symbol := byte(floor)
		if solid {
			symbol = wall
		}
		s.symbols[c] = symbol
	}
	s.mark(marks...)
	return s
}

func (s sheet) mark(marks ...Mark) {
	for _, m := range marks {
		s.symbols[m.Cell] = m.Label[0]
	}
}

func (s sheet) put(symbol byte, cells ...Cell) {
	for _, c := range cells {
		s.symbols[c] = symbol
	}
}

func (s sheet) write(look Look) string {
	glyphs := look.glyphs()
	var b strings.Builder
	b.Grow(len(s.symbols) + len(s.symbols)/4)
	for row := range slices.Chunk(s.symbols, s.width) {
		if b.Len() > 0 {
			b.WriteByte('\n')
		}
		plain := 0
		for x, symbol := range row {
			if glyph := glyphs[symbol]; glyph != "" {
				b.Write(row[plain:x])
				b.WriteString(glyph)
				plain = x + 1
			}
		}
		b.Write(row[plain:])
	}
	return b.String()
}
