package render

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"puzzlebot/puzzles/splay"
)

// splayMostFanned is the longest pile drawn as it lies. It is every card of one
// colour; a longer fan would shrink to a thread on a phone.
const splayMostFanned = 21

const splayEdge ink = 0x14201d

// A splayKit holds what is drawn once for one size of card. A card is three
// slots wide and two high.
type splayKit struct {
	slot                    int
	large, small            splayIcons
	heading, caption, names *typeface
	longNames               *typeface
}

// splayKits go from large to small.
var splayKits = [...]func() *splayKit{newSplayKit(80), newSplayKit(56), newSplayKit(36)}

func newSplayKit(slot int) func() *splayKit {
	return sync.OnceValue(func() *splayKit {
		return &splayKit{
			slot:  slot,
			large: newSplayIcons(slot * 78 / 100), small: newSplayIcons(slot * 60 / 100),
			heading: newTypeface(slot * 42 / 100), caption: newTypeface(slot * 30 / 100),
			names: newTypeface(slot * 30 / 100), longNames: newTypeface(slot * 22 / 100),
		}
	})
}

// splayFace is pale, so that the icons stand out on every colour of card.
func splayFace(colour string) ink {
	switch colour {
	case "red":
		return 0xf2b3a8
	case "yellow":
		return 0xf6e49a
	case "green":
		return 0xb6dfab
	case "blue":
		return 0xaed0f0
	case "purple":
		return 0xd7bdea
	}
	return 0xece3cd
}

// splayInPile gives a card that is known only by its code the colour of its pile.
func splayInPile(card splay.Card, pile splay.Pile) splay.Card {
	if card.Colour == "" {
		card.Colour = pile.Colour()
	}
	return card
}

// splayCell is where a slot sits on its card, in slots.
func splayCell(slot int) image.Point { return image.Pt(max(0, slot-1), min(1, slot)) }

// splayStep is where each card lies from the one above it, in slots.
func splayStep(d splay.Direction) image.Point {
	return [...]image.Point{splay.Left: {1, 0}, splay.Right: {-1, 0}, splay.Up: {0, 1}, splay.Aslant: {-1, 1}}[d]
}

// fan is the pile as it lies. Whole cards are painted from the bottom up, so
// what shows is what the geometry leaves uncovered. Splayed up, a card has room
// for its name beside it.
func (t splayTable) fan(pile splay.Pile, named bool) splayBlock {
	cards, step := pile.Cards, splayStep(pile.Direction).Mul(t.slot)
	if pile.Direction == splay.None {
		// A few edges show that there is more than one card.
		cards, step = cards[:min(4, len(cards))], image.Pt(t.slot/16, t.slot/16)
	}
	card := image.Rect(0, 0, 3*t.slot, 2*t.slot)
	bounds := card.Union(card.Add(step.Mul(len(cards) - 1)))
	beside := image.Pt(3*t.slot+t.slot/6, t.slot*3/2)
	named = named && pile.Direction == splay.Up
	if named {
		for _, card := range cards[1:] {
			bounds.Max.X = max(bounds.Max.X, beside.X+t.caption.width(card.String()))
		}
	}
	return splayBlock{size: bounds.Size(), draw: func(c *canvas, at image.Point) {
		for i, card := range slices.Backward(cards) {
			corner := at.Sub(bounds.Min).Add(step.Mul(i))
			t.card(c, splayInPile(card, pile), corner, 0, len(card.Slots))
			if i == 0 {
				t.name(c, card.String(), corner)
			} else if named {
				c.write(t.caption, card.String(), corner.Add(beside), splayMuted)
			}
		}
	}}
}

// apart is the cards in rows. Outside a question, the slots that the pile would cover are faded.
func (t splayTable) apart(pile splay.Pile) splayBlock {
	n, gap := len(pile.Cards), t.slot/6
	// Up to six cards take at most two rows, which leave a phone room for their question.
	columns := max(min((n+1)/2, 3), int(math.Ceil(math.Sqrt(float64(n)*2/3))))
	pitch := image.Pt(3*t.slot+gap, 2*t.slot+gap)
	size := image.Pt(columns*pitch.X-gap, (n+columns-1)/columns*pitch.Y-gap)
	return splayBlock{size: size, draw: func(c *canvas, at image.Point) {
		for i, card := range pile.Cards {
			corner := at.Add(image.Pt(i%columns*pitch.X, i/columns*pitch.Y))
			from, to := pile.Showing(i)
			if t.scene.Apart {
				from, to = 0, len(card.Slots)
			}
			t.card(c, splayInPile(card, pile), corner, from, to)
			t.name(c, card.String(), corner)
			t.place(c, i, corner)
		}
	}}
}

// card draws a face with the slots outside from and to faded.
func (t splayTable) card(c *canvas, card splay.Card, corner image.Point, from, to int) {
	outline, edge := image.Rect(0, 0, 3*t.slot, 2*t.slot).Add(corner), max(1, t.slot/28)
	c.panel(outline, t.slot/7+edge, splayEdge)
	c.panel(outline.Inset(edge), t.slot/7, splayFace(card.Colour))
	inset := (t.slot - t.large.size) / 2
	for slot, icon := range card.Slots {
		at := corner.Add(splayCell(slot).Mul(t.slot)).Add(image.Pt(inset, inset))
		t.large.draw(c, icon, at, slot < from || slot >= to || !t.inFocus(icon))
	}
}

