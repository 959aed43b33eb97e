package discord_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/bot/discord"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/playground/fakediscord/openapi"
)

// withClient runs a test of the REST side alone, on a simulated clock.
func withClient(t *testing.T, test func(*testing.T, *fakediscord.Server, *discord.Client, *fakediscord.Channel)) {
	validate := openapi.Validator()
	synctest.Test(t, func(t *testing.T) {
		d := fakediscord.InMemory(fakediscord.Options{Validate: validate})
		defer d.Close()
		c := discord.New(discord.Config{
			Token: d.Token(), APIURL: d.URL(), Dial: d.DialContext, Shard: ids.Shard{Count: 1},
			Log: slog.New(slog.DiscardHandler), RateLimited: func() {},
		})
		defer c.Close()
		test(t, d, c, d.NewGuild("Puzzlers").NewChannel("puzzles"))
		if v := d.Violations(); len(v) > 0 {
			t.Error(v)
		}
	})
}

func post(ctx context.Context, c *discord.Client, channel *fakediscord.Channel, nonce string) error {
	_, err := c.Post(ctx, ids.ID(channel.ID), nonce, chat.Message{Content: "@everyone " + nonce})
	return err
}

func TestPostsKeepToTheChannelsAndTheGlobalLimit(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, first *fakediscord.Channel) {
		var all sync.WaitGroup
		for range 40 {
			channel := first.Guild.NewChannel("another")
			for i := range 12 {
				all.Go(func() {
					if err := post(t.Context(), c, channel, fmt.Sprint(channel.ID, i)); err != nil {
						t.Error(err)
					}
				})
			}
		}
		all.Wait()
		if s := d.Stats(); s.Requests != 480 || s.RateLimited != 0 {
			t.Errorf("%d requests with %d limited, want 480 with none", s.Requests, s.RateLimited)
		}
	})
}

func TestPostsAndEditsDoNotWaitForEachOther(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		start, in, m := time.Now(), ids.ID(channel.ID), chat.Message{Content: "Round 1"}
		id, err := c.Post(t.Context(), in, "first", m)
		for range 5 {
			err = errors.Join(err, c.Edit(t.Context(), in, id, m))
		}
		err = errors.Join(err, post(t.Context(), c, channel, "second"))
		if waited := time.Since(start); waited > time.Second {
			t.Errorf("a post waited %v for the edits' limit", waited)
		}
		// The post's headers must not have made room for this.
		err = errors.Join(err, c.Edit(t.Context(), in, id, m))
		if err != nil || d.Stats().RateLimited != 0 {
			t.Errorf("got %v, with %d limited", err, d.Stats().RateLimited)
		}
	})
}

func TestARepeatedPostLandsOnceWithItsFileAndPingsNobody(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		d.Fail(fakediscord.Fault{Status: http.StatusBadGateway})
		d.Fail(fakediscord.Fault{Status: http.StatusBadGateway, AfterEffect: true})
		file := chat.File{Name: "a.txt", Alt: "A list", Make: func(context.Context) ([]byte, error) { return []byte("whole"), nil }}
		if _, err := c.Post(t.Context(), ids.ID(channel.ID), "n", chat.Message{Content: "@everyone", Files: []chat.File{file}}); err != nil {
			t.Fatal(err)
		}
		got := channel.Messages()
		if len(got) != 1 || string(got[0].Attachments[0].Data) != "whole" || got[0].Attachments[0].Description != "A list" || len(got[0].Pings) != 0 {
			t.Errorf("the channel has %v", got)
		}
	})
}

func TestA429IsWaitedOut(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		d.Fail(fakediscord.Fault{RetryAfter: 7 * time.Second, Global: true})
		began := time.Now()
		var other sync.WaitGroup
		other.Go(func() {
			time.Sleep(time.Second)
			if err := post(t.Context(), c, channel.Guild.NewChannel("other"), "b"); err != nil {
				t.Error(err)
			}
		})
		if err := post(t.Context(), c, channel, "a"); err != nil {
			t.Fatal(err)
		}
		other.Wait()
		for _, request := range d.Requests()[1:] {
			if waited := request.At.Sub(began); waited < 7*time.Second {
				t.Errorf("a request came after only %v", waited)
			}
		}
	})
}

func TestABanIsMetWithLongerAndLongerSilences(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		d.Fail(fakediscord.Fault{Status: http.StatusTooManyRequests, Times: -1})
		for range 30 * 60 {
			if err := post(t.Context(), c, channel, "a"); err == nil || chat.Final(err) {
				t.Fatalf("during the ban: %v", err)
			}
			time.Sleep(time.Second)
		}
		var silences []float64
		for i, request := range d.Requests()[1:] {
			silences = append(silences, request.At.Sub(d.Requests()[i].At).Seconds())
		}
		if want := []float64{5, 10, 20, 40, 80, 160, 320, 600}; !slices.Equal(silences, want) {
			t.Errorf("the silences were %v seconds, want %v", silences, want)
		}
		d.Heal()
		time.Sleep(time.Minute)
		if err := errors.Join(post(t.Context(), c, channel, "a"), post(t.Context(), c, channel, "b")); err != nil {
			t.Errorf("after the ban: %v", err)
		}
	})
}

func TestCloudflaresRefusalIsNotFinal(t *testing.T) {
	for _, code := range []int{0, 40333} {
		withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
			d.Fail(fakediscord.Fault{Status: http.StatusForbidden, Code: code})
			if err := post(t.Context(), c, channel, "a"); err == nil || chat.Final(err) {
				t.Errorf("code %d gave %v", code, err)
			}
		})
	}
}

func TestAWaitEndsWithItsContext(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		for i := range 5 {
			if err := post(t.Context(), c, channel, fmt.Sprint(i)); err != nil {
				t.Fatal(err)
			}
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := post(ctx, c, channel, "sixth"); !errors.Is(err, context.DeadlineExceeded) || d.Stats().Requests != 5 {
			t.Errorf("got %v after %d requests", err, d.Stats().Requests)
		}
	})
}

func TestFinalErrorsAreNamedAndNotRetried(t *testing.T) {
	for _, tc := range []struct {
		status, code int
		want         error
	}{
		{404, 10008, chat.ErrGone}, {404, 10015, chat.ErrGone}, {401, 50027, chat.ErrGone},
		{404, 10003, chat.ErrShutOut}, {403, 50001, chat.ErrShutOut}, {403, 50013, chat.ErrShutOut}, {403, 160005, chat.ErrShutOut},
		{400, 200000, chat.ErrRefused}, {403, 200000, chat.ErrRefused}, {413, 40005, chat.ErrRefused}, {403, 400001, chat.ErrRefused},
	} {
		withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
			d.Fail(fakediscord.Fault{Status: tc.status, Code: tc.code, Times: -1})
			if err := post(t.Context(), c, channel, "a"); !errors.Is(err, tc.want) || d.Stats().Requests != 1 {
				t.Errorf("code %d gave %v after %d requests, want %v after one", tc.code, err, d.Stats().Requests, tc.want)
			}
		})
	}
}

func TestTheInviteAsksForWhatTheBotNeeds(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, _ *fakediscord.Channel) {
		app, err := c.Application(t.Context())
		want := "client_id=" + d.Bot().ID.String() + "&scope=bot+applications.commands&permissions=17867332504576"
		if err != nil || !strings.HasSuffix(app.Invite(), want) {
			t.Errorf("got %s, %v", app.Invite(), err)
		}
	})
}
