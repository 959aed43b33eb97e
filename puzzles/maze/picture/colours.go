package picture

import (
	"image"
	"image/draw"
	"slices"
)

// An rgb is a colour, with each part from 0 to 255.
type rgb [3]int

func rgbAt(row []uint8, x int) rgb { return rgb{int(row[4*x]), int(row[4*x+1]), int(row[4*x+2])} }

// brightness is what JPEG keeps sharp, when it blurs the hues.
func (c rgb) brightness() int { return (77*c[0] + 150*c[1] + 29*c[2]) >> 8 }

func (c rgb) minus(d rgb) rgb { return rgb{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }

func (c rgb) squared() int { return c[0]*c[0] + c[1]*c[1] + c[2]*c[2] }

// A source gives a picture's colours a row at a time, so that there is never a
// second copy of it.
type source struct {
	picture image.Image
	size    image.Point
	buffer  *image.RGBA
	// backdrop shows through what is transparent.
	backdrop image.Image
}

// newSource puts white behind a picture, unless only light things are drawn on it.
func newSource(picture image.Image) *source {
	size := picture.Bounds().Size()
	s := &source{picture, size, image.NewRGBA(image.Rect(0, 0, size.X, 1)), image.Transparent}
	dark, light := 0, 0
	for y := 0; y < size.Y; y += 1 + size.Y/64 {
		row := s.row(y)
		for x := range size.X {
			if opaque := row[4*x+3] > 200; opaque && rgbAt(row, x).brightness() > 160 {
				light++
			} else if opaque {
				dark++
			}
		}
	}
	s.backdrop = image.Black
	if dark*50 >= light {
		s.backdrop = image.White
	}
	return s
}

// row has four bytes for each pixel, and is good until the next call.
func (s *source) row(y int) []uint8 {
	draw.Draw(s.buffer, s.buffer.Rect, s.backdrop, image.Point{}, draw.Src)
	draw.Draw(s.buffer, s.buffer.Rect, s.picture, s.picture.Bounds().Min.Add(image.Pt(0, y)), draw.Over)
	return s.buffer.Pix
}

// shrunk copies a part of the picture, with each square of so many pixels a side as one.
func (s *source) shrunk(part image.Rectangle, by int) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: part.Size().Div(by)})
	sums := make([]int, small.Stride)
	for y := range small.Rect.Dy() {
		clear(sums)
		for dy := range by {
			row := s.row(part.Min.Y + y*by + dy)[4*part.Min.X:]
			for i, value := range row[:small.Stride*by] {
				sums[i/4/by*4+i%4] += int(value)
			}
		}
		for i, sum := range sums {
			small.Pix[y*small.Stride+i] = uint8(sum / (by * by))
		}
	}
	return small
}

// leastContrast is the difference in brightness that tells a wall from noise.
const leastContrast = 24

// mostPairs is the number of guesses at the colours.
const mostPairs = 3

// A pair is the colours on the two sides of an edge.
type pair struct{ dark, light rgb }

// mix is the blend of the two that has a brightness.
func (p pair) mix(brightness int) (c rgb) {
	for i := range c {
		c[i] = p.light[i] + (p.dark[i]-p.light[i])*(p.light.brightness()-brightness)/p.contrast()
	}
	return c
}

// smear is the square of how far from a mix a colour may be, and not be paint.
// The edges show it: there is little in a PNG, and much in a JPEG.
func (p pair) smear(edges []pair) int {
	stray := func(c rgb) int { return c.minus(p.mix(c.brightness())).squared() }
	strays := []int{0}
	for _, e := range edges {
		if p.near(e) {
			strays = append(strays, stray(e.dark), stray(e.light))
		}
	}
	slices.Sort(strays)
	return 40*40 + 5*strays[len(strays)*9/10]
}

func (p pair) contrast() int { return p.light.brightness() - p.dark.brightness() }

// weight lets the faint ripples beside a JPEG's edges count for less than the edges.
func (p pair) weight() int { return min(p.contrast(), 96) }

func (p pair) near(q pair) bool {
	reach := 24 + p.contrast()/4
	return p.dark.minus(q.dark).squared()+p.light.minus(q.light).squared() < 2*reach*reach
}

