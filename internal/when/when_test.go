package when_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"pgregory.net/rapid"

	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
)

// monday is noon on 4 January 2027 in New York.
func monday(t testing.TB) time.Time {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	return time.Date(2027, time.January, 4, 12, 0, 0, 0, zone)
}

func isMistake(err error) bool { return errors.As(err, new(*puzzles.Mistake)) }

// readable lists texts under what they mean on that Monday.
func readable() map[string][]string {
	return map[string][]string{
		"2027-01-08 20:00": {
			"fri 20:00", "Friday at 8pm", "FRI 8 P.M.", "fri, 20.00", "fri. 20h", "fri 20", "8pm fri", "20:00 on Friday", "fri8pm",
			"next fri 8pm", " fri\u00a0２０：００ ", "8 jan 8pm", "January 8th, 2027 8pm", "2027-01-08T20:00:00", "2027-01-09T01:00:00Z",
			"Fri 8 Jan 20:00", "Friday, January 8, 2027 8:00\u202fPM", "8pm 8 jan", "friday night at 8", "this Friday @ 8 in the evening",
			"fri eight pm", "fri 8 o'clock pm", "in 4 days at 8pm", "the 8th of January at 8pm", "fri 8 20:00", "fri 1/8 8pm", "8-Jan-2027 20:00",
			"fri - 8pm", "fri 20:00pm", "fri 8pm America/New_York", "fri ٢٠:٠٠", "Friday 8 January at 20:00 · America/New_York",
			"วันศุกร์ 20:00", "ศุกร์นี้สองทุ่ม", "ศ. ๒๐.๐๐ น.", "8 ม.ค. 2570 20:00", "8 ม.ค. 70 2 ทุ่ม", "วันศุกร์ที่ 8 มกราคม พ.ศ. 2570 เวลา 20.00 น.", "8/1/2570 20:00",
		},
		"2027-01-08 20:00 weekly": {"every friday 8pm", "every friday 8:00 PM", "fridays 8pm", "fri 8pm weekly", "every week on fri at 20:00", "ทุกวันศุกร์ 2 ทุ่ม"},
		"2027-10-29 20:00": {
			"2027-10-29 8pm", "2027/10/29 20:00", "8pm 2027-10-29", "29.10.2027 20:00", "10/29 8pm", "29/10/27 8pm", "29.10. 20:00", "29.10 20.00", "2570-10-29 20:00",
		},
		"2027-10-29 16:00": {"<t:1824840000:F>", "<t:1824840000>", "2027-10-29T22:00+02:00"},
		"2027-01-04 20:30": {"20:30", "today 8:30pm", "tonight 8:30", "mon 20h30", "half past eight tonight", "830pm", "8h30 pm", "20:30 hrs", "คืนนี้ 2 ทุ่มครึ่ง"},
		"2027-01-04 14:00": {"in 2 hours", "in two hrs", "in 2h", "120 minutes from now", "อีก ๒ ชั่วโมง", "บ่ายสองโมง"},
		"2027-01-04 13:30": {"in an hour and a half", "in 1.5 hours", "in 1h30", "in 1 hour and 30 minutes", "in 90m", "บ่ายโมงครึ่ง"},
		"2027-01-04 12:30": {"in half an hour", "12:30", "อีกครึ่งชั่วโมง", "เที่ยงครึ่ง"},
		"2027-01-04 19:45": {"quarter to 8 pm", "a quarter to eight this evening"},
		"2027-01-05 00:00": {"12am", "tomorrow 0:00", "tues 12:00 am", "midnight", "monday midnight", "tonight at 12", "today 24:00", "เที่ยงคืน"},
		"2027-01-05 01:00": {"tonight at 1", "monday night 1am", "ตีหนึ่ง"},
		"2027-01-05 08:30": {"08:30", "tomorrow morning 8:30", "08h30", "tue 8h30", "tomorrow 8h30", "พรุ่งนี้ 8 โมงครึ่ง"},
		"2027-01-06 17:00": {"day after tomorrow 5pm", "the day after tomorrow at 17:00", "มะรืนนี้ 5 โมงเย็น"},
		"2027-01-08 15:00": {"friday afternoon 3pm", "friday afternoon at 3"},
		"2027-01-11 12:00": {"mon noon", "monday 12pm", "next monday 12 noon", "in a week"},
		"2027-01-15 20:00": {"friday next week 8pm", "ศุกร์หน้า 2 ทุ่ม"},
		"2027-01-22 20:00": {"Friday the 22nd 8pm", "22nd 20:00", "jan 22 20"},
		"2027-05-05 20:00": {"5/5 8pm"},
		"2027-09-03 20:00": {"Sept 3 8pm", "3 Sep. 8pm"},
		"2028-01-02 09:00": {"2 jan 9am"},
	}
}

