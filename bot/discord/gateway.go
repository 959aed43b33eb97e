package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"

	"puzzlebot/internal/chat"
)

const (
	// A link that lasts this long shows that the trouble is over.
	steadyLink = time.Minute
	// identifyReserve is left unused of the day's identifies, since Discord
	// resets the token of a bot that runs out. Other shards may be about to use theirs.
	identifyReserve = 20
)

// Listen keeps the gateway connected until the context ends or Discord refuses
// the bot for good. It stands in for discordgo's reconnection, which retries
// final refusals and identifies without limit. handle must not block.
func (c *Client) Listen(ctx context.Context, handle func(Event)) error {
	ctx, stop := context.WithCancel(ctx)
	defer c.membership.forget()
	defer c.liveness.forget()
	var probing sync.WaitGroup
	defer probing.Wait()
	defer stop()
	probing.Go(func() { c.probeAPI(ctx) })

	var (
		session      *gatewaySession
		nextIdentify time.Time
		reconnects   = reconnectBackOff()
		// Even its shortest pause is over the five seconds that Discord wants between identifies.
		identifies = doubling(6500*time.Millisecond, 5*time.Minute)
	)
	for {
		fresh := session == nil
		if fresh {
			if err := c.awaitIdentify(ctx, nextIdentify); err != nil {
				return stopped(ctx, err)
			}
			session = &gatewaySession{Session: c.newSession()}
		}
		began := time.Now()
		end := c.connect(ctx, session, fresh, handle)
		if err := finalClose(end.err); err != nil || ctx.Err() != nil {
			return stopped(ctx, err)
		}
		c.cfg.Log.Warn("lost the gateway; connecting again", "error", end.err)

		if !end.resumable {
			session = nil
		}
		if !end.identified.IsZero() {
			nextIdentify = end.identified.Add(identifies.NextBackOff())
		}
		if time.Since(began) > steadyLink {
			reconnects.Reset()
			identifies.Reset()
			nextIdentify = time.Time{}
		} else if err := chat.Sleep(ctx, reconnects.NextBackOff()); err != nil {
			return stopped(ctx, err)
		}
	}
}

// stopped hides the error that being told to stop has caused.
func stopped(ctx context.Context, err error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return err
	}
}

// doubling gives pauses that vary by a fifth, to part shards that failed together.
func doubling(first, longest time.Duration) *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{
		InitialInterval: first, MaxInterval: longest, Multiplier: 2, RandomizationFactor: 0.2,
	}
}

func reconnectBackOff() *backoff.ExponentialBackOff {
	return doubling(500*time.Millisecond, 10*time.Second)
}

// awaitIdentify waits until a new session is allowed. The day's count is
// Discord's own, so it holds across shards and restarts.
func (c *Client) awaitIdentify(ctx context.Context, notBefore time.Time) error {
	if err := chat.Sleep(ctx, time.Until(notBefore)); err != nil {
		return err
	}
	gateway, err := decode[discordgo.GatewayBotResponse](c.callUntilAnswered(ctx, http.MethodGet,
		"gateway/bot", body{}))
	if limit := gateway.SessionStartLimit; err == nil && limit.Remaining <= identifyReserve {
		wait := time.Duration(limit.ResetAfter) * time.Millisecond
		c.cfg.Log.Error("the day's connections to Discord are nearly used up; waiting, to keep the token", "for", wait)
		return chat.Sleep(ctx, wait)
	}
	return err
}

func (c *Client) newSession() *discordgo.Session {
	// New returns no error in v0.28.1.
	s, _ := discordgo.New(c.authorization())
	s.Client, s.LogLevel, s.MaxRestRetries = c.api, silent, 0
	s.ShardID, s.ShardCount = c.cfg.Shard.ID, c.cfg.Shard.Count
	// This is only to learn which servers have the bot. With the state off, nothing else of them is kept.
	s.Identify.Intents = discordgo.IntentsGuilds
	s.StateEnabled, s.ShouldReconnectOnError, s.SyncEvents = false, false, true
	// Interactions are small, and discordgo sets up a new inflater for each.
	s.Compress = false
	return s
}

// finalClose explains a close code that no new try can mend, and is nil for any other error.
func finalClose(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	switch closed.Code {
	case 4004:
		return ErrToken
	case 4010:
		return errors.New("SHARD_ID and SHARD_COUNT were refused by Discord (close code 4010)")
	case 4011:
		return errors.New("the bot is in too many servers for its shards: raise SHARD_COUNT (close code 4011)")
	case 4012, 4013, 4014:
		return fmt.Errorf(
			"the gateway's version or intents were refused by Discord: update Puzzlebot (close code %d)", closed.Code)
	}
	return nil
}
