package render

import (
	"fmt"
	"image"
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
		table.write(mancalaMedium, text, part.Min.Add(image.Pt(0, part.Dy()/2)), mancalaGold)
		c.paste(table, part, part.Min)
	}

	b.drawBeads(c, len(b.cups))
	f.shoot(time.Second)
	rest := min(max(mancalaShow/time.Duration(max(1, len(moves))), 450*time.Millisecond), 1400*time.Millisecond) - mancalaHops*mancalaHop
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
