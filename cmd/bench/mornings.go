package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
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
	_, last := t.mornings(t.servers)
	t.note("morning posts", "the last", millis(last))
	t.note("morning posts", "memory", t.memory(peak))
}

// mornings makes it morning in new servers that had a puzzle yesterday, and
// returns their channels, and the time to the last of their posts.
func (t *trial) mornings(servers int) ([]*fakediscord.Channel, time.Duration) {
	// No command can make it tomorrow, so this writes beside the bot, as a shard that serves nobody.
	db, err := store.Open(context.Background(), store.Config{URL: t.database(), Shard: 1})
	if err != nil {
		t.fail(err)
		return nil, 0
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
	return channels, last
}

// offerYesterday gives the servers the daily games in turn, at their hardest. Today's is won by one press.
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
	_, todayErr := db.OfferDaily(ctx, daily.Puzzle{
		Guild: guild, Day: day + 1, Puzzle: "relay", Description: "1 = 1", Level: puzzles.Easy,
	})
	return cmp.Or(err, todayErr)
}

func zoneAtNoon() *time.Location {
	// These names count their hours westwards, and every one of them exists.
	zone, _ := time.LoadLocation(fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12))
	return zone
}

const winsInServer = 20

// cards has the members of many servers win their daily puzzle at random moments, while one server holds nights.
func cards(t *trial) {
	t.discord.SetLatency(t.latency)
	channels, _ := t.mornings(t.servers)
	length, began := winsInServer*t.length, time.Now()
	lags := make([]time.Duration, winsInServer*len(channels))
	var all sync.WaitGroup
	for i := range lags {
		channel, wait := channels[i/winsInServer], rand.N(length)
		all.Go(func() {
			time.Sleep(wait)
			lags[i] = t.winDaily(channel, fmt.Sprintf("Player %02d", i%winsInServer))
		})
	}
	var questions []time.Duration
	for len(questions) == 0 || time.Since(began) < length {
		night := t.play(newStage(t.newChannel()), "Host: /night start practice:false → I'm in\nwait 1s\n"+
			"Host: /night next → Round 1\nHost: /night end")
		questions = append(questions, night[2].awaited)
		time.Sleep(t.length / 3)
	}
	all.Wait()
	t.note("from a win to its card", "median", millis(percentile(lags, 50)))
	t.note("from a win to its card", "slowest", millis(percentile(lags, 100)))
	t.note("from /night next to its question", "median", millis(percentile(questions, 50)))
	t.note("from /night next to its question", "slowest", millis(percentile(questions, 100)))
	t.note("peak memory", "median", t.memory(peak))
}

// winDaily returns how long the day's card took to name a new winner.
func (t *trial) winDaily(channel *fakediscord.Channel, name string) time.Duration {
	player := channel.Join(name)
	try, err := player.Run("/daily").Wait()
	if err == nil {
		_, err = player.Press(try.Message, "Cup 1").Wait()
	}
	won := time.Now()
	if err == nil {
		_, err = channel.WaitFor(5*time.Minute, fakediscord.Announces(name))
	}
	t.judge(err)
	return time.Since(won)
}
