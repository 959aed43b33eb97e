package schedule

import (
	"cmp"
	"slices"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/when"
)

// A series is changed as a plain list of nights, in the order of their weeks, and then folded
// into schedules again. A night that is Weekly follows a pattern, and any other was changed alone.
type series struct {
	nights    []Schedule
	cancelled []CancelledWeek
	// endless says that the last night's pattern goes on.
	endless bool
}

// A CancelledWeek is remembered so that it can be listed.
type CancelledWeek struct {
	Week  time.Time `json:"week"`
	Wall  time.Time `json:"wall"`
	Start time.Time `json:"start"`
}

func coming(weeks []CancelledWeek, now time.Time) (kept []CancelledWeek) {
	for _, w := range weeks {
		if w.Start.After(now) && w.Start.Before(now.AddDate(2, 0, 0)) {
			kept = append(kept, w)
		}
	}
	return kept
}

// cancel passes a weekly schedule's pack on to its following night.
func (s *series) cancel(at int) {
	n := s.nights[at]
	s.nights = slices.Delete(s.nights, at, at+1)
	s.cancelled = append(s.cancelled, CancelledWeek{n.Week, n.Wall, n.Start})
	heir := slices.IndexFunc(s.nights, func(other Schedule) bool { return other.ID == n.ID })
	if heir >= 0 && n.Pack != nil {
		s.nights[heir].Pack = n.Pack
	}
}

func (s *series) endBefore(at int) {
	end := s.nights[at].Week
	s.nights, s.endless = s.nights[:at], false
	s.cancelled = slices.DeleteFunc(s.cancelled, func(w CancelledWeek) bool { return w.Week.After(end) })
}

// A Change is what a host asks of a night. Whatever it leaves out is kept.
type Change struct {
	// ID is for the schedule that it may split off.
	ID ids.ID
	// Later is for the later weeks too. It makes a night weekly that is in no series.
	Later bool
	// Start is in Zone, or else in the night's own. Later weeks get its weekday and time.
	Start time.Time
	Zone  string
	// Pack serves the one night.
	Pack night.Programme
	// Set changes anything else.
	Set func(*Schedule)
}

// An Edited night is one before a change, and after it.
type Edited struct{ Was, Is Schedule }

// apply takes the start that the night is to have if the change has one.
func (c Change) apply(n Schedule, wall time.Time, zone *time.Location) Schedule {
	c.Set(&n)
	switch {
	case !c.Start.IsZero():
		return n.on(wall, zone)
	case c.Zone != "":
		return n.on(n.Wall, zone)
	}
	return n
}

func (s *series) edit(at int, change Change, now time.Time) ([]Edited, error) {
	was := s.nights[at]
	zone, err := time.LoadLocation(cmp.Or(change.Zone, was.Zone))
	if err != nil {
		return nil, err
	}
	n := change.apply(was, when.Wall(change.Start), zone)
	// The clocks show one hour twice in the autumn.
	n.Start = cmp.Or(change.Start, n.Start).UTC()
	n.Weekly = change.Later
	if change.Pack != nil {
		n.Pack = change.Pack
	}
	if !n.Start.Equal(was.Start) || n.Role != was.Role {
		n.Reminded = n.NeedsNoReminder(now)
	}
	s.nights[at] = n
	if !change.Later {
		return []Edited{{was, n}}, nil
	}
	s.endless = s.endless || was.Series == 0
	if err := s.moveToItsWeek(at, was, zone); err != nil {
		return nil, err
	}
	return s.editLater(at, was, change, zone), nil
}

