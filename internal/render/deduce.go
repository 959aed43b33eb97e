package render

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"sync"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
	"puzzlebot/puzzles/splay/deduce"
)

const (
	deduceMat     ink = 0x2c554c
	deduceCovered ink = 0x111c19

	// The icons that have no total, on a card and on its covered part.
	deduceFaint        ink = 0xa9aaa6
	deduceFaintCovered ink = 0x4a5853

	// The totals are above the piles, and a key to the directions below.
	deduceWidth   = 880
	deduceTotals  = 96
	deduceHeading = 64
	deduceKey     = 84
)

var (
	deduceLarge = newTypeface(54)
	deduceSmall = newTypeface(46)
)

// A deduceKit is the icons for one size of card, which is three slots wide and
// two high. They fill their slots, to be legible five cards abreast on a phone.
type deduceKit struct {
	slot  int
	icons splayIcons
}

func newDeduceKit(slot int) func() deduceKit {
	return sync.OnceValue(func() deduceKit { return deduceKit{slot, newSplayIcons(slot * 88 / 100)} })
}

var deduceRoomy, deduceNarrow = newDeduceKit(56), newDeduceKit(53)

// Deduce draws a board of deduce: a PNG of one moment, or a GIF of several.
func Deduce(f puzzles.Figure) ([]byte, error) {
	scene, err := sceneOf[deduce.Scene](f)
	switch {
	case err != nil:
		return nil, err
	case len(scene.Piles) == 0 || len(scene.Piles) > deduce.MostPiles || len(scene.Moments) == 0:
		return nil, errors.New("a deduce scene has no board")
	}
	t := newDeduceTable(scene)
	if !f.Animated {
		t.show(scene.Moments[0])
		return t.png()
	}
	film := newFilm(t.canvas)
	for _, m := range scene.Moments {
		t.show(m)
		film.shoot(1100 * time.Millisecond)
	}
	film.shoot(2 * time.Second)
	return film.encode()
}

// A deduceTable has a column for each pile, with the top card at the top.
type deduceTable struct {
	*canvas
	deduceKit
	scene deduce.Scene
	// shown is what is on the canvas, or nil, so that a film redraws only what changes.
	shown *deduce.Moment
}

func newDeduceTable(scene deduce.Scene) *deduceTable {
	t := &deduceTable{deduceKit: deduceRoomy(), scene: scene}
	if len(scene.Piles) == deduce.MostPiles {
		t.deduceKit = deduceNarrow()
	}
	t.canvas = newCanvas(deduceWidth, t.column(0).Max.Y+deduceKey, splayFelt)
	t.drawKey()
	return t
}

func (t *deduceTable) column(pile int) image.Rectangle {
	cards := 0
	for _, p := range t.scene.Piles {
		cards = max(cards, len(p))
	}
	width := 3*t.slot + 12
	pitch := min(deduceWidth/len(t.scene.Piles), width+50)
	left := (deduceWidth-pitch*len(t.scene.Piles)+pitch-width)/2 + pile*pitch
	return image.Rect(left, deduceTotals, left+width, deduceTotals+deduceHeading+cards*(2*t.slot+10)+8)
}

func (t *deduceTable) show(m deduce.Moment) {
	was := t.shown
	if was == nil || was.Wrong != m.Wrong || was.Missed != m.Missed || m.Won {
		t.drawTotals(m)
	}
	for pile := range t.scene.Piles {
		if letter := puzzles.Letter(pile); was == nil || was.Marked == letter || m.Marked == letter {
			t.drawPile(pile, m.Setting[pile], m.Marked == letter)
		}
	}
	t.shown = &m
}

func (t *deduceTable) drawTotals(m deduce.Moment) {
	const pitch, y = 210, deduceTotals / 2
	t.fill(image.Rect(0, 0, deduceWidth, deduceTotals), splayFelt)
	icons := deduceRoomy().icons
	for i, total := range t.scene.Totals {
		x, count := (deduceWidth-pitch*len(t.scene.Totals))/2+i*pitch+pitch/2, strconv.Itoa(total.Count)
		t.write(deduceLarge, count, image.Pt(x-12-deduceLarge.width(count), y), splayChalk)
		icons.draw(t.canvas, total.Icon, image.Pt(x, y-icons.size/2), false)
		if beside := image.Pt(x+icons.size+24, y); m.Won {
			t.stamp(tickMark(1), beside, gold)
		} else if m.Missed != nil && *m.Missed == total {
			t.stamp(crossMark(1), beside, red)
		}
	}
	for i := range m.Wrong {
		t.stamp(crossMark(1), image.Pt(28+i*36, y), red)
	}
}

