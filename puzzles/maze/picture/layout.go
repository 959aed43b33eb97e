package picture

import (
	"image"
	"math"
	"slices"
)

// A layout is a maze of any shape, with its inside told from its outside.
type layout struct {
	field
	// half is half a corridor's width. narrowest is the least distance that Adve
	// keeps from a wall, so that he does not slip through cracks.
	half, narrowest int32
	inside          []bool
	// clearance is each spot's distance from a wall.
	clearance []int32
	gaps      [][]int32
	// walkable counts the spots inside where Adve fits, and reached those that a gap leads to.
	walkable, reached int
	// erased counts the spots inside that were ink, and were taken for an arrow or a caption.
	erased int
}

// ballRadius is in half corridors.
const ballRadius = 3.5

// layOut rolls a ball round the maze, too large to get in at a gap. All that it
// covers is outside. The box is the maze's, in the sheet.
func (f field) layOut(box image.Rectangle, half int32) layout {
	l := layout{field: f, half: half, narrowest: max(half*2/5, diagonal), inside: make([]bool, len(f.walls))}
	radius := int32(ballRadius * float64(half))
	long := l.longWalls(box)
	fromLong := f.distances(long)
	centres := make([]bool, len(f.walls))
	f.patch(f.width+1, centres, func(spot int) bool { return fromLong[spot] > radius })
	fromBall := f.distances(centres)
	for spot, d := range fromBall {
		l.inside[spot] = d > radius && !f.onRim(spot)
	}
	// What sticks well out is no wall, but an arrow or a caption.
	sticksOut := func(spot int32) bool { return fromBall[spot] < radius-3*half/2 }
	f.patches(func(spot int) bool { return f.walls[spot] && !long[spot] }, func(spots []int32) {
		if !slices.ContainsFunc(spots, sticksOut) {
			return
		}
		for _, spot := range spots {
			f.walls[spot] = false
			if l.inside[spot] {
				l.erased++
			}
		}
	})
	l.clearance = f.distances(f.walls)
	l.findGaps(func(spot int) bool { return l.inside[spot] && fromLong[spot] >= l.narrowest })
	return l
}

// longWalls tells the walls that give the maze its outline from all other ink.
func (l *layout) longWalls(box image.Rectangle) []bool {
	long := make([]bool, len(l.walls))
	around := box.Inset(-l.scale * (2 + int(l.half)/straight))
	l.patches(func(spot int) bool { return l.walls[spot] }, func(spots []int32) {
		bounds := l.bounds(spots)
		if !bounds.In(around) || 6*max(bounds.Dx(), bounds.Dy()) < min(box.Dx(), box.Dy()) {
			return
		}
		for _, spot := range spots {
			long[spot] = true
		}
	})
	return long
}

// findGaps lists where the corridors meet the outside. A dent in the outer wall
// meets it too, but leads nowhere.
func (l *layout) findGaps(fits func(spot int) bool) {
	dent := 30 * int(l.half*l.half) / (straight * straight)
	atGap := make([]bool, len(l.walls))
	l.patches(fits, func(spots []int32) {
		if len(spots) <= dent {
			return
		}
		open := false
		for _, spot := range spots {
			atGap[spot] = l.meetsOutside(spot)
			open = open || atGap[spot]
		}
		if l.walkable += len(spots); open {
			l.reached += len(spots)
		}
	})
	l.patches(func(spot int) bool { return atGap[spot] }, func(spots []int32) {
		l.gaps = append(l.gaps, slices.Clone(spots))
	})
}

func (l *layout) meetsOutside(spot int32) bool {
	steps := l.steps()
	return slices.ContainsFunc(steps[:], func(step int) bool { return !l.inside[int(spot)+step] })
}

// middle is the spot near the centre of the maze that is furthest from a wall.
func (l *layout) middle() (middle int32) {
	var sum image.Point
	n := 0
	for spot, inside := range l.inside {
		if inside {
			sum, n = sum.Add(l.point(spot)), n+1
		}
	}
	centre, best := sum.Div(n), math.Inf(-1)
	for spot, inside := range l.inside {
		if !inside {
			continue
		}
		away := l.point(spot).Sub(centre)
		if score := float64(l.clearance[spot]) - straight*math.Hypot(float64(away.X), float64(away.Y))/2; score > best {
			middle, best = int32(spot), score
		}
	}
	return middle
}
