package quiz

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)
	// Some write a thousand as 1.000, so that is taken for neither 1 nor 1,000.
	doubtful = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	decimal  = regexp.MustCompile(`^\d*\.?\d+$`)
)

// readDigits writes a number in one way. A time, a date or a version stays as it is.
func readDigits(digits string) string {
	digits = strings.ReplaceAll(digits, " ", "")
	if thousands.MatchString(digits) {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	pointed := strings.Replace(digits, ",", ".", 1)
	if doubtful.MatchString(digits) || !decimal.MatchString(pointed) {
		return digits
	}
	value, _ := new(big.Rat).SetString(pointed)
	return writeValue(value)
}

func writeValue(value *big.Rat) string {
	decimals, _ := value.FloatPrec()
	return value.FloatString(decimals)
}

var (
	units = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve " +
		"thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens   = strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
	scales = map[string]int64{"hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
	// The ordinals that are not their number with "th".
	oddOrdinals = strings.NewReplacer("first", "oneth", "second", "twoth", "third", "threeth", "fifth", "fiveth",
		"eighth", "eightth", "ninth", "nineth", "twelfth", "twelveth", "tieth", "tyth")
	romanUnits = []string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}
)

// readNumbers turns English and Roman numbers into digits, and every ordinal's ending into "th".
func readNumbers(written []part) (read []part) {
	var rest []part
	for i, p := range written {
		rest = append(rest, plainWords(p, i > 0 && written[i-1].kind == number)...)
	}
	for len(rest) > 0 {
		r := numberReader{rest}
		if value, ok := r.number(); ok {
			read, rest = append(read, part{number, value}), r.rest
			continue
		}
		p := rest[0]
		rest = rest[1:]
		if _, beforeNumber := (&numberReader{rest}).number(); beforeNumber &&
			(p.text == "minus" || p.text == "negative") {
			p = part{sign, "-"}
		}
		read = append(read, p)
	}
	// "Henry the Eighth" is "Henry VIII".
	if n := len(read); n > 3 && read[n-3].text == "the" && read[n-2].kind == number && read[n-1].text == "th" {
		return append(read[:n-3], read[n-2])
	}
	return read
}

// plainWords reads a Roman number, and parts an ordinal from its ending.
func plainWords(p part, afterDigits bool) []part {
	ending := part{word, "th"}
	if afterDigits && slices.Contains([]string{"st", "nd", "rd"}, p.text) {
		return []part{ending}
	}
	cardinal, isOrdinal := strings.CutSuffix(oddOrdinals.Replace(p.text), "th")
	if isOrdinal && (slices.Contains(units, cardinal) || slices.Contains(tens[2:], cardinal) || scales[cardinal] > 0) {
		return []part{{word, cardinal}, ending}
	}
	belowTen := strings.TrimLeft(p.text, "x")
	exes, unit := len(p.text)-len(belowTen), slices.Index(romanUnits, belowTen)
	if exes <= 3 && unit >= 0 {
		return []part{{number, strconv.Itoa(10*exes + unit)}}
	}
	return []part{p}
}

// A numberReader takes a number off the front of some parts.
type numberReader struct{ rest []part }

func (r *numberReader) at(i int) string {
	if i < len(r.rest) {
		return r.rest[i].text
	}
	return ""
}

func (r *numberReader) number() (value string, ok bool) {
	if len(r.rest) > 0 && r.rest[0].kind == number {
		return r.scaledDigits(), true
	}
	whole, ok := r.whole()
	if !ok {
		return "", false
	}
	digits := strconv.AppendInt(nil, whole, 10)
	if r.at(0) == "point" && isDigitWord(r.at(1)) {
		digits = append(digits, '.')
		for r.rest = r.rest[1:]; isDigitWord(r.at(0)); r.rest = r.rest[1:] {
			digits = strconv.AppendInt(digits, int64(slices.Index(units, r.at(0))), 10)
		}
	}
	return readDigits(string(digits)), true
}

func isDigitWord(text string) bool { return slices.Contains(units[:10], text) }

// scaledDigits reads "1.5 million".
func (r *numberReader) scaledDigits() string {
	digits, scale := r.at(0), scales[r.at(1)]
	if scale == 0 || !decimal.MatchString(digits) {
		r.rest = r.rest[1:]
		return digits
	}
	r.rest = r.rest[2:]
	value, _ := new(big.Rat).SetString(digits)
	return writeValue(value.Mul(value, big.NewRat(scale, 1)))
}

// whole reads "two thousand and five", "a million" without its article, and a year such as "nineteen eighty-four".
func (r *numberReader) whole() (total int64, ok bool) {
	group, ok := r.belowHundred()
	if ahead := *r; group >= 10 {
		if rest, _ := ahead.belowHundred(); rest >= 10 {
			*r = ahead
			return 100*group + rest, true
		}
	}
	if !ok {
		group = 1
	}
	// Each of thousand, million and so on must be below the one before.
	for below := int64(1e15); ; ok = true {
		scale := scales[r.at(0)]
		switch {
		case scale == 0, group == 0, scale >= below, scale == 100 && group >= 100:
			return total + group, ok
		case scale == 100:
			group *= scale
		default:
			total, group, below = total+group*scale, 0, scale
		}
		r.rest = r.rest[1:]
		ahead := *r
		if ahead.at(0) == "and" {
			ahead.rest = ahead.rest[1:]
		}
		if more, found := ahead.belowHundred(); found {
			*r, group = ahead, group+more
		}
	}
}

func (r *numberReader) belowHundred() (value int64, ok bool) {
	if unit := slices.Index(units, r.at(0)); unit >= 0 {
		r.rest = r.rest[1:]
		return int64(unit), true
	}
	ten := slices.Index(tens, r.at(0))
	if ten < 2 {
		return 0, false
	}
	r.rest = r.rest[1:]
	unit := max(slices.Index(units[:10], r.at(0)), 0)
	if unit > 0 {
		r.rest = r.rest[1:]
	}
	return int64(10*ten + unit), true
}
