package when

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"puzzlebot/puzzles"
)

// A clock is a time of day. Its minute is negative for "quarter to".
type clock struct {
	hour, minute int
	// twelveHour is set if the hour could be of either half of the day, and open
	// if nothing in how it is written suggests which.
	twelveHour, open bool
	// likeASpan is set for 2h or 1h30, which with no day may mean that long from now.
	likeASpan bool
}

// A period is a part of a day, as the hours from its midnight. A night runs past 24.
type period struct{ from, to int }

func clockRules() []rule {
	const (
		half        = `(?: ([ap])\.? m\.?)`
		thaiMinutes = `(?: (ครึ่ง)| (\d\d?) นาที)?`
	)
	hour := `(\d\d?|` + numberNames().pattern() + `)`
	morning, afternoon, evening, night := period{0, 12}, period{12, 19}, period{16, 25}, period{17, 30}
	during := func(part period) func(*pieces, []string) error {
		return func(p *pieces, m []string) error { return p.period.set(m[0], part) }
	}
	// In the small hours, "tonight" is the night that began yesterday.
	todayDuring := func(part period) func(*pieces, []string) error {
		return func(p *pieces, m []string) error {
			return cmp.Or(p.period.set(m[0], part), p.setDates(m[0], p.today.AddDate(0, 0, -1), p.today))
		}
	}
	offsetBy := func(minutes int) func(*pieces, []string) error {
		return func(p *pieces, m []string) error {
			err := p.takeClock([]string{m[0], m[1], "", m[2]})
			p.clock.value.minute = minutes
			return err
		}
	}
	// Thai counts the hours afresh in each part of the day.
	countedFrom := func(start, most int) func(*pieces, []string) error {
		return func(p *pieces, m []string) error {
			n := number(cmp.Or(m[1], "1"))
			if n < 1 || n > most {
				return noSuchTime(m[0])
			}
			return p.setClock(m[0], clock{hour: start + n, minute: thaiMinute(m)})
		}
	}
	at := func(hour int) func(*pieces, []string) error {
		return func(p *pieces, m []string) error { return p.setClock(m[0], clock{hour: hour, minute: thaiMinute(m)}) }
	}
	return []rule{
		on(`(\d\d?):(\d\d)(?::00)?`+half+`?`, (*pieces).takeClock),
		on(hour+`(?:\.?(\d\d))?(?: o['’]?clock)?`+half, (*pieces).takeClock),
		on(hour+`()() o['’]?clock`, (*pieces).takeClock),
		on(`(`+numberNames().pattern()+`)()()`, (*pieces).takeClock),
		on(`(\d\d?)h(\d\d)?`, func(p *pieces, m []string) error {
			err := p.take24Hour(m)
			p.clock.value.likeASpan = number(m[1]) <= 12 && !strings.HasPrefix(m[1], "0")
			return err
		}),
		on(`(\d\d?):(\d\d) h(?:rs)?`, (*pieces).take24Hour),
		on(`(\d\d?)(?:[:.](\d\d))? (?:น\.?|นาฬิกา)`, (*pieces).take24Hour),
		on(`(\d{4})-(\d\d)-(\d\d)t(\d\d):(\d\d)(?::00(?:\.0+)?)?(z|[-+]\d\d:?\d\d)?`, (*pieces).takeISO),
		on(`half past `+hour+half+`?`, offsetBy(30)),
		on(`(?:a )?quarter past `+hour+half+`?`, offsetBy(15)),
		on(`(?:a )?quarter to `+hour+half+`?`, offsetBy(-15)),
		on(`(12 )?(?:noon|midday|เที่ยง(?:วัน)?)`+thaiMinutes, at(12)),
		// A day's midnight is the one at its end.
		on(`(12 )?(?:midnight|เที่ยงคืน)`+thaiMinutes, at(24)),

		on(`ตี `+hour+thaiMinutes, countedFrom(0, 5)),
		on(`บ่าย (?:`+hour+`(?: โมง)?|โมง)`+thaiMinutes, countedFrom(12, 5)),
		on(hour+`? ทุ่ม(?:นึง|หนึ่ง)?`+thaiMinutes, countedFrom(18, 6)),
		on(`([1-5]|หนึ่ง|สอง|สาม|สี่|ห้า) โมงเช้า`+thaiMinutes, countedFrom(6, 5)),
		on(hour+` โมง`+thaiMinutes, func(p *pieces, m []string) error {
			n := number(m[1])
			return p.setClock(m[0], clock{hour: n, minute: thaiMinute(m), twelveHour: n <= 12, open: n < 7})
		}),

		on(`a\.?m\.?|morning|เช้า`, during(morning)),
		on(`p\.?m\.?`, during(period{12, 24})),
		on(`afternoon|บ่าย`, during(afternoon)),
		on(`evening|เย็น|ค่ำ`, during(evening)),
		on(`night|(?:กลาง)?คืน`, during(night)),
		on(`this morning|เช้านี้`, todayDuring(morning)),
		on(`this afternoon|บ่ายนี้`, todayDuring(afternoon)),
		on(`this evening|เย็นนี้|ค่ำนี้`, todayDuring(evening)),
		on(`tonight|tonite|คืนนี้`, todayDuring(night)),
	}
}

