package bot

import (
	"context"
	"time"

	"puzzlebot/bot/discord"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
)

// upkeep drops what has expired every hour, clears erased data from the files
// every minute, and follows the servers that add or remove the bot. It fails
// once another process has taken the shard.
func upkeep(ctx context.Context, cfg Config, db *store.Store, client *discord.Client) error {
	report := func(err error) {
		if err != nil && ctx.Err() == nil {
			cfg.Log.Error("can't erase data", "error", err)
		}
	}
	sweep, scrub := time.After(0), time.After(0)
	for {
		select {
		case <-sweep:
			report(db.Sweep(ctx, time.Now()))
			sweep = time.After(time.Hour)
		case <-scrub:
			report(db.Scrub(ctx))
			scrub = time.After(time.Minute)
			continue
		case <-client.MembershipChanged():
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
