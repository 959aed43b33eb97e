package runner

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
)

// matchEvents gives each schedule's next night one Discord event, and removes the
// bot's other events. It starts from Discord's own list, so that neither a lost
// answer nor a crash makes an event twice.
func (r *Runner) matchEvents(ctx context.Context, guild int64) error {
	var listed []chat.Event
	err := r.request(ctx, guild, func() (err error) {
		listed, err = r.cfg.Link.Events(ctx, chat.ID(guild))
		return err
	})
	if err != nil {
		return err
	}
	schedules, err := r.cfg.Store.Schedules(ctx, guild)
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
		if err := r.request(ctx, guild, func() error { return r.cfg.Link.DeleteEvent(ctx, chat.ID(guild), e.ID) }); unlessGone(err) != nil {
			return err
		}
	}
	return refusal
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
		err = r.request(ctx, s.Guild, func() (err error) {
			id, err = r.cfg.Link.CreateEvent(ctx, server, want)
			return err
		})
	case id != 0 && !has.Same(want):
		err = unlessGone(r.request(ctx, s.Guild, func() error { return r.cfg.Link.EditEvent(ctx, server, id, want) }))
	}
	if err != nil || id == 0 || int64(id) == s.Event {
		return err
	}
	return r.cfg.Store.SetEvent(ctx, s, int64(id))
}
