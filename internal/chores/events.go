package chores

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/schedule"
)

// keepEvents is the events chore. It looks again each day, since the bot does not
// hear when a channel is hidden or opened, or when it is given a permission.
func (c *Chores) keepEvents(ctx context.Context, guild ids.ID) (again time.Time, err error) {
	schedules, err := c.Store.Schedules(ctx, guild)
	if err != nil {
		return time.Time{}, err
	}
	err = c.matchEvents(ctx, guild, schedules)
	if len(schedules) > 0 || errors.Is(err, chat.ErrShutOut) {
		again = time.Now().Add(24 * time.Hour)
	}
	return again, err
}

// matchEvents gives each public schedule's next night one Discord event, and removes
// the bot's other events. It starts from Discord's own list, so that neither a lost
// answer nor a crash makes an event twice.
func (c *Chores) matchEvents(ctx context.Context, server ids.ID, schedules schedule.Calendar) error {
	listed, err := c.server(ctx, server).Events(ctx, server)
	if err != nil {
		return err
	}
	schedules, err = c.publicSchedules(ctx, server, schedules)
	if err != nil {
		return err
	}
	// An event that has begun ends by itself.
	listed = slices.DeleteFunc(listed, func(e chat.Event) bool { return !e.Start.After(time.Now()) })
	var refusal error
	for _, s := range schedules {
		s, err := c.inServersLanguage(ctx, s)
		if err != nil {
			return err
		}
		var has chat.Event
		want := c.words.Event(s)
		if i := slices.IndexFunc(listed, func(e chat.Event) bool { return isEventOf(e, s, want, schedules) }); i >= 0 {
			has = listed[i]
			listed = slices.Delete(listed, i, i+1)
		}
		// One night's event may be refused for its title alone.
		if err := c.matchEvent(ctx, s, has, want); errors.Is(err, chat.ErrRefused) {
			refusal = err
		} else if err != nil {
			return err
		}
	}
	for _, e := range listed {
		if err := c.server(ctx, server).DeleteEvent(ctx, server, e.ID); fault.Unless(err, chat.ErrGone) != nil {
			return err
		}
	}
	return refusal
}

// publicSchedules returns those whose channel every member can see, as all can see an
// event. The others forget their events, so that each gets a new one if its channel is opened.
func (c *Chores) publicSchedules(ctx context.Context, server ids.ID, all schedule.Calendar) (schedule.Calendar, error) {
	if len(all) == 0 {
		return nil, nil
	}
	open, err := c.openChannels(ctx, server)
	if err != nil {
		return nil, err
	}
	var public schedule.Calendar
	for _, s := range all {
		isOpen, err := c.isOpen(ctx, server, s.Channel, open)
		switch {
		case err != nil:
		case isOpen:
			public = append(public, s)
		case s.Event != 0:
			err = c.Store.SetEvent(ctx, s, 0)
		}
		if err != nil {
			return nil, err
		}
	}
	return public, nil
}

// openChannels says of each channel that Discord lists whether every member can see it.
func (c *Chores) openChannels(ctx context.Context, server ids.ID) (map[ids.ID]bool, error) {
	roles, err := c.server(ctx, server).Roles(ctx, server)
	if err != nil {
		return nil, err
	}
	channels, err := c.server(ctx, server).Channels(ctx, server)
	if err != nil {
		return nil, err
	}
	// The role with the server's own id is @everyone.
	everyoneViews := slices.ContainsFunc(roles, func(role chat.Role) bool {
		return role.ID == server && role.Permissions.Has(chat.ViewChannel)
	})
	open := make(map[ids.ID]bool, len(channels))
	for _, channel := range channels {
		open[channel.ID] = everyoneViews || channel.Overwrites[server].Allow.Has(chat.ViewChannel)
		for _, overwrite := range channel.Overwrites {
			if overwrite.Deny.Has(chat.ViewChannel) {
				open[channel.ID] = false
			}
		}
	}
	return open, nil
}

// isOpen asks about a channel that is not listed, since a public thread is as open as its parent.
func (c *Chores) isOpen(ctx context.Context, server, id ids.ID, open map[ids.ID]bool) (bool, error) {
	if isOpen, listed := open[id]; listed {
		return isOpen, nil
	}
	channel, err := c.server(ctx, server).Channel(ctx, id)
	if chat.Final(err) {
		return false, nil
	}
	return channel.PublicThread && open[channel.Parent], err
}

// isEventOf goes by time and place while the event's id has not been stored.
func isEventOf(e chat.Event, s schedule.Schedule, want chat.Event, all schedule.Calendar) bool {
	if slices.ContainsFunc(all, func(other schedule.Schedule) bool { return other.Event == e.ID }) {
		return s.Event == e.ID
	}
	return e.Start.Equal(want.Start) && e.Location == want.Location
}

// matchEvent makes or changes one night's event. One that a moderator has
// deleted is not made again.
func (c *Chores) matchEvent(ctx context.Context, s schedule.Schedule, has, want chat.Event) (err error) {
	server, id := s.Guild, has.ID
	switch {
	case !want.Start.After(time.Now()):
	case id == 0 && s.Event == 0:
		id, err = c.server(ctx, server).CreateEvent(ctx, server, want)
	case id != 0 && !has.Same(want):
		err = fault.Unless(c.server(ctx, server).EditEvent(ctx, server, id, want), chat.ErrGone)
	}
	if err != nil || id == 0 || id == s.Event {
		return err
	}
	return c.Store.SetEvent(ctx, s, id)
}
