package planning

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/store"
	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// ScheduleInputs are the options that Schedule has beside the SettingInputs.
func ScheduleInputs() []chat.Input {
	return []chat.Input{
		chat.Suggested("when", words.Say("When the lobby opens: fri 20:00, 29 Oct 8pm, in 2 hours")),
		chat.Suggested("zone",
			words.Say("The night's time zone, and the server's if it has none: type a city")),
		chat.YesNoInput.Named("weekly", words.Say("Repeat every week (false)")),
		chat.RoleInput.Named("role", words.Say("A role to ping ten minutes before")),
	}
}

// Schedule plans a night, or with no options lists the planned ones.
func (p Planner) Schedule(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	zone, err := p.readZone(ctx, r)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(r.Options) == 0:
		return p.list(ctx, r)
	case len(r.Options) == 1 && r.Options.Has("zone"):
		note, err := p.offerZone(ctx, r, zone)
		return chat.Tell(note.In(r.User.Language)), err
	case !r.Options.Has("when"):
		return chat.Reply{}, puzzles.Mistakef("Say when the night is to be.").Like("/night schedule when:fri 20:00")
	}
	s, err := p.readSchedule(ctx, r, zone)
	if err != nil {
		return chat.Reply{}, err
	}
	pack, err := p.ReadPack(ctx, r, s.Settings)
	if err != nil {
		return chat.Reply{}, err
	}
	s.Pack = pack.Rounds
	err = p.changeCalendar(ctx, r, zone, func(c schedule.Calendar) (schedule.Calendar, error) { return c.Add(s) })
	if err != nil {
		return chat.Reply{}, err
	}
	return p.confirm(ctx, r, s, zone, words.Say("📅 Puzzle night"), words.Join("", outline(s, r), pack.LeftOutNote()),
		repeats(s))
}

// confirm is the reply about a night that has been stored.
func (p Planner) confirm(ctx context.Context, r *chat.Request, s schedule.Schedule, zone *time.Location,
	heading words.Phrase, lines ...words.Phrase) (chat.Reply, error) {
	source, err := p.source(ctx, s)
	if err != nil {
		return chat.Reply{}, err
	}
	lines = append(lines, source)
	if r.Options.Get("role").Role != nil {
		lines = append(lines, pingPromise(s, r))
	}
	if r.Options.Has("zone") {
		note, err := p.offerZone(ctx, r, zone)
		if err != nil {
			return chat.Reply{}, err
		}
		lines = append(lines, note)
	}
	lines = slices.DeleteFunc(lines, func(line words.Phrase) bool { return line == nil })
	lang := r.PublicLanguage
	m := chat.Card(chat.NightColour,
		chat.Heading(heading.In(lang)),
		chat.Text(words.Join("\n", lines...).In(lang)+scheduleWarnings(s, r).In(lang)),
		chat.Divider{},
		chat.Text(footnotes(s, r).In(lang)),
	)
	return chat.Reply{Message: m}, nil
}

// source names a night's quiz as it is called now, and is nil for a night with none.
func (p Planner) source(ctx context.Context, s schedule.Schedule) (words.Phrase, error) {
	if s.Settings.Quiz == 0 || s.Pack != nil {
		return nil, nil
	}
	z, err := p.Store.Quiz(ctx, s.Guild, s.Settings.Quiz)
	if errors.Is(err, store.ErrNotFound) {
		return words.Say("⚠️ The quiz **%s** is deleted. `/night edit quiz:` gives the night another.",
			markdown.Escape(s.Settings.QuizName)), nil
	}
	return words.Say("The questions come from **%s**.", markdown.Escape(z.Name)), err
}

// readZone returns the zone that a request gives, or else the server's.
func (p Planner) readZone(ctx context.Context, r *chat.Request) (*time.Location, error) {
	if r.Options.Has("zone") {
		return when.FindZone(r.Options.Text("zone"), time.Now())
	}
	return p.Store.Zone(ctx, r.Guild)
}

// offerZone makes a zone the server's if it has none, and says which it has now.
func (p Planner) offerZone(ctx context.Context, r *chat.Request, zone *time.Location) (words.Phrase, error) {
	set, err := p.Store.SetZone(ctx, r.Guild, zone)
	if set || err != nil {
		return words.Say("This server had no time zone, so it is now **%s**, where it is %s.",
			markdown.Escape(zone.String()), when.Describe(time.Now().In(zone))), err
	}
	zone, err = p.Store.Zone(ctx, r.Guild)
	return words.Say("This server's time zone stays **%s**. `/settings` changes it.",
		markdown.Escape(zone.String())), err
}

func (p Planner) readSchedule(ctx context.Context, r *chat.Request, zone *time.Location) (schedule.Schedule, error) {
	settings, err := p.ReadSettings(ctx, r)
	s := schedule.Schedule{ID: r.ID, Guild: r.Guild, Channel: r.Channel, Settings: settings}
	if err != nil {
		return s, err
	}
	reading, err := when.Read(r.Options.Text("when"), time.Now().In(zone))
	if err != nil {
		return s, err
	}
	s.Weekly, err = readWeekly(r, reading)
	if err != nil {
		return s, err
	}
	if err := r.MayPost(); err != nil {
		return s, err
	}
	if role := r.Options.Get("role").Role; role != nil {
		s.Role = role.ID
	}
	s = s.At(reading.Start)
	s.Reminded = s.NeedsNoReminder(time.Now())
	return s, nil
}

