package when

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/text/width"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// longestText is far more than any date needs.
const longestText = 200

// pieces are what has been found in a text. Dates are wall times at midnight.
type pieces struct {
	text       string
	now, today time.Time
	// night is the date of the night that is being moved, if one is.
	night time.Time

	day      piece[day]
	weekday  piece[[]time.Time] // the dates that it may be
	nextWeek piece[bool]
	clock    piece[clock]
	period   piece[period]
	exact    piece[time.Time]
	weekly   bool
	// last is the past, unless later words make it "the last Friday of the month".
	last bool
	// numbers such as 20 and 13.10 are a day or a time, by what else there is.
	numbers []string
	// ahead adds up "2 hours" and "30 minutes".
	ahead piece[time.Duration]
}

func (p *pieces) moves() bool { return !p.night.IsZero() }

// A piece is a value with the words that gave it.
type piece[T any] struct {
	text  string
	value T
}

func (p *piece[T]) given() bool { return p.text != "" }

func (p *piece[T]) set(text string, value T) error {
	if p.given() {
		return disagree(p.text, text)
	}
	p.text, p.value = text, value
	return nil
}

// A rule takes the words that its pattern matches. They come as m[0], and the
// pattern's groups after them.
type rule struct {
	pattern *regexp.Regexp
	take    func(p *pieces, m []string) error
}

// on makes a rule. A space in its pattern may be left out of the text.
func on(pattern string, take func(p *pieces, m []string) error) rule {
	re := regexp.MustCompile(`^(?:` + strings.ReplaceAll(pattern, " ", " ?") + `)`)
	re.Longest()
	return rule{re, take}
}

// scan uses up the text from the left, each time by the rule that takes the
// most of it, or of two such the first.
func (p *pieces) scan() error {
	if len([]rune(p.text)) > longestText {
		return puzzles.Mistakef("%s is too long for a day and a time.", puzzles.Quote(p.text))
	}
	for rest := tidy(p.text); rest != ""; rest = strings.TrimSpace(rest) {
		best, take := []string{""}, (*pieces).takeZone
		for _, r := range rules() {
			if m := r.pattern.FindStringSubmatch(rest); m != nil && len(m[0]) > len(best[0]) &&
				!splitsWord(rest, len(m[0])) {
				best, take = m, r.take
			}
		}
		if best[0] == "" {
			best = []string{firstWord(rest), rest}
		}
		rest = rest[len(best[0]):]
		best[0] = strings.TrimSpace(best[0])
		if err := take(p, best); err != nil {
			return err
		}
	}
	return nil
}

func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Pd, r), r == '−':
			return '-'
		case unicode.Is(unicode.Cf, r):
			return ' '
		}
		return unicode.ToLower(r)
	}, words.Digits(width.Fold.String(text)))
	return strings.Join(strings.Fields(text), " ")
}

// insideWord matches a cut, marked by a line break, within a word or a number.
// Thai has no spaces, so its words may be cut anywhere.
var insideWord = regexp.MustCompile(`[a-z]\n[a-z]|\d\n[:./]?\d|\d\n[a-z]`)

func splitsWord(text string, at int) bool {
	return insideWord.MatchString(text[:at] + "\n" + text[at:])
}

func firstWord(text string) string {
	if end := strings.IndexAny(text, " ,)"); end > 0 {
		return text[:end]
	}
	return text
}

// takeZone is for a word that no rule takes: m[0], at the start of m[1]. Only
// the name of the zone that is in use may be such a word.
func (p *pieces) takeZone(m []string) error {
	if zone, err := FindZone(m[0], p.now); err == nil && zone.String() == p.now.Location().String() {
		return nil
	}
	fields := strings.Fields(m[1])
	for _, name := range []string{m[0], strings.TrimRight(strings.Join(fields[:min(2, len(fields))], " "), ",)")} {
		if zones := slices.Concat(zonesCalled(name), zonesAtOffset(name, p.now)); len(zones) > 0 {
			return puzzles.Mistakef("%s is a time zone. It goes in the zone option.", puzzles.Quote(name)).
				Like("zone:" + zones[0])
		}
	}
	return unreadable(m[0])
}

func unreadable(word string) error {
	return puzzles.Mistakef("I can't read %s as part of a day or a time.", puzzles.Quote(word))
}

// placeNumbers makes the last bare number the time if there is none, and one
// before it the day. A day of the month needs its weekday, as a check.
func (p *pieces) placeNumbers() error {
	numbers := p.numbers
	if last := len(numbers) - 1; last >= 0 && !p.clock.given() {
		hour, minute, _ := strings.Cut(numbers[last], ".")
		if err := p.takeClock([]string{numbers[last], hour, minute, ""}); err != nil {
			return err
		}
		numbers = numbers[:last]
	}
	for _, text := range numbers {
		var err error
		switch a, b, dotted := strings.Cut(text, "."); {
		case dotted:
			err = p.takeDigitDate([]string{text, a, b, ""})
		case p.weekday.given():
			err = p.takeDayOfMonth([]string{text, text})
		default:
			err = unreadable(text)
		}
		if err != nil {
			return err
		}
	}
	return p.placeAhead()
}

// names give the number of each way to write a weekday, a month or a number.
type names map[string]int

// add takes a list of spellings for each number, from the first on.
func (n names) add(first int, lists ...string) names {
	for i, list := range lists {
		for name := range strings.FieldsSeq(list) {
			n[name] = first + i
		}
	}
	return n
}

// addName takes a name in every language, and in English cut to three letters or more.
func (n names) addName(number int, name words.Phrase) {
	for _, lang := range words.Languages() {
		n[tidy(name.In(lang))] = number
	}
	for english := tidy(name.In(words.English)); len(english) >= 3; english = english[:len(english)-1] {
		n[english] = number
	}
}

func (n names) pattern() string {
	spellings := slices.Sorted(maps.Keys(n))
	for i, name := range spellings {
		spellings[i] = regexp.QuoteMeta(name)
	}
	return `(?:` + strings.Join(spellings, "|") + `)`
}

var weekdayNames = sync.OnceValue(func() names {
	n := names{}.add(0, "อาทิตย์ อา.", "จันทร์ จ.", "อังคาร อ.", "weds พุธ พ.",
		"พฤหัสบดี พฤหัส พฤหัสฯ วันพฤหัส วันพฤหัสฯ พฤ.", "ศุกร์ ศ.", "เสาร์ ส.")
	for d := range time.Weekday(7) {
		n.addName(int(d), words.Weekday(d))
	}
	return n
})

var monthNames = sync.OnceValue(func() names {
	n := names{}.add(1, "มกรา ม.ค มค", "กุมภา ก.พ กพ", "มีนา มี.ค มีค", "เมษา เม.ย เมย", "พฤษภา พ.ค พค",
		"มิถุนา มิ.ย มิย",
		"กรกฎา ก.ค กค", "สิงหา ส.ค สค", "กันยา ก.ย กย", "ตุลา ต.ค ตค", "พฤศจิกา พ.ย พย", "ธันวา ธ.ค ธค")
	for m := time.January; m <= time.December; m++ {
		n.addName(int(m), words.Month(m))
	}
	return n
})

var numberNames = sync.OnceValue(func() names {
	return names{}.add(1, "one หนึ่ง นึง", "two สอง", "three สาม", "four สี่", "five ห้า", "six หก",
		"seven เจ็ด", "eight แปด", "nine เก้า", "ten สิบ", "eleven สิบเอ็ด", "twelve สิบสอง")
})

// number reads digits or a number's name. A group that matched nothing is 0.
func number(text string) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return numberNames()[text]
}
