package picture

import "image"

// openBehindArrows opens the gaps that arrows in the walls' colour have plugged.
// An arrow shows on both sides of the outer wall, and nowhere else in the maze.
func (s sheet) openBehindArrows(g grid, columns, rows []band) {
	var plugged []int
	gaps, letteredRooms := 0, 0
	for i, c := range g.cells {
		x, y := i%g.width, i/g.width
		if g.isLettered(x, y) {
			letteredRooms++
		}
		if g.ring(i) > 0 || (x+y)%2 == 0 {
			continue
		}
		room := image.Pt(min(max(x, 1), g.width-2), min(max(y, 1), g.height-2))
		place := image.Rect(int(columns[x].from), int(rows[y].from), int(columns[x].to), int(rows[y].to))
		outwards := image.Pt(x, y).Sub(room).Mul(min(place.Dx(), place.Dy()) + 2)
		if c != wall {
			gaps++
		} else if g.isLettered(room.X, room.Y) {
			if s.wallsIn(place.Add(outwards).Intersect(s.bounds)) > 0 {
				plugged = append(plugged, i)
			}
			// A mark that lies along the wall may hide a gap.
			if s.wallShare(place.Sub(outwards)) > 0.8 {
				g.cells[i] = unclear
			}
		}
	}
	if gaps+len(plugged) == 2 && letteredRooms <= 2 {
		for _, i := range plugged {
			g.cells[i] = floor
		}
	}
}