func readWeekly(r *chat.Request, reading when.Reading) (bool, error) {
	weekly := r.Options.Bool("weekly", reading.Weekly)
	if reading.Weekly && !weekly {
		return false, puzzles.Mistakef("%s means every week, but weekly is False. Keep one of them.",
			puzzles.Quote(r.Options.Text("when"))).Like("/night " + r.Subcommand + " when:fri 20:00")
	}
	return weekly, nil
}

// changeCalendar changes the server's schedules, and words a refusal in a zone's time.
func (p Planner) changeCalendar(ctx context.Context, r *chat.Request, zone *time.Location,
	change func(schedule.Calendar) (schedule.Calendar, error)) error {
	err := p.Store.ChangeCalendar(ctx, r.Guild, change)
	switch clash, clashes := errors.AsType[*schedule.Clash](err); {
	case clashes:
		return puzzles.Mistakef("This channel already has a night on %s, until about %s in %s. "+
			"Choose another time or channel, or cancel that night first.",
			when.Describe(clash.Start.In(zone)), clash.End.In(zone).Format("15:04"), zone).Like("/night cancel")
	case errors.Is(err, schedule.ErrCalendarFull):
		return puzzles.Mistakef("This server has %d nights scheduled, which is the limit. Cancel one first.",
			schedule.Most).Like("/night cancel")
	case errors.Is(err, schedule.ErrInTheWay):
		return puzzles.Mistakef("That would move the series over one of its earlier or changed nights. " +
			"Choose a day in this night's own week, or cancel the other night first.").Like("/night schedule")
	case errors.Is(err, schedule.ErrMovedOn):
		return movedOn()
	}
	return err
}

func movedOn() error {
	return puzzles.Mistakef("That night has just moved on. See what is scheduled now.").Like("/night schedule")
}

func outline(s schedule.Schedule, r *chat.Request) words.Phrase {
	lines := []words.Phrase{
		words.Say("**%s** your time (%s).", markdown.LocalTime(s.Start), markdown.Countdown(s.Start)),
	}
	switch {
	case s.Pack != nil:
		lines = append(lines, Summary(s.Pack))
	case s.Channel == r.Channel:
		lines = append(lines, words.Say("About %d minutes, in this channel.", s.Settings.Minutes))
	default:
		lines = append(lines, words.Say("About %d minutes, in %s.", s.Settings.Minutes, markdown.Channel(s.Channel)))
	}
	return words.Join("\n", lines...)
}

// repeats is nil for a single night.
func repeats(s schedule.Schedule) words.Phrase {
	switch {
	case s.Weekly && s.Pack != nil:
		return words.Say("And every week after that. The pack serves once, and later nights get fresh questions.")
	case s.Weekly:
		return words.Say("And every week after that.")
	}
	return nil
}

func footnotes(s schedule.Schedule, r *chat.Request) words.Phrase {
	reading := words.Say("-# That is %s in %s.", when.Describe(s.Wall), markdown.Escape(s.Zone))
	if s.Zone == "UTC" && !r.Options.Has("zone") {
		reading = words.Join(" ", reading, words.Say("Not what you meant? `/night edit` takes a `zone`."))
	}
	event := words.Say("-# It is among the server's events if I have Create Events, " +
		"and every member can see the channel.")
	return words.Join("\n", reading, event)
}

// scheduleWarnings say what may not go as the host expects, each after a line break.
func scheduleWarnings(s schedule.Schedule, r *chat.Request) words.Phrase {
	switch {
	case s.Channel != r.Channel:
		// The request tells nothing of that channel.
		return words.Plain("")
	case r.InPrivateThread:
		return words.Join("\n⚠️ ", Warnings(r), words.Say("This is a private thread, "+
			"where I can post only once I am in it. Mention me here before the night, or it won't start."))
	}
	return Warnings(r)
}

func pingPromise(s schedule.Schedule, r *chat.Request) words.Phrase {
	role := markdown.Role(s.Role)
	switch {
	case s.Role == s.Guild:
		return words.Say("⚠️ I never ping everyone, so the reminder will be a quiet one. " +
			"Choose a role that players can take.")
	case !r.Options.Get("role").Role.Mentionable && !r.BotPermissions.Has(chat.MentionEveryone):
		return words.Say("⚠️ %s can't be mentioned, so the reminder will ping nobody. "+
			"Turn on “Allow anyone to @mention this role” in its settings.", role)
	case time.Until(s.Start) > schedule.Notice:
		return words.Say("I'll ping %s ten minutes before.", role)
	case s.Weekly:
		return words.Say("I'll ping %s now, and ten minutes before each later night.", role)
	}
	return words.Say("I'll ping %s now.", role)
}
