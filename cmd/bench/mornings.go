package main

import (
	"context"
	"fmt"
	"time"

	"puzzlebot/commands"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
)

func manyMornings(t *trial) {
	t.discord.SetLatency(t.latency)
	t.note("morning posts", "the last", millis(t.mornings(t.servers)))
	t.note("morning posts", "memory", t.memory(peak))
}

// mornings makes it morning in new servers that had a puzzle yesterday, and
// returns the time to the last of their posts.
func (t *trial) mornings(servers int) time.Duration {
	// No command can make it tomorrow, so this writes beside the bot, as a shard that serves nobody.
	db, err := store.Open(context.Background(), store.Config{URL: t.database(), Shard: 1})
	if err != nil {
		t.fail(err)
		return 0
	}
	defer db.Close()
	zone := zoneAtNoon()
	channels := make([]*fakediscord.Channel, servers)
	for i := range channels {
		channels[i] = t.discord.NewGuild("Early risers").NewChannel("daily")
		t.fail(offerYesterday(db, ids.ID(channels[i].Guild.ID), zone, i))
	}
	began := time.Now()
	for _, c := range channels {
		_, err := db.ChangeSettings(context.Background(), ids.ID(c.Guild.ID), func(s *store.Settings) {
			s.Zone, s.HasZone, s.DailyChannel = zone, true, ids.ID(c.ID)
		})
		t.fail(err)
	}
	// A change of language has the bot look for what is due.
	t.take(newStage(t.newChannel()), "Host: /settings language:English → saved")

	var last time.Duration
	for _, c := range channels {
		post, err := c.WaitFor(10*time.Minute-time.Since(began), fakediscord.Announces("Yesterday's"))
		if err == nil && !fakediscord.HasFile(post) {
			err = fmt.Errorf("%w: a morning post has no GIF", errWrong)
		}
		t.judge(err)
		last = max(last, post.At.Sub(began))
	}
	return last
}

// offerYesterday gives the servers the daily games in turn, at their hardest.
func offerYesterday(db *store.Store, guild ids.ID, zone *time.Location, server int) error {
	names := []string{"hunt", "glide", "relay", "deduce", "splay"}
	game, _ := commands.All().Kinds().Games().Find(names[server%len(names)])
	description, err := game.Deal(puzzles.NewCode(game.Name, int(puzzles.Hard), uint64(server)))
	if err != nil {
		return err
	}
	ctx := context.Background()
	if _, err := db.SetZone(ctx, guild, zone); err != nil {
		return err
	}
	day := puzzles.DayOf(time.Now().In(zone)) - 1
	_, err = db.OfferDaily(ctx, daily.Puzzle{
		Guild: guild, Day: day, Puzzle: game.Name, Description: description, Level: puzzles.Hard,
	})
	return err
}

func zoneAtNoon() *time.Location {
	// These names count their hours westwards, and every one of them exists.
	zone, _ := time.LoadLocation(fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12))
	return zone
}
