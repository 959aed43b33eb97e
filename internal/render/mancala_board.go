package render

import (
	"image"
	"strconv"

	"puzzlebot/puzzles/mancala"
)

// A mancalaLook is the sizes and masks of boards whose cups are pitch apart.
type mancalaLook struct {
	pitch, bead, rim            int
	face                        *typeface
	ball, glow, glint, place, x *image.Alpha
}

func newMancalaLook(pitch int) *mancalaLook {
	bead := pitch * 2 / 3
	look := &mancalaLook{pitch: pitch, bead: bead, rim: max(3, pitch/14), face: mancalaSmall}
	if pitch >= 80 {
		look.face = mancalaLarge
	} else if pitch >= 46 {
		look.face = mancalaMedium
	}
	scale := float32(bead)
	look.ball = new(shape).circle(0, 0, .47).mask(scale)
	look.glow = new(shape).circle(-.04, -.05, .39).mask(scale)
	look.glint = new(shape).circle(-.16, -.18, .1).mask(scale)
	look.place = new(shape).circle(0, 0, .13).mask(scale)
	look.x = crossMark(float32(look.face.size) / 40)
	return look
}

func (l *mancalaLook) plinth() int { return l.face.size * 3 / 2 }

func (l *mancalaLook) drawBead(c *canvas, at image.Point, glass int) {
	inks := mancalaGlass[glass%len(mancalaGlass)]
	c.stamp(l.ball, at, inks[1])
	c.stamp(l.glow, at, inks[0])
	c.stamp(l.glint, at, mancalaChalk)
}

// A mancalaBoard is a basket and a staircase of cups. Cup i has i places, so a
// full cup looks full and an overfull one spills.
type mancalaBoard struct {
	*mancalaLook
	// origin is the top left corner of the plinth.
	origin image.Point
	cups   mancala.Board
	flawed int
	// glass holds the colours of the beads in sight, from the bottom up. The
	// basket is at 0.
	glass [][]int
}

func newMancalaBoard(look *mancalaLook, row mancala.Row) *mancalaBoard {
	b := &mancalaBoard{mancalaLook: look, cups: row.Cups, flawed: row.Flawed, glass: make([][]int, len(row.Cups)+1)}
	for i, beads := range row.Cups {
		// Two beads over the rim say "overfull"; the number says by how much.
		for range min(beads, i+3) {
			b.glass[i+1] = append(b.glass[i+1], i)
		}
	}
	return b
}

func (b *mancalaBoard) basketWidth() int { return b.pitch * 3 / 2 }

func (b *mancalaBoard) width() int { return b.basketWidth() + len(b.cups)*b.pitch }

func (b *mancalaBoard) height() int {
	tallest := 0
	for cup := 1; cup <= len(b.cups); cup++ {
		tallest = max(tallest, b.origin.Y-b.count(cup).Y)
	}
	if b.flawed > 0 {
		tallest = max(tallest, b.origin.Y-b.count(b.flawed).Y+b.face.size)
	}
	return tallest + b.face.size/2 + b.plinth()
}

// spot is the centre of a cup's place, counted from 0 at the bottom.
func (b *mancalaBoard) spot(cup, place int) image.Point {
	if cup == 0 {
		// The basket shows a heap of three, in turn.
		heap := [...]image.Point{{-2, 0}, {2, 0}, {0, -1}}[place%3]
		return b.origin.Add(image.Pt(b.basketWidth()/2, -b.pitch*9/10)).Add(heap.Mul(b.bead / 5))
	}
	return b.origin.Add(image.Pt(b.basketWidth()+cup*b.pitch-b.pitch/2, -2*b.rim-place*b.bead-b.bead/2))
}

// count is where the number of a cup's beads is written.
func (b *mancalaBoard) count(cup int) image.Point {
	return b.spot(cup, max(cup, len(b.glass[cup]))).Sub(image.Pt(0, 2*b.rim+b.face.size*3/5-b.bead/2))
}

func (b *mancalaBoard) drawWood(c *canvas) {
	plinth := image.Rect(0, 0, b.width(), b.plinth()).Add(b.origin)
	c.panel(plinth, 12, mancalaGrain)
	middle := plinth.Min.Y + plinth.Dy()/2
	c.label(b.face, "←", image.Pt(plinth.Min.X+b.basketWidth()/2, middle), mancalaStraw)
	for cup := 1; cup <= len(b.cups); cup++ {
		c.label(b.face, strconv.Itoa(cup), image.Pt(b.spot(cup, 0).X, middle), mancalaChalk)
	}
}

// drawBeads draws the basket and the cups up to one, as they now stand.
func (b *mancalaBoard) drawBeads(c *canvas, upTo int) {
	b.drawBasket(c)
	for cup := 1; cup <= upTo; cup++ {
		rim, number := mancalaWood, mancalaFaint
		if cup == b.flawed {
			rim, number = red, red
			c.stamp(b.x, b.count(cup).Sub(image.Pt(0, b.face.size)), red)
		} else if b.cups.Full(cup) {
			rim, number = gold, gold
		}
		pit := image.Rectangle{b.spot(cup, cup-1), b.spot(cup, 0)}.Inset(-b.bead/2 - b.rim/2)
		c.panel(pit.Inset(-b.rim), b.pitch, rim)
		c.panel(pit, b.pitch, mancalaPit)
		for place := len(b.glass[cup]); place < cup; place++ {
			c.stamp(b.place, b.spot(cup, place), mancalaPlace)
		}
		for place, glass := range b.glass[cup] {
			b.drawBead(c, b.spot(cup, place), glass)
		}
		c.label(b.face, strconv.Itoa(b.cups[cup-1]), b.count(cup), number)
	}
}

func (b *mancalaBoard) drawBasket(c *canvas) {
	held := len(b.glass[0])
	for place := max(0, held-3); place < held; place++ {
		b.drawBead(c, b.spot(0, place), b.glass[0][place])
	}
	foot, scale := b.origin.Add(image.Pt(b.basketWidth()/2, 0)), float32(b.pitch)
	c.stamp(new(shape).curves(-.62, -.8, -.6, -.1, -.38, 0, 0, 0, .38, 0, .6, -.1, .62, -.8).mask(scale), foot,
		mancalaStraw)
	weave := new(shape).line(.14, -.62, -.8, .62, -.8)
	if held == 0 {
		weave.line(.04, -.57, -.52, .57, -.52).line(.04, -.51, -.26, .51, -.26).
			line(.04, -.32, -.8, -.23, -.03).line(.04, 0, -.8, 0, -.03).line(.04, .32, -.8, .23, -.03)
	} else {
		c.label(b.face, strconv.Itoa(held), foot.Sub(image.Pt(0, b.pitch*3/8)), mancalaPit)
	}
	c.stamp(weave.mask(scale), foot, mancalaWood)
}
