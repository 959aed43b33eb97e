package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"puzzlebot/puzzles/maze/picture/picturetest"
	"puzzlebot/puzzles/puzzletest"
)

// pngClaiming is a small PNG whose header says something else.
func pngClaiming(side uint32, depth, interlace byte) []byte {
	file := picturetest.PNG(image.NewRGBA(image.Rect(0, 0, 8, 8)))
	binary.BigEndian.PutUint32(file[16:], side)
	binary.BigEndian.PutUint32(file[20:], side)
	file[24], file[28] = depth, interlace
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func withChunkFirst(png []byte) []byte {
	chunk := append([]byte("\x00\x00\x00\x14teXt"), make([]byte, 20)...)
	return slices.Concat(png[:8], binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])), png[8:])
}

func segment(marker byte, data string) string {
	return string([]byte{0xff, marker, 0, byte(len(data) + 2)}) + data
}

func frame(marker byte, side uint16, colours byte) string {
	size := string(binary.BigEndian.AppendUint16(nil, side))
	each := "\x01\x11\x00\x02\x11\x00\x03\x11\x00\x04\x11\x00"
	return segment(marker, "\x08"+size+size+string(colours)+each[:3*colours])
}

// jpegOf has a frame, a scan with no data, and then some more.
func jpegOf(frame string, more ...string) []byte {
	file := []byte("\xff\xd8" + segment(jfifSegment, "JFIF\x00") + frame + scan)
	for _, part := range more {
		file = append(file, part...)
	}
	return append(file, 0xff, endOfImage)
}

var scan = segment(startOfScan, "\x01\x01\x00\x00\x3f\x00")

func riffChunk(name, data string) string {
	return name + string(binary.LittleEndian.AppendUint32(nil, uint32(len(data)))) + data + "\x00"[:len(data)%2]
}

func webpOf(chunks string) []byte { return []byte(riffChunk("RIFF", "WEBP"+chunks)) }

func canvas(flags byte, side uint32) string {
	size := string(binary.LittleEndian.AppendUint32(nil, side-1)[:3])
	return riffChunk("VP8X", string([]byte{flags, 0, 0, 0})+size+size)
}

func losslessFrame(side uint32, stream string) string {
	return riffChunk("VP8L", "\x2f"+string(binary.LittleEndian.AppendUint32(nil, (side-1)<<14|(side-1)))+stream)
}

// groupsUpTo is a lossless stream of one colour, whose tiles all take the group 256 × red.
func groupsUpTo(red int) string {
	var stream []byte
	written := 0
	write := func(value, bits int) {
		for i := range bits {
			if written%8 == 0 {
				stream = append(stream, 0)
			}
			stream[written/8] |= byte(value >> i & 1 << (written % 8))
			written++
		}
	}
	codes := func(red int) {
		for _, symbol := range []int{0, red, 0, 0, 0} {
			write(symbol<<3|0b101, 11)
		}
	}
	write(0b0_000_00_1, 7) // a predictor with the smallest tiles, and no cache
	codes(0)
	write(0b0_000_1_0_0, 7) // no more transforms, no cache, and the image of groups
	codes(red)
	for range 256*red + 1 {
		codes(0)
	}
	return string(stream)
}

func TestACostlyPictureIsRefusedBeforeItIsUnpacked(t *testing.T) {
	const animated, alpha = 2, 16
	const hugeFrame = ",\x00\x00\x00\x00\xff\xff\xff\xff\x00"
	lateRGB := segment(jfifSegment, "JFXX\x00") + segment(adobeSegment, "Adobe\x00\x64\x00\x00\x00\x00\x00")
	manyScans := slices.Repeat([]string{scan}, 48)
	for name, c := range map[string]struct {
		cause string
		file  []byte
	}{
		"large PNG":          {"5,001 × 5,001 pixels", pngClaiming(5001, 8, 0)},
		"deep PNG":           {"16-bit PNG", pngClaiming(5000, 16, 0)},
		"interlaced PNG":     {"interlaced PNG", pngClaiming(5000, 8, 1)},
		"late PNG header":    {"16-bit PNG", withChunkFirst(pngClaiming(5000, 16, 1))},
		"progressive":        {"progressive JPEG", jpegOf(frame(progressiveFrame, 2501, 3))},
		"progressive CMYK":   {"progressive JPEG", jpegOf(frame(progressiveFrame, 2450, 4))},
		"stray bytes":        {"CMYK or RGB JPEG", jpegOf("stray\xff\x00\xff\xd0\xff" + frame(baselineFrame, 5000, 4))},
		"late colours":       {"CMYK or RGB JPEG", jpegOf(frame(baselineFrame, 5000, 3), lateRGB)},
		"second frame":       {"damaged", jpegOf(frame(baselineFrame, 5000, 3), frame(progressiveFrame, 9000, 3))},
		"progressive scans":  {"damaged", jpegOf(frame(progressiveFrame, 2000, 3), manyScans...)},
		"baseline scans":     {"damaged", jpegOf(frame(baselineFrame, 5000, 3), manyScans[:4]...)},
		"large GIF":          {"65,535 × 65,535", []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")},
		"over the screen":    {"damaged", []byte("GIF89a\x08\x00\x08\x00\x00\x00\x00" + hugeFrame)},
		"animated":           {"animated WebP", webpOf(canvas(animated, 100))},
		"late canvas":        {"animated WebP", webpOf(riffChunk("VP8?", "x") + canvas(animated, 100))},
		"frame over canvas":  {"damaged", webpOf(canvas(0, 8) + losslessFrame(16000, groupsUpTo(0)))},
		"late frame":         {"lossless", webpOf(riffChunk("VP8?", "x") + losslessFrame(5000, groupsUpTo(0)))},
		"many groups":        {"too much memory", webpOf(losslessFrame(400, groupsUpTo(4)))},
		"many alpha groups":  {"too much memory", webpOf(canvas(alpha, 400) + riffChunk("ALPH", "\x01"+groupsUpTo(4)))},
		"groups of no codes": {"damaged", webpOf(losslessFrame(400, groupsUpTo(4)[:10]))},
	} {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			wantRefusal(t, c.file, c.cause)
			runtime.ReadMemStats(&after)
			if took := after.TotalAlloc - before.TotalAlloc; took > 4<<20 {
				t.Errorf("it took %d bytes", took)
			}
		})
	}
}

