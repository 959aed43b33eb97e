package render

import (
	"errors"
	"image"
	"strconv"
	"sync"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala/relay"
)

// The picture's bands, from the top: the counts, the cups, their numbers, and
// rows for the previews and the pick-ups.
const (
	relayWidth   = 800
	relayCountY  = 44
	relayCupTop  = 78
	relayPlinthY = 290
	relayRowsY   = 360
	relayRow     = 44
	relayRows    = 6
	// relayPreviewRows are the first of those.
	relayPreviewRows = 3

	// relayShown beads fit a cup, two abreast. Its number says if there are more.
	relayShown = 10
	// relayBead is the one colour of all, since a bead that changed its own would seem to mean something.
	relayBead = 1
)

var relayLook = sync.OnceValue(func() *mancalaLook { return newMancalaLook(54) })

// Relay draws a board of relay: a PNG with the last move's pick-ups under it,
// or a GIF in which every bead is sown.
func Relay(f puzzles.Figure) ([]byte, error) {
	scene, err := sceneOf[relay.Scene](f)
	switch {
	case err != nil:
		return nil, err
	case scene.Start.Cups < 1 || scene.Start.Cups > relay.MostCups:
		return nil, errors.New("a relay scene has no board")
	case f.Animated:
		return relayFilm(scene)
	}
	t := newRelayTable(scene, relayRows)
	var pickups []relay.Pickup
	for _, cup := range scene.Moves {
		t.board, pickups = t.board.Sow(cup)
	}
	if scene.Previews {
		t.drawPreviews()
		t.top = relayPreviewRows
	}
	if len(pickups) == 0 {
		t.drawRound()
	} else {
		t.drawPickups(pickups)
		t.marked = pickups[len(pickups)-1].Last
	}
	t.drawPlaces()
	return t.png()
}

// A relayTable is a board on its canvas. The basket is on the left, by cup 1.
type relayTable struct {
	*canvas
	board relay.Board
	goal  int
	// marked is the place to pick out, or relayNowhere.
	marked int
	pitch  int
	// top is the first row that is free for pick-ups.
	top int
}

const (
	relayNowhere     = -1
	relayBasketWidth = 150
)

func newRelayTable(scene relay.Scene, rows int) *relayTable {
	t := &relayTable{
		canvas: newCanvas(relayWidth, relayRowsY+rows*relayRow+14, mancalaMat),
		board:  scene.Start, goal: scene.Goal, marked: relayNowhere,
		pitch: min(130, (relayWidth-relayBasketWidth-2*mancalaGap)/scene.Start.Cups),
	}
	plinth := image.Rect(t.column(relay.Basket).Min.X, relayPlinthY, t.column(t.board.Cups).Max.X, relayRowsY-10)
	t.panel(plinth, 12, mancalaGrain)
	for cup := 1; cup <= t.board.Cups; cup++ {
		t.label(mancalaLarge, strconv.Itoa(cup), image.Pt(t.x(cup), plinth.Min.Y+plinth.Dy()/2), mancalaChalk)
	}
	// A small cup says what this row's numbers are, in any language.
	t.stamp(cupShape().mask(0.7), image.Pt(t.x(relay.Basket), plinth.Min.Y+plinth.Dy()/2), mancalaChalk)
	return t
}

// drawPreviews has two rows: where each cup's move would end, and what it would bank.
func (t *relayTable) drawPreviews() {
	ends, banks := relayRowsY+28, relayRowsY+86
	flag := new(shape).line(5, -12, 20, -12, -20).polygon(-12, -22, 20, -10, -12, 2)
	t.stamp(flag.mask(1), image.Pt(t.x(relay.Basket), ends), mancalaFaint)
	t.label(mancalaLarge, "+", image.Pt(t.x(relay.Basket)-34, banks), mancalaFaint)
	t.stamp(basketShape().mask(0.36), image.Pt(t.x(relay.Basket)+12, banks+12), mancalaFaint)
	for cup := 1; cup <= t.board.Cups && !t.won(); cup++ {
		x := t.x(cup)
		v, colour := t.board.Preview(cup), gold
		if !v.Possible {
			continue
		}
		if v.Ends != relay.Basket && int(t.board.Beads[relay.Basket])+v.Banks < t.goal {
			colour = red
		}
		t.label(mancalaLarge, "+"+strconv.Itoa(v.Banks), image.Pt(x, banks), colour)
		if v.Ends == relay.Basket {
			t.stamp(basketShape().mask(0.45), image.Pt(x, ends+15), colour)
		} else {
			t.stamp(cupShape().mask(1), image.Pt(x, ends), colour)
			t.label(mancalaMedium, strconv.Itoa(v.Ends), image.Pt(x, ends-3), mancalaChalk)
		}
	}
	line := relayRowsY + relayPreviewRows*relayRow - 8
	t.fill(image.Rect(t.column(relay.Basket).Min.X, line, t.column(t.board.Cups).Max.X, line+2), relayTrack)
}

