// Package schedule holds the rules of planned nights and weekly series, with no clock or I/O.
package schedule

import (
	"cmp"
	"slices"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/when"
)

// The times around a scheduled start.
const (
	// Notice is how long before it the reminder is posted.
	Notice = 10 * time.Minute
	// Latest is how long after it the night may still begin.
	Latest = 15 * time.Minute
)

const week = 7 * 24 * time.Hour

// A Schedule is a night to come, or one each week. It is stored as JSON. A series is one
// weekly schedule at first, and gains another for each week or stretch of weeks that differs.
type Schedule struct {
	ID      ids.ID `json:"id"`
	Guild   ids.ID `json:"guild"`
	Channel ids.ID `json:"channel"`
	// Wall is the start as a clock in Zone shows it, written as if it were UTC.
	// A series keeps it across daylight saving.
	Wall   time.Time `json:"wall"`
	Zone   string    `json:"zone"`
	Start  time.Time `json:"start"`
	Weekly bool      `json:"weekly,omitempty"`
	// Week is the Monday of the week that the night stands for in its series,
	// also when the night is moved out of it. Format 12 has none.
	Week time.Time `json:"week,omitzero"`
	// Last is the Start of a weekly schedule's last night, if it has one.
	Last time.Time `json:"last,omitzero"`
	// Skipped has the Wall of each week that the schedule leaves out, since that
	// night was cancelled or edited.
	Skipped []time.Time `json:"skipped,omitempty"`
	// Cancelled are those of the whole series.
	Cancelled []CancelledWeek `json:"cancelled,omitempty"`
	// Series is the id of the schedule that the series began as.
	Series ids.ID `json:"series,omitempty"`
	// Event is the next night's entry among the server's Discord events.
	Event ids.ID `json:"event,omitempty"`
	// Role is pinged by the reminder.
	Role     ids.ID         `json:"role,omitempty"`
	Reminded bool           `json:"reminded,omitempty"`
	Settings night.Settings `json:"settings"`
	// Pack serves the next night that is played.
	Pack night.Programme `json:"pack,omitempty"`
}

// At returns a new schedule with its start set, in that moment's own zone.
func (s Schedule) At(start time.Time) Schedule {
	s.Wall, s.Zone, s.Start = when.Wall(start), start.Location().String(), start.UTC()
	s.Week = when.Monday(s.Wall)
	return s
}

func (s Schedule) on(wall time.Time, zone *time.Location) Schedule {
	if !wall.Equal(s.Wall) || zone.String() != s.Zone {
		s.Wall, s.Zone, s.Start, s.Reminded = wall, zone.String(), when.Moment(wall, zone).UTC(), false
	}
	return s
}

// inWeek returns a weekly night as it would be in another week.
func (s Schedule) inWeek(monday time.Time, zone *time.Location) Schedule {
	s = s.on(s.Wall.Add(monday.Sub(s.Week)), zone)
	s.Week, s.Event, s.Pack = monday, 0, nil
	return s
}

// NeedsNoReminder is true just after the confirmation, when one that pings nobody adds nothing.
func (s Schedule) NeedsNoReminder(now time.Time) bool {
	return s.Role == 0 && s.Start.Sub(now) <= Notice
}

// Due is the schedule's next moment: the reminder, or else the start.
func (s Schedule) Due() time.Time {
	if s.Reminded {
		return s.Start
	}
	return s.Start.Add(-Notice)
}

// Following returns the schedule's next night that can still begin, or nil if it has none.
func (s Schedule) Following(now time.Time) (*Schedule, error) {
	zone, err := time.LoadLocation(s.Zone)
	if err != nil || !s.Weekly {
		return nil, err
	}
	for s = s.nextWeek(zone); !s.isOver(); s = s.nextWeek(zone) {
		if now.Sub(s.Start) <= Latest {
			return &s, nil
		}
	}
	return nil, nil
}

// Nights returns the next night, and the schedule's later ones up to a moment. Each
// is the schedule as it will stand in that week.
func (s Schedule) Nights(until time.Time) ([]Schedule, error) {
	zone, err := time.LoadLocation(s.Zone)
	nights := []Schedule{s}
	if err != nil || !s.Weekly {
		return nights, err
	}
	s.Pack = nil
	for s = s.nextWeek(zone); !s.isOver() && !s.Start.After(until); s = s.nextWeek(zone) {
		nights = append(nights, s)
	}
	return nights, nil
}

// isOver allows for a change in the zone's rules since Last was stored.
func (s Schedule) isOver() bool { return !s.Last.IsZero() && s.Start.Sub(s.Last) > week/2 }

func (s Schedule) nextWeek(zone *time.Location) Schedule {
	wall := s.Wall.Add(week)
	// Format 12 left Skipped as it was when a series moved to another day or hour.
	for slices.ContainsFunc(s.Skipped, func(skipped time.Time) bool { return skipped.Sub(wall).Abs() < week/2 }) {
		wall = wall.Add(week)
	}
	var later []time.Time
	for _, skipped := range s.Skipped {
		if skipped.After(wall) {
			later = append(later, skipped)
		}
	}
	if !s.Week.IsZero() {
		s.Week = when.Monday(wall)
	}
	s.Skipped, s.Event = later, 0
	return s.on(wall, zone)
}

// End is when the next night should be over.
func (s Schedule) End() time.Time {
	if s.Pack != nil {
		return s.Start.Add(s.Pack.RunningTime())
	}
	return s.Start.Add(time.Duration(s.Settings.Minutes) * time.Minute)
}

func (s Schedule) seriesID() ids.ID { return cmp.Or(s.Series, s.ID) }

// SameSeries reports whether two nights are of one series, or are the same night.
func (s Schedule) SameSeries(other Schedule) bool { return s.seriesID() == other.seriesID() }

// ByStart sorts the soonest first.
func ByStart(a, b Schedule) int { return a.Start.Compare(b.Start) }