// colourPairs guesses the colours of wall and floor, the likeliest first. It goes
// by edges and not by area, since a maze has more edges than what is around it.
// A photograph is varied: no few pairs make up most of its edges.
func colourPairs(edges []pair, shaded bool) (pairs []pair, varied bool) {
	edges = slices.Clone(edges)
	all, _ := weigh(edges, func(pair) bool { return true })
	explained := 0
	for len(pairs) < mostPairs && len(edges) > 0 {
		best, most := edges[0], 0
		for i := 0; i < len(edges); i += 1 + len(edges)/48 {
			if weight, _ := weigh(edges, edges[i].near); weight > most {
				best, most = edges[i], weight
			}
		}
		if most*12 < all {
			break
		}
		if _, mean := weigh(edges, best.near); mean.contrast() > 0 {
			pairs = append(pairs, mean)
		}
		edges, explained = slices.DeleteFunc(edges, best.near), explained+most
	}
	// Where dark lines part all tiles, wall and floor never meet.
	if len(pairs) > 1 && !shaded && pairs[0].near(pair{pairs[1].dark, pairs[0].light}) {
		for _, tiles := range []pair{{pairs[0].light, pairs[1].light}, {pairs[1].light, pairs[0].light}} {
			if tiles.contrast() >= leastContrast {
				pairs = append(pairs[:2], tiles)
			}
		}
	}
	return pairs, 10*explained < 7*all
}

// weigh gives the weight and the mean of the chosen edges.
func weigh(edges []pair, chosen func(pair) bool) (weight int, mean pair) {
	n := 0
	for _, e := range edges {
		if chosen(e) {
			n, weight = n+1, weight+e.weight()
			for i := range e.dark {
				mean.dark[i] += e.dark[i]
				mean.light[i] += e.light[i]
			}
		}
	}
	for i := range mean.dark {
		mean.dark[i] /= max(n, 1)
		mean.light[i] /= max(n, 1)
	}
	return weight, mean
}

// shaded reports whether no few colours cover most of the picture's smooth parts, as where light falls on real things.
func (s *source) shaded() bool {
	const few = 8
	counts, all := make([]int, 1<<15), 0
	for y := 0; y < s.size.Y; y += 1 + s.size.Y/64 {
		row := s.row(y)
		for x := 1; x < s.size.X-1; x++ {
			// Blurred edges have many colours in a drawing too.
			if c := rgbAt(row, x); c.minus(rgbAt(row, x-1)).squared()+c.minus(rgbAt(row, x+1)).squared() < 100 {
				counts[c[0]>>3<<10|c[1]>>3<<5|c[2]>>3]++
				all++
			}
		}
	}
	slices.Sort(counts)
	covered := 0
	for _, count := range counts[len(counts)-few:] {
		covered += count
	}
	return 3*covered < 2*all
}

// edges samples the swings in brightness along some rows. Each runs from a
// darkest pixel to a lightest, so that a blurred edge counts once.
func (s *source) edges() (kept []pair) {
	const mostRows, mostEdges = 128, 4000
	var all []pair
	rows := min(s.size.Y, mostRows, 1+(1<<18)/s.size.X)
	for i := range rows {
		row := s.row((2*i + 1) * s.size.Y / (2 * rows))
		swing, heading := pair{rgbAt(row, 0), rgbAt(row, 0)}, 0
		for x := range s.size.X {
			c := rgbAt(row, x)
			rise, fall := c.brightness()-swing.dark.brightness(), swing.light.brightness()-c.brightness()
			switch {
			case heading > 0 && fall >= leastContrast:
				all = append(all, swing)
				swing.dark, heading = c, -1
			case heading < 0 && rise >= leastContrast:
				all = append(all, swing)
				swing.light, heading = c, 1
			case heading >= 0 && fall < 0:
				swing.light = c
				if rise >= leastContrast {
					heading = 1
				}
			case heading <= 0 && rise < 0:
				swing.dark = c
				if fall >= leastContrast {
					heading = -1
				}
			}
		}
		if heading != 0 {
			all = append(all, swing)
		}
	}
	for i := 0; i < len(all); i += 1 + len(all)/mostEdges {
		kept = append(kept, all[i])
	}
	return kept
}
