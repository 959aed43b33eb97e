package picture

import (
	"image"
	"iter"
	"math/bits"
)

// A pixel's level runs from 0 for floor to solid for wall.
const (
	tinted  = 35  // from here up the floor is not plain
	smudged = 45  // from here up something is drawn on the floor
	faint   = 70  // from here up it may be a wall
	inked   = 127 // from here up it is one
	solid   = 252
	// Paint is any third colour, such as that of an arrow or a drawn-in solution. Green is the highest.
	reddish, coloured, greenish = 253, 254, 255
)

// A sheet is a picture under one guess at the colours of its walls and floor. It
// takes half a byte a pixel, so that every guess fits in memory beside the picture.
type sheet struct {
	bounds image.Rectangle
	// strips hold the pixels row by row, were the walls the dark colour.
	strips     []strip
	lightWalls bool
	// work counts the steps taken on all sheets of a picture. Reading a strip is one.
	work *int
}

// A strip is 64 pixels, with a bit for each in every field. The first is the lowest.
type strip struct {
	wall, paint uint64
	// These two number the level in floorLevels that a pixel has when its colour is the floor's.
	// In paint, high says that it is green, and low that it is red.
	high, low uint64
}

const stripPixels = 64

var floorLevels = [...]uint8{0, tinted, smudged, faint}

// leftOf has the pixel to the left of each, given the strip that comes before.
func (s strip) leftOf(before strip) strip { return before.joined(s, stripPixels-1) }

// joined skips some pixels, and takes as many from the next strip.
func (s strip) joined(next strip, skip uint) strip {
	rest := stripPixels - skip
	return strip{
		s.wall>>skip | next.wall<<rest, s.paint>>skip | next.paint<<rest,
		s.high>>skip | next.high<<rest, s.low>>skip | next.low<<rest,
	}
}

// ones gives the places of the bits that are set.
func ones(word uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for word != 0 && yield(bits.TrailingZeros64(word)) {
			word &= word - 1
		}
	}
}

// sheets makes a sheet for each pair, in one pass over the picture.
func (s *source) sheets(pairs, edges []pair) (sheets []sheet) {
	var scales []*shades
	work := new(int)
	for _, p := range pairs {
		// The spare strips let a strip be read from any pixel, and from just past the last.
		strips := make([]strip, s.size.X*s.size.Y/stripPixels+2)
		sheets = append(sheets, sheet{bounds: image.Rectangle{Max: s.size}, strips: strips, work: work})
		scales = append(scales, p.shades(p.smear(edges)))
	}
	for y := range s.size.Y {
		row := s.row(y)
		for i, sh := range sheets {
			scales[i].sort(row, sh.strips, y*s.size.X)
		}
	}
	return sheets
}

// shades say what a mix of two colours looks like at each brightness.
type shades struct {
	mixes [256]rgb
	// pixels are strips of one pixel.
	pixels [256]strip
	smear  int
}

func (p pair) shades(smear int) *shades {
	s := &shades{smear: smear}
	for brightness := range s.mixes {
		s.mixes[brightness] = p.mix(brightness)
		pixel := &s.pixels[brightness]
		level := (p.light.brightness() - brightness) * solid / p.contrast()
		if level >= inked {
			pixel.wall, level = 1, solid-level
		}
		for i, least := range floorLevels {
			if level >= int(least) {
				pixel.high, pixel.low = uint64(i/2), uint64(i%2)
			}
		}
	}
	return s
}

// sort writes a row of colours into strips, from the pixel with a number on.
func (s *shades) sort(row []uint8, strips []strip, first int) {
	for x := range len(row) / 4 {
		r, g, b := int(row[4*x]), int(row[4*x+1]), int(row[4*x+2])
		brightness := uint8(rgb{r, g, b}.brightness())
		mix, pixel := &s.mixes[brightness], &s.pixels[brightness]
		r, g, b = r-mix[0], g-mix[1], b-mix[2]
		to, bit := &strips[uint(first+x)/stripPixels], uint(first+x)%stripPixels
		if r*r+g*g+b*b > s.smear {
			const plainly = 30
			to.paint |= 1 << bit
			if g > max(r, b)+plainly {
				to.high |= 1 << bit
			} else if r > max(g, b)+plainly {
				to.low |= 1 << bit
			}
			continue
		}
		to.wall |= pixel.wall << bit
		to.high |= pixel.high << bit
		to.low |= pixel.low << bit
	}
}

func (s sheet) inverted() sheet {
	s.lightWalls = !s.lightWalls
	return s
}

// strip reads from a pixel rightwards. It takes what is above, below or to the
// right of a box for plain floor.
func (s *sheet) strip(x, y int, box image.Rectangle) strip {
	if y < box.Min.Y || y >= box.Max.Y {
		return strip{}
	}
	*s.work++
	at := uint(y*s.bounds.Max.X + x)
	read := s.strips[at/stripPixels].joined(s.strips[at/stripPixels+1], at%stripPixels)
	if s.lightWalls {
		read.wall = ^(read.wall | read.paint)
	}
	within := uint64(1)<<(box.Max.X-x) - 1
	return strip{read.wall & within, read.paint & within, read.high & within, read.low & within}
}

// level is that of a pixel within the bounds, rounded down to one that has a name.
func (s *sheet) level(x, y int) uint8 {
	*s.work++
	at := uint(y*s.bounds.Max.X + x)
	in, bit := &s.strips[at/stripPixels], at%stripPixels
	high, low := in.high>>bit&1, in.low>>bit&1
	switch dark := in.wall>>bit&1 == 1; {
	case in.paint>>bit&1 == 1:
		return uint8(coloured + high - low)
	case dark != s.lightWalls:
		return inked
	}
	return floorLevels[2*high+low]
}

func (s sheet) wallsIn(r image.Rectangle) (pixels int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x += stripPixels {
			pixels += bits.OnesCount64(s.strip(x, y, r).wall)
		}
	}
	return pixels
}

// wallShare is how much of a rectangle is wall, from 0 to 1.
func (s sheet) wallShare(r image.Rectangle) float64 { return s.wallBetween(r, image.Rectangle{}) }

// wallBetween is how much is wall between a rectangle and one inside it, from 0 to 1.
func (s sheet) wallBetween(outer, inner image.Rectangle) float64 {
	outer = outer.Intersect(s.bounds)
	if outer == inner {
		return 1
	}
	return float64(s.wallsIn(outer)-s.wallsIn(inner)) / float64(area(outer)-area(inner))
}
