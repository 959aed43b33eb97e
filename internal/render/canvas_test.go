package render

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"testing"
	"time"
)

func TestShapesAreSolidInsideAndSmoothAtTheEdge(t *testing.T) {
	c := newCanvas(40, 40, 0x000000)
	// The two squares run opposite ways, and the circle hangs over the border.
	c.draw(new(shape).polygon(2, 2, 12, 2, 12, 12, 2, 12).polygon(6, 6, 6, 16, 16.5, 16, 16.5, 6).circle(40, 40, 9), 0xffffff)
	file, err := c.png()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[image.Point]ink{{8, 8}: 0xffffff, {16, 10}: 0x7f7f7f, {20, 20}: 0x000000, {39, 39}: 0xffffff} {
		if got := color.RGBAModel.Convert(picture.At(at.X, at.Y)); got != want.rgba() {
			t.Errorf("pixel %v is %v, want %v", at, got, want.rgba())
		}
	}
}

func TestEdgesLeaveRoomForLateInks(t *testing.T) {
	c := newCanvas(64, 64, 0x000000)
	for i := range 150 {
		c.draw(new(shape).circle(float32(i*7%64), float32(i*13%64), 9), ink(i*0x3b5d71&0xffffff))
		if len(c.palette.colours) >= roomForBlends {
			break
		}
	}
	c.fill(c.Rect, 0x123456)
	if got := c.image().At(0, 0); got != ink(0x123456).rgba() {
		t.Errorf("the last ink came out as %v", got)
	}
}

func TestLabelIsCentred(t *testing.T) {
	c := newCanvas(200, 60, 0x000000)
	c.label(newTypeface(30), "HOH", image.Pt(100, 30), 0xffffff)
	if off := c.touched.Min.Add(c.touched.Max).Div(2).Sub(image.Pt(100, 30)); !off.In(image.Rect(-1, -1, 2, 2)) {
		t.Errorf("the label covers %v", c.touched)
	}
}

func TestFilmHoldsOnlyWhatChanged(t *testing.T) {
	c := newCanvas(100, 100, 0x202020)
	background, f := c.clone(), newFilm(c)
	c.fill(image.Rect(10, 10, 20, 20), 0xff0000)
	f.shoot(time.Millisecond)
	c.paste(background, image.Rect(10, 10, 20, 20), image.Pt(10, 10))
	c.panel(image.Rect(15, 10, 30, 20), 4, 0x00ff00)
	f.shoot(time.Second)
	f.shoot(time.Second)
	file, err := f.encode()
	if err != nil {
		t.Fatal(err)
	}
	played, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(played.Delay, []int{4, 200}) || played.Image[1].Rect.Dx() > 22 {
		t.Fatalf("delays %v, second frame %v", played.Delay, played.Image[1].Rect)
	}
	got, want := image.NewRGBA(c.Rect), image.NewRGBA(c.Rect)
	for _, frame := range played.Image {
		draw.Draw(got, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	draw.Draw(want, c.Rect, c.image(), image.Point{}, draw.Over)
	if !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the film does not end on the canvas")
	}
}

func (c *canvas) draw(s *shape, i ink) { c.stamp(s.mask(1), image.Point{}, i) }