// name writes in the two empty slots at a card's top right, on two lines if it must.
func (t splayTable) name(c *canvas, name string, corner image.Point) {
	room, centre := t.slot*185/100, corner.Add(image.Pt(t.slot*193/100, t.slot*58/100))
	split := strings.LastIndexByte(name, ' ')
	switch {
	case t.names.width(name) <= room:
		c.label(t.names, name, centre, splayEdge)
	case split < 0 || t.longNames.width(name) <= room*9/10:
		c.label(t.longNames, name, centre, splayEdge)
	default:
		half := image.Pt(0, t.longNames.size*55/100)
		c.label(t.longNames, name[:split], centre.Sub(half), splayEdge)
		c.label(t.longNames, name[split+1:], centre.Add(half), splayEdge)
	}
}

// place marks a card with how far down its pile it is.
func (t splayTable) place(c *canvas, i int, corner image.Point) {
	text := strconv.Itoa(i + 1)
	right := corner.X + 3*t.slot
	tab := image.Rect(right-t.names.width(text)-t.slot/4, corner.Y, right, corner.Y+t.slot*36/100)
	c.panel(tab, t.slot/8, splayEdge)
	c.label(t.names, text, tab.Min.Add(tab.Max).Div(2), splayChalk)
}

// splayIcons are the masks of the icons at one size. Each is a pale emblem on a
// tile of its own colour, with details cut out of it in that colour.
type splayIcons struct {
	size             int
	tile, hexagon    *image.Alpha
	emblems, details [splay.Hexagon]*image.Alpha
}

func newSplayIcons(size int) splayIcons {
	scale := float32(size) / 100
	icons := splayIcons{
		size:    size,
		tile:    new(shape).line(32, 16, 16, 84, 16, 84, 84, 16, 84, 16, 16).box(16, 16, 84, 84).mask(scale),
		hexagon: new(shape).polygon(50, 6, 88, 28, 88, 72, 50, 94, 12, 72, 12, 28).mask(scale),
	}
	for icon := range splay.Hexagon {
		emblem, detail := splayEmblem(icon)
		icons.emblems[icon], icons.details[icon] = emblem.mask(scale), detail.mask(scale)
	}
	return icons
}

// splayEmblem outlines an icon in a square of 100.
func splayEmblem(icon splay.Icon) (emblem, detail *shape) {
	emblem, detail = new(shape), new(shape)
	switch icon {
	case splay.Castle:
		emblem.box(20, 16, 34, 32).box(43, 16, 57, 32).box(66, 16, 80, 32).
			polygon(20, 29, 80, 29, 80, 38, 72, 46, 76, 85, 24, 85, 28, 46, 20, 38)
		detail.circle(50, 66, 10).box(40, 66, 60, 87)
	case splay.Crown:
		emblem.polygon(15, 34, 35, 52, 50, 23, 65, 52, 85, 34, 77, 80, 23, 80).
			circle(15, 32, 6).circle(50, 22, 7).circle(85, 32, 6)
		detail.box(18, 66, 82, 71)
	case splay.Leaf:
		emblem.curves(84, 15, 18, 14, 22, 62, 26, 75, 38, 78, 86, 82, 84, 15).line(7, 17, 84, 34, 66)
		detail.line(4.5, 34, 66, 68, 32).line(4, 45, 55, 44, 38).line(4, 45, 55, 62, 56)
	case splay.Lightbulb:
		emblem.circle(50, 37, 26).polygon(30, 53, 70, 53, 61, 69, 39, 69).line(7, 41, 76, 59, 76).line(7,
			45, 86, 55, 86)
		detail.line(4, 45, 64, 40, 40, 50, 46, 60, 40, 55, 64)
	case splay.Factory:
		emblem.polygon(14, 82, 14, 52, 39, 36, 39, 52, 64, 36, 64, 52, 67, 52, 69, 16, 82, 16, 86, 82)
		detail.box(23, 61, 34, 72).box(44, 61, 55, 72).box(65, 61, 76, 72)
	case splay.Clock:
		emblem.circle(50, 50, 37)
		detail.line(7, 50, 26, 50, 51, 67, 61).circle(20, 50, 3).circle(80, 50, 3).circle(50, 80, 3)
	}
	return emblem, detail
}

// splayTile follows the colours of the icons on the real cards.
func splayTile(icon splay.Icon) ink {
	return [...]ink{0x5d6570, 0xc98a00, 0x23833c, 0x8a3fb5, 0xc62f2f, 0x1c6fc4, 0x2b2b30}[icon]
}

func (s splayIcons) draw(c *canvas, icon splay.Icon, at image.Point, faded bool) {
	tile, emblem := splayTile(icon), ink(0xffffff)
	if faded {
		tile, emblem = 0xcbc8c2, 0xe9e7e2
	}
	if icon == splay.Hexagon {
		c.stamp(s.hexagon, at, tile)
		return
	}
	c.stamp(s.tile, at, tile)
	c.stamp(s.emblems[icon], at, emblem)
	c.stamp(s.details[icon], at, tile)
}
