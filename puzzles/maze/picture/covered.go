package picture

import "slices"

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
