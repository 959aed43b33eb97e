package picture

import "slices"

// leastContrast is the difference in brightness that tells a wall from noise.
const leastContrast = 24

// mostPairs is the number of guesses at the colours.
const mostPairs = 3

// A pair is the colours on the two sides of an edge.
type pair struct{ dark, light rgb }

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
func (s *source) colourPairs() (pairs []pair, varied bool) {
	edges := s.edges()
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
	if len(pairs) > 1 && !s.shaded() && pairs[0].near(pair{pairs[1].dark, pairs[0].light}) {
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
				if swing.light = c; rise >= leastContrast {
					heading = 1
				}
			case heading <= 0 && rise < 0:
				if swing.dark = c; fall >= leastContrast {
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
