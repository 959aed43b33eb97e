package schedule

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/night"
	"puzzlebot/internal/when"
)

// Most is how many schedules a server may have: all of them can start at once.
const Most = night.MostNights

// Why a calendar can't be changed.
var (
	ErrCalendarFull = errors.New("the server has the most schedules that it may")
	ErrMovedOn      = errors.New("that night is not scheduled any more")
	ErrInTheWay     = errors.New("the series would move over another of its nights")
)

// A Calendar is a server's schedules, which the store lists soonest first. Its methods
// return another calendar, and name a night by one of its schedule's Nights.
type Calendar []Schedule

// Add fails with ErrCalendarFull, or a *Clash.
func (c Calendar) Add(s Schedule) (Calendar, error) {
	if len(c) >= Most {
		return nil, ErrCalendarFull
	}
	return append(slices.Clip(c), s), s.CheckFree(c)
}

// Cancel drops a night, alone or with the later weeks of its series.
func (c Calendar) Cancel(n Schedule, later bool, now time.Time) (Calendar, error) {
	s, at, err := c.seriesAt(n)
	if err != nil {
		return nil, err
	}
	if later {
		s.endBefore(at)
	} else {
		s.cancel(at)
	}
	return append(c.without(n), s.schedules(0, now)...), nil
}

// Edit also returns the nights that the change reached, with the given one first.
func (c Calendar) Edit(n Schedule, change Change, now time.Time) (Calendar, []Edited, error) {
	s, at, err := c.seriesAt(n)
	if err != nil {
		return nil, nil, err
	}
	edits, err := s.edit(at, change, now)
	if err != nil {
		return nil, nil, err
	}
	c = c.without(n)
	for _, part := range s.schedules(change.ID, now) {
		c, err = c.Add(part)
		if err != nil {
			return nil, nil, err
		}
	}
	return c, edits, nil
}

func (c Calendar) without(n Schedule) Calendar {
	return slices.DeleteFunc(slices.Clone(c), n.SameSeries)
}

// Series returns the nights of a night's series, soonest first, up to two years after it.
// That is past every week that differs from the others, as a host can reach one year ahead.
func (c Calendar) Series(n Schedule) ([]Schedule, error) {
	var all []Schedule
	for _, s := range c {
		if !s.SameSeries(n) {
			continue
		}
		nights, err := s.Nights(n.Start.AddDate(2, 0, 0))
		if err != nil {
			return nil, err
		}
		all = append(all, nights...)
	}
	slices.SortStableFunc(all, ByStart)
	return all, nil
}

// Next returns the first night of a night's series that starts after a moment, or nil.
func (c Calendar) Next(n Schedule, after time.Time) (*Schedule, error) {
	nights, err := c.Series(n)
	for _, next := range nights {
		if next.Start.After(after) {
			return &next, nil
		}
	}
	return nil, err
}

// Cancelled returns the cancelled weeks of a night's series that are still to come.
func (c Calendar) Cancelled(n Schedule, now time.Time) []CancelledWeek {
	i := slices.IndexFunc(c, func(s Schedule) bool { return s.SameSeries(n) && s.Cancelled != nil })
	if i < 0 {
		return nil
	}
	return coming(c[i].Cancelled, now)
}

// seriesAt returns a night's series, and its place there.
func (c Calendar) seriesAt(n Schedule) (*series, int, error) {
	nights, err := c.Series(n)
	if err != nil {
		return nil, 0, err
	}
	slices.SortStableFunc(nights, func(a, b Schedule) int { return a.Week.Compare(b.Week) })
	at := slices.IndexFunc(nights, func(s Schedule) bool { return s.ID == n.ID && s.Start.Equal(n.Start) })
	if at < 0 {
		return nil, 0, ErrMovedOn
	}
	s := &series{nights: nights}
	for i, one := range nights {
		if one.Weekly {
			nights[i].Series = one.seriesID()
			s.endless = one.Last.IsZero()
		}
		if one.Cancelled != nil {
			s.cancelled = slices.Clone(one.Cancelled)
		}
	}
	return s, at, nil
}

// WithWeeks fills in what format 12 did not store: each night's week, and
// which of the weeks that a series skips are cancelled.
func (c Calendar) WithWeeks() Calendar {
	filled := slices.Clone(c)
	for i, s := range c {
		if s.Week.IsZero() {
			filled[i].Week = when.Monday(s.Wall)
		}
	}
	for i, s := range c {
		if s.Week.IsZero() && s.Weekly {
			// An edited week that was then made weekly became a second series.
			filled[i].Series = 0
			filled[i].Cancelled = filled.matchSkipped(s)
		}
	}
	return filled
}

// matchSkipped gives each edited night of a series the nearest week that the
// series leaves out, and returns the weeks that are left over.
func (c Calendar) matchSkipped(s Schedule) []CancelledWeek {
	var skipped []time.Time
	for _, wall := range s.Skipped {
		if ahead := wall.Sub(s.Wall).Round(week); ahead > 0 {
			skipped = append(skipped, s.Wall.Add(ahead))
		}
	}
	previous := s.Wall.Add(-week)
	for i, n := range c {
		isEdited := n.Series == s.ID && !n.Weekly
		if !isEdited || n.Wall.Before(previous) {
			continue
		}
		nearest := slices.MinFunc(append(skipped, previous), func(a, b time.Time) int {
			return cmp.Compare(a.Sub(n.Wall).Abs(), b.Sub(n.Wall).Abs())
		})
		c[i].Week = when.Monday(nearest)
		skipped = slices.DeleteFunc(skipped, nearest.Equal)
	}
	zone, err := time.LoadLocation(s.Zone)
	if err != nil {
		// It is reported when the schedule falls due.
		return nil
	}
	var cancelled []CancelledWeek
	for _, wall := range skipped {
		cancelled = append(cancelled, CancelledWeek{when.Monday(wall), wall, when.Moment(wall, zone).UTC()})
	}
	return cancelled
}

// A Clash is a night that has the channel when a new one would need it.
type Clash struct{ Start, End time.Time }

func (c *Clash) Error() string { return "the channel has a night at " + c.Start.String() }

// CheckFree returns a *Clash if any of the schedule's nights would overlap
// another's in its channel. One may begin as another ends.
func (s Schedule) CheckFree(others []Schedule) error {
	for _, other := range others {
		if other.Channel != s.Channel {
			continue
		}
		// A year shows all the ways in which two zones' daylight saving can differ.
		until := time.Unix(max(s.Start.Unix(), other.Start.Unix()), 0).AddDate(1, 0, 0)
		ours, err := s.Nights(until)
		theirs, otherErr := other.Nights(until)
		if err := cmp.Or(err, otherErr); err != nil {
			return err
		}
		for _, a := range ours {
			for _, b := range theirs {
				if a.Start.Before(b.End()) && b.Start.Before(a.End()) {
					return &Clash{b.Start, b.End()}
				}
			}
		}
	}
	return nil
}