func cupShape() *shape { return new(shape).line(5, -24, -22, -20, 22, 20, 22, 24, -22) }

// basketShape stands on its origin.
func basketShape() *shape {
	return new(shape).curves(-66, -66, -64, -10, -42, 0, 0, 0, 42, 0, 64, -10, 66, -66)
}

// column is all that a place takes above the plinth.
func (t *relayTable) column(place int) image.Rectangle {
	first := (relayWidth + relayBasketWidth - t.board.Cups*t.pitch) / 2
	if place == relay.Basket {
		return image.Rect(first-relayBasketWidth, 0, first, relayPlinthY)
	}
	return image.Rect(first+(place-1)*t.pitch, 0, first+place*t.pitch, relayPlinthY)
}

func (t *relayTable) x(place int) int { return (t.column(place).Min.X + t.column(place).Max.X) / 2 }

func (t *relayTable) drawPlaces() {
	for place := range t.board.Cups + 1 {
		t.drawPlace(place)
	}
}

func (t *relayTable) drawPlace(place int) {
	t.fill(t.column(place), mancalaMat)
	if place == relay.Basket {
		t.drawBasket()
	} else {
		t.drawCup(place)
	}
}

func (t *relayTable) drawCup(cup int) {
	look, beads, x := relayLook(), int(t.board.Beads[cup]), t.x(cup)
	rim, number := mancalaWood, mancalaChalk
	switch {
	case cup == t.marked && t.board.Over && !t.won():
		rim, number = red, red
	case cup == t.marked:
		rim, number = gold, gold
	case beads == 0:
		number = mancalaFaint
	}
	half := min(t.pitch/2-3, look.bead+12)
	outside := image.Rect(x-half, relayCupTop, x+half, relayPlinthY-4)
	t.panel(outside, 30, rim)
	t.panel(outside.Inset(5), 25, mancalaPit)
	for i := range min(beads, relayShown) {
		at := image.Pt(x+(i%2*2-1)*look.bead/2, outside.Max.Y-12-look.bead/2-i/2*look.bead)
		if i == beads-1 && i%2 == 0 {
			at.X = x
		}
		look.drawBead(t.canvas, at, relayBead)
	}
	t.stamp(new(shape).circle(0, 0, 9).mask(1), image.Pt(x+26, relayCountY), number)
	t.label(mancalaLarge, strconv.Itoa(beads), image.Pt(x+12-mancalaLarge.width(strconv.Itoa(beads))/2, relayCountY),
		number)
}

func (t *relayTable) won() bool { return int(t.board.Beads[relay.Basket]) >= t.goal }

// drawBasket has a place for each bead of the goal, so that a won basket looks full.
func (t *relayTable) drawBasket() {
	const abreast, shown = 4, 20
	look, held, x := relayLook(), int(t.board.Beads[relay.Basket]), t.x(relay.Basket)
	straw, number := mancalaStraw, mancalaStraw
	if t.won() {
		straw, number = gold, gold
	}
	t.label(mancalaLarge, strconv.Itoa(held)+"/"+strconv.Itoa(t.goal), image.Pt(x, relayCountY), number)
	for i := range min(max(held, t.goal), shown) {
		at := image.Pt(x+(2*(i%abreast)-abreast+1)*15+i/abreast%2*8-4, relayPlinthY-84-i/abreast*27)
		if i < held {
			look.drawBead(t.canvas, at, relayBead)
		} else {
			t.stamp(look.place, at, mancalaFaint)
		}
	}
	foot := image.Pt(x, relayPlinthY)
	t.stamp(basketShape().mask(1), foot, straw)
	weave := new(shape).line(12, -66, -66, 66, -66).line(4, -61, -42, 61, -42).line(4, -54, -20, 54, -20).
		line(4, -34, -66, -25, -3).line(4, 0, -66, 0, -3).line(4, 34, -66, 25, -3)
	t.stamp(weave.mask(1), foot, mancalaWood)
}
