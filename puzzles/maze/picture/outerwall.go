package picture

import "image"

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
		grow := func(x0, y0, x1, y1 int) int {
			if s.wallShare(image.Rect(x0, y0, x1, y1)) > 0.6 {
				return 0
			}
			return 2
		}
		box := image.Rect(
			f.Min.X-grow(f.Min.X, f.Min.Y, f.Min.X+1, f.Max.Y), f.Min.Y-grow(f.Min.X, f.Min.Y, f.Max.X, f.Min.Y+1),
			f.Max.X+grow(f.Max.X-1, f.Min.Y, f.Max.X, f.Max.Y), f.Max.Y+grow(f.Min.X, f.Max.Y-1, f.Max.X, f.Max.Y))
		// A part of a maze has floor around it, and not a margin.
		around := box.Inset(-4 - min(box.Dx(), box.Dy())/10).Intersect(s.bounds)
		if box.In(s.bounds) && s.solidBetween(around, box) {
			boxes = append(boxes, box)
		}
	}
	return boxes
}
