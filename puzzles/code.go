package puzzles

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"unicode"

	"puzzlebot/words"
)

// A Code names a generated puzzle, so that friends can try the same one.
type Code struct {
	Puzzle string
	// Size is a Level, or from 4 to 2,047 whatever the puzzle makes of it.
	Size int
	Seed uint32
}

// A code is ten characters of Crockford's base 32, which forgives O for 0 and
// I or L for 1. From the top, its bits are the generators' version, the size,
// the seed, and a check that catches a mistyped character.
const (
	alphabet   = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength = 10
	sizeBits   = 11
	seedBits   = 26
	checkBits  = 10

	generatorVersion = 1
)

// NewCode makes a code from a random number.
func NewCode(puzzle string, size int, random uint64) Code {
	return Code{Puzzle: puzzle, Size: size, Seed: uint32(random % (1 << seedBits))}
}

// SecretCode makes a code whose seed is too large to be written, so that no code
// that a user types stands for the same random numbers.
func SecretCode(puzzle string, level Level, random uint64) Code {
	return Code{Puzzle: puzzle, Size: int(level), Seed: uint32(random) | 1<<seedBits}
}

// Level returns the level that the code names, or a Mistake if its size is none.
func (c Code) Level() (Level, error) {
	if l := Level(c.Size); Easy <= l && l <= Hard {
		return l, nil
	}
	return 0, Mistakef("%s is not the code of a game.", c)
}

// Rand returns the random numbers that the code stands for.
func (c Code) Rand() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(c.Seed), uint64(c.Size)))
}

func (c Code) String() string {
	bits := (generatorVersion<<sizeBits|uint64(c.Size))<<seedBits | uint64(c.Seed)
	bits = bits<<checkBits | check(c.Puzzle, bits)
	var text [codeLength]byte
	for i := range text {
		text[codeLength-1-i] = alphabet[bits>>(5*i)&31]
	}
	return fmt.Sprintf("%s-%s-%s", c.Puzzle, text[:codeLength/2], text[codeLength/2:])
}

// ParseCode reads a code in any letter case, with any punctuation.
func ParseCode(text string) (Code, error) {
	wrong := Mistakef("%s is not a puzzle's code. Check it for a missing or mistyped character.", Quote(text)).
		Like(Code{Puzzle: "maze", Size: int(Medium), Seed: 20271029}.String())

	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, text)
	split := len(letters) - codeLength
	if split < 1 {
		return Code{}, wrong
	}
	var bits uint64
	for _, r := range strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(letters[split:]) {
		digit := strings.IndexRune(alphabet, r)
		if digit < 0 {
			return Code{}, wrong
		}
		bits = bits<<5 | uint64(digit)
	}
	puzzle, sum, bits := strings.ToLower(letters[:split]), bits%(1<<checkBits), bits>>checkBits
	if sum != check(puzzle, bits) {
		return Code{}, wrong
	}
	if bits>>(sizeBits+seedBits) != generatorVersion {
		return Code{}, Mistakef("%s is a code from a newer Puzzlebot than this one.", Quote(text))
	}
	return Code{
		Puzzle: puzzle, Size: int(bits >> seedBits % (1 << sizeBits)), Seed: uint32(bits % (1 << seedBits)),
	}, nil
}

// check is a remainder by a prime, which any one wrong character changes.
func check(puzzle string, bits uint64) uint64 {
	return (uint64(crc32.ChecksumIEEE([]byte(puzzle))) + bits) % 1021
}

// FindCode also finds a code among other words, since a phone copies a whole
// message, and a tap on "/play code:…" all of that.
func FindCode(text string) (Code, error) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ':' || unicode.IsSpace(r) }) {
		if code, err := ParseCode(word); err == nil {
			return code, nil
		}
	}
	return ParseCode(text)
}

// A Level is how hard a question or game is. The zero Level is "not chosen".
type Level int

// The levels, as they are stored and as they appear in codes.
const (
	Easy Level = iota + 1
	Medium
	Hard
)

// Levels lists the levels from easy to hard.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

func (l Level) String() string {
	switch l {
	case Easy:
		return "easy"
	case Medium:
		return "medium"
	case Hard:
		return "hard"
	}
	return ""
}

// In words the level.
func (l Level) In(lang words.Language) string {
	return [...]words.Phrase{words.Plain(""), words.Say("easy"), words.Say("medium"), words.Say("hard")}[l].In(lang)
}

// ParseLevel returns the level of that name, or the zero Level.
func ParseLevel(name string) Level {
	for _, l := range Levels() {
		if l.String() == name {
			return l
		}
	}
	return 0
}

// ByLevel picks the value for a level.
func ByLevel[T any](l Level, easy, medium, hard T) T {
	return [...]T{easy, medium, hard}[l-Easy]
}

// Codes stand for what this file makes of their random numbers, so it must
// always draw them in the same way.

// Pick returns one item of a list at random.
func Pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// Shuffle puts a list in random order.
func Shuffle[T any](r *rand.Rand, list []T) {
	r.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

// A Candidate is a board that might be dealt.
type Candidate[Board any] struct {
	Board Board
	// Fit says that it has all that its level asks for.
	Fit bool
	// Merit is higher for a better puzzle. A board that is not fit is dealt
	// only if its merit is above zero.
	Merit int
}

// BestOf returns the best of the first few fit candidates. So that every code
// deals in bounded time, it settles for the best so far after mostTries, which
// is the zero Board if none was fit or had any merit.
func BestOf[Board any](few, mostTries int, next func() Candidate[Board]) Board {
	var best Candidate[Board]
	for try := 0; try < mostTries && few > 0; try++ {
		c := next()
		if c.Fit {
			few--
		}
		if c.Fit && !best.Fit || c.Fit == best.Fit && c.Merit > best.Merit {
			best = c
		}
	}
	return best.Board
}
