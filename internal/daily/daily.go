// Package daily holds the rules of the daily puzzle's days and streaks, with no clock or I/O.
package daily

import (
	"cmp"
	"slices"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// Grace lets a try that is begun just before midnight count for its day.
const Grace = time.Hour

// MostIgnored reminders in a row end them, and a server has room for MostReminded members.
const MostIgnored, MostReminded = 5, 800

// A Puzzle is a server's of one day.
type Puzzle struct {
	Guild               ids.ID
	Day                 puzzles.Day
	Puzzle, Description string
	Level               puzzles.Level
}

// LevelOn rises through the week.
func LevelOn(day puzzles.Day) puzzles.Level {
	switch day.Weekday() {
	case time.Monday, time.Tuesday:
		return puzzles.Easy
	case time.Saturday, time.Sunday:
		return puzzles.Hard
	default:
		return puzzles.Medium
	}
}

// Morning is 09:00 on a day.
func Morning(day puzzles.Day, zone *time.Location) time.Time {
	return time.Date(1970, time.January, int(day)+1, 9, 0, 0, 0, zone)
}

// LastMorning is the latest day on which it has been 09:00, in the moment's own zone.
func LastMorning(now time.Time) puzzles.Day {
	day := puzzles.DayOf(now)
	if now.Before(Morning(day, now.Location())) {
		day--
	}
	return day
}

// End is when a day's puzzle gives way to the next: midnight in a server's former
// zone or in its present one, whichever is later, so that a change of zone takes time from nobody.
func End(day puzzles.Day, former string, present *time.Location) time.Time {
	end := day.End(present)
	if former == "" || former == present.String() {
		return end
	}
	zone, err := time.LoadLocation(former)
	if err == nil && day.End(zone).After(end) {
		return day.End(zone)
	}
	return end
}

// Today is the day whose puzzle is open, given the latest that was drawn and its End. That
// is the date of now, except just after a change of zone: no day comes early or comes back.
func Today(now time.Time, latest puzzles.Day, end time.Time) puzzles.Day {
	if now.Before(end) {
		return latest
	}
	return puzzles.DayOf(now)
}

// A Streak is a player's run of days with the puzzle won.
type Streak struct {
	User ids.ID
	Name string
	// Current lasts until a whole day has been missed, or given up.
	Current, Best int
	// LastDay is the last that was won or given up, and Zone the former one of its End.
	LastDay puzzles.Day
	Zone    string
	// Earlier is the run before this one, if only the day before LastDay parts them.
	Earlier int
}

// On returns the streak as it stands on a day: at zero, if the time for the next win ran out before that began.
func (s Streak) On(day puzzles.Day, zone *time.Location) Streak {
	missed := day - s.LastDay - 1
	// Dates differ by at most two between zones, so most streaks need no zone loaded.
	inTime := missed <= 0 || missed <= 2 && End(s.LastDay+1, s.Zone, zone).After((day-1).End(zone))
	if !inTime {
		s.Current = 0
	}
	return s
}

// Won adds a day whose puzzle was drawn in a zone. Now is in the server's present one.
func (s Streak) Won(day puzzles.Day, drawnIn string, now time.Time) Streak {
	if day > s.LastDay {
		// After a change of zone the open puzzle can be ahead of the calendar.
		length := s.On(min(day, puzzles.DayOf(now)), now.Location()).Current
		s.Earlier = 0
		if length == 0 && day == s.LastDay+2 {
			s.Earlier = s.Current
		}
		s.Current, s.LastDay, s.Zone = length+1, day, drawnIn
	} else if s.Current > 0 {
		// Yesterday's puzzle was finished after today's, and joins the runs on its two sides.
		s.Current, s.Earlier = s.Earlier+1+s.Current, 0
	}
	s.Best = max(s.Best, s.Current)
	return s
}

// Lost ends the streak at once, since the day of a failed try can no longer be won.
func (s Streak) Lost(day puzzles.Day) Streak {
	if day > s.LastDay {
		s.Current, s.LastDay = 0, day
	}
	return s
}

// Rank sorts streaks as they stand on a day, the longest first.
func Rank(streaks []Streak, day puzzles.Day, zone *time.Location) []Streak {
	for i, s := range streaks {
		streaks[i] = s.On(day, zone)
	}
	slices.SortStableFunc(streaks, func(a, b Streak) int { return cmp.Or(b.Current-a.Current, b.Best-a.Best) })
	return streaks
}
