package when

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"puzzlebot/puzzles"
)

var rules = sync.OnceValue(func() []rule {
	return slices.Concat(refusals(), dayRules(), clockRules(), aheadRules(), []rule{
		on(`<t:(\d{1,11})(?::[a-z])?>`, func(p *pieces, m []string) error {
			seconds, _ := strconv.ParseInt(m[1], 10, 64)
			return p.exact.set(m[0], time.Unix(seconds, 0))
		}),
		on(`\d\d?(?:\.\d\d)?`, func(p *pieces, m []string) error {
			// "8pm 15" may be meant as a quarter past.
			if p.clock.given() && len(m[0]) <= 2 {
				return unreadable(m[0])
			}
			p.numbers = append(p.numbers, m[0])
			return nil
		}),
		// These words only join the others.
		on(`at|on|in|of|the|this|coming|and|from|starting|sharp|time|[-,.!@·()]|เวลา|ตอน|เริ่ม|นี้|ตรง`,
			func(*pieces, []string) error { return nil }),
	})
})

// refusals name the cause for what is understood, but can't be scheduled.
func refusals() []rule {
	const (
		nth     = `(?:first|second|third|fourth|fifth|[1-5](?:st|nd|rd|th))`
		repeats = `every(?: other| day)?|each|alternat(?:e|ing)|once|twice|daily|nightly|weekdays|weekends|` +
			`bi-? weekly|fortnightly|(?:bi-? )?monthly|(?:of the|of a|per) month|quarterly|yearly|annually|` +
			`ทุก(?:วัน|เดือน)?|เว้น|แรก|สุดท้าย|ของเดือน|(?:วัน|เดือน)ละ`
	)
	weekday := `(?:` + weekdayNames().pattern() + `|day)s?`
	counted := nth + `(?: (?:and|&) (?:` + nth + `|last))? ` + weekday
	ofAMonth := `(?:the )?(?:` + counted + `|last ` + weekday + ` (?:of|in))`
	return []rule{
		on(repeats+`|`+ofAMonth, func(p *pieces, _ []string) error {
			return puzzles.Mistakef("%s does not repeat on one day of each week, "+
				"which is the only way that a night can. Schedule any other night by its date.", puzzles.Quote(p.text)).
				Like("every friday 8pm\n29 Oct 8pm")
		}),
		on(`last`, func(p *pieces, _ []string) error {
			p.last = true
			return nil
		}),
		on(`to|until|till?|between|for `+numberNames().pattern()+
			`|for \d+|ถึง|\d\d?(?:[:.]\d\d)? (?:[ap]m)? - \d\d?(?:[:.]\d\d [ap]m|:\d\d| [ap]m)`,
			func(p *pieces, _ []string) error {
				return puzzles.Mistakef(
					"%s has an end or a length. Give only the start, and the length in the minutes option.",
					puzzles.Quote(p.text)).Like("when:fri 8pm minutes:60")
			}),
		on(`yesterday|last (?:week|month|year)|ago|in -\d+|เมื่อวาน|ที่แล้ว`, func(p *pieces, _ []string) error {
			return p.past()
		}),
		on(`(?:right )?now|ตอนนี้|เดี๋ยวนี้`, func(*pieces, []string) error {
			return puzzles.Mistakef("A night that starts now needs no schedule.").Like("/night start")
		}),
		on(`(?:in|อีก) \d+(?:\.\d+)?`, func(_ *pieces, m []string) error {
			return puzzles.Mistakef("%s needs minutes, hours, days or weeks after it.", puzzles.Quote(m[0]))
		}),
		on(monthNames().pattern(), func(_ *pieces, m []string) error {
			return puzzles.Mistakef("%s needs the day of the month beside it.", puzzles.Quote(m[0]))
		}),
		on(`\d{3,4}`, func(_ *pieces, m []string) error {
			return puzzles.Mistakef(
				"%s could be a year or a time. Put a colon in a time, and a year beside its month.",
				puzzles.Quote(m[0]))
		}),
	}
}
