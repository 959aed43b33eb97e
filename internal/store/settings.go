package store

import (
	"cmp"
	"context"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/rank"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Settings are what a server has chosen, and how far the bot has got with it.
type Settings struct {
	// Zone is UTC until one is set.
	Zone    *time.Location
	HasZone bool
	// Language is empty where each public reply is in that of whoever asked.
	Language words.Language

	// DailyChannel gets the morning post, in Language or else in DailyLanguage,
	// which is that of whoever chose the channel.
	DailyChannel  ids.ID
	DailyLanguage words.Language
	// DailyChannelLost says that the bot was shut out of it, and has stopped trying.
	DailyChannelLost bool
	// DailyWithout names the games that the daily puzzle leaves out, with spaces between them.
	DailyWithout string
	// LastMorning is the latest day that needs no morning post.
	LastMorning puzzles.Day

	// ChampionChooser is the member who chose ChampionRole, or zero once they are forgotten.
	ChampionRole, ChampionChooser ids.ID
	// LastAnnounced is the latest season whose end has been announced.
	LastAnnounced rank.Quarter
}

// HasMorningPost reports whether the bot posts the daily puzzle.
func (s Settings) HasMorningPost() bool { return s.DailyChannel != 0 && !s.DailyChannelLost }

// cachedSettings is more servers than Discord gives one shard.
const cachedSettings = 4096

// Settings returns a server's settings. Every command needs them, so they are
// cached, which is safe because only the server's own shard changes them.
func (s *Store) Settings(ctx context.Context, guild ids.ID) (Settings, error) {
	if settings, ok := s.settings.Get(guild); ok {
		return settings, nil
	}
	q := s.read(ctx)
	settings := q.settings(guild)
	if q.err == nil {
		// A change that was made meanwhile is newer than this reading.
		s.settings.ContainsOrAdd(guild, settings)
	}
	return settings, q.err
}

// ChangeSettings stores what a function makes of a server's settings, and asks
// for the chores that go by them.
func (s *Store) ChangeSettings(ctx context.Context, guild ids.ID, change func(*Settings)) (Settings, error) {
	return s.changeSettings(ctx, guild, func(q *queries, now *Settings) {
		was := *now
		change(now)
		if now.Zone.String() != was.Zone.String() {
			q.leaveZone(guild, was.Zone)
		}
		if now.DailyChannel != 0 {
			q.askChore(guild, MorningChore)
		}
		if now.Language != was.Language {
			q.askChore(guild, EventsChore)
		}
	})
}

func (s *Store) changeSettings(ctx context.Context, guild ids.ID, change func(*queries, *Settings)) (Settings, error) {
	if err := s.changingSettings.Acquire(ctx, 1); err != nil {
		return Settings{}, err
	}
	defer s.changingSettings.Release(1)
	var settings Settings
	err := s.write(ctx, func(q *queries) {
		settings = q.settings(guild)
		change(q, &settings)
		var zone string
		if settings.HasZone {
			zone = settings.Zone.String()
		}
		q.exec(`
			INSERT INTO settings (guild, `+settingsColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
			ON CONFLICT (guild) DO UPDATE SET (`+settingsColumns+`) = ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			append([]any{guild}, settings.fields(&zone)...)...)
	})
	if err != nil {
		// Even a commit that reports failure may have stored them.
		s.settings.Remove(guild)
		return Settings{}, err
	}
	s.settings.Add(guild, settings)
	return settings, nil
}

const settingsColumns = `zone, language, daily_channel, daily_language, daily_channel_lost,
	last_morning, champion_role, champion_chooser, last_announced, daily_without`

// fields are in the order of settingsColumns.
func (s *Settings) fields(zone *string) []any {
	return []any{
		zone, &s.Language, &s.DailyChannel, &s.DailyLanguage, &s.DailyChannelLost, &s.LastMorning, &s.ChampionRole,
		&s.ChampionChooser, &s.LastAnnounced, &s.DailyWithout,
	}
}

// settings has a zone even after a failure.
func (q *queries) settings(guild ids.ID) (settings Settings) {
	var name string
	q.ask(`SELECT `+settingsColumns+` FROM settings WHERE guild = $1`, guild).one(settings.fields(&name)...)
	zone, err := time.LoadLocation(name)
	q.check("loading a server's time zone", err)
	settings.Zone, settings.HasZone = cmp.Or(zone, time.UTC), name != ""
	return settings
}

// SetZone gives a server a time zone if it has none, and reports whether it did.
func (s *Store) SetZone(ctx context.Context, guild ids.ID, zone *time.Location) (set bool, err error) {
	_, err = s.ChangeSettings(ctx, guild, func(settings *Settings) {
		set = !settings.HasZone
		if set {
			settings.Zone, settings.HasZone = zone, true
		}
	})
	return set, err
}

// Zone returns a server's time zone.
func (s *Store) Zone(ctx context.Context, guild ids.ID) (*time.Location, error) {
	settings, err := s.Settings(ctx, guild)
	return settings.Zone, err
}
