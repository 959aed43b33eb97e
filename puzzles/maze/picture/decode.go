package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	_ "image/gif" // for image.Decode, as are the next two and webp
	_ "image/jpeg"
	_ "image/png"
	"io"

	"golang.org/x/image/riff"
	_ "golang.org/x/image/webp"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The limits of a picture's size.
const (
	maxPixels = 25_000_000
	maxSide   = 1 << 15
)

var errDamaged = puzzles.Mistakef("That picture is damaged or cut short, so I can't open it. Save it again as a PNG.")

// Is reports whether a file starts as a picture of a format that Read takes.
func Is(file []byte) bool {
	_, _, err := image.DecodeConfig(bytes.NewReader(file))
	return !errors.Is(err, image.ErrFormat)
}

// Decode judges a picture by its header, and only then unpacks it. Of an
// animation it takes the first frame.
func Decode(file []byte) (image.Image, error) {
	h, err := checkHeader(file)
	if err != nil {
		return nil, err
	}
	if h.lossless != nil {
		if err := checkLossless(h.lossless, h.Width, h.Height); err != nil {
			return nil, err
		}
	}
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil || decoded.Bounds().Empty() {
		return nil, errDamaged
	}
	return decoded, nil
}

func decode(file []byte) (*source, error) {
	decoded, err := Decode(file)
	if err != nil {
		return nil, err
	}
	return newSource(decoded), nil
}

// Orientation is how a JPEG says that it is to be turned, from 1 to 8 as Exif numbers it.
func Orientation(file []byte) (orientation int) {
	const exifSegment, orientationTag, entrySize = 0xe1, 0x0112, 12
	eachSegment(file, func(marker byte, data []byte) {
		tiff, isExif := bytes.CutPrefix(data, []byte("Exif\x00\x00"))
		if marker != exifSegment || !isExif || len(tiff) < 8 {
			return
		}
		var order binary.ByteOrder = binary.BigEndian
		if tiff[0] == 'I' {
			order = binary.LittleEndian
		}
		entries := tiff[min(uint64(order.Uint32(tiff[4:]))+2, uint64(len(tiff))):]
		for ; len(entries) >= entrySize && orientation == 0; entries = entries[entrySize:] {
			if order.Uint16(entries) == orientationTag {
				orientation = int(order.Uint16(entries[8:]))
			}
		}
	})
	if orientation < 1 || orientation > 8 {
		return 1
	}
	return orientation
}

// A header says what a picture takes to unpack.
type header struct {
	image.Config
	form
}

// A form is a way of saving a picture.
type form struct {
	// A form that takes more than four bytes a pixel has a name, and a limit under maxPixels.
	name  words.Phrase
	limit int64
	// lossless is the part of a WebP that is coded so, if any is.
	lossless io.Reader
}

func (h header) pixels() int64 { return int64(h.Width) * int64(h.Height) }

// checkHeader refuses what would take too much time or memory to unpack. It goes
// through a file's parts as the decoder will, so none can be moved out of its sight.
func checkHeader(file []byte) (header, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return header{}, errDamaged
	}
	h := header{Config: config}
	if h.pixels() > maxPixels || max(h.Width, h.Height) > maxSide {
		return header{}, puzzles.Mistakef("That picture is too large: it has %d × %d pixels, "+
			"and the limit is %d megapixels and %d pixels a side.", h.Width, h.Height, maxPixels/1_000_000, maxSide)
	}
	switch format {
	case "png":
		h.form = pngForm(file)
	case "jpeg":
		h.form, err = jpegForm(file, config)
	case "webp":
		h.form, err = webpForm(file)
	}
	if h.name != nil && h.pixels() > h.limit {
		return header{}, puzzles.Mistakef("That picture is %s, which I can open only up to %d megapixels. "+
			"Make it smaller, or save it as an ordinary PNG.", h.name, h.limit/1_000_000)
	}
	return h, err
}

// pngForm takes a file in which image.DecodeConfig has found a header.
func pngForm(file []byte) form {
	const signature, aroundData, depthAt, interlaceAt = 8, 12, 16, 20
	chunk := file[signature:]
	for string(chunk[4:8]) != "IHDR" {
		chunk = chunk[aroundData+binary.BigEndian.Uint32(chunk):]
	}
	switch deep, interlaced := chunk[depthAt] == 16, chunk[interlaceAt] != 0; {
	case deep && interlaced:
		return form{name: words.Say("a 16-bit PNG"), limit: maxPixels / 4}
	case deep:
		return form{name: words.Say("a 16-bit PNG"), limit: maxPixels / 2}
	case interlaced:
		return form{name: words.Say("an interlaced PNG"), limit: maxPixels / 2}
	}
	return form{}
}

