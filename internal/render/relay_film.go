package render

import (
	"image"
	"strconv"
	"time"

	"puzzlebot/puzzles/mancala/relay"
)

// relayShow is about how long the sowing takes, however many beads fall.
const relayShow = 10 * time.Second

// relayFilm moves the hand along under the board, and drops a bead at each place.
func relayFilm(scene relay.Scene) ([]byte, error) {
	var pickups []relay.Pickup
	end, beats := scene.Start, 1
	for _, cup := range scene.Moves {
		var more []relay.Pickup
		end, more = end.Sow(cup)
		for _, p := range more {
			pickups, beats = append(pickups, p), beats+p.Beads+2
		}
	}
	beat := min(max(relayShow/time.Duration(beats), 120*time.Millisecond), 600*time.Millisecond)

	t := newRelayTable(scene, 2)
	t.drawRound()
	bare, f := t.clone(), newFilm(t.canvas)
	var hand image.Rectangle
	hold := func(beads, place int) {
		t.paste(bare, hand, hand.Min)
		hand = (image.Rectangle{})
		if beads > 0 {
			hand = t.drawHand(beads, image.Pt(t.x(place), relayRoundY))
		}
	}

	t.drawPlaces()
	f.shoot(time.Second)
	for _, p := range pickups {
		place := p.Cup
		t.board.Beads[place] = 0
		t.drawPlace(place)
		hold(p.Beads, place)
		f.shoot(beat)
		// The hand moves and then the bead falls, which keeps each frame to a narrow strip.
		for held := p.Beads; held > 0; held-- {
			place = t.board.Next(place)
			hold(held, place)
			f.shoot(beat / 3)
			t.board.Beads[place]++
			t.drawPlace(place)
			hold(held-1, place)
			f.shoot(beat * 2 / 3)
		}
		f.shoot(beat)
	}
	t.board = end
	if len(pickups) > 0 {
		t.marked = pickups[len(pickups)-1].Last
		t.drawPlace(t.marked)
	}
	f.shoot(3 * time.Second)
	return f.encode()
}

const (
	relayTrack ink = 0x4d776d
	// relayRoundY is the level at which a hand goes down the cups.
	relayRoundY = relayRowsY + 28
)

func (t *relayTable) rowY(row int) int { return relayRowsY + (t.top+row)*relayRow + relayRow/2 }

// drawRound shows the way that beads go: down the cups, and from the basket
// round to the highest.
func (t *relayTable) drawRound() {
	top := relayRoundY + t.top*relayRow
	loop := image.Rect(t.x(relay.Basket)-30, top, t.x(t.board.Cups)+30, min(t.Rect.Max.Y-22, top+120))
	t.panel(loop.Inset(-3), 60, relayTrack)
	t.panel(loop.Inset(3), 54, mancalaMat)
	for cup := 1; cup <= t.board.Cups; cup++ {
		t.drawArrowhead(image.Pt(t.column(cup).Min.X, loop.Min.Y), -1)
	}
	t.drawArrowhead(image.Pt(relayWidth/2, loop.Max.Y), 1)
}

// drawArrowhead points left for a way of -1, and right for 1.
func (t *relayTable) drawArrowhead(at image.Point, way float32) {
	t.stamp(new(shape).polygon(10*way, 0, -8*way, -11, -8*way, 11).mask(1), at, mancalaFaint)
}

// drawPickups gives each a row. Of more than fit, it leaves out the middle ones.
func (t *relayTable) drawPickups(pickups []relay.Pickup) {
	rows := min(len(pickups), relayRows-t.top)
	for row := range rows {
		switch skipped := len(pickups) - rows; {
		case row == 0:
			t.drawPickup(pickups[0], t.rowY(row))
		case row == 1 && skipped > 0:
			t.label(mancalaLarge, "· · ·", image.Pt(relayWidth/2, t.rowY(row)), mancalaFaint)
		default:
			t.drawPickup(pickups[row+skipped], t.rowY(row))
		}
	}
	last := pickups[len(pickups)-1]
	at := image.Pt(t.dropX(last, last.Last), t.rowY(rows-1))
	t.stamp(new(shape).circle(0, 0, 22).mask(1), at, mancalaMat)
	if t.board.Over && !t.won() {
		t.stamp(crossMark(1), at, red)
	} else {
		t.stamp(tickMark(1), at, gold)
	}
}

// drawPickup draws the handful under its cup, and a track with a dot wherever a bead fell.
func (t *relayTable) drawPickup(p relay.Pickup, y int) {
	track := func(from, to int) { t.fill(image.Rect(from, y-3, to, y+3), relayTrack) }
	var dropped [1 + relay.MostCups]int
	for place, n := p.Cup, 0; n < p.Beads; n++ {
		from := place
		place = t.board.Next(from)
		track(t.column(from).Min.X, t.x(from))
		track(t.x(place), t.column(place).Max.X)
		dropped[place]++
	}
	dot := new(shape).circle(0, 0, 9).mask(1)
	for place, beads := range dropped {
		for i := range beads {
			t.stamp(dot, image.Pt(t.dropX(p, place)+(2*i-beads+1)*10, y), mancalaChalk)
		}
	}
	if p.Last != p.Cup {
		t.drawArrowhead(image.Pt(t.x(p.Last)+32, y), -1)
	}
	t.drawHand(p.Beads, image.Pt(t.x(p.Cup), y))
}

// dropX is where a fallen bead is marked: under its place, or beside the hand
// if it came right round.
func (t *relayTable) dropX(p relay.Pickup, place int) int {
	if place == p.Cup {
		return t.x(place) + 48
	}
	return t.x(place)
}

// drawHand draws the number of beads that are held, and returns what it covers.
func (t *relayTable) drawHand(beads int, at image.Point) image.Rectangle {
	hand := image.Rect(-26, -20, 26, 20).Add(at)
	t.panel(hand, relayRow, gold)
	t.label(mancalaMedium, strconv.Itoa(beads), at, mancalaPit)
	return hand
}
