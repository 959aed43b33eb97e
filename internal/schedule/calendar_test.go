package schedule_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/schedule"
)

// A date is one week of a series, in a list that knows nothing of schedules.
type date struct {
	// week counts from Monday 1 March 2027, and hour from that week's start.
	week, hour, minutes int
	zone                *time.Location
	cancelled           bool
}

func (d date) start() time.Time {
	return time.Date(2027, time.March, 1+7*d.week, d.hour, 0, 0, 0, d.zone)
}

// A diary gives the same edits to a calendar and to a list of dates.
type diary struct {
	t        *testing.T
	rng      *rand.Rand
	zones    []*time.Location
	now      time.Time
	calendar schedule.Calendar
	dates    []date
	log      []string
}

// The edits are to the first weeks, which have both changes of the clocks, and the checks go further.
const editedWeeks, checkedWeeks = 40, 50

func TestACalendarAgreesWithAPlainListOfDates(t *testing.T) {
	zones := []*time.Location{must(time.LoadLocation("Europe/Berlin")), must(time.LoadLocation("America/New_York"))}
	for seed := range uint64(40) {
		d := diary{t: t, rng: rand.New(rand.NewPCG(seed, 1)), zones: zones, log: []string{fmt.Sprint("seed ", seed)}}
		for week := range checkedWeeks {
			d.dates = append(d.dates, date{week: week, hour: 4*24 + 20, minutes: 30, zone: zones[0]})
		}
		d.now = d.dates[0].start().AddDate(0, 0, -7)
		d.calendar = schedule.Calendar{
			schedule.Schedule{ID: 1, Weekly: true, Settings: night.Settings{Minutes: 30}}.At(d.dates[0].start()),
		}
		for step := range ids.ID(25) {
			d.step(step + 2)
			d.check()
		}
	}
}

func (d *diary) step(id ids.ID) {
	// Half of the steps are to the next few nights, so that they meet.
	at := d.rng.IntN([]int{4, editedWeeks}[d.rng.IntN(2)])
	if at >= len(d.dates) || d.dates[at].cancelled || d.dates[at].week >= editedWeeks {
		return
	}
	switch kind := d.rng.IntN(40); {
	case kind < 6:
		d.wait()
	case kind < 14:
		d.cancel(at, kind == 6 && at > 3)
	default:
		d.edit(at, id)
	}
}

func (d *diary) nights() []schedule.Schedule {
	var all []schedule.Schedule
	for _, s := range d.calendar {
		all = append(all, must(s.Nights(d.now.AddDate(1, 1, 0)))...)
	}
	slices.SortFunc(all, schedule.ByStart)
	return all
}

func (d *diary) nightAt(at int) schedule.Schedule {
	nights := d.nights()
	return nights[slices.IndexFunc(nights, func(n schedule.Schedule) bool { return n.Start.Equal(d.dates[at].start()) })]
}

// wait plays the next night, as the runner does.
func (d *diary) wait() {
	s := d.calendar[0]
	d.now, d.calendar = s.Start, d.calendar[1:]
	d.log = append(d.log, fmt.Sprint("played ", s.Start))
	if next := must(s.Following(d.now)); next != nil {
		d.calendar = append(d.calendar, *next)
	}
	d.dates = slices.DeleteFunc(d.dates, func(one date) bool { return !one.start().After(d.now) })
}

func (d *diary) cancel(at int, later bool) {
	d.log = append(d.log, fmt.Sprintf("cancel %v, later %v", d.dates[at], later))
	d.calendar = must(d.calendar.Cancel(d.nightAt(at), later, d.now))
	d.dates[at].cancelled = true
	if later {
		d.dates = d.dates[:at]
	}
}

