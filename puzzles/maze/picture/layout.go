package picture

import (
	"cmp"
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
		if l.bounds(spots).In(around) && 6*l.side(spots) >= min(box.Dx(), box.Dy()) {
			setAll(long, spots)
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
		l.walkable += len(spots)
		if open {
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

// corridor is a corridor's width in pixels.
func (l *layout) corridor() int { return 2 * int(l.half) * l.scale / straight }

// takeDots finds the middles of the solid dots that are not at a gap, and makes floor of them.
// One in the walls' colour must stand free. So must a wide one, which might hide a wall.
func (l *layout) takeDots() (dots []int32) {
	take := func(widest int, within func(spot int) bool) {
		l.patches(within, func(spots []int32) {
			side := l.side(spots) + l.scale
			isSolid := 9*len(spots)*l.scale*l.scale > 5*side*side
			if side <= l.corridor()/4 || side >= widest || !isSolid {
				return
			}
			around := l.bounds(spots).Inset(-l.corridor() / 2)
			if !l.inside[spots[0]] || l.gaps != nil && l.bounds(l.gaps[0]).Overlaps(around) {
				return
			}
			for _, spot := range spots {
				l.walls[spot], l.smudges[spot] = false, false
			}
			centre := l.centre(spots)
			dots = append(dots, int32(centre.Y*l.width+centre.X))
		})
	}
	take(3*l.corridor(), func(spot int) bool { return l.walls[spot] || l.smudges[spot] })
	take(l.corridor()*4/3, func(spot int) bool { return l.paint[spot] && l.smudges[spot] })
	l.clearance = l.distances(l.walls)
	return dots
}

func (f field) centre(spots []int32) (sum image.Point) {
	for _, spot := range spots {
		sum = sum.Add(f.point(int(spot)))
	}
	return sum.Div(len(spots))
}

// middle is the spot near the centre of the maze that is furthest from a wall.
func (l *layout) middle() int32 {
	spots := l.listed
	for spot, inside := range l.inside {
		if inside {
			spots = append(spots, int32(spot))
		}
	}
	centre := l.centre(spots)
	score := func(spot int32) float64 {
		away := l.point(int(spot)).Sub(centre)
		return float64(l.clearance[spot]) - straight*math.Hypot(float64(away.X), float64(away.Y))/2
	}
	return slices.MaxFunc(spots, func(a, b int32) int { return cmp.Compare(score(a), score(b)) })
}

// route finds the cheapest way inside the maze, or nil. A step costs more the
// nearer it is to a wall, so the way keeps to the middle.
func (l *layout) route(from, to []int32) (way []int32) {
	// due lists the spots by what it costs to get there. It goes round, since no step costs so much.
	var due [1024][]int32
	before, waiting := make([]int32, len(l.walls)), 0
	isStart := make([]bool, len(l.walls))
	setAll(isStart, from)
	// A step's cost depends on where it lands far more than on where it starts,
	// so each spot is queued only the first time that it is reached.
	reach := func(spot, previous int32, cost int, length float64) {
		if before[spot] == 0 && l.inside[spot] && l.clearance[spot] >= l.narrowest {
			tightness := float64(l.half) / float64(l.clearance[spot])
			cost = (cost + int(length*(1+5*tightness*tightness*tightness))) % len(due)
			before[spot], due[cost] = previous, append(due[cost], spot)
			waiting++
		}
	}
	// The search runs backwards, so that each spot leads on to the end.
	for _, spot := range to {
		reach(spot, spot, 0, straight)
	}
	for cost := 0; waiting > 0; cost = (cost + 1) % len(due) {
		for _, at := range due[cost] {
			if isStart[at] {
				for ; before[at] != at; at = before[at] {
					way = append(way, at)
				}
				return append(way, at)
			}
			for i, step := range l.steps() {
				reach(at+int32(step), at, cost, [...]float64{straight, diagonal}[i/4])
			}
		}
		waiting, due[cost] = waiting-len(due[cost]), nil
	}
	return nil
}

// These checks keep a traced way from crossing a wall that something covers.

// underPaint reports whether the way crosses paint that may hide a wall: anything
// but a speck, a mark at an end, or a long line no wider than a corridor.
func (l *layout) underPaint(way []int32) bool {
	bare := make([]bool, len(l.paint))
	for spot, paint := range l.paint {
		bare[spot] = !paint
	}
	depth, seen := l.distances(bare), make([]bool, len(bare))
	end := min(l.corridor()/l.scale, len(way)/2)
	for _, spot := range way[end : len(way)-end] {
		if bare[spot] || seen[spot] {
			continue
		}
		patch := l.patch(int(spot), seen, func(spot int) bool { return l.paint[spot] })
		deepest := int32(0)
		for _, p := range patch {
			deepest = max(deepest, depth[p])
		}
		isLine := l.side(patch) > 4*l.corridor() && 2*deepest <= 3*l.half
		if deepest > l.narrowest && !isLine {
			return true
		}
	}
	return false
}

// throughCutWall reports whether the way crosses a smudge beside an island: a
// wall that is not joined to the outer one. A watermark that hides a part of a
// wall leaves such an island, and one that lies only on the floor leaves none.
func (l *layout) throughCutWall(way []int32) bool {
	islands := make([]bool, len(l.walls))
	l.patches(func(spot int) bool { return l.walls[spot] }, func(spots []int32) {
		if l.side(spots) >= l.corridor() && !slices.ContainsFunc(spots, l.meetsOutside) {
			setAll(islands, spots)
		}
	})
	fromIsland := l.distances(islands)
	return slices.ContainsFunc(way, func(spot int32) bool { return l.smudges[spot] && fromIsland[spot] < 3*l.half })
}

// underGrey reports whether a gap may be outer wall under a watermark. A colour there is likelier a mark.
func (l *layout) underGrey(gap []int32) bool {
	grey := 0
	for _, spot := range gap {
		if l.smudges[spot] && !l.paint[spot] {
			grey++
		}
	}
	return 4*grey > 3*len(gap)
}
