package mancala

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const exampleBoard = "0 1 3"

var (
	// A board may come as the option is typed on Discord, or as a line of a list.
	boardLabel = regexp.MustCompile(`^(?:/mancala )?(?:(?:board|กระดาน) ?:?|(\d+) *=>)`)
	// A phone's number pad may have no space or comma. One dot is a decimal point.
	keypadBoard = regexp.MustCompile(`^\d+(?:(?:(?:[-/]| [-/] )\d+)+|(?:\. ?\d+){2,})$`)
)

// ReadBoard reads the beads in each cup from cup 1, with or without brackets
// and commas. It keeps empty cups at the far end, as they were typed.
func ReadBoard(text string) (Board, error) {
	text = tidy(text)
	var stated string
	if label := boardLabel.FindStringSubmatch(text); label != nil {
		text, stated = text[len(label[0]):], label[1]
	}
	text = strings.TrimRight(strings.TrimLeft(text, " ['‘*"), " ]'’*,|")
	// A row of a markdown table starts with a separator, as it ends with one.
	text = strings.TrimPrefix(text, "|")
	if keypadBoard.MatchString(text) {
		text = strings.NewReplacer("-", " ", "/", " ", ".", " ").Replace(text)
	}

	var board Board
	for field := range strings.SplitSeq(strings.NewReplacer("|", ",", " and ", " ", "และ", " ").Replace(text), ",") {
		before := len(board)
		for word := range strings.FieldsSeq(field) {
			beads, err := readCup(len(board)+1, word)
			if err != nil {
				return nil, err
			}
			board = append(board, beads)
		}
		if len(board) == before && text != "" {
			return nil, puzzles.Mistakef("Cup %d has no number. Write 0 for an empty cup.", before+1).Like(exampleBoard)
		}
	}
	switch beads := strconv.FormatInt(board.Beads(), 10); {
	case beads == "0":
		return nil, puzzles.Mistakef("That board has no beads. Give the beads in each cup, from cup 1.").
			Like(exampleBoard)
	case cmp.Or(stated, beads) != beads:
		return nil, puzzles.Mistakef("The line starts with %s, but its cups hold %s.", puzzles.Quote(stated),
			BeadCount(board.Beads())).Like(exampleBoard)
	}
	return board, nil
}

func readCup(cup int, word string) (int, error) {
	beads, err := strconv.Atoi(word)
	switch {
	case strings.Trim(word, "0123456789") != "":
		return 0, puzzles.Mistakef("Cup %d: %s is not a whole number of beads.", cup, puzzles.Quote(word)).
			Like(exampleBoard)
	case len(word) > 1 && word[0] == '0':
		return 0, puzzles.Mistakef("Cup %d: %s looks like several cups. Put spaces between them.", cup,
			puzzles.Quote(word)).Like(exampleBoard)
	case err != nil || beads > maxInCup:
		return 0, puzzles.Mistakef("Cup %d: %s is more than the %d beads that a cup can hold.", cup,
			puzzles.Quote(word), maxInCup).Like(exampleBoard)
	}
	return beads, nil
}

// tidy undoes what keyboards and copying do to text: other scripts' digits and
// punctuation, odd spaces, invisible marks, quotes and a closing full stop.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.No, r) {
			// Normalising would turn 10³ into 103.
			return unicode.ReplacementChar
		}
		return r
	}, text)
	text = strings.Map(plainRune, words.Digits(norm.NFKC.String(text)))
	return strings.TrimSpace(strings.TrimRight(strings.TrimSpace(text), ".!"))
}

func plainRune(r rune) rune {
	switch {
	case '0' <= r && r <= '9':
		return r
	case r == '\\', unicode.In(r, unicode.Cf, unicode.Me, unicode.Variation_Selector):
		return -1
	case unicode.IsSpace(r), strings.ContainsRune("`\"“”„«»", r):
		return ' '
	case strings.ContainsRune(";、،؛٬・·", r):
		return ','
	case strings.ContainsRune("。۔।٫", r):
		return '.'
	case unicode.Is(unicode.Pd, r), r == '−', r == 'ー':
		return '-'
	case unicode.Is(unicode.Ps, r):
		return '['
	case unicode.Is(unicode.Pe, r):
		return ']'
	}
	return unicode.ToLower(r)
}

// A query is one line of input: a number of beads, a span of them, or a board.
// Its numbers are not yet checked against any limit.
type query struct {
	beads, to int64
	isSpan    bool
	board     Board
}

// Groups of three digits are thousands, since no board worth asking about has
// a hundred beads in cup 2.
const numberPattern = `(-?\d{1,3}(?:[,_'’ ]\d{3})+|-?\d+)`

var (
	beadsPattern = regexp.MustCompile(`^(?:/mancala )?(?:from |beads ?[:=]? ?)?` + numberPattern +
		`(?: *(?:to:?|ถึง|\.{2,3}|[-~]) *` + numberPattern + `)?(?: ?(?:beads?|เม็ด))?,?$`)
	// One word that starts like a number was meant as one: 1.5, 1e6, 2^10, 20k.
	nearNumberPattern = regexp.MustCompile(`^[^ ,|\[]*$`)
)

func readQuery(line string) (query, error) {
	line = tidy(line)
	match := beadsPattern.FindStringSubmatch(line)
	switch {
	case match == nil && nearNumberPattern.MatchString(line):
		return query{}, puzzles.Mistakef("%s is not a whole number of beads. Write it in digits alone.",
			puzzles.Quote(line)).Like("20")
	// 013 is more likely a board without its spaces than thirteen beads.
	case match == nil, len(line) > 1 && line[0] == '0' && match[2] == "":
		board, err := ReadBoard(line)
		return query{board: board}, err
	}
	return query{beads: readNumber(match[1]), to: readNumber(match[2]), isSpan: match[2] != ""}, nil
}

// readNumber gives the largest int64 for too many digits, which every limit refuses.
func readNumber(number string) int64 {
	n, _ := strconv.ParseInt(strings.Map(func(r rune) rune {
		if r == '-' || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, number), 10, 64)
	return n
}