func (d *diary) edit(at int, id ids.ID) {
	n, to := d.nightAt(at), d.dates[at]
	change := schedule.Change{ID: id, Later: d.rng.IntN(3) == 0, Set: func(*schedule.Schedule) {}}
	moves, lengthens := d.rng.IntN(2) == 0, d.rng.IntN(2) == 0
	if d.rng.IntN(5) == 0 {
		to.zone = d.zones[d.rng.IntN(2)]
		change.Zone = to.zone.String()
	}
	if moves {
		to.hour = []int{0, 4, 6}[d.rng.IntN(3)]*24 + 20 + d.rng.IntN(2)
		change.Start = to.start()
	}
	if lengthens {
		to.minutes = 30 + 15*d.rng.IntN(2)
		change.Set = func(s *schedule.Schedule) { s.Settings.Minutes = to.minutes }
	}
	// Which weeks a changed one rejoins can't be told from a list of dates, unless it is all of them.
	if change.Later && !n.Weekly {
		moves, lengthens, change.Start, change.Zone = true, true, to.start(), to.zone.String()
		change.Set = func(s *schedule.Schedule) { s.Settings.Minutes = to.minutes }
	}
	d.log = append(d.log, fmt.Sprintf("edit %v to %v, later %v", d.dates[at], to, change.Later))
	calendar, _, err := d.calendar.Edit(n, change, d.now)
	if errors.Is(err, schedule.ErrCalendarFull) {
		return
	}
	d.calendar, d.dates[at] = must(calendar, err), to
	for i := at + 1; change.Later && i < len(d.dates); i++ {
		one := &d.dates[i]
		if moves {
			one.hour = to.hour
		}
		if moves || change.Zone != "" {
			one.zone = to.zone
		}
		if lengthens {
			one.minutes = to.minutes
		}
	}
	if change.Later && moves && lengthens {
		d.wantOneScheduleFrom(to.start())
	}
}

func (d *diary) wantOneScheduleFrom(start time.Time) {
	ids := map[ids.ID]bool{}
	for _, n := range d.nights() {
		if !n.Start.Before(start) {
			ids[n.ID] = true
		}
	}
	if len(ids) != 1 {
		d.t.Fatalf("%d schedules after\n%s", len(ids), strings.Join(d.log, "\n"))
	}
}

