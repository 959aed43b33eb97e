package render

import (
	"image"
	"math"
	"slices"
	"strconv"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
)

const (
	splayFelt  ink = 0x1d3a34
	splayChalk ink = 0xf4efe2
	splayMuted ink = 0x9db8b0
)

// splayPixels bounds a picture's area, and so its cost, where a smaller kit can.
const splayPixels = 1_100_000

// Splay draws a splay figure as a PNG, or a game of it as a GIF.
func Splay(f puzzles.Figure) ([]byte, error) {
	scene, err := sceneOf[splay.Scene](f)
	if err != nil {
		return nil, err
	}
	if scene.Game != nil {
		return splayGame(scene, f.Animated)
	}
	var blocks []splayBlock
	var size image.Point
	for _, kit := range splayKits {
		table := splayTable{splayKit: kit(), scene: scene}
		blocks = table.blocks()
		size = splayArrange(blocks, table.slot/2)
		if size.X*size.Y <= splayPixels {
			break
		}
	}
	c := newCanvas(size.X, size.Y, splayFelt)
	for _, b := range blocks {
		b.draw(c, b.at)
	}
	return c.png()
}

// A splayTable lays a scene out at the size of a kit.
type splayTable struct {
	*splayKit
	scene splay.Scene
}

func (t splayTable) blocks() []splayBlock {
	var blocks []splayBlock
	gap, cards := t.slot/6, 0
	for _, pile := range t.scene.Piles {
		cards += len(pile.Cards)
	}
	// A phone shows several piles large enough only with no names or counts
	// beside them. The message has both.
	alone := len(t.scene.Piles) == 1
	for i, pile := range t.scene.Piles {
		parts := []splayBlock{t.title(i, pile)}
		switch {
		case t.scene.Apart:
			parts = append(parts, t.apart(pile))
		case pile.Direction != splay.None && (len(pile.Cards) > splayMostFanned || cards > 4*splayMostFanned):
			// So many cards shrink the picture, so the title and counts are drawn large.
			large := splayTable{splayKit: splayKits[0](), scene: t.scene}
			parts = []splayBlock{large.title(i, pile), t.apart(pile), large.tally(pile.Counts())}
		case t.scene.Total:
			parts = append(parts, t.fan(pile, false))
		default:
			fan, tally := t.fan(pile, alone), t.tally(pile.Counts())
			parts = append(parts, fan)
			if alone && pile.Direction != splay.Up {
				parts = append(parts, t.namesUnder(pile, max(fan.size.X, tally.size.X))...)
			}
			parts = append(parts, tally)
		}
		blocks = append(blocks, splayStack(gap, parts...))
	}
	if t.scene.Total && !t.scene.Apart {
		blocks = append(blocks, splayStack(0, t.line(t.heading, "Σ", splayChalk),
			t.tally(splay.Board(t.scene.Piles).Counts())))
	}
	return blocks
}

// title is the pile's number, if it is one of a board, and the sign of its direction.
func (t splayTable) title(i int, pile splay.Pile) splayBlock {
	number, side := "", t.heading.size*5/4
	if t.scene.Total {
		number = strconv.Itoa(i+1) + " "
	} else if pile.Direction == 0 {
		return splayBlock{}
	}
	width := t.heading.width(number)
	return splayBlock{size: image.Pt(width+side, side), draw: func(c *canvas, at image.Point) {
		c.write(t.heading, number, at.Add(image.Pt(0, side/2)), splayChalk)
		c.stamp(splaySign(pile.Direction).mask(float32(side)), at.Add(image.Pt(width+side/2, side/2)), splayChalk)
	}}
}

// splaySign is an arrow the way that the top card slides, or a flat stack if it does not.
func splaySign(d splay.Direction) *shape {
	const stroke = .14
	switch d {
	case 0:
		return new(shape)
	case splay.None:
		return new(shape).line(stroke, -.35, -.26, .35, -.26).line(stroke, -.35, 0, .35, 0).line(stroke, -.35,
			.26, .35, .26)
	}
	step := splayStep(d)
	length := float32(math.Hypot(float64(step.X), float64(step.Y)))
	x, y := -.4*float32(step.X)/length, -.4*float32(step.Y)/length
	return new(shape).line(stroke, -x, -y, x, y).line(stroke, .3*x-.7*y, .3*y+.7*x, x, y, .3*x+.7*y, .3*y-.7*x)
}

