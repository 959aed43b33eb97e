package when

import (
	"cmp"
	"slices"
	"time"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// buddhistEra is how far Thai years are ahead.
const buddhistEra = 543

// A day is the dates that some words may mean, nearest first.
type day struct {
	dates []time.Time
	// byCountry is set for digits such as 10/11, whose dates are the readings
	// of different countries. Only a weekday can choose between those.
	byCountry bool
}

func dayRules() []rule {
	const (
		ordinal = `(?:st|nd|rd|th)`
		year    = `(?:[-,/]? (?:[พค]\.?ศ\.? )?(\d{4}|[6-9]\d))?`
	)
	weekday, month := `(`+weekdayNames().pattern()+`)`, `(`+monthNames().pattern()+`)\.?`
	daysAhead := func(n int) func(*pieces, []string) error {
		return func(p *pieces, m []string) error { return p.setDates(m[0], p.today.AddDate(0, 0, n)) }
	}
	everyWeekday := func(p *pieces, m []string) error {
		p.weekly = true
		return p.takeWeekday(m)
	}
	return []rule{
		on(`today|วันนี้`, daysAhead(0)),
		on(`tomorrow|tmrw?|(?:วัน)?พรุ่งนี้`, daysAhead(1)),
		on(`day after tomorrow|(?:วัน)?มะรืน`, daysAhead(2)),

		// Without วัน before it, อาทิตย์ in these is a week, not Sunday.
		on(`(?:every|each) week|weekly|ทุก(?:สัปดาห์|อาทิตย์)`, func(p *pieces, _ []string) error {
			p.weekly = true
			return nil
		}),
		on(`next week|(?:สัปดาห์|อาทิตย์)?หน้า`, func(p *pieces, m []string) error {
			return cmp.Or(p.checkNext(m[0]), p.nextWeek.set(m[0], true))
		}),
		on(weekday+`(?: ที่)?`, (*pieces).takeWeekday),
		on(`next `+weekday, func(p *pieces, m []string) error {
			return cmp.Or(p.checkNext(m[0]), p.setWeekday(m, p.today.AddDate(0, 0, 1), 2))
		}),
		on(`(?:every|each|ทุก ๆ?) `+weekday+`s?`, everyWeekday),
		on(`([a-z]+day)s`, everyWeekday),

		on(`(\d{4})[-/.](\d\d?)[-/.](\d\d?)`, func(p *pieces, m []string) error {
			return p.setDates(m[0], p.date(m[1], number(m[2]), number(m[3]))...)
		}),
		on(`(?:the |วันที่ )?(\d\d?)`+ordinal+`?[-./]? (?:of )?`+month+year, func(p *pieces, m []string) error {
			return p.setDates(m[0], p.date(m[3], monthNames()[m[2]], number(m[1]))...)
		}),
		on(month+` (?:the )?(\d\d?)`+ordinal+`?`+year, func(p *pieces, m []string) error {
			return p.setDates(m[0], p.date(m[3], monthNames()[m[1]], number(m[2]))...)
		}),
		on(`(?:วันที่ )?(\d\d?)[-/](\d\d?)(?:[-/](\d{4}|\d\d))?`, (*pieces).takeDigitDate),
		on(`(\d\d?)\.(\d\d?)\.(\d{4}|\d\d)?`, (*pieces).takeDigitDate),
		on(`(?:the )?(\d\d?)`+ordinal, (*pieces).takeDayOfMonth),
		on(`(?:the|วันที่) (\d\d?)`, (*pieces).takeDayOfMonth),
	}
}

// checkNext refuses "next" for a night of another week, where it could count from that night.
func (p *pieces) checkNext(text string) error {
	if !p.moves() || Monday(p.night).Equal(Monday(p.today)) {
		return nil
	}
	return p.countsFromWhen(text)
}

func (p *pieces) countsFromWhen(text string) error {
	return puzzles.Mistakef("Does %s count from today, or from that night? Give the day and the month.",
		puzzles.Quote(text)).Like(p.night.AddDate(0, 0, 7).Format("2 Jan") + " 8pm")
}

func (p *pieces) takeWeekday(m []string) error {
	if p.moves() {
		return p.setWeekday(m, Monday(p.night), 1)
	}
	return p.setWeekday(m, p.today, 2)
}

// setWeekday allows the weekday's dates within one or two weeks from a day.
func (p *pieces) setWeekday(m []string, from time.Time, weeks int) error {
	weekday, ok := weekdayNames()[m[1]]
	if !ok {
		return unreadable(m[0])
	}
	first := from.AddDate(0, 0, (weekday-int(from.Weekday())+7)%7)
	return p.weekday.set(m[0], []time.Time{first, first.AddDate(0, 0, 7)}[:weeks])
}

func (p *pieces) setDates(text string, dates ...time.Time) error {
	if len(dates) == 0 {
		return puzzles.Mistakef("%s is no date in the calendar.", puzzles.Quote(text))
	}
	return p.day.set(text, day{dates: dates})
}

// takeDigitDate reads a day and a month in either order. Only the day comes
// first beside a Buddhist year.
func (p *pieces) takeDigitDate(m []string) error {
	a, b := number(m[1]), number(m[2])
	dates := p.date(m[3], b, a)
	if _, buddhist := readYear(m[3]); a != b && !buddhist {
		dates = append(dates, p.date(m[3], a, b)...)
	}
	err := p.setDates(m[0], dates...)
	p.day.value.byCountry = true
	return err
}

func (p *pieces) takeDayOfMonth(m []string) error {
	for date := p.today; date.Before(p.today.AddDate(0, 3, 0)); date = date.AddDate(0, 0, 1) {
		switch {
		case date.Day() != number(m[1]):
		case p.moves() && date.Month() != p.night.Month():
			return p.countsFromWhen(m[0])
		default:
			return p.setDates(m[0], date)
		}
	}
	return p.setDates(m[0])
}

// date returns a date, or none if the calendar lacks it. With no year it is the next such.
func (p *pieces) date(yearText string, month, dayOfMonth int) []time.Time {
	in := func(year int) time.Time { return time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC) }
	date := in(p.today.Year())
	if year, _ := readYear(yearText); yearText != "" {
		date = in(year)
	} else if date.Before(p.today) {
		date = in(p.today.Year() + 1)
	}
	if int(date.Month()) != month || date.Day() != dayOfMonth {
		return nil
	}
	return []time.Time{date}
}

