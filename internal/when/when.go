// Package when reads the times and time zones that hosts type. The text is cut
// into pieces (a weekday, a date, a time of day and so on), and a word that is
// part of no piece, or a piece that disagrees with another, is a mistake.
package when

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const example = "fri 20:00\n2027-10-29 8pm\nin 2 hours"

// A Reading is what a host's words mean.
type Reading struct {
	Start time.Time
	// Weekly is set by words such as "every friday".
	Weekly bool
}

// Read reads a moment of the coming year, in now's zone. Where the text could
// be many moments, as a weekday can, it takes the next.
func Read(text string, now time.Time) (Reading, error) { return ReadMove(text, now, time.Time{}) }

// ReadMove reads a new start for the night at a wall time. A time alone is on that
// night's day, and a weekday is in its week.
func ReadMove(text string, now, night time.Time) (Reading, error) {
	p := pieces{text: text, now: now, today: Wall(now).Truncate(oneDay), night: night.Truncate(oneDay)}
	var start time.Time
	err := p.scan()
	if err == nil {
		start, err = p.start()
	}
	if m, ok := errors.AsType[*puzzles.Mistake](err); ok {
		return Reading{}, m.Like(cmp.Or(m.Example, example))
	}
	return Reading{start, p.weekly}, err
}

// Complete returns the text if it can be read, and else the likeliest ways to
// finish it that can. Night is as for ReadMove, or zero.
func Complete(text string, now, night time.Time) []string {
	var texts []string
	for _, whole := range []string{text, "in " + text, text + " pm", text + " am", text + " 20:00"} {
		if _, err := ReadMove(whole, now, night); err == nil {
			texts = append(texts, whole)
			if whole == text {
				break
			}
		}
	}
	return texts
}

// Describe words a moment as its own zone's clocks show it.
func Describe(t time.Time) words.Phrase {
	return words.Say("%s at %s", words.Date(t), t.Format("15:04"))
}

// Wall is what the clocks of a moment's zone show, written as if it were UTC.
func Wall(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), 0, 0, time.UTC)
}

// Monday is the start of a wall time's week.
func Monday(wall time.Time) time.Time { return wall.Truncate(oneDay).AddDate(0, 0, -sinceMonday(wall)) }

func sinceMonday(t time.Time) int { return (int(t.Weekday()) + 6) % 7 }

// Moment is when a zone's clocks show a wall time. One that they skip is taken
// as that much after the jump.
func Moment(wall time.Time, zone *time.Location) time.Time {
	t := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, zone)
	return t.Add(max(0, wall.Sub(Wall(t))))
}

func (p *pieces) start() (time.Time, error) {
	if p.last {
		return time.Time{}, p.past()
	}
	if err := p.placeNumbers(); err != nil {
		return time.Time{}, err
	}
	if p.exact.given() {
		return p.exactStart()
	}
	dates, err := p.dates()
	if err != nil {
		return time.Time{}, err
	}
	sinceMidnight, err := p.timeOfDay()
	if err != nil {
		return time.Time{}, err
	}
	var wall, start time.Time
	for _, date := range dates {
		wall = date.Add(sinceMidnight)
		start = Moment(wall, p.now.Location())
		if start.After(p.now) {
			break
		}
	}
	if !Wall(start).Equal(wall) {
		return start, puzzles.Mistakef("The clocks in %s skip %s, for daylight saving.", p.now.Location(),
			Describe(wall))
	}
	if p.moves() && !start.After(p.now) {
		return start, puzzles.Mistakef("For that night, %s is %s, which is in the past. Give a later date.",
			puzzles.Quote(p.text), Describe(wall)).Like(p.night.AddDate(0, 0, 7).Format("2 Jan") + " 8pm")
	}
	return start, p.checkRange(start)
}

// exactStart is for "in 2 hours" and timestamps, which need no day or time beside them.
func (p *pieces) exactStart() (time.Time, error) {
	if other := cmp.Or(p.day.text, p.weekday.text, p.nextWeek.text, p.clock.text, p.period.text); other != "" {
		return time.Time{}, disagree(p.exact.text, other)
	}
	start := p.exact.value.Round(time.Minute).In(p.now.Location())
	return start, p.checkRange(start)
}

func (p *pieces) checkRange(start time.Time) error {
	switch {
	case !start.After(p.now):
		return p.past()
	case start.After(p.now.AddDate(1, 0, 0)):
		return puzzles.Mistakef("%s is more than a year away.", puzzles.Quote(p.text))
	}
	return nil
}

func (p *pieces) past() error {
	return puzzles.Mistakef("%s is in the past. It is now %s in %s.", puzzles.Quote(p.text), Describe(p.now),
		p.now.Location())
}

func disagree(a, b string) error {
	return puzzles.Mistakef("%s and %s don't go together. Keep one of them.", puzzles.Quote(a), puzzles.Quote(b))
}

const oneDay = 24 * time.Hour

// aheadRules read how long from now: "in 2 hours", "in 1h30", "อีก 3 วัน".
func aheadRules() []rule {
	span := func(units string, unit time.Duration) rule {
		amount := `(\d{1,4}(?:\.\d+)?|an?|half(?: an?)?|ครึ่ง|` + numberNames().pattern() + `)`
		return on(`(?:in |(?:ใน)?อีก )?`+amount+` (?:`+units+`)( and a half| ครึ่ง)?(?: from now)?`,
			func(p *pieces, m []string) error {
				n := amountOf(m[1])
				if m[2] != "" {
					n += 0.5
				}
				return p.addAhead(m[0], time.Duration(n*float64(unit)))
			})
	}
	return []rule{
		span(`minutes?|mins?|นาที`, time.Minute),
		span(`hours?|hrs?|ชั่วโมง|ชม\.?`, time.Hour),
		span(`days?|วัน`, oneDay),
		span(`weeks?|สัปดาห์`, 7*oneDay),
		// Without "in", 1h30 is a time of day.
		on(`in (?:(\d{1,3}) h(?: (\d\d?) m?)?|(\d{1,3}) m)`, func(p *pieces, m []string) error {
			minutes := 60*number(m[1]) + number(cmp.Or(m[2], m[3]))
			return p.addAhead(m[0], time.Duration(minutes)*time.Minute)
		}),
	}
}

func amountOf(text string) float64 {
	switch n, err := strconv.ParseFloat(text, 64); {
	case err == nil:
		return n
	case text == "a", text == "an":
		return 1
	case strings.HasPrefix(text, "half"), text == "ครึ่ง":
		return 0.5
	}
	return float64(number(text))
}

func (p *pieces) addAhead(text string, d time.Duration) error {
	// Anything past a year is refused, and a sum without a bound could overflow.
	p.ahead = piece[time.Duration]{strings.TrimSpace(p.ahead.text + " " + text), min(p.ahead.value+d, 1000*oneDay)}
	return nil
}

// placeAhead makes whole days the date if a time goes with them, as in "in 3
// days at 8pm". Any other span is counted from now.
func (p *pieces) placeAhead() error {
	switch {
	case !p.ahead.given():
		return nil
	case p.clock.given() && p.ahead.value%oneDay == 0:
		return p.day.set(p.ahead.text, day{dates: []time.Time{p.today.Add(p.ahead.value)}})
	}
	return p.exact.set(p.ahead.text, p.now.Add(p.ahead.value))
}
