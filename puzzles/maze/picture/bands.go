package picture

import (
	"image"
	"math"
	"math/bits"
	"slices"
)

// A band is the pixels that one column of cells takes, or one row.
type band struct{ from, to float64 }

func (b band) width() float64 { return b.to - b.from }

// A profile counts, at each boundary between columns of pixels (or between
// rows), how often a wall starts there and how often one ends.
type profile struct {
	origin       int
	starts, ends []int
}

func newProfile(from, to int) profile {
	return profile{origin: from, starts: make([]int, to-from+1), ends: make([]int, to-from+1)}
}

// profiles takes paint for floor, so every wall that starts also ends, as spans needs.
func (s sheet) profiles(box image.Rectangle) (across, down profile) {
	across, down = newProfile(box.Min.X, box.Max.X), newProfile(box.Min.Y, box.Max.Y)
	for y := range box.Dy() + 1 {
		var before strip
		for x := 0; x <= box.Dx(); x += stripPixels {
			here := s.strip(box.Min.X+x, box.Min.Y+y, box)
			above, left := s.strip(box.Min.X+x, box.Min.Y+y-1, box), here.leftOf(before)
			for i := range ones(here.wall &^ left.wall) {
				across.starts[x+i]++
			}
			for i := range ones(left.wall &^ here.wall) {
				across.ends[x+i]++
			}
			down.starts[y] += bits.OnesCount64(here.wall &^ above.wall)
			down.ends[y] += bits.OnesCount64(above.wall &^ here.wall)
			before = here
		}
	}
	return across, down
}

// A face is a line on which many walls start, or many end.
type face struct {
	at       float64
	strength int
	starts   bool
}

func (p profile) faces() (faces []face) {
	least := 1 + max(slices.Max(p.starts), slices.Max(p.ends))/10
	for i, counts := range [][]int{p.starts, p.ends} {
		for at := 0; at < len(counts); at++ {
			sum, moment := 0, 0
			for ; at < len(counts) && counts[at] >= least; at++ {
				sum, moment = sum+counts[at], moment+at*counts[at]
			}
			if sum > 0 {
				faces = append(faces, face{float64(p.origin) + float64(moment)/float64(sum), sum, i == 0})
			}
		}
	}
	slices.SortStableFunc(faces, func(a, b face) int { return int(math.Round(16 * (a.at - b.at))) })
	return faces
}

// typical is a low one of some sizes, since a line that is missed makes one too large.
func typical(sizes []float64) float64 { return slices.Sorted(slices.Values(sizes))[len(sizes)/3] }

// pixels makes a band of each pixel, if each differs from the next.
func (p profile) pixels() (bands []band) {
	for at := range len(p.starts) - 1 {
		if p.starts[at]+p.ends[at] == 0 {
			return nil
		}
		bands = append(bands, band{float64(p.origin + at), float64(p.origin + at + 1)})
	}
	return bands
}

// blocks finds bands of one width, as where a wall is as thick as a corridor.
// A grid line or a seam is no band: its two faces count as one, in its middle.
func (p profile) blocks() (bands []band) {
	var faces, cuts []float64
	for _, f := range p.faces() {
		faces = append(faces, f.at)
	}
	if len(faces) < 5 {
		return nil
	}
	widestLine := max(1.5, 0.4*slices.Sorted(slices.Values(spacing(faces)))[len(faces)*2/3])
	for i, at := range faces {
		if last := len(cuts) - 1; i > 0 && at-cuts[last] < widestLine {
			cuts[last] = (cuts[last] + at) / 2
		} else {
			cuts = append(cuts, at)
		}
	}
	widths, wide := spacing(cuts), 0
	if len(widths) < 4 {
		return nil
	}
	unit := typical(widths)
	for i, width := range widths {
		cells := math.Round(width / unit)
		if math.Abs(width/unit-cells) > 0.3 || cells > 1 && unit < 4 {
			return nil
		}
		if cells > 1 {
			wide++
		}
		for n := 0.0; n < cells; n++ {
			bands = append(bands, band{cuts[i] + n*width/cells, cuts[i] + (n+1)*width/cells})
		}
	}
	if 4*wide > len(widths) {
		return nil
	}
	return bands
}

