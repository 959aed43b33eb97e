package picture

import (
	"image"
	"math"

	"puzzlebot/puzzles"
)

// probes says where to look in each band: at some places away from its blurred
// sides, or right across it if it is a thin line, which may waver by a pixel.
// Of the pixels of a probe, the most inked one counts.
func probes(bands []band, low, high int) [][]span {
	all := make([][]span, len(bands))
	for i, b := range bands {
		if neighbour := bands[puzzles.Abs(i-1)]; b.width() < 3.5 && neighbour.width() >= b.width()+3 {
			p := span{max(low, int(b.from-0.5)), min(high, int(math.Ceil(b.to+0.5)))}
			// A gap may be only a notch in a thick outer wall, so that is judged by its inner side.
			if i == 0 && p.from > low {
				p.from = int(b.to - 0.75)
			} else if i == len(bands)-1 && p.to < high {
				p.to = int(math.Ceil(b.from + 0.75))
			}
			all[i] = []span{p}
			continue
		}
		inset := min(max(1, b.width()/6), b.width()/2)
		inner := b.width() - 2*inset
		n := min(max(int(inner), 1), 7)
		for j := range n {
			at := min(int(b.from+inset+inner*(float64(j)+0.5)/float64(n)), high-1)
			all[i] = append(all[i], span{at, at + 1})
		}
	}
	return all
}

func (s sheet) sample(box image.Rectangle, columns, rows []band) grid {
	g := grid{width: len(columns), height: len(rows)}
	g.cells, g.paint = make([]cell, g.width*g.height), make([]uint8, g.width*g.height)
	across := probes(columns, box.Min.X, box.Max.X)
	for y, down := range probes(rows, box.Min.Y, box.Max.Y) {
		for x, across := range across {
			g.cells[y*g.width+x], g.paint[y*g.width+x] = s.judge(across, down)
		}
	}
	return g
}

// judge also gives the level of the paint on a cell that is floor.
func (s *sheet) judge(across, down []span) (_ cell, paint uint8) {
	var inks, faints, paints int
	for _, ys := range down {
		for _, xs := range across {
			var most, hue uint8
			for y := ys.from; y < ys.to; y++ {
				for x := xs.from; x < xs.to; x++ {
					if level := s.level(x, y); level > solid {
						hue = level
					} else {
						most = max(most, level)
					}
				}
			}
			switch {
			case most >= inked:
				inks++
			case hue > 0:
				paints, paint = paints+1, max(paint, hue)
			case most >= faint:
				faints++
			}
		}
	}
	switch all := len(across) * len(down); {
	case 5*inks >= 4*all:
		return wall, 0
	case 9*(inks+faints) > 4*all || 3*inks > all && 5*(inks+paints) >= 4*all:
		return unclear, 0
	case 2*paints > all:
		return painted, paint
	case paints == 0 && inks > 0:
		return lettered, 0
	}
	return floor, paint
}
