package schedule_test

import (
	"errors"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"puzzlebot/internal/night"
	"puzzlebot/internal/schedule"
)

func TestASeriesKeepsItsWallClockTime(t *testing.T) {
	newYork := must(time.LoadLocation("America/New_York"))
	for first, want := range map[string]string{
		"2027-03-12 20:00": "19 20:00 EDT, 26 20:00 EDT",
		"2027-10-29 20:00": "05 20:00 EDT, 12 20:00 EST",
		"2027-03-07 02:30": "14 03:30 EDT, 21 02:30 EDT",
	} {
		s := schedule.Schedule{Weekly: true}.At(must(time.ParseInLocation("2006-01-02 15:04", first, newYork)))
		var got []string
		for range 2 {
			s = *must(s.Following(s.Start))
			got = append(got, s.Start.In(newYork).Format("02 15:04 MST"))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("after %s come %q", first, got)
		}
	}
}

func TestNightsClashWhereTheyOverlapInOneChannel(t *testing.T) {
	plan := func(start, zone string, weekly bool) schedule.Schedule {
		return schedule.Schedule{Weekly: weekly, Settings: night.Settings{Minutes: 30}}.
			At(must(time.ParseInLocation("2006-01-02 15:04", start, must(time.LoadLocation(zone)))))
	}
	series := plan("2027-01-15 20:00", "Europe/London", true)
	elsewhere := series
	elsewhere.Channel++
	for name, c := range map[string]struct {
		other schedule.Schedule
		clash bool
	}{
		"the same":                  {series, true},
		"another channel":           {elsewhere, false},
		"a later week":              {plan("2027-12-31 20:29", "UTC", false), true},
		"a week before the first":   {plan("2027-01-08 20:00", "UTC", false), false},
		"running into it":           {plan("2027-01-22 19:31", "UTC", false), true},
		"just before":               {plan("2027-01-15 19:30", "UTC", false), false},
		"just after":                {plan("2027-01-15 20:30", "Europe/London", true), false},
		"only in daylight saving":   {plan("2027-01-15 19:00", "UTC", true), true},
		"missed by daylight saving": {plan("2027-07-02 20:00", "UTC", false), false},
	} {
		for _, err := range []error{series.CheckFree([]schedule.Schedule{c.other}), c.other.CheckFree([]schedule.Schedule{series})} {
			if _, clash := errors.AsType[*schedule.Clash](err); clash != c.clash || !clash && err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