// spacing measures from each place to the next.
func spacing(places []float64) (widths []float64) {
	for i := 1; i < len(places); i++ {
		widths = append(widths, places[i]-places[i-1])
	}
	return widths
}

// A span is some columns of pixels, or some rows.
type span struct{ from, to int }

// spans lists where there are more than so many pixels of wall. A break no longer than the reach parts nothing.
func (p profile) spans(pixels, reach int) (spans []span) {
	walls := 0
	for i := range p.starts {
		walls += p.starts[i] - p.ends[i]
		switch at, last := p.origin+i, len(spans)-1; {
		case walls <= pixels:
		case last >= 0 && at-spans[last].to <= reach:
			spans[last].to = at + 1
		default:
			spans = append(spans, span{at, at + 1})
		}
	}
	return spans
}

// A line is a band of walls between rooms.
type line struct {
	band
	strength int
}

// rooms finds lines of wall at about even steps, and returns them with the rooms between.
func (p profile) rooms() []band {
	faces := p.faces()
	var widths, steps []float64
	for i := 2; i < len(faces)-1; i++ {
		if faces[i-1].starts && !faces[i].starts {
			widths = append(widths, faces[i].at-faces[i-1].at)
		}
	}
	if len(widths) == 0 {
		return nil
	}
	thickness := typical(widths)
	lines := linesOf(faces, thickness)
	for i := 1; i < len(lines); i++ {
		steps = append(steps, lines[i].from-lines[i-1].from)
	}
	// Rooms far thinner than their walls are walls, seen in the wrong colours.
	if len(steps) < 2 || typical(steps) < thickness+max(1, thickness/5) {
		return nil
	}
	return spread(withoutStrays(lines, typical(steps)), thickness, typical(steps))
}

// linesOf pairs the faces of each line. One face is enough for a line with few
// walls, and for an outer wall, which may be of any thickness.
func linesOf(faces []face, thickness float64) (lines []line) {
	for i := 0; i < len(faces); i++ {
		f, paired := faces[i], i+1 < len(faces) && faces[i].starts && !faces[i+1].starts
		switch {
		case paired && faces[i+1].at-f.at <= 1.3*thickness+1:
			i++
			lines = append(lines, line{band{f.at, faces[i].at}, f.strength + faces[i].strength})
		case i == 0 || i == len(faces)-1:
		case f.starts:
			lines = append(lines, line{band{f.at, min(f.at+thickness, faces[len(faces)-1].at)}, f.strength})
		default:
			lines = append(lines, line{band{max(f.at-thickness, faces[0].at), f.at}, f.strength})
		}
	}
	return lines
}

// withoutStrays drops the weaker of two lines that are too close, as a letter's stem would be.
func withoutStrays(lines []line, step float64) []line {
	kept := []line{lines[0]}
	for _, l := range lines[1:] {
		if last := &kept[len(kept)-1]; (l.from+l.to-last.from-last.to)/2 > 0.55*step {
			kept = append(kept, l)
		} else if l.strength > last.strength {
			*last = l
		}
	}
	return kept
}

// spread puts rooms between the lines, and a line where one has too few walls to be seen.
func spread(lines []line, thickness, step float64) []band {
	bands := []band{lines[0].band}
	for i, l := range lines[1:] {
		from := lines[i].to
		length := l.from - from + thickness
		rooms := max(1, math.Floor(length/step+0.4))
		if rooms > 3 || l.from-from < (step-thickness)/3 || rooms > 1 && math.Abs(length/step-rooms) > 0.25 {
			return nil
		}
		for range int(rooms) - 1 {
			to := from + length/rooms
			bands, from = append(bands, band{from, to - thickness}, band{to - thickness, to}), to
		}
		bands = append(bands, band{from, l.from}, l.band)
	}
	return bands
}
