package render

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"
)

const (
	// mancalaShow is what a reveal leaves for the moves.
	mancalaShow = 11 * time.Second
	// A sowing's beads are in the air for so many frames.
	mancalaHops = 2
	mancalaHop  = 80 * time.Millisecond
)

// mancalaFilm sows the cups one after another, on a canvas that has the empty table.
func mancalaFilm(c *canvas, b *mancalaBoard, moves []int) ([]byte, error) {
	bare, table, f := c.clone(), c.clone(), newFilm(c)
	// A move changes nothing above or to the right of the cup that is sown.
	redraw := func(cup int) {
		corner := b.count(cup).Add(image.Pt(b.pitch/2, -b.face.size/2))
		part := image.Rect(b.origin.X, corner.Y, corner.X, b.origin.Y)
		c.paste(table, part, part.Min)
		b.drawBeads(c, cup)
	}
	// The caption is written on the table, so that it outlasts a redraw.
	part := image.Rect(0, 0, 104, 44).Add(image.Pt(mancalaGap+mancalaMargin, 86))
	caption := func(text string) {
		table.paste(bare, part, part.Min)
		table.write(mancalaMedium, text, part.Min.Add(image.Pt(0, part.Dy()/2)), gold)
		c.paste(table, part, part.Min)
	}

	b.drawBeads(c, len(b.cups))
	f.shoot(time.Second)
	rest := min(max(mancalaShow/time.Duration(max(1, len(moves))), 450*time.Millisecond),
		1400*time.Millisecond) - mancalaHops*mancalaHop
	for i, cup := range moves {
		caption(fmt.Sprintf("%d/%d", i+1, len(moves)))
		// The number of the cup that is sown lights up until the move is over.
		plate := b.lightNumber(c, cup)
		f.shoot(rest)

		hand := b.lift(cup)
		for hop := 1; hop <= mancalaHops; hop++ {
			redraw(cup)
			for to, glass := range hand {
				from, end := b.spot(cup, to), b.spot(to, len(b.glass[to]))
				at := from.Add(end.Sub(from).Mul(hop).Div(mancalaHops + 1))
				at.Y -= b.bead * hop * (mancalaHops + 1 - hop) / 8
				b.drawBead(c, at, glass)
			}
			f.shoot(mancalaHop)
		}
		b.drop(hand)
		redraw(cup)
		c.paste(table, plate, plate.Min)
	}
	if b.cups.Beads() == 0 {
		caption("")
		mancalaTick(c, part.Min.Add(image.Pt(mancalaMargin, part.Dy()/2)))
	}
	f.shoot(3 * time.Second)
	return f.encode()
}

// lift empties a cup, and returns the colours of its beads.
func (b *mancalaBoard) lift(cup int) (hand []int) {
	hand, b.glass[cup] = b.glass[cup], nil
	b.cups = slices.Clone(b.cups)
	b.cups[cup-1] = 0
	return hand
}

// drop sows the beads that were lifted. The bottom one goes furthest, to the basket.
func (b *mancalaBoard) drop(hand []int) {
	b.cups = b.cups.Sow(len(hand))
	for to, glass := range hand {
		// Two beads over the rim say "overfull"; the number says by how much.
		if to == 0 || len(b.glass[to]) < to+2 {
			b.glass[to] = append(b.glass[to], glass)
		}
	}
}

// lightNumber picks out a cup's number, and returns what it drew over.
func (b *mancalaBoard) lightNumber(c *canvas, cup int) image.Rectangle {
	plate := image.Rect(0, 0, b.pitch, b.plinth()).Add(image.Pt(b.spot(cup, 0).X-b.pitch/2, b.origin.Y))
	c.panel(plate, 12, gold)
	c.label(b.face, strconv.Itoa(cup), plate.Min.Add(plate.Max).Div(2), mancalaPit)
	return plate
}

// markSown picks out the cup that was just sown, and puts a plus on each bead that came from it.
func (b *mancalaBoard) markSown(c *canvas, cup int) {
	b.lightNumber(c, cup)
	plus := new(shape).line(.13, -.2, 0, .2, 0).line(.13, 0, -.2, 0, .2).mask(float32(b.bead))
	for to := range cup {
		c.stamp(plus, b.spot(to, len(b.glass[to])-1), mancalaPit)
	}
}