func TestAnOddFileWithinTheLimitsIsUnpacked(t *testing.T) {
	drawn := picturetest.Plain().Draw(generated(t, 21, 1).Grid)
	photo := picturetest.JPEG(drawn, 80)
	for name, file := range map[string][]byte{
		"late PNG header":     withChunkFirst(picturetest.PNG(drawn)),
		"stray bytes":         slices.Concat(photo[:2], []byte("stray"), photo[2:]),
		"bytes after the end": append(photo, bytes.Repeat([]byte(scan), 100)...),
		"some groups":         webpOf(losslessFrame(400, groupsUpTo(3))),
	} {
		if _, err := decode(file); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// mostLive collects garbage all the while that work runs. What is made during a
// collection survives it, so that is not counted.
func mostLive(work func()) (most int64) {
	var start, before, after runtime.MemStats
	var done atomic.Bool
	runtime.GC()
	runtime.ReadMemStats(&start)
	go func() {
		work()
		done.Store(true)
	}()
	for !done.Load() {
		runtime.ReadMemStats(&before)
		runtime.GC()
		runtime.ReadMemStats(&after)
		most = max(most, int64(after.HeapAlloc-start.HeapAlloc)-int64(after.TotalAlloc-before.TotalAlloc))
	}
	return most
}

func pngOf(side int, ink func(x, y int) bool) []byte {
	drawn := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			if ink(x, y) {
				drawn.SetNRGBA(x, y, color.NRGBA{A: 255})
			}
		}
	}
	return picturetest.PNG(drawn)
}

// combs is a maze whose corridors are so wide that its field is mostly margin, and
// whose walls have so many teeth that the field is hardly shrunk.
func combs(side int) []byte {
	step := side * 10 / 72
	return pngOf(side, func(x, y int) bool {
		row := y / step
		if min(x, y, side-1-x, side-1-y) < 6 {
			gap := x < 6 && 6 < y && y < step || x >= side-6 && side-step < y && y < side-6
			return !gap
		}
		door := row%2 == 0 && x < step || row%2 == 1 && x > side-step
		between := row > 0 && y <= side-step/2
		return between && !door && (y%step < 2 || y%step < step/8 && x%2 == 0)
	})
}

func TestReadingStaysWithinItsMemory(t *testing.T) {
	puzzletest.Long(t)
	file := combs(4896)
	var err error
	if live := mostLive(func() { _, err = Read(file) }); err != nil || live > 140_000_000 {
		t.Errorf("it took %d bytes: %v", live, err)
	}
}

func TestASearchEndsWhenItsWorkIsDone(t *testing.T) {
	style := picturetest.Plain()
	round := picturetest.Round(rand.New(rand.NewPCG(1, 1)), 6, 2).Draw(style)
	for _, drawn := range []*image.RGBA{round, style.Draw(generated(t, 21, 1).Grid)} {
		src := newSource(drawn)
		pairs, _ := colourPairs(src.edges(), false)
		sheets := src.sheets(pairs, src.edges())
		if _, err := find(sheets, false, false); err != nil || *sheets[0].work < area(drawn.Rect)/stripPixels {
			t.Fatalf("it took %d steps: %v", *sheets[0].work, err)
		}
		*sheets[0].work = mostWork
		if _, err := find(sheets, false, false); !errors.Is(err, errTooMuchWork) {
			t.Errorf("got %v", err)
		}
	}
}
