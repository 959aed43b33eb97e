package render

import "image/color"

const (
	// shades is the number of steps from bare to covered along a smooth edge.
	shades = 6
	// Edges may fill the palette only this far, so that late inks stay exact.
	roomForBlends = 216
	// sameColour is the squared distance within which a blend is not worth a place.
	sameColour = 150
)

// A palette gains colours as they are drawn, and never moves one, so that
// a GIF's early frames stay true.
type palette struct {
	colours []color.RGBA
	pens    map[ink]*pen
}

// A pen remembers what its ink gives over each colour of the palette.
type pen struct {
	colour color.RGBA
	index  uint8
	// over holds a palette index plus one, or zero until it is first needed.
	over [256][shades]uint16
}

func (p *palette) pen(i ink) *pen {
	found := p.pens[i]
	if found == nil {
		found = &pen{colour: i.rgba(), index: p.place(i.rgba(), 0, unchanged)}
		p.pens[i] = found
	}
	return found
}

// blend returns the index of the pen's colour laid partly over another.
func (p *palette) blend(pen *pen, under uint8, shade int) uint8 {
	known := &pen.over[under][shade]
	if *known == 0 {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*shade + int(b)*(shades-shade)) / shades) }
		a, b := pen.colour, p.colours[under]
		mixed := color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
		*known = 1 + uint16(p.place(mixed, sameColour, roomForBlends))
	}
	return uint8(*known - 1)
}

// place adds a colour, unless one is near enough or there is no room.
func (p *palette) place(c color.RGBA, nearEnough, room int) uint8 {
	nearest, least := 0, 1<<30
	for i, have := range p.colours {
		r, g, b := int(have.R)-int(c.R), int(have.G)-int(c.G), int(have.B)-int(c.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = i, distance
		}
	}
	if least <= nearEnough || len(p.colours) >= room {
		return uint8(nearest)
	}
	p.colours = append(p.colours, c)
	return uint8(len(p.colours) - 1)
}

func (p *palette) list() color.Palette {
	list := make(color.Palette, len(p.colours))
	for i, c := range p.colours {
		list[i] = c
	}
	return list
}
