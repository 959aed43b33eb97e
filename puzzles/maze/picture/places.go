package picture

import (
	"cmp"
	"image"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
)

// A piece is wall that hangs together.
type piece struct {
	box image.Rectangle
	// runs counts its stretches along the rows: many for a maze, few for a bar or a frame.
	runs int
}

func boxes(pieces []piece) (boxes []image.Rectangle) {
	for _, p := range pieces {
		boxes = append(boxes, p.box)
	}
	return boxes
}

// clusters lists what may be mazes, the most intricate first. The way through a
// maze cuts its walls in two, so each is a piece with those that belong to it.
func (s sheet) clusters() (clusters []piece) {
	const most = 4
	rest := s.pieces()
	slices.SortStableFunc(rest, func(a, b piece) int { return cmp.Compare(b.runs, a.runs) })
	for tries := 0; len(rest) > 0 && len(clusters) < most && tries < 4*most; tries++ {
		cluster := rest[0]
		rest = rest[1:]
		for _, belongs := range []func(a, b image.Rectangle) bool{reachesInto, liesAlong, reachesInto} {
			rest = slices.DeleteFunc(rest, func(p piece) bool {
				taken := belongs(cluster.box, p.box)
				if taken {
					cluster = piece{cluster.box.Union(p.box), cluster.runs + p.runs}
				}
				return taken
			})
		}
		if s.large(cluster.box) {
			clusters = append(clusters, cluster)
		}
	}
	return clusters
}

// large is false of letters and icons.
func (s sheet) large(box image.Rectangle) bool {
	return min(box.Dx(), box.Dy()) >= maze.MinSide && 200*area(box) >= area(s.bounds)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// reachesInto reports whether b overlaps a and is of about its size. What is
// around a, such as a frame or a page, stays apart.
func reachesInto(a, b image.Rectangle) bool {
	long := max(b.Dx(), b.Dy())
	return a.Overlaps(b) && !a.In(b.Inset(1)) && !b.In(a) && 4*long >= min(a.Dx(), a.Dy()) &&
		4*long <= 9*max(a.Dx(), a.Dy())
}

// liesAlong reports whether b is near a and as long as its longer side, like
// two halves of a maze with a straight way between them.
func liesAlong(a, b image.Rectangle) bool {
	long := max(a.Dx(), a.Dy())
	flush := func(a0, a1, b0, b1 int) bool {
		return 8*(a1-a0) > 7*long && max(puzzles.Abs(a0-b0), puzzles.Abs(a1-b1)) <= 1+long/100
	}
	return a.Inset(-long/3).Overlaps(b) && !b.In(a) && 8*min(a.Dx(), a.Dy()) < 7*long &&
		(flush(a.Min.X, a.Max.X, b.Min.X, b.Max.X) || flush(a.Min.Y, a.Max.Y, b.Min.Y, b.Max.Y))
}

// A run is a stretch of wall along a row.
type run struct {
	y, from, to uint16
	// parent is another run of its piece. The first run of a piece has minus the piece's area.
	parent int32
}

type runs []run

func (rs runs) first(i int32) int32 {
	for rs[i].parent >= 0 {
		if above := rs[rs[i].parent].parent; above >= 0 {
			rs[i].parent = above
		}
		i = rs[i].parent
	}
	return i
}

func (rs runs) join(a, b int32) {
	a, b = rs.first(a), rs.first(b)
	if a != b {
		a, b = min(a, b), max(a, b)
		rs[a].parent, rs[b].parent = rs[a].parent+rs[b].parent, a
	}
}

// pieces leaves out specks, and finds nothing in a picture far busier than the largest maze.
func (s sheet) pieces() (pieces []piece) {
	const mostRuns = 2_500_000
	count := 0
	s.eachRun(func(run) { count++ })
	if count > mostRuns {
		return nil
	}
	rs, above := make(runs, 0, count), 0
	s.eachRun(func(r run) {
		rs = append(rs, r)
		for rs[above].y+1 < r.y || rs[above].y < r.y && rs[above].to < r.from {
			above++
		}
		for i := above; rs[i].y < r.y && rs[i].from <= r.to; i++ {
			rs.join(int32(i), int32(len(rs)-1))
		}
	})
	places := map[int32]int{}
	for i, r := range rs {
		first := rs.first(int32(i))
		if pixels := -int(rs[first].parent); pixels*20_000 < area(s.bounds) {
			continue
		}
		if int(first) == i {
			places[first], pieces = len(pieces), append(pieces, piece{})
		}
		p := &pieces[places[first]]
		p.box, p.runs = p.box.Union(image.Rect(int(r.from), int(r.y), int(r.to), int(r.y)+1)), p.runs+1
	}
	return pieces
}

func (s sheet) eachRun(visit func(run)) {
	for y := range s.bounds.Dy() {
		var before strip
		from := 0
		for x := 0; x <= s.bounds.Max.X; x += stripPixels {
			here := s.strip(x, y, s.bounds)
			for i := range ones(here.wall ^ here.leftOf(before).wall) {
				if here.wall>>i&1 == 1 {
					from = x + i
				} else {
					visit(run{y: uint16(y), from: uint16(from), to: uint16(x + i), parent: int32(from - x - i)})
				}
			}
			before = here
		}
	}
}

// trimmed shrinks a box to its outer walls, past an arrow or a caption that touches them.
func (s sheet) trimmed(box image.Rectangle) image.Rectangle {
	across, down := s.profiles(box)
	columns, rows := across.spans(box.Dy()/4, box.Dx()), down.spans(box.Dx()/4, box.Dy())
	if columns == nil || rows == nil {
		return image.Rectangle{}
	}
	return image.Rect(columns[0].from, rows[0].from, columns[0].to, rows[0].to)
}

// drawnOn finds what stands apart on some pages. It finds the walls that don't hang
// together: tiles with seams between them, and those of a maze with many gaps.
func (s sheet) drawnOn(pages []image.Rectangle) (boxes []image.Rectangle) {
	const seamsToASide = 30
	for _, page := range pages {
		_, down := s.profiles(page)
		for _, rows := range down.spans(0, page.Dx()/seamsToASide) {
			across, _ := s.profiles(image.Rect(page.Min.X, rows.from, page.Max.X, rows.to))
			for _, columns := range across.spans(0, (rows.to-rows.from)/seamsToASide) {
				if box := image.Rect(columns.from, rows.from, columns.to, rows.to); s.large(box) {
					boxes = append(boxes, box)
				}
			}
		}
	}
	return boxes
}

// walledIn grows boxes of floor to take in an outer wall. A side that only a
// gap reaches is at the outer wall already.
func (s sheet) walledIn(floors []image.Rectangle) (boxes []image.Rectangle) {
	for _, f := range floors {
		// grow looks at one side: where the box overlaps itself, moved so far.
		grow := func(x, y int) int {
			if s.wallShare(f.Intersect(f.Add(image.Pt(x, y)))) > 0.6 {
				return 0
			}
			return 2
		}
		x, y := f.Dx()-1, f.Dy()-1
		box := image.Rect(f.Min.X-grow(-x, 0), f.Min.Y-grow(0, -y), f.Max.X+grow(x, 0), f.Max.Y+grow(0, y))
		// A part of a maze has floor around it, and not a margin.
		around := box.Inset(-4 - min(box.Dx(), box.Dy())/10)
		if box.In(s.bounds) && s.wallBetween(around, box) >= 0.9 {
			boxes = append(boxes, box)
		}
	}
	return boxes
}
