package runner

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
)

// keepEvents is the events chore. It looks again each day, since the bot does not
// hear when a channel is hidden or opened, or when it is given a permission.
func (r *Runner) keepEvents(ctx context.Context, guild int64) (again time.Time, err error) {
	schedules, err := r.cfg.Store.Schedules(ctx, guild)
	if err != nil {
		return time.Time{}, err
	}
	err = r.matchEvents(ctx, guild, schedules)
	if len(schedules) > 0 || errors.Is(err, chat.ErrShutOut) {
		again = time.Now().Add(24 * time.Hour)
	}
	return again, err
}

// matchEvents gives each public schedule's next night one Discord event, and removes
// the bot's other events. It starts from Discord's own list, so that neither a lost
// answer nor a crash makes an event twice.
func (r *Runner) matchEvents(ctx context.Context, guild int64, schedules night.Calendar) error {
	server := chat.ID(guild)
	listed, err := lookUp(ctx, r, server, server, r.cfg.Link.Events)
	if err != nil {
		return err
	}
	schedules, err = r.publicSchedules(ctx, server, schedules)
	if err != nil {
		return err
	}
	// An event that has begun ends by itself.
	listed = slices.DeleteFunc(listed, func(e chat.Event) bool { return !e.Start.After(time.Now()) })
	var refusal error
	for _, s := range schedules {
		s, err := r.inServersLanguage(ctx, s)
		if err != nil {
			return err
		}
		var has chat.Event
		want := r.messages.Event(s)
		if i := slices.IndexFunc(listed, func(e chat.Event) bool { return isEventOf(e, s, want, schedules) }); i >= 0 {
			has = listed[i]
			listed = slices.Delete(listed, i, i+1)
		}
		// One night's event may be refused for its title alone.
		if err := r.matchEvent(ctx, s, has, want); errors.Is(err, chat.ErrRefused) {
			refusal = err
		} else if err != nil {
			return err
		}
	}
	for _, e := range listed {
		if err := r.upkeep(ctx, server, func() error { return r.cfg.Link.DeleteEvent(ctx, server, e.ID) }); unlessGone(err) != nil {
			return err
		}
	}
	return refusal
}

// publicSchedules returns those whose channel every member can see, as all can see an
// event. The others forget their events, so that each gets a new one if its channel is opened.
func (r *Runner) publicSchedules(ctx context.Context, server chat.ID, all night.Calendar) (night.Calendar, error) {
	if len(all) == 0 {
		return nil, nil
	}
	open, err := r.openChannels(ctx, server)
	if err != nil {
		return nil, err
	}
	var public night.Calendar
	for _, s := range all {
		isOpen, err := r.isOpen(ctx, server, chat.ID(s.Channel), open)
		switch {
		case err != nil:
		case isOpen:
			public = append(public, s)
		case s.Event != 0:
			err = r.cfg.Store.SetEvent(ctx, s, 0)
		}
		if err != nil {
			return nil, err
		}
	}
	return public, nil
}

// openChannels says of each channel that Discord lists whether every member can see it.
func (r *Runner) openChannels(ctx context.Context, server chat.ID) (map[chat.ID]bool, error) {
	const view = chat.ViewChannel
	roles, err := lookUp(ctx, r, server, server, r.cfg.Link.Roles)
	if err != nil {
		return nil, err
	}
	channels, err := lookUp(ctx, r, server, server, r.cfg.Link.Channels)
	if err != nil {
		return nil, err
	}
	// The role with the server's own id is @everyone.
	everyoneViews := slices.ContainsFunc(roles, func(role chat.Role) bool {
		return role.ID == server && role.Permissions.Has(view)
	})
	open := make(map[chat.ID]bool, len(channels))
	for _, c := range channels {
		open[c.ID] = everyoneViews || c.Overwrites[server].Allow.Has(view)
		for _, overwrite := range c.Overwrites {
			if overwrite.Deny.Has(view) {
				open[c.ID] = false
			}
		}
	}
	return open, nil
}

// isOpen asks about a channel that is not listed, since a public thread is as open as its parent.
func (r *Runner) isOpen(ctx context.Context, server, id chat.ID, open map[chat.ID]bool) (bool, error) {
	if isOpen, listed := open[id]; listed {
		return isOpen, nil
	}
	c, err := lookUp(ctx, r, server, id, r.cfg.Link.Channel)
	if chat.Final(err) {
		return false, nil
	}
	return c.PublicThread && open[c.Parent], err
}

// isEventOf goes by time and place while the event's id has not been stored.
func isEventOf(e chat.Event, s night.Schedule, want chat.Event, all night.Calendar) bool {
	if slices.ContainsFunc(all, func(other night.Schedule) bool { return other.Event == int64(e.ID) }) {
		return s.Event == int64(e.ID)
	}
	return e.Start.Equal(want.Start) && e.Location == want.Location
}

// matchEvent makes or changes one night's event. One that a moderator has
// deleted is not made again.
func (r *Runner) matchEvent(ctx context.Context, s night.Schedule, has, want chat.Event) (err error) {
	server, id := chat.ID(s.Guild), has.ID
	switch {
	case !want.Start.After(time.Now()):
	case id == 0 && s.Event == 0:
		err = r.upkeep(ctx, server, func() (err error) {
			id, err = r.cfg.Link.CreateEvent(ctx, server, want)
			return err
		})
	case id != 0 && !has.Same(want):
		err = unlessGone(r.upkeep(ctx, server, func() error { return r.cfg.Link.EditEvent(ctx, server, id, want) }))
	}
	if err != nil || id == 0 || int64(id) == s.Event {
		return err
	}
	return r.cfg.Store.SetEvent(ctx, s, int64(id))
}
