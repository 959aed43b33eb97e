package picture

import (
	"image"
	"math"
	"math/bits"
	"slices"
)

// Distances are in fifths of a pixel, so that a diagonal step is a whole number too.
const straight, diagonal, far = 5, 7, math.MaxInt32 / 2

// A field is a part of a sheet, shrunk until its corridors are a few spots wide.
// Spots are numbered row by row. Those on its rim are floor and are never
// stepped from, so that every other has eight neighbours.
type field struct {
	// part is in the sheet's pixels, and may reach beyond it.
	part                 image.Rectangle
	scale, width, height int
	walls, paint         []bool
	// smudges are paint, and grey that is too light for a wall.
	smudges []bool
	// listed has room for every spot, and holds the last patch.
	listed []int32
}

// field makes a wall of each spot that has any pixel of that level, faint or inked, so no wall is lost.
func (s sheet) field(part image.Rectangle, scale int, wallLevel uint8) field {
	f := field{part: part, scale: scale, width: part.Dx()/scale + 1, height: part.Dy()/scale + 1}
	spots := f.width * f.height
	f.walls, f.paint, f.smudges = make([]bool, spots), make([]bool, spots), make([]bool, spots)
	f.listed = make([]int32, 0, spots)
	*s.work += spots * spotWork
	seen := part.Inset(2 * scale).Intersect(s.bounds)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		row := (y - part.Min.Y) / scale * f.width
		for x := seen.Min.X; x < seen.Max.X; x += stripPixels {
			here := s.strip(x, y, seen)
			if wallLevel == faint {
				here.wall |= here.high & here.low
			}
			f.mark(f.walls[row:], x, here.wall)
			f.mark(f.paint[row:], x, here.paint)
			f.mark(f.smudges[row:], x, here.paint|here.high&^here.wall)
		}
	}
	return f
}

// mark sets each spot of a row that has one of some pixels of the strip at x.
func (f *field) mark(row []bool, x int, pixels uint64) {
	x -= f.part.Min.X
	for pixels != 0 {
		spot := (x + bits.TrailingZeros64(pixels)) / f.scale
		row[spot] = true
		pixels &= math.MaxUint64 << ((spot+1)*f.scale - x)
	}
}

func (f field) point(spot int) image.Point { return image.Pt(spot%f.width, spot/f.width) }

// pixel is the middle of a spot, in the sheet.
func (f field) pixel(spot int) image.Point {
	return f.point(spot).Mul(f.scale).Add(f.part.Min).Add(image.Pt(f.scale/2, f.scale/2))
}

// bounds is the rectangle around some spots, in the sheet.
func (f field) bounds(spots []int32) (r image.Rectangle) {
	for _, spot := range spots {
		p := f.pixel(int(spot))
		r = r.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	return r
}

// side is the longer one of their bounds.
func (f field) side(spots []int32) int {
	bounds := f.bounds(spots)
	return max(bounds.Dx(), bounds.Dy())
}

// steps leads to a spot's neighbours, the four straight ones first.
func (f field) steps() [8]int {
	w := f.width
	return [...]int{-1, 1, -w, w, -w - 1, -w + 1, w - 1, w + 1}
}

func (f field) onRim(spot int) bool {
	p := f.point(spot)
	return p.X == 0 || p.Y == 0 || p.X == f.width-1 || p.Y == f.height-1
}

// distances measures from each spot to the nearest of some, in one sweep down and one back up.
func (f field) distances(to []bool) []int32 {
	d, w := make([]int32, len(to)), f.width
	for i := range d {
		if !to[i] {
			d[i] = far
		}
	}
	for y := 1; y < f.height-1; y++ {
		for i := y*w + 1; i < (y+1)*w-1; i++ {
			d[i] = min(d[i], min(d[i-1], d[i-w])+straight, min(d[i-w-1], d[i-w+1])+diagonal)
		}
	}
	for y := f.height - 2; y > 0; y-- {
		for i := (y+1)*w - 2; i > y*w; i-- {
			d[i] = min(d[i], min(d[i+1], d[i+w])+straight, min(d[i+w-1], d[i+w+1])+diagonal)
		}
	}
	return d
}

// patch lists the spots that hang together with one and are within, and marks them as seen.
// The list is good until the next call.
func (f field) patch(start int, seen []bool, within func(spot int) bool) []int32 {
	spots, steps := f.listed[:1], f.steps()
	spots[0], seen[start] = int32(start), true
	for i := 0; i < len(spots); i++ {
		for _, step := range steps {
			if next := int(spots[i]) + step; !seen[next] && within(next) && !f.onRim(next) {
				spots, seen[next] = append(spots, int32(next)), true
			}
		}
	}
	return spots
}

func setAll(marks []bool, spots []int32) {
	for _, spot := range spots {
		marks[spot] = true
	}
}

// patches visits each patch of the spots that are within.
func (f field) patches(within func(spot int) bool, visit func(spots []int32)) {
	seen := make([]bool, len(f.walls))
	for spot := range seen {
		if !seen[spot] && within(spot) && !f.onRim(spot) {
			visit(f.patch(spot, seen, within))
		}
	}
}

// halfCorridor is the usual distance from the middle of a corridor to its walls.
func (f field) halfCorridor() int32 {
	middles := f.listed
	d, w := f.distances(f.walls), f.width
	for i := w + 1; i < len(d)-2*w; i++ {
		peak := func(step int) bool { return d[i] > d[i-step] && d[i] >= d[i+step] && d[i] > d[i+2*step] }
		if d[i] < far && (peak(1) || peak(w)) {
			middles = append(middles, d[i])
		}
	}
	if len(middles) == 0 {
		return 0
	}
	slices.Sort(middles)
	return middles[len(middles)*3/5]
}
