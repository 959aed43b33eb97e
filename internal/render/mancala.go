package render

import (
	"errors"
	"image"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/words"
)

const (
	mancalaCloth ink = 0x16302b
	mancalaMat   ink = 0x1e4039
	mancalaWood  ink = 0xb07a45
	mancalaGrain ink = 0x8a5a2f
	mancalaPit   ink = 0x2e1c10
	mancalaPlace ink = 0x5c4028
	mancalaStraw ink = 0xe2bb72
	mancalaChalk ink = 0xfff6e3
	mancalaFaint ink = 0x9dbdb3

	// A phone shows this width at about two fifths.
	mancalaWidth  = 880
	mancalaMargin = 24
	mancalaGap    = 16
)

// mancalaGlass is each colour of bead, with its shadow.
var mancalaGlass = [...][2]ink{
	{0xff7a6b, 0xc0463c}, {0x5cc8ff, 0x2b86bd}, {0x7fe08a, 0x3f9e55}, {0xc79bff, 0x8a5cc9}, {0xffb04a, 0xc4761a},
}

var (
	mancalaSmall  = newTypeface(26)
	mancalaMedium = newTypeface(34)
	mancalaLarge  = newTypeface(46)
)

// Mancala draws cups and beads: a PNG, or a GIF of the sowing.
func Mancala(f puzzles.Figure) ([]byte, error) {
	scene, err := sceneOf[mancala.Scene](f)
	switch {
	case err != nil:
		return nil, err
	case scene.Chart > 0:
		return mancalaChart(scene).png()
	case len(scene.Rows) == 0:
		return nil, errors.New("a mancala scene has no board")
	}
	c, boards := mancalaTable(scene, mancalaWidthOf(scene, f.Animated))
	if f.Animated {
		return mancalaFilm(c, boards[0], scene.Moves)
	}
	for _, cup := range scene.Moves {
		boards[0].drop(boards[0].lift(cup))
	}
	for _, b := range boards {
		b.drawBeads(c, len(b.cups))
	}
	if len(scene.Moves) > 0 {
		boards[0].markSown(c, scene.Moves[len(scene.Moves)-1])
	}
	return c.png()
}

// mancalaWidthOf is less for a GIF and for a game, which have many pictures to
// download and at most twelve cups to show.
func mancalaWidthOf(scene mancala.Scene, animated bool) int {
	switch {
	case animated:
		return 520
	case scene.Playing:
		return 680
	}
	return mancalaWidth
}

func mancalaTick(c *canvas, centre image.Point) { c.stamp(tickMark(1.3), centre, mancalaGlass[2][0]) }

// mancalaTable lays out the scene's boards, all at one scale, and draws all
// but their beads.
func mancalaTable(scene mancala.Scene, pictureWidth int) (*canvas, []*mancalaBoard) {
	cups, across := 0, 1
	for _, row := range scene.Rows {
		cups = max(cups, len(row.Cups))
	}
	// Large boards read better one under the other, but a screen holds only two so.
	if len(scene.Rows) > 2 || len(scene.Rows) == 2 && cups <= 8 {
		across = 2
	}
	const inset, gap = 14, mancalaGap
	width := (pictureWidth - gap*(across+1)) / across
	look := newMancalaLook(min(110, (width-2*inset)*2/(2*cups+3)))
	// A question's boards are told apart by their numbers, which are short enough to be large.
	if len(scene.Rows) > 2 {
		look.face = mancalaMedium
	}

	boards, height := make([]*mancalaBoard, len(scene.Rows)), 0
	for i, row := range scene.Rows {
		boards[i] = newMancalaBoard(look, row)
		height = max(height, boards[i].height()+2*inset)
	}
	if scene.Playing {
		height += look.face.size
	}
	// A title sits in the corner above the low cups, which a short board lacks.
	if (scene.Title != "" || across == 2) && cups < 7 {
		height += 56 / across
	}
	down := (len(boards) + across - 1) / across
	c := newCanvas(pictureWidth, gap+down*(height+gap), mancalaCloth)
	for i, b := range boards {
		left := gap + i%across*(width+gap)
		if i == len(boards)-1 && i%across == 0 {
			left = (pictureWidth - width) / 2
		}
		mat := image.Rect(0, 0, width, height).Add(image.Pt(left, gap+i/across*(height+gap)))
		c.panel(mat, 20, mancalaMat)
		b.origin = image.Pt(mat.Min.X+(width-b.width())/2, mat.Max.Y-inset-look.plinth())
		b.drawWood(c)

		if scene.Rows[i].Ticked {
			mancalaTick(c, mat.Min.Add(image.Pt(2*mancalaMargin, 44)))
		}
		title, face := scene.Title+scene.Rows[i].Label, mancalaLarge
		if face.width(title) > width*2/3-mancalaMargin {
			face = mancalaMedium
		}
		c.write(face, title, mat.Min.Add(image.Pt(mancalaMargin, 40)), mancalaChalk)
	}
	return c, boards
}

// mancalaChart draws a long board as a bar for each cup, or for every so many.
// Behind each bar is a dark one as tall as a full cup.
// The colour changes where the beads drop, which shows the board's teeth.
func mancalaChart(scene mancala.Scene) *canvas {
	c := newCanvas(mancalaWidth, 600, mancalaCloth)
	c.panel(c.Rect.Inset(mancalaGap), 20, mancalaMat)
	plot := image.Rect(40, 48, mancalaWidth-40, 516)
	beads, stride, cups := mancala.Sample(scene.Chart, plot.Dx())

	x := func(bar int) int { return plot.Min.X + bar*plot.Dx()/len(beads) }
	y := func(beads int) int { return plot.Max.Y - int(int64(beads)*int64(plot.Dy())/int64(cups)) }
	gap := min(3, plot.Dx()/len(beads)/5)
	tooth := 0
	for bar, held := range slices.Backward(beads) {
		if bar+1 < len(beads) && held > beads[bar+1] {
			tooth++
		}
		c.fill(image.Rect(x(bar), y((bar+1)*stride), x(bar+1)-gap, plot.Max.Y), mancalaCloth)
		c.fill(image.Rect(x(bar), y(held), x(bar+1)-gap, plot.Max.Y), mancalaGlass[(tooth+1)%len(mancalaGlass)][0])
	}

	plinth := image.Rect(plot.Min.X-8, plot.Max.Y, plot.Max.X+8, plot.Max.Y+52)
	c.panel(plinth, 12, mancalaGrain)
	last, middle := words.Number(cups), plinth.Min.Y+plinth.Dy()/2
	c.write(mancalaMedium, "1", image.Pt(plot.Min.X+8, middle), mancalaChalk)
	c.write(mancalaMedium, last, image.Pt(plot.Max.X-8-mancalaMedium.width(last), middle), mancalaChalk)
	face := mancalaLarge
	if face.width(scene.Title) > plot.Dx()*3/4 {
		face = mancalaMedium
	}
	c.write(face, scene.Title, image.Pt(plot.Min.X, 56), mancalaChalk)
	return c
}
