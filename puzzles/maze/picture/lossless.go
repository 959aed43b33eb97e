package picture

import (
	"bufio"
	"io"
	"slices"

	"puzzlebot/puzzles"
)

// A lossless WebP has groups of prefix codes, each for some of its tiles. A few bytes of
// the file can ask for a group of 57 kB, so their number matters more than the
// picture's size. It is in no header: this file reads the stream as far as that number.
const mostGroups = 1024

// checkLossless refuses a stream that may have too many groups. It starts after the picture's size.
func checkLossless(stream io.Reader, width, height int) error {
	const predictor, crossColour, palette, kindsOfTransform = 0, 1, 3, 4
	r := &bitReader{bytes: bufio.NewReader(stream)}
	for transforms := 1; r.read(1) == 1; transforms++ {
		r.broken = r.broken || transforms > kindsOfTransform
		switch r.read(2) {
		case predictor, crossColour:
			tile := 4 << r.read(3)
			r.skipImage(parts(width, tile) * parts(height, tile))
		case palette:
			colours := r.read(8) + 1
			r.skipImage(colours)
			// Pixels of few colours are packed side by side.
			for _, few := range [...]int{16, 4, 2} {
				if colours <= few {
					width = parts(width, 2)
				}
			}
		}
	}
	r.cacheSize()
	groups := 1
	if tiled := r.read(1) == 1; tiled {
		r.read(3)
		// A small image follows, whose red and green give each tile's group.
		red := r.codes()[1]
		groups = 256 * (slices.Max(red.symbols) + 1)
	}
	switch {
	case r.broken:
		return errDamaged
	case groups > mostGroups:
		return puzzles.Mistakef("That WebP is packed in a way that takes too much memory to open. Save it as a PNG.")
	}
	return nil
}

func parts(length, part int) int { return (length + part - 1) / part }

// A bitReader gives zeros once it is broken.
type bitReader struct {
	bytes      io.ByteReader
	held, left int
	broken     bool
}

func (r *bitReader) read(bits int) int {
	for r.left < bits && !r.broken {
		next, err := r.bytes.ReadByte()
		r.held |= int(next) << r.left
		r.left += 8
		r.broken = err != nil
	}
	if r.broken {
		return 0
	}
	value := r.held & (1<<bits - 1)
	r.held >>= bits
	r.left -= bits
	return value
}

func (r *bitReader) cacheSize() int {
	if r.read(1) == 0 {
		return 0
	}
	return 1 << r.read(4)
}

func (r *bitReader) skipImage(pixels int) {
	codes := r.codes()
	for pixels > 0 && !r.broken {
		switch green := r.symbol(codes[0]); {
		case green < colourSymbols:
			for _, code := range codes[1:4] {
				r.symbol(code)
			}
			pixels--
		case green < colourSymbols+lengthSymbols:
			// Earlier pixels are repeated: so many, from so far back.
			pixels -= r.number(green - colourSymbols)
			r.number(r.symbol(codes[4]))
		default:
			pixels--
		}
	}
}

func (r *bitReader) number(symbol int) int {
	if symbol < 4 {
		return symbol + 1
	}
	extra := symbol/2 - 1
	return (2+symbol%2)<<extra + r.read(extra) + 1
}

const colourSymbols, lengthSymbols, distanceSymbols, longestCode = 256, 24, 40, 15

// A prefixCode has at least one symbol. They are in the order of their codes.
type prefixCode struct {
	symbols []int
	// counts has the number of codes of each length.
	counts [longestCode + 1]int
}

// codes reads those of a small image: for green, red, blue, alpha and distances.
func (r *bitReader) codes() []*prefixCode {
	green := r.code(colourSymbols + lengthSymbols + r.cacheSize())
	red, blue, alpha := r.code(colourSymbols), r.code(colourSymbols), r.code(colourSymbols)
	return []*prefixCode{green, red, blue, alpha, r.code(distanceSymbols)}
}

func (r *bitReader) code(symbols int) *prefixCode {
	if simple := r.read(1) == 1; simple {
		two := r.read(1) == 1
		code := &prefixCode{symbols: []int{r.read(1 + 7*r.read(1))}}
		if two {
			code.symbols, code.counts[1] = append(code.symbols, r.read(8)), 2
		}
		r.broken = r.broken || slices.Max(code.symbols) >= symbols
		return code
	}
	// The lengths of its codes are written in a code of their own.
	order := []int{17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	lengths := make([]int, len(order))
	for _, symbol := range order[:4+r.read(4)] {
		lengths[symbol] = r.read(3)
	}
	ofLengths, written := r.codeOf(lengths), symbols
	if r.read(1) == 1 {
		written = 2 + r.read(2+2*r.read(3))
	}
	lengths = nil
	for last := 8; written > 0 && len(lengths) < symbols; written-- {
		switch length := r.symbol(ofLengths); length {
		case 0:
			lengths = append(lengths, 0)
		case 16:
			lengths = append(lengths, slices.Repeat([]int{last}, 3+r.read(2))...)
		case 17:
			lengths = append(lengths, make([]int, 3+r.read(3))...)
		case 18:
			lengths = append(lengths, make([]int, 11+r.read(7))...)
		default:
			lengths, last = append(lengths, length), length
		}
	}
	r.broken = r.broken || len(lengths) > symbols
	return r.codeOf(lengths)
}

// codeOf takes only lengths that use up all codes exactly. The decoder might read others differently.
func (r *bitReader) codeOf(lengths []int) *prefixCode {
	code, unused := &prefixCode{}, 1
	for length := 1; length <= longestCode; length++ {
		for symbol := range lengths {
			if lengths[symbol] == length {
				code.symbols = append(code.symbols, symbol)
				code.counts[length]++
			}
		}
		unused = 2*unused - code.counts[length]
	}
	if unused != 0 && len(code.symbols) != 1 {
		r.broken = true
		return &prefixCode{symbols: []int{0}}
	}
	return code
}

func (r *bitReader) symbol(code *prefixCode) int {
	if len(code.symbols) == 1 {
		return code.symbols[0]
	}
	shorter, place := 0, r.read(1)
	for length := 1; place >= code.counts[length]; length++ {
		shorter += code.counts[length]
		place = 2*(place-code.counts[length]) + r.read(1)
	}
	return code.symbols[shorter+place]
}