func TestRead(t *testing.T) {
	for want, texts := range readable() {
		for _, text := range texts {
			reading, err := when.Read(text, monday(t))
			got := reading.Start.Format("2006-01-02 15:04")
			if reading.Weekly {
				got += " weekly"
			}
			if err != nil || got != want {
				t.Errorf("%q gave %s, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestARefusalGivesItsTrueCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"needs a time of day":  {"", "friday", "2027-10-29", "Friday the 22nd", "jan 22", "tonight", "friday evening", "พรุ่งนี้"},
		"am or pm":             {"fri 8", "fri 8:30", "10:00", "half past 8", "fri 12", "fri 8.30", "5 โมง"},
		"from now, or a time":  {"2h", "1h30", "8h30", "12h"},
		"zone option":          {"fri 8pm EST", "8pm UTC+7", "20:00 +07:00", "8pm Berlin time", "8pm (los angeles)", "2 ทุ่ม เวลาไทย"},
		"no clock":             {"fri 25:00", "fri 13pm", "fri 20:00am", "8:60pm", "9 ทุ่ม"},
		"different days":       {"10/11 8pm", "05.10.2027 20:00", "10.11 8pm"},
		"no date":              {"2027-02-30 8pm", "31 april 8pm", "13/13 8pm", "the 32nd 8pm"},
		"read “someday”":       {"someday 8pm"},
		"read “15”":            {"fri 8pm 15"},
		"is Friday 8 January":  {"sun 8 jan 8pm", "sat 8 jan 8pm"},
		"is Tuesday 5 January": {"tomorrow friday 8pm"},
		"in the past":          {"today 9am", "4 jan 9am", "yesterday 8pm", "2 hours ago", "in -2 hours", "last fri 8pm", "<t:0>"},
		"a year away":          {"2031-01-01 8pm", "in 9999 weeks", "in 9999 weeks 9999 weeks at 8pm"},
		"daylight saving":      {"2027-03-14 02:30"},
		"only the start":       {"fri 8-10pm", "fri 20:00–22:00", "8pm to 10pm", "8pm-10pm", "fri 8pm for 2 hours"},
		"does not repeat":      {"every other friday 8pm", "daily 8pm", "weekdays 8pm", "every day at 8pm", "every 2 weeks 8pm", "ทุกวัน 2 ทุ่ม"},
		"a day of the week":    {"weekly 8pm", "next week 8pm", "ทุกอาทิตย์ 2 ทุ่ม"},
		"don't go together":    {"fri and sat 8pm", "8pm 9pm", "tonight 9am", "friday morning 8pm", "tomorrow in 2 hours", "8pm in 2 hours"},
		"hours, days or weeks": {"in 20", "in 2 months"},
		"day of the month":     {"march 3pm"},
		"needs no schedule":    {"now"},
		"a year or a time":     {"fri 2000"},
	} {
		for _, text := range texts {
			if got, err := when.Read(text, monday(t)); !isMistake(err) || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q gave %v, %v; want %q", text, got, err, cause)
			}
		}
	}
}

func TestAnyRepeatButWeeklyIsRefusedAsSuch(t *testing.T) {
	for _, text := range []string{
		"last friday of every month", "last friday of every month 8pm", "8pm on the last friday of the month",
		"last fri 8pm monthly", "last friday in march 8pm", "last day of the month 8pm", "the first Monday 8pm",
		"1st monday 8pm", "first and third fridays 8pm", "every second friday 8pm", "every other week",
		"alternate fridays 8pm", "fri 8pm bi-weekly", "monthly", "the 15th of each month 8pm", "twice a week",
		"once a month", "daily", "ศุกร์สุดท้ายของเดือน 2 ทุ่ม", "จันทร์แรกของเดือน 2 ทุ่ม", "ศุกร์เว้นศุกร์ 2 ทุ่ม",
	} {
		if got, err := when.Read(text, monday(t)); !isMistake(err) || !strings.Contains(err.Error(), "does not repeat") {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func TestAMoveIsReadFromItsNight(t *testing.T) {
	for day, cases := range map[string]map[string]string{
		"2027-03-26": {
			"9pm": "Mar 26 21:00", "9h30": "Mar 26 09:30", "9pm weekly": "Mar 26 21:00", "sat 8pm": "Mar 27 20:00",
			"mon 8pm": "Mar 22 20:00", "every sunday 8pm": "Mar 28 20:00", "เสาร์ 2 ทุ่ม": "Mar 27 20:00",
			"2 apr 8pm": "Apr 2 20:00", "tomorrow 8pm": "Jan 5 20:00", "in 2 hours": "Jan 4 14:00",
			"next sat 8pm": "from today, or", "sat next week 8pm": "from today, or", "the 27th 8pm": "from today, or",
		},
		"2027-01-08": {
			"next sat 8pm": "Jan 9 20:00", "sat next week 8pm": "Jan 16 20:00", "the 27th 8pm": "Jan 27 20:00",
			"mon 9am": "is Monday 4 January at 09:00, which is in the past",
		},
		"2027-01-04": {"9am": "in the past"},
	} {
		night, _ := time.Parse(time.DateOnly, day)
		for text, want := range cases {
			reading, err := when.ReadMove(text, monday(t), night.Add(20*time.Hour))
			got := reading.Start.Format("Jan 2 15:04")
			if isMistake(err) {
				got = err.Error()
			}
			if !strings.Contains(got, want) {
				t.Errorf("for %s, %q gave %s; want %s", day, text, got, want)
			}
		}
	}
}

func TestNonsenseIsRefusedWhereverItStands(t *testing.T) {
	now := monday(t)
	var texts []string
	for _, some := range readable() {
		texts = append(texts, some...)
	}
	slices.Sort(texts)
	rapid.Check(t, func(t *rapid.T) {
		nonsense := rapid.StringMatching(`[a-z]{0,3}(qx|ฆฏ|#)[a-z]{0,3}`).Draw(t, "nonsense")
		fields := strings.Fields(rapid.SampledFrom(texts).Draw(t, "text"))
		for i, word := range fields {
			for _, changed := range []string{nonsense, word + nonsense, nonsense + word, word + " " + nonsense} {
				text := strings.Join(slices.Replace(slices.Clone(fields), i, i+1, changed), " ")
				if got, err := when.Read(text, now); !isMistake(err) {
					t.Fatalf("%q gave %v, %v", text, got, err)
				}
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{"fri 20:00", "2027-10-29 8pm", "in 2 hours", "ทุกวันศุกร์ 2 ทุ่มครึ่ง", "29.10.27 half past 8 tonight UTC+7"} {
		f.Add(text)
	}
	now := monday(f)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := when.Read(text, now)
		if isMistake(err) {
			return
		}
		if again, err := when.Read(got.Start.Format(time.RFC3339), now); err != nil || !again.Start.Equal(got.Start) {
			t.Errorf("%v, read again as %v, %v", got, again, err)
		}
	})
}