func (t splayTable) line(face *typeface, text string, i ink) splayBlock {
	return splayBlock{size: image.Pt(face.width(text), face.size), draw: func(c *canvas, at image.Point) {
		c.write(face, text, at.Add(image.Pt(0, face.size/2)), i)
	}}
}

// namesUnder lists the covered cards, whose own names are out of sight.
func (t splayTable) namesUnder(pile splay.Pile, width int) []splayBlock {
	under := pile.Cards[1:]
	if len(under) >= splayMostFanned || !slices.ContainsFunc(under, func(c splay.Card) bool { return c.Name != "" }) {
		return nil
	}
	var lines []splayBlock
	text := "+"
	for i, card := range under {
		name := card.String()
		if i < len(under)-1 {
			name += ","
		}
		if t.caption.width(text+" "+name) > width {
			lines, text = append(lines, t.line(t.caption, text, splayMuted)), name
		} else {
			text += " " + name
		}
	}
	return append(lines, t.line(t.caption, text, splayMuted))
}

func (t splayTable) inFocus(icon splay.Icon) bool {
	return len(t.scene.Focus) == 0 || slices.Contains(t.scene.Focus, icon)
}

// tally is a row of small icons, each over its count.
func (t splayTable) tally(counts splay.Counts) splayBlock {
	var icons []splay.Icon
	for icon := range splay.Hexagon {
		if t.inFocus(icon) {
			icons = append(icons, icon)
		}
	}
	step := max(t.small.size*5/4, t.heading.width(strconv.Itoa(slices.Max(counts[:])))+t.slot/4)
	// The space above keeps these icons from being counted as the pile's.
	above := t.slot / 5
	size := image.Pt(step*(len(icons)-1)+t.small.size, above+t.small.size+t.heading.size*5/4)
	return splayBlock{size: size, draw: func(c *canvas, at image.Point) {
		for i, icon := range icons {
			corner, colour := at.Add(image.Pt(i*step, above)), splayChalk
			if counts[icon] == 0 {
				colour = splayMuted
			}
			t.small.draw(c, icon, corner, false)
			c.label(t.heading, strconv.Itoa(counts[icon]),
				corner.Add(image.Pt(t.small.size/2, t.small.size+t.heading.size*3/4)), colour)
		}
	}}
}

// A splayBlock is a part of the picture that knows its size before it has a place.
type splayBlock struct {
	size, at image.Point
	draw     func(c *canvas, at image.Point)
}

// splayStack puts blocks one under another. A zero block takes no room.
func splayStack(gap int, parts ...splayBlock) splayBlock {
	size := image.Pt(0, -gap)
	parts = slices.DeleteFunc(parts, func(part splayBlock) bool { return part.draw == nil })
	for i, part := range parts {
		parts[i].at.Y = size.Y + gap
		size = image.Pt(max(size.X, part.size.X), size.Y+gap+part.size.Y)
	}
	return splayBlock{size: size, draw: func(c *canvas, at image.Point) {
		for _, part := range parts {
			part.draw(c, at.Add(part.at))
		}
	}}
}

// splayArrange places the blocks in rows, and returns the picture's size. A phone
// shrinks a picture to a box a little taller than wide, so that shape shows largest.
func splayArrange(blocks []splayBlock, gap int) image.Point {
	flow := func(width int) (size image.Point) {
		at := image.Pt(gap, gap)
		for i, b := range blocks {
			if at.X > gap && at.X+b.size.X > width {
				at = image.Pt(gap, size.Y+gap/2)
			}
			blocks[i].at = at
			size = image.Pt(max(size.X, at.X+b.size.X+gap), max(size.Y, at.Y+b.size.Y+gap))
			at.X += b.size.X + gap*3/2
		}
		return size
	}
	best, least := 0, 1<<30
	for width := 0; width < 200*gap; width += gap {
		if size := flow(width); max(size.X*5/4, size.Y) < least {
			best, least = width, max(size.X*5/4, size.Y)
		}
	}
	return flow(best)
}
