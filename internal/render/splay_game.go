package render

import (
	"fmt"
	"image"
	"strconv"
	"sync"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
)

const (
	splayCovered ink = 0x0f1a17

	// A game's picture has a row for each pile, and the counts under them.
	splayGameWidth  = 860
	splayGameSlot   = 60
	splayGameRow    = 2*splayGameSlot + 36
	splayGameCounts = 146
)

var (
	splayGameFace  = newTypeface(44)
	splayGameSmall = newTypeface(32)

	splayGameIcons = sync.OnceValues(func() (showing, covered splayIcons) {
		return newSplayIcons(48), newSplayIcons(36)
	})
)

// splayGame draws a game's last step as a PNG, or all its steps as a GIF.
func splayGame(scene splay.Scene, animated bool) ([]byte, error) {
	steps := scene.Game.Steps
	t := splayGameTable{newCanvas(splayGameWidth, len(scene.Piles)*splayGameRow+splayGameCounts, splayFelt), scene}
	if !animated {
		t.show(steps[0], steps[len(steps)-1])
		return t.png()
	}
	f := newFilm(t.canvas)
	for i, step := range steps {
		t.show(steps[max(0, i-1)], step)
		f.shoot(1300 * time.Millisecond)
	}
	f.shoot(2 * time.Second)
	return f.encode()
}

// A splayGameTable lays the cards side by side in the order of their buttons,
// since a player must see the covered icons too.
type splayGameTable struct {
	*canvas
	scene splay.Scene
}

// show draws an arrangement, with what changed from the one before in gold.
func (t splayGameTable) show(before, now splay.Arrangement) {
	const heading, pitch = 76, 3*splayGameSlot + 14
	t.fill(t.Rect, splayFelt)
	number := 0
	for i, pile := range t.scene.Piles {
		corner := image.Pt((splayGameWidth-heading-len(pile.Cards)*pitch)/2, i*splayGameRow+24)
		t.drawHeading(i, now[i].Direction, now[i].Direction != before[i].Direction, corner)
		for j, card := range pile.Cards {
			at := corner.Add(image.Pt(heading+j*pitch, 0))
			from, to := splay.Pile{Direction: now[i].Direction}.Showing(1)
			edge := splayMuted
			if j == now[i].Top {
				from, to, at.Y = 0, len(card.Slots), at.Y-10
				if j != before[i].Top {
					edge = gold
				}
			}
			number++
			t.drawCard(splayInPile(card, pile), number, from, to, at, edge)
		}
	}
	t.drawCounts(before.Counts(t.scene.Piles), now.Counts(t.scene.Piles))
}

func (t splayGameTable) drawHeading(pile int, d splay.Direction, changed bool, corner image.Point) {
	at, colour := corner.Add(image.Pt(36, splayGameSlot)), splayChalk
	if len(t.scene.Piles) > 1 {
		t.label(splayGameFace, puzzles.Letter(pile), at.Sub(image.Pt(0, 36)), splayChalk)
		at.Y += 28
	}
	if changed {
		t.panel(image.Rectangle{at, at}.Inset(-31), 12, gold)
		colour = splayEdge
	}
	t.stamp(splaySign(d).mask(52), at, colour)
}

// drawCard lights the slots between from and to, and leaves the others dark.
func (t splayGameTable) drawCard(card splay.Card, number, from, to int, corner image.Point, edge ink) {
	const slot = splayGameSlot
	outline, face, digit := image.Rect(0, 0, 3*slot, 2*slot).Add(corner), splayCovered, splayChalk
	if to-from == len(card.Slots) {
		face, digit = splayFace(card.Colour), splayEdge
	}
	if edge == gold {
		t.panel(outline.Inset(-8), 16, edge)
	} else {
		t.panel(outline.Inset(-2), 10, edge)
	}
	t.panel(outline, 8, face)
	t.label(splayGameFace, strconv.Itoa(number), corner.Add(image.Pt(2*slot, slot/2)), digit)

	showing, covered := splayGameIcons()
	for i, icon := range card.Slots {
		square, icons := image.Rect(0, 0, slot, slot).Add(corner).Add(splayCell(i).Mul(slot)), covered
		if from <= i && i < to {
			t.panel(square, 8, splayFace(card.Colour))
			icons = showing
		}
		icons.draw(t.canvas, icon, square.Inset((slot-icons.size)/2).Min, false)
	}
}

// drawCounts writes "now/goal" under each icon, and beside it how the count changed.
func (t splayGameTable) drawCounts(before, now splay.Counts) {
	game, top := t.scene.Game, t.Rect.Max.Y-splayGameCounts+14
	icons, _ := splayGameIcons()
	pitch := min(168, splayGameWidth/len(game.Icons))
	tick := tickMark(0.9)
	for i, icon := range game.Icons {
		x, colour := (splayGameWidth-pitch*(len(game.Icons)-1))/2+i*pitch, splayChalk
		icons.draw(t.canvas, icon, image.Pt(x-icons.size/2, top), false)
		if now[icon] == game.Goal[icon] {
			colour = mancalaGlass[2][0]
			t.stamp(tick, image.Pt(x-icons.size/2-21, top+icons.size/2), colour)
		}
		if change := now[icon] - before[icon]; change != 0 {
			t.write(splayGameSmall, fmt.Sprintf("%+d", change), image.Pt(x+icons.size/2+4, top+icons.size/2), gold)
		}
		t.label(splayGameFace, fmt.Sprintf("%d/%d", now[icon], game.Goal[icon]), image.Pt(x, top+icons.size+36), colour)
	}
}