// The markers of a JPEG's segments.
const (
	baselineFrame, extendedFrame, progressiveFrame = 0xc0, 0xc1, 0xc2
	firstRestart, lastRestart                      = 0xd0, 0xd7
	endOfImage, startOfScan                        = 0xd9, 0xda
	jfifSegment, adobeSegment                      = 0xe0, 0xee
)

// jpegForm reads all segments, since one after the last scan can still make the colours RGB.
func jpegForm(file []byte, config image.Config) (form, error) {
	var progressive, jfif, namedRGB, adobeRGB bool
	frames, passes := 0, 0
	eachSegment(file, func(marker byte, data []byte) {
		switch {
		case baselineFrame <= marker && marker <= progressiveFrame:
			frames++
			progressive = marker == progressiveFrame
			namedRGB = len(data) == 15 && string([]byte{data[6], data[9], data[12]}) == "RGB"
		case marker == startOfScan && len(data) > 0:
			passes += int(data[0])
		case marker == jfifSegment && len(data) >= 5:
			jfif = bytes.HasPrefix(data, []byte("JFIF\x00"))
		case marker == adobeSegment && len(data) >= 12 && bytes.HasPrefix(data, []byte("Adobe")):
			adobeRGB = data[11] == 0
		}
	})
	// A scan goes over the whole picture for each of its colours, though it may be only a few bytes long.
	mostPasses := 4
	if progressive {
		mostPasses = 48
	}
	if frames != 1 || passes > mostPasses {
		return form{}, errDamaged
	}
	isRGB := config.ColorModel != color.GrayModel && !jfif && (namedRGB || adobeRGB)
	switch isCMYK := config.ColorModel == color.CMYKModel; {
	case progressive && isCMYK:
		return form{name: words.Say("a progressive JPEG"), limit: 6_000_000}, nil
	case progressive:
		return form{name: words.Say("a progressive JPEG"), limit: maxPixels / 4}, nil
	case isCMYK || isRGB:
		return form{name: words.Say("a CMYK or RGB JPEG"), limit: maxPixels / 2}, nil
	}
	return form{}, nil
}

// eachSegment skips what is between a JPEG's segments: the scans' data, and stray bytes.
func eachSegment(file []byte, visit func(marker byte, data []byte)) {
	for at := 2; at+4 <= len(file); {
		marker := file[at+1]
		bare := marker == 0 || marker == 0xff || firstRestart <= marker && marker <= lastRestart
		if file[at] != 0xff || bare {
			at++
			continue
		}
		end := at + 2 + int(binary.BigEndian.Uint16(file[at+2:]))
		if marker == endOfImage || end < at+4 || end > len(file) {
			return
		}
		visit(marker, file[at+4:end])
		at = end
	}
}

// webpForm reads up to the first chunk of pixels. The decoder refuses a frame of
// another size than its canvas before it unpacks it.
func webpForm(file []byte) (form, error) {
	const animated, compressed, losslessHeader = 2, 1, 5
	var f form
	costly := form{name: words.Say("a lossless or extended WebP"), limit: maxPixels / 2}
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	if err != nil {
		return form{}, errDamaged
	}
	for {
		id, _, chunk, err := chunks.Next()
		if err != nil {
			return f, errDamaged
		}
		// A chunk too short for this is refused by the decoder.
		var start [losslessHeader]byte
		switch string(id[:]) {
		case "VP8 ":
			return f, nil
		case "VP8X":
			_, _ = io.ReadFull(chunk, start[:1])
			if start[0]&animated != 0 {
				return form{}, puzzles.Mistakef("That picture is an animated WebP, which I can't open. " +
					"Take a screenshot of it.")
			}
			f = costly
		case "ALPH":
			_, _ = io.ReadFull(chunk, start[:1])
			if start[0]&compressed != 0 {
				costly.lossless = chunk
			}
			return costly, nil
		case "VP8L":
			_, _ = io.ReadFull(chunk, start[:])
			costly.lossless = chunk
			return costly, nil
		}
	}
}
