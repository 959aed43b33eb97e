// Package bot is the Discord bot: it wires the parts together, the same way for
// Discord, the playground and tests, and delivers the replies.
package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"puzzlebot/bot/discord"
	"puzzlebot/bot/monitor"
	"puzzlebot/commands"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
)

// Config is everything that a running bot is made of.
type Config struct {
	// Run sets the Log, Shard and callbacks of Discord and Store from the rest.
	Discord discord.Config
	Store   store.Config

	Shard   ids.Shard
	Puzzles catalog.Puzzles
	Log     *slog.Logger
	Monitor *monitor.Monitor
	// Seed gives the random number behind each night, game and maze. Tests set
	// it, so that a failure can be replayed.
	Seed func() uint64
	// Known, if set, is called once Discord has accepted the token.
	Known func(discord.Application)
}

var errShardLost = errors.New("another process has taken the shard")

// Run serves a shard, or stands by for it, until the context ends or something
// happens that only the operator can mend.
func Run(ctx context.Context, cfg Config) error {
	err := run(ctx, cfg)
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func run(ctx context.Context, cfg Config) error {
	if cfg.Seed == nil {
		cfg.Seed = rand.Uint64
	}
	cfg.Log = cfg.Monitor.Counting(cfg.Log)
	cfg.Discord.Log, cfg.Discord.Shard, cfg.Discord.RateLimited = cfg.Log, cfg.Shard, cfg.Monitor.RateLimited.Inc
	cfg.Store.Shard, cfg.Store.Standby = cfg.Shard.ID, func() {
		cfg.Log.Info("another process serves this shard; standing by", "shard", cfg.Shard.ID)
		cfg.Monitor.StandingBy()
	}

	client := discord.New(cfg.Discord)
	defer client.Close()
	application, err := client.Application(ctx)
	if err != nil {
		return err
	}
	if application.EndpointURL != "" {
		return errors.New("the application has an Interactions Endpoint URL, " +
			"so Discord would send it every command, and none here. " +
			"Clear that field on the General Information page at https://discord.com/developers/applications")
	}
	if cfg.Known != nil {
		cfg.Known(application)
	}
	for {
		if err := serveShard(ctx, cfg, client, application); !errors.Is(err, errShardLost) {
			return err
		}
	}
}

// serveShard waits for the shard, and serves it for as long as it has it.
func serveShard(ctx context.Context, cfg Config, client *discord.Client, application discord.Application) error {
	db, err := store.Open(ctx, cfg.Store)
	if err != nil {
		return fmt.Errorf("can't open DATABASE_URL: %w", err)
	}
	defer db.Close()

	shared := gate.New(cfg.Shard.Count)
	nights := runner.Config{
		Store: db, Kinds: cfg.Puzzles.Kinds(), Link: client, Gate: shared, Shard: cfg.Shard, Log: cfg.Log,
		Seed: cfg.Seed,
	}
	core, err := commands.New(nights, client, cfg.Puzzles, application.Invite())
	if err != nil {
		return err
	}
	b := newResponder(responderConfig{
		Find:     core.Find,
		Log:      cfg.Log,
		Seed:     cfg.Seed,
		Gate:     shared,
		Answered: func(d time.Duration) { cfg.Monitor.FirstResponse.Observe(d.Seconds()) },
	})
	defer cfg.Monitor.Serving(monitor.Probes{
		Discord: client.Health, Ping: db.Ping, Walks: b.animations.count, Nights: core.Nights.Live,
	})()

	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return b.Serve(ctx, client) })
	parts.Go(func() error { core.Nights.Run(ctx); return nil })
	parts.Go(func() error { core.Chores.Run(ctx); return nil })
	parts.Go(func() error { return upkeep(ctx, cfg, db, client) })
	if cfg.Shard.ID == 0 {
		parts.Go(func() error {
			if err := client.Register(ctx, application, core.List); err != nil {
				return fmt.Errorf("registering the commands: %w", err)
			}
			return nil
		})
	}
	return parts.Wait()
}

// upkeep drops what has expired every hour, clears erased data from the files
// every minute, and follows the servers that add or remove the bot. It fails
// once another process has taken the shard.
func upkeep(ctx context.Context, cfg Config, db *store.Store, client *discord.Client) error {
	report := func(err error) {
		if err != nil && ctx.Err() == nil {
			cfg.Log.Error("can't erase data", "error", err)
		}
	}
	sweep, minute := time.After(0), time.After(0)
	var news <-chan struct{}
	for {
		select {
		case <-sweep:
			report(db.Sweep(ctx, time.Now()))
			sweep = time.After(time.Hour)
		case <-minute:
			report(db.Scrub(ctx))
			minute = time.After(time.Minute)
			news = client.MembershipChanged()
			continue
		case <-news:
			// Following goes through every server's data, so further news waits for the next minute.
			news = nil
		case <-db.Deposed():
			return errShardLost
		case <-ctx.Done():
			return nil
		}
		report(followServers(ctx, cfg.Shard, db, client))
	}
}

// followServers records which servers have the bot, and erases those that
// removed it long ago. In an outage it does neither: one may have invited it back.
func followServers(ctx context.Context, shard ids.Shard, db *store.Store, client *discord.Client) error {
	servers, known := client.MemberOf()
	if !known || !client.Connected() {
		return nil
	}
	serves := func(guild ids.ID) bool { return guild != 0 && shard.Serves(guild) }
	if err := db.KeepServers(ctx, serves, servers, time.Now()); err != nil {
		return err
	}
	return db.EraseRemoved(ctx, serves, time.Now())
}