func (t *deduceTable) drawPile(pile int, d splay.Direction, marked bool) {
	column, mat, text := t.column(pile), deduceMat, splayChalk
	if marked {
		mat, text = gold, splayEdge
	}
	t.fill(column, splayFelt)
	t.panel(image.Rect(column.Min.X, column.Min.Y, column.Max.X, column.Min.Y+deduceHeading-6), 14, mat)
	heading := image.Pt(column.Min.X+column.Dx()/2, column.Min.Y+deduceHeading/2-2)
	t.label(deduceSmall, puzzles.Letter(pile), heading.Sub(image.Pt(28, 0)), text)
	t.drawDirection(d, heading.Add(image.Pt(26, 0)), text)
	for i, card := range t.scene.Piles[pile] {
		t.drawCard(card, t.corner(pile, i), i == 0, d)
	}
}

// corner is where a card lies. A wider gap sets the top card apart.
func (t *deduceTable) corner(pile, card int) image.Point {
	return t.column(pile).Min.Add(image.Pt(6, deduceHeading+card*(2*t.slot+10)+12*min(card, 1)))
}

// drawDirection draws its own arrows, because the font's are faint on a phone.
func (t *deduceTable) drawDirection(d splay.Direction, at image.Point, i ink) {
	if d == 0 {
		t.label(deduceSmall, deduce.Arrow(d), at, i)
		return
	}
	t.stamp(splaySign(d).mask(48), at, i)
}

// drawCard frames the part that shows, and shades the rest. That stays legible,
// because the player must weigh the other directions.
func (t *deduceTable) drawCard(card splay.Card, corner image.Point, top bool, d splay.Direction) {
	face := image.Rect(0, 0, 3*t.slot, 2*t.slot).Add(corner)
	lit := face
	if !top && d != 0 {
		t.panel(face, t.slot/6, deduceFaintCovered)
		t.panel(face.Inset(3), t.slot/6-3, deduceCovered)
		lit = uncovered(face, d)
	}
	if top || d != 0 {
		t.panel(lit.Inset(-4), t.slot/6+4, gold)
		t.panel(lit.Inset(-1), t.slot/6+1, splayEdge)
	}
	t.panel(lit, t.slot/6, splayFace(card.Colour))
	inset := (t.slot - t.icons.size) / 2
	for slot, icon := range card.Slots {
		at := corner.Add(splayCell(slot).Mul(t.slot)).Add(image.Pt(inset, inset))
		switch {
		case slices.ContainsFunc(t.scene.Totals, func(total deduce.Total) bool { return total.Icon == icon }):
			t.icons.draw(t.canvas, icon, at, false)
			if !at.In(lit) {
				t.shade(image.Rect(0, 0, t.icons.size, t.icons.size).Add(at))
			}
		case at.In(lit):
			t.drawFaint(icon, at, deduceFaint, splayFace(card.Colour))
		default:
			t.drawFaint(icon, at, deduceFaintCovered, deduceCovered)
		}
	}
}

// shade dims a covered icon by half, with no new colour.
func (t *deduceTable) shade(r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y += 2 {
		t.fill(image.Rect(r.Min.X, y, r.Max.X, y+1), deduceCovered)
	}
}

// drawFaint draws an icon that has no total without its tile, so that the eye skips it.
func (t *deduceTable) drawFaint(icon splay.Icon, at image.Point, faint, background ink) {
	if icon == splay.Hexagon {
		t.stamp(t.icons.hexagon, at, faint)
		return
	}
	t.stamp(t.icons.emblems[icon], at, faint)
	t.stamp(t.icons.details[icon], at, background)
}

// uncovered is the edge of a card that the card above it slides off.
func uncovered(card image.Rectangle, d splay.Direction) image.Rectangle {
	slot := card.Dy() / 2
	switch d {
	case splay.Left:
		card.Min.X = card.Max.X - slot
	case splay.Right:
		card.Max.X = card.Min.X + slot
	default:
		card.Min.Y = card.Max.Y - slot
	}
	return card
}

// drawKey shows which edge of a covered card each direction uncovers.
func (t *deduceTable) drawKey() {
	const slot, pitch = 26, 220
	for i, d := range deduce.Directions() {
		at := image.Pt(deduceWidth/2+(i-1)*pitch, t.Rect.Max.Y-deduceKey/2)
		t.drawDirection(d, at.Sub(image.Pt(44, 0)), splayChalk)
		card := image.Rect(0, -slot, 3*slot, slot).Add(at.Sub(image.Pt(10, 0)))
		t.panel(card, 5, deduceFaintCovered)
		t.panel(uncovered(card, d), 5, splayChalk)
	}
}
