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

// profiles leaves out the edges of paint, which follow no grid.
func (s sheet) profiles(box image.Rectangle) (across, down profile) {
	across, down = newProfile(box.Min.X, box.Max.X), newProfile(box.Min.Y, box.Max.Y)
	for y := range box.Dy() + 1 {
		var before strip
		for x := 0; x <= box.Dx(); x += stripPixels {
			here := s.strip(box.Min.X+x, box.Min.Y+y, box)
			above, left := s.strip(box.Min.X+x, box.Min.Y+y-1, box), here.leftOf(before)
			for i := range ones(left.floor() & here.wall) {
				across.starts[x+i]++
			}
			for i := range ones(left.wall & here.floor()) {
				across.ends[x+i]++
			}
			down.starts[y] += bits.OnesCount64(above.floor() & here.wall)
			down.ends[y] += bits.OnesCount64(above.wall & here.floor())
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
func (p profile) blocks() (bands []band) {
	var widths []float64
	faces := p.faces()
	for i := 1; i < len(faces); i++ {
		if width := faces[i].at - faces[i-1].at; width >= 1.5 {
			widths = append(widths, width)
		}
	}
	if len(widths) < 4 {
		return nil
	}
	unit, from, wide := typical(widths), faces[0].at, 0
	for _, f := range faces[1:] {
		cells := math.Round((f.at - from) / unit)
		if math.Abs((f.at-from)/unit-cells) > 0.3 || cells > 1 && unit < 4 {
			return nil
		}
		if cells > 1 {
			wide++
		}
		for i := range int(cells) {
			step := (f.at - from) / cells
			bands = append(bands, band{from + float64(i)*step, from + float64(i+1)*step})
		}
		if cells > 0 {
			from = f.at
		}
	}
	if 4*wide > len(widths) {
		return nil
	}
	return bands
}