// readYear takes 2027, 27, and the Buddhist 2570 and 70 for the same year.
func readYear(text string) (year int, buddhist bool) {
	year = number(text)
	switch {
	case year < 60:
		return 2000 + year, false
	case year < 100:
		return 2500 + year - buddhistEra, true
	case year >= 2500:
		return year - buddhistEra, true
	}
	return year, false
}

// dates are the days that all the pieces allow, nearest first.
func (p *pieces) dates() ([]time.Time, error) {
	switch {
	case p.day.given() && p.nextWeek.given():
		return nil, disagree(p.day.text, p.nextWeek.text)
	case p.day.given():
		return p.checkedDates()
	case p.weekday.given() && p.nextWeek.given():
		return []time.Time{Monday(p.today).AddDate(0, 0, 7+sinceMonday(p.weekday.value[0]))}, nil
	case p.weekday.given():
		return p.weekday.value, nil
	case p.moves() && !p.nextWeek.given():
		return []time.Time{p.night}, nil
	case p.weekly || p.nextWeek.given():
		return nil, puzzles.Mistakef("%s needs a day of the week.", puzzles.Quote(p.text))
	}
	return []time.Time{p.today, p.today.AddDate(0, 0, 1)}, nil
}

func (p *pieces) checkedDates() ([]time.Time, error) {
	all := p.day.value.dates
	dates := slices.DeleteFunc(slices.Clone(all), func(date time.Time) bool {
		return p.weekday.given() && date.Weekday() != p.weekday.value[0].Weekday()
	})
	switch {
	case len(dates) == 0:
		return nil, puzzles.Mistakef("%s is %s, so it does not go with %s.", puzzles.Quote(p.day.text),
			words.Date(all[len(all)-1]), puzzles.Quote(p.weekday.text))
	case len(dates) > 1 && p.day.value.byCountry:
		return nil, puzzles.Mistakef("%s means different days in different countries. Write the month's name.",
			puzzles.Quote(p.day.text)).
			Like(dates[0].Format("2 Jan") + " 8pm\n" + dates[1].Format("2 Jan") + " 8pm")
	}
	return dates, nil
}