// moveToItsWeek is for a night that leads the later ones, and may now be in another week.
// Those keep their weeks, so the ones in between lose their nights or gain them.
func (s *series) moveToItsWeek(at int, was Schedule, zone *time.Location) error {
	n := &s.nights[at]
	n.Week = when.Monday(n.Wall)
	if at > 0 && !s.nights[at-1].Week.Before(n.Week) {
		return ErrInTheWay
	}
	var gained []Schedule
	for w := n.Week.Add(week); !w.After(was.Week); w = w.Add(week) {
		if !slices.ContainsFunc(s.cancelled, func(c CancelledWeek) bool { return c.Week.Equal(w) }) {
			gained = append(gained, n.inWeek(w, zone))
		}
	}
	lost := []Schedule{was}
	for _, later := range s.nights[at+1:] {
		if later.Week.After(n.Week) {
			break
		}
		if !later.Weekly || later.Pack != nil {
			return ErrInTheWay
		}
		lost = append(lost, later)
	}
	s.cancelled = slices.DeleteFunc(s.cancelled, func(c CancelledWeek) bool { return c.Week.Equal(n.Week) })
	for _, gone := range lost {
		// With no earlier night there is no gap: the series only begins later.
		if at > 0 && gone.Week.Before(n.Week) {
			s.cancelled = append(s.cancelled, CancelledWeek{gone.Week, gone.Wall, gone.Start})
		}
	}
	s.nights = slices.Replace(s.nights, at+1, at+len(lost), gained...)
	return nil
}

// editLater takes a change on from a night to the weeks after it. If that night
// had been changed alone it rejoins them, by becoming their pattern.
func (s *series) editLater(at int, was Schedule, change Change, zone *time.Location) []Edited {
	first, later := s.nights[at], s.nights[at+1:]
	var rejoined ids.ID
	for _, n := range later {
		joins := !was.Weekly && n.Weekly && n.ID != was.ID
		if joins {
			rejoined = n.ID
			break
		}
	}
	edits := []Edited{{was, first}}
	for i, before := range later {
		n, pattern := before, first.inWeek(before.Week, zone)
		if n.ID == rejoined {
			n = n.on(pattern.Wall, zone)
			n.Role, n.Settings = first.Role, first.Settings
		}
		later[i] = change.apply(n, pattern.Wall, zone)
		edits = append(edits, Edited{before, later[i]})
	}
	for i, c := range s.cancelled {
		switch {
		case !c.Week.After(first.Week):
		case !change.Start.IsZero() || !was.Weekly:
			n := first.inWeek(c.Week, zone)
			s.cancelled[i] = CancelledWeek{n.Week, n.Wall, n.Start}
		case change.Zone != "":
			s.cancelled[i].Start = when.Moment(c.Wall, zone).UTC()
		}
	}
	return edits
}

// schedules folds the nights of one pattern into one schedule, from the last week back.
// A night that no longer differs from the weeks before it, or those after it, rejoins them.
func (s *series) schedules(spareID ids.ID, now time.Time) []Schedule {
	var pattern Schedule
	for i, n := range s.nights {
		if n.Weekly || pattern.leads(n) {
			s.nights[i].Weekly = true
			pattern = s.nights[i]
		}
	}
	var all []Schedule
	weekly := -1
	for _, n := range slices.Backward(s.nights) {
		n.Skipped, n.Last, n.Cancelled = nil, time.Time{}, coming(s.cancelled, now)
		switch {
		case weekly >= 0 && n.leads(all[weekly]):
			next := all[weekly]
			for wall := n.Wall.Add(week); wall.Before(next.Wall); wall = wall.Add(week) {
				n.Skipped = append(n.Skipped, wall)
			}
			n.Weekly, n.Skipped, n.Last = true, append(n.Skipped, next.Skipped...), next.Last
			all[weekly] = n
			continue
		case n.Weekly:
			if weekly >= 0 || !s.endless {
				n.Last = n.Start
			}
			weekly = len(all)
		}
		all = append(all, n)
	}
	// A change cuts at most one schedule in two.
	for i, part := range all {
		if slices.ContainsFunc(all[i+1:], func(earlier Schedule) bool { return earlier.ID == part.ID }) {
			all[i].ID = spareID
		}
	}
	return all
}

// leads reports whether a night can be the first of a later weekly schedule.
func (s Schedule) leads(later Schedule) bool {
	sameTime := s.Zone == later.Zone && s.Wall.Sub(s.Week) == later.Wall.Sub(later.Week)
	sameOptions := s.Role == later.Role && s.Settings == later.Settings
	// Only a schedule's first night has a pack, and one that was given to a single week stays with it.
	packsFit := later.Pack == nil && (s.Weekly || s.Pack == nil)
	return sameTime && sameOptions && packsFit
}
