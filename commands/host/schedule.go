package host

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func scheduleOptions() []chat.Input {
	return []chat.Input{
		chat.Suggested("when", words.Say("When the lobby opens: fri 20:00, 29 Oct 8pm, in 2 hours")),
		chat.Suggested("zone",
			words.Say("The night's time zone, and the server's if it has none: type a city")),
		chat.YesNoInput.Named("weekly", words.Say("Repeat every week (false)")),
		chat.RoleInput.Named("role", words.Say("A role to ping ten minutes before")),
	}
}

func (h *Host) schedule(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	zone, err := h.readZone(ctx, r)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(r.Options) == 0:
		return h.listSchedules(ctx, r, zone)
	case len(r.Options) == 1 && r.Options.Has("zone"):
		note, err := h.offerZone(ctx, r, zone)
		return chat.Tell(note.In(r.User.Language)), err
	case !r.Options.Has("when"):
		return chat.Reply{}, puzzles.Mistakef("Say when the night is to be.").Like("/night schedule when:fri 20:00")
	}
	s, err := h.readSchedule(ctx, r, zone)
	if err != nil {
		return chat.Reply{}, err
	}
	err = h.changeCalendar(ctx, r, zone, func(c night.Calendar) (night.Calendar, error) { return c.Add(s) })
	if err != nil {
		return chat.Reply{}, err
	}
	return h.confirm(ctx, r, s, zone, words.Say("## 📅 Puzzle night"), outline(s, r), repeats(s))
}

// confirm is the reply about a night that has been stored.
func (h *Host) confirm(ctx context.Context, r *chat.Request, s night.Schedule, zone *time.Location,
	lines ...words.Phrase) (chat.Reply, error) {
	if r.Options.Get("role").Role != nil {
		lines = append(lines, pingPromise(s, r))
	}
	if r.Options.Has("zone") {
		note, err := h.offerZone(ctx, r, zone)
		if err != nil {
			return chat.Reply{}, err
		}
		lines = append(lines, note)
	}
	lines = slices.DeleteFunc(append(lines, footnotes(s, r)), func(line words.Phrase) bool { return line == nil })
	return chat.Announce(words.Join("", words.Join("\n", lines...), scheduleWarnings(s, r)).In(r.PublicLanguage)), nil
}

// readZone returns the zone that a request gives, or else the server's.
func (h *Host) readZone(ctx context.Context, r *chat.Request) (*time.Location, error) {
	if r.Options.Has("zone") {
		return when.FindZone(r.Options.Text("zone"), time.Now())
	}
	return h.cfg.Store.Zone(ctx, int64(r.Guild))
}

// offerZone makes a zone the server's if it has none, and says which it has now.
func (h *Host) offerZone(ctx context.Context, r *chat.Request, zone *time.Location) (words.Phrase, error) {
	set, err := h.cfg.Store.SetZone(ctx, int64(r.Guild), zone)
	if set || err != nil {
		return words.Say("This server had no time zone, so it is now **%s**, where it is %s.",
			chat.Escape(zone.String()), when.Describe(time.Now().In(zone))), err
	}
	zone, err = h.cfg.Store.Zone(ctx, int64(r.Guild))
	return words.Say("This server's time zone stays **%s**. `/settings` changes it.", chat.Escape(zone.String())), err
}

func (h *Host) readSchedule(ctx context.Context, r *chat.Request, zone *time.Location) (night.Schedule, error) {
	s := night.Schedule{ID: int64(r.ID), Guild: int64(r.Guild), Channel: int64(r.Channel), Settings: readSettings(r)}
	reading, err := when.Read(r.Options.Text("when"), time.Now().In(zone))
	if err != nil {
		return s, err
	}
	if s.Weekly, err = readWeekly(r, reading); err != nil {
		return s, err
	}
	if err := mayPost(r); err != nil {
		return s, err
	}
	if role := r.Options.Get("role").Role; role != nil {
		s.Role = int64(role.ID)
	}
	s = s.At(reading.Start)
	s.Reminded = s.NeedsNoReminder(time.Now())
	s.Pack, err = h.readPack(ctx, r, s.Settings)
	return s, err
}

func readWeekly(r *chat.Request, reading when.Reading) (bool, error) {
	weekly := r.Options.Bool("weekly", reading.Weekly)
	if reading.Weekly && !weekly {
		return false, puzzles.Mistakef("%s means every week, but weekly is False. Keep one of them.", puzzles.Quote(r.Options.Text("when"))).Like("/night " + r.Subcommand + " when:fri 20:00")
	}
	return weekly, nil
}

// changeCalendar changes the server's schedules, and words a refusal in a zone's time.
func (h *Host) changeCalendar(ctx context.Context, r *chat.Request, zone *time.Location,
	change func(night.Calendar) (night.Calendar, error)) error {
	err := h.cfg.Store.ChangeCalendar(ctx, int64(r.Guild), change)
	switch clash, clashes := errors.AsType[*night.Clash](err); {
	case clashes:
		return puzzles.Mistakef("This channel already has a night on %s, until about %s in %s. Choose another time or channel, or cancel that night first.",
			when.Describe(clash.Start.In(zone)), clash.End.In(zone).Format("15:04"), zone).Like("/night cancel")
	case errors.Is(err, night.ErrCalendarFull):
		return puzzles.Mistakef("This server has %d nights scheduled, which is the limit. Cancel one first.", night.MostSchedules).Like("/night cancel")
	case errors.Is(err, night.ErrInTheWay):
		return puzzles.Mistakef("That would move the series over one of its earlier or changed nights. " +
			"Choose a day in this night's own week, or cancel the other night first.").Like("/night schedule")
	case errors.Is(err, night.ErrMovedOn):
		return puzzles.Mistakef("That night has just moved on. See what is scheduled now.").Like("/night schedule")
	}
	h.Refresh(ctx)
	return err
}
