package picturetest

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/vector"
)

// A Shape is a maze whose rooms are not square. Its points are complex numbers,
// with the middle at zero and a corridor about 1 wide.
type Shape struct {
	// Walls are what is drawn. Gaps are what was left out of the outer wall.
	Walls, Gaps []Stroke
	radius      float64
}

// A Stroke is a line through some points.
type Stroke []complex128

// A side parts two rooms, or a room from the outside.
type side struct {
	stroke Stroke
	a, b   int
}

const outside = -1

// Round is a maze of rings around a middle room, with one gap or two.
func Round(r *rand.Rand, rings, gaps int) Shape {
	arc := func(radius, from, to float64) (s Stroke) {
		for i := range 9 {
			s = append(s, cmplx.Rect(radius, 2*math.Pi*(from+(to-from)*float64(i)/8)))
		}
		return s
	}
	var sides []side
	first, rooms := 0, 1
	for ring := 1; ring <= rings; ring++ {
		innerFirst, innerRooms := first, rooms
		first, rooms = first+rooms, 6<<int(math.Log2(float64(ring)))
		for i := range rooms {
			room, radius, from, to := first+i, float64(ring), float64(i)/float64(rooms), float64(i+1)/float64(rooms)
			sides = append(sides,
				side{arc(radius, from, to), room, innerFirst + i*innerRooms/rooms},
				side{Stroke{cmplx.Rect(radius, 2*math.Pi*to), cmplx.Rect(radius+1, 2*math.Pi*to)}, room, first +
					(i+1)%rooms})
			if ring == rings {
				sides = append(sides, side{arc(radius+1, from, to), room, outside})
			}
		}
	}
	return carve(r, sides, gaps)
}

// Hexagons is a hexagon of hexagonal rooms.
func Hexagons(r *rand.Rand, rings, gaps int) Shape {
	var rooms []Stroke
	for p := -rings; p <= rings; p++ {
		for q := max(-rings, -rings-p); q <= min(rings, rings-p); q++ {
			rooms = append(rooms, polygon(complex(float64(p), 0)+cmplx.Rect(float64(q), math.Pi/3), 6,
				1/math.Sqrt(3), math.Pi/6))
		}
	}
	return carve(r, sidesOf(rooms), gaps)
}

// Triangles is a triangle of triangular rooms.
func Triangles(r *rand.Rand, rings, gaps int) Shape {
	const radius = 0.8
	var rooms []Stroke
	rows, width := 2*rings+1, radius*math.Sqrt(3)
	for row := range rows {
		for i := range 2*row + 1 {
			centre := complex(float64(i-row)*width/2, radius*(1.5*float64(row)+1-float64(i%2)/2-float64(rows)))
			rooms = append(rooms, polygon(centre, 3, radius, math.Pi*(float64(i%2)-0.5)))
		}
	}
	return carve(r, sidesOf(rooms), gaps)
}

func polygon(centre complex128, corners int, radius, turn float64) (s Stroke) {
	for i := range corners + 1 {
		s = append(s, centre+cmplx.Rect(radius, turn+2*math.Pi*float64(i)/float64(corners)))
	}
	return s
}

func sidesOf(rooms []Stroke) (sides []side) {
	for room, corners := range rooms {
		for i := range len(corners) - 1 {
			s := corners[i : i+2]
			if shared := slices.IndexFunc(sides, func(o side) bool {
				return cmplx.Abs(o.stroke[0]+o.stroke[1]-s[0]-s[1]) < 0.01
			}); shared >= 0 {
				sides[shared].b = room
			} else {
				sides = append(sides, side{s, room, outside})
			}
		}
	}
	return sides
}

// carve takes sides out at random, until there is one way between any two rooms.
func carve(r *rand.Rand, sides []side, gaps int) (shape Shape) {
	r.Shuffle(len(sides), func(i, j int) { sides[i], sides[j] = sides[j], sides[i] })
	joined := map[int]int{}
	group := func(room int) int {
		for next, ok := joined[room]; ok; next, ok = joined[room] {
			room = next
		}
		return room
	}
	for _, s := range sides {
		shape.radius = max(shape.radius, cmplx.Abs(s.stroke[0]))
		switch {
		case s.b == outside && len(shape.Gaps) < gaps &&
			(shape.Gaps == nil || math.Abs(cmplx.Phase(s.stroke[0]/shape.Gaps[0][0])) > 2):
			shape.Gaps = append(shape.Gaps, s.stroke)
		case s.b != outside && group(s.a) != group(s.b):
			joined[group(s.a)] = group(s.b)
		default:
			shape.Walls = append(shape.Walls, s.stroke)
		}
	}
	return shape
}

// Draw puts the shape's middle at that of the picture. A corridor is Room wide.
func (s Shape) Draw(style Style) *image.RGBA {
	half := int(s.radius*float64(style.Room)) + style.Wall + style.Margin
	picture := image.NewRGBA(image.Rect(0, 0, 2*half, 2*half))
	Fill(picture, picture.Rect, style.Paper)
	raster, scale, middle := vector.NewRasterizer(2*half, 2*half), complex(float64(style.Room), 0),
		complex(float64(half), float64(half))
	for _, wall := range s.Walls {
		for i := 1; i < len(wall); i++ {
			a, b := middle+scale*wall[i-1], middle+scale*wall[i]
			along := cmplx.Rect(float64(style.Wall)/2, cmplx.Phase(b-a))
			a, b = a-along/2, b+along/2
			raster.MoveTo(float32(real(a-along*1i)), float32(imag(a-along*1i)))
			for _, p := range [...]complex128{a + along*1i, b + along*1i, b - along*1i} {
				raster.LineTo(float32(real(p)), float32(imag(p)))
			}
			raster.ClosePath()
		}
	}
	raster.Draw(picture, picture.Rect, image.NewUniform(color.RGBAModel.Convert(style.Ink)), image.Point{})
	return picture
}