// check stores the calendar as the store does, and compares what comes back.
func (d *diary) check() {
	rows := map[ids.ID][]byte{}
	for _, s := range d.calendar {
		rows[s.ID] = must(json.Marshal(s))
	}
	d.calendar = nil
	for _, row := range rows {
		d.calendar = append(d.calendar, fromJSON(string(row))...)
	}
	slices.SortFunc(d.calendar, schedule.ByStart)
	d.calendar = d.calendar.WithWeeks()

	var got, want []string
	end := date{week: checkedWeeks, zone: d.zones[1]}.start()
	for _, n := range d.nights() {
		if n.Start.Before(end) {
			got = append(got, fmt.Sprint(n.Start, n.Zone, n.Settings.Minutes))
		}
	}
	if len(d.calendar) == 0 {
		d.dates = slices.DeleteFunc(d.dates, func(one date) bool { return one.cancelled })
	} else {
		for _, week := range d.calendar.Cancelled(d.calendar[0], d.now) {
			got = append(got, fmt.Sprint(week.Start, "cancelled"))
		}
	}
	for _, one := range d.dates {
		line := fmt.Sprint(one.start().UTC(), one.zone.String(), one.minutes)
		if one.cancelled {
			line = fmt.Sprint(one.start().UTC(), "cancelled")
		}
		want = append(want, line)
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		d.t.Fatalf("%s\ngot\n%s\nwant\n%s", strings.Join(d.log, "\n"), strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func fromJSON(rows ...string) schedule.Calendar {
	var c schedule.Calendar
	if err := json.Unmarshal([]byte("["+strings.Join(rows, ",")+"]"), &c); err != nil {
		panic(err)
	}
	return c
}

// january writes a calendar's nights and cancelled weeks of January 2027, by day and hour.
func january(c schedule.Calendar) string {
	var days []string
	for i, s := range c {
		for _, n := range must(s.Nights(day(31, 23))) {
			days = append(days, n.Start.Format("02@15")+strings.Repeat(" pack", len(n.Pack)))
		}
		for _, week := range c.Cancelled(s, day(1, 0)) {
			if !slices.ContainsFunc(c[:i], s.SameSeries) {
				days = append(days, week.Start.Format("02 off"))
			}
		}
	}
	slices.Sort(days)
	return strings.Join(days, ", ")
}

func day(day, hour int) time.Time { return time.Date(2027, time.January, day, hour, 0, 0, 0, time.UTC) }

// nightOn finds the night that starts at a moment.
func nightOn(c schedule.Calendar, start time.Time) schedule.Schedule {
	nights := must(c.Series(c[0]))
	return nights[slices.IndexFunc(nights, func(n schedule.Schedule) bool { return n.Start.Equal(start) })]
}

func TestWeeksKeepTheirPlacesWhenASeriesMoves(t *testing.T) {
	type edit struct {
		from, to    time.Time
		later, pack bool
	}
	for name, test := range map[string]struct {
		edits []edit
		want  string
	}{
		"to Mondays":            {[]edit{{day(8, 20), day(4, 20), true, false}}, "01@20, 04@20, 11@20, 18 off, 25@20"},
		"to begin a week later": {[]edit{{day(1, 20), day(8, 21), true, false}}, "08@21, 15@21, 22 off, 29@21"},
		"to go on a week later": {[]edit{{day(8, 20), day(15, 20), true, false}}, "01@20, 08 off, 15@20, 22 off, 29@20"},
		"into the cancelled week": {
			[]edit{{day(29, 20), day(22, 21), true, false}}, "01@20, 08@20, 15@20, 22@21, 29@21"},
		"there and back": {
			[]edit{{day(1, 20), day(29, 20), true, false}, {day(29, 20), day(8, 20), true, false}},
			"08@20, 15@20, 22 off, 29@20"},
		"with a later week's pack": {
			[]edit{{day(15, 20), time.Time{}, false, true}, {day(8, 20), day(9, 21), true, false}},
			"01@20, 09@21, 16@21 pack, 23 off, 30@21"},
		"from a week that was moved alone": {
			[]edit{{day(8, 20), day(9, 21), false, false}, {day(9, 21), time.Time{}, true, false}},
			"01@20, 09@21, 16@21, 23 off, 30@21"},
		"after a week that was put off": {
			[]edit{{day(8, 20), day(19, 20), false, false}, {day(15, 20), day(15, 21), true, false}},
			"01@20, 15@21, 19@20, 22 off, 29@21"},
		"a last week that is changed back": {
			[]edit{{day(15, 20), day(15, 21), true, false}, {day(8, 20), day(9, 20), false, false},
				{day(9, 20), day(8, 20), false, false}, {day(8, 20), time.Time{}, true, false}},
			"01@20, 08@20, 15@21, 22 off, 29@21"},
		"over an earlier week": {[]edit{{day(15, 20), day(10, 20), true, false}}, schedule.ErrInTheWay.Error()},
		"over a changed week": {
			[]edit{{day(15, 20), time.Time{}, false, true}, {day(8, 20), day(29, 20), true, false}},
			schedule.ErrInTheWay.Error()},
	} {
		now := day(1, 0)
		c := schedule.Calendar{schedule.Schedule{ID: 1, Weekly: true}.At(day(1, 20))}
		c, err := c.Cancel(nightOn(c, day(22, 20)), false, now)
		for i, e := range test.edits {
			change := schedule.Change{ID: ids.ID(i + 2), Start: e.to, Later: e.later, Set: func(*schedule.Schedule) {}}
			if e.pack {
				change.Pack = night.Programme{{}}
			}
			c, _, err = must(c, err).Edit(nightOn(c, e.from), change, now)
		}
		got := january(c)
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestASeriesOfFormat12KnowsItsWeeks(t *testing.T) {
	row := func(id, day, hour int, more string) string {
		start := fmt.Sprintf(`"2027-01-%02dT%d:00:00Z"`, day, hour)
		return fmt.Sprintf(`{"id":%d,"wall":%s,"zone":"UTC","start":%[2]s,%s}`, id, start, more)
	}
	for name, test := range map[string]struct {
		rows []string
		// The series is cancelled from this night on.
		from         time.Time
		opened, left string
	}{
		"the next night was put off into the following week": {
			[]string{row(2, 13, 20, `"series":1`), row(1, 15, 20, `"weekly":true`)},
			day(15, 20), "13@20, 15@20, 22@20, 29@20", "13@20"},
		"one week was cancelled and one edited, and then the series moved": {
			[]string{
				row(1, 9, 21, `"weekly":true,"skipped":["2027-01-15T20:00:00Z","2027-01-22T20:00:00Z"]`),
				row(2, 25, 20, `"series":1`),
			},
			day(30, 21), "09@21, 16 off, 25@20, 30@21", "09@21, 16 off, 25@20"},
		"an edited week was made a second series": {
			[]string{row(2, 15, 21, `"weekly":true,"series":1`), row(1, 22, 20, `"weekly":true`)},
			day(15, 21), "15@21, 22@20, 22@21, 29@20, 29@21", "22@20, 29@20"},
	} {
		c := fromJSON(test.rows...).WithWeeks()
		left := must(c.Cancel(nightOn(c, test.from), true, day(1, 0)))
		if january(c) != test.opened || january(left) != test.left {
			t.Errorf("%s: it opens as %s, and leaves %s", name, january(c), january(left))
		}
	}
}
