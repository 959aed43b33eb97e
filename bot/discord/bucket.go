package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
)

const (
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"
	// longestCall bounds a call with all its waits and retries.
	longestCall = 2 * time.Minute
)

// A bucket is one of Discord's rate limits, with a discordgo Session of its own. In a
// shared Session every interaction's edits would queue in one bucket, and each
// interaction would leave another behind for ever.
type bucket struct {
	session discordgo.Session
	state   *discordgo.Bucket
	// turn is taken before the mutex of state, whose waits ignore the context.
	turn *semaphore.Weighted
}

// newBucket makes a bucket with discordgo's own retries off, as they are in a Session literal.
func (c *Client) newBucket(authorization string) *bucket {
	limiter := discordgo.NewRatelimiter()
	return &bucket{
		session: discordgo.Session{
			Token: authorization, Client: c.api, Ratelimiter: limiter, UserAgent: userAgent, LogLevel: silent,
		},
		state: limiter.GetBucket(""),
		turn:  semaphore.NewWeighted(1),
	}
}

// silent is below discordgo's lowest log level. Its lines hold tokens.
const silent = discordgo.LogError - 1

// A body is a request's content, encoded once however often it is sent.
type body struct {
	contentType string
	data        []byte
}

func encode[T any](payload T, files ...*discordgo.File) (body, error) {
	if len(files) > 0 {
		contentType, data, err := discordgo.MultipartBodyWithJSON(payload, files)
		return body{contentType, data}, err
	}
	data, err := json.Marshal(payload)
	return body{"application/json", data}, err
}

// call makes a request to a route under the API's root.
func (b *bucket) call(ctx context.Context, method, route string, content body) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, longestCall)
	defer cancel()
	if err := b.turn.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer b.turn.Release(1)
	limiter := b.session.Ratelimiter
	if wait := limiter.GetWaitTime(b.state, 1); wait > 0 {
		// discordgo rounds the header's delay down.
		if err := chat.Sleep(ctx, wait+5*time.Millisecond); err != nil {
			return nil, err
		}
	}
	response, err := b.session.RequestWithLockedBucket(method, discordgo.EndpointAPI+route, content.contentType,
		content.data,
		limiter.LockBucketObject(b.state), 0, discordgo.WithContext(ctx))
	return response, explain(err)
}

// decode reads the result of a call.
func decode[T any](response []byte, err error) (T, error) {
	var value T
	if err == nil {
		err = json.Unmarshal(response, &value)
	}
	return value, err
}

// keptBuckets is more than the routes that Discord's global limit lets the bot
// use within longestCall, so a bucket that is dropped is not in use.
const keptBuckets = 8192

// call makes a request with the bot's token, to a resource or to the part of it
// that rest names. Discord limits each method apart on each resource, such as a
// channel's messages or a server's events.
func (c *Client) call(ctx context.Context, method, resource, rest string, content body) ([]byte, error) {
	key, fresh := method+" "+resource, c.newBucket(c.authorization())
	c.buckets.ContainsOrAdd(key, fresh)
	kept, _ := c.buckets.Get(key)
	return cmp.Or(kept, fresh).call(ctx, method, resource+rest, content)
}