func thaiMinute(m []string) int {
	if m[2] != "" {
		return 30
	}
	return number(m[3])
}

// takeClock reads an hour, minutes, and "a" or "p". With neither letter, 08:30
// is the morning and 12:30 midday, but 8:30 is open.
func (p *pieces) takeClock(m []string) error {
	c := clock{hour: number(m[1]), minute: number(m[2])}
	c.twelveHour = c.hour >= 1 && c.hour <= 12
	switch {
	case m[3] == "":
		c.open = c.twelveHour && !strings.HasPrefix(m[1], "0") && (c.hour < 12 || m[2] == "")
	case m[3] == "p" && m[2] != "" && c.hour > 12 && c.hour < 24:
		// "20:00pm" says the same thing twice.
	case !c.twelveHour:
		return noSuchTime(m[0])
	case m[3] == "a":
		c.hour, c.twelveHour = c.hour%12, false
	default:
		c.hour, c.twelveHour = c.hour%12+12, false
	}
	return p.setClock(m[0], c)
}

// take24Hour reads forms such as 8h30, which are the morning unless other words say not.
func (p *pieces) take24Hour(m []string) error {
	hour := number(m[1])
	return p.setClock(m[0], clock{hour: hour, minute: number(m[2]), twelveHour: hour <= 12})
}

// takeISO reads 2027-10-29T20:00, which with an offset is a moment in any zone.
func (p *pieces) takeISO(m []string) error {
	if m[6] == "" {
		return cmp.Or(p.setDates(m[0], p.date(m[1], number(m[2]), number(m[3]))...),
			p.take24Hour([]string{m[0], m[4], m[5]}))
	}
	t, err := time.Parse("200601021504Z0700", strings.ToUpper(strings.ReplaceAll(strings.Join(m[1:], ""), ":", "")))
	if err != nil {
		return unreadable(m[0])
	}
	return p.exact.set(m[0], t)
}

func (p *pieces) setClock(text string, c clock) error {
	if c.hour > 24 || c.minute > 59 {
		return noSuchTime(text)
	}
	return p.clock.set(text, c)
}

func noSuchTime(text string) error {
	return puzzles.Mistakef("%s is a time that no clock shows.", puzzles.Quote(text))
}

// timeOfDay is the time since the day's midnight.
func (p *pieces) timeOfDay() (time.Duration, error) {
	c := p.clock.value
	at := func(hour int) time.Duration { return time.Duration(hour*60+c.minute) * time.Minute }
	hasDay := p.moves() || cmp.Or(p.day.text, p.weekday.text, p.period.text) != ""
	switch {
	case !p.clock.given():
		return 0, puzzles.Mistakef("%s needs a time of day.", puzzles.Quote(p.text))
	case c.likeASpan && !hasDay:
		return 0, puzzles.Mistakef("Is %s that long from now, or a time of day?", puzzles.Quote(p.clock.text)).
			Like(fmt.Sprintf("in %s\n%02d:%02d", p.clock.text, c.hour, c.minute))
	case !p.period.given() && c.open:
		shown := time.Time{}.Add(at(c.hour)).Format("3:04")
		return 0, puzzles.Mistakef("Is %s am or pm?", puzzles.Quote(p.clock.text)).
			Like(fmt.Sprintf("%spm\n%[1]sam", shown))
	case !p.period.given():
		return at(c.hour), nil
	}
	step := 24
	if c.twelveHour {
		step = 12
	}
	for hour := c.hour % step; hour < p.period.value.to; hour += step {
		if hour >= p.period.value.from {
			return at(hour), nil
		}
	}
	return 0, disagree(p.period.text, p.clock.text)
}
