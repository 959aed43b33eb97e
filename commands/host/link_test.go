package host_test

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/commands/host"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/playground/fakediscord"
)

// A bareHost runs without a connection, for what the local Discord can't stage:
// a clock of its own, and a look at the lock with the database gone.
type bareHost struct {
	// Servers is never called, since nothing is scheduled.
	chat.Servers
	*host.Host
	t     *testing.T
	db    *store.Store
	skew  time.Duration
	posts chan barePost
}

type barePost struct {
	id chat.ID
	chat.Message
}

func (b *bareHost) id() chat.ID {
	return chat.ID(time.Now().Add(b.skew).Sub(chat.ID(0).Time()).Milliseconds() << 22)
}

func (b *bareHost) Post(_ context.Context, _ chat.ID, _ string, m chat.Message) (chat.ID, error) {
	time.Sleep(100 * time.Millisecond)
	p := barePost{b.id(), m}
	b.posts <- p
	time.Sleep(100 * time.Millisecond)
	return p.id, nil
}

func (*bareHost) Edit(context.Context, chat.ID, chat.ID, chat.Message) error { return nil }
func (*bareHost) Heard() time.Time                                           { return time.Now() }

func (*bareHost) Confirm(context.Context, time.Time) bool { return true }
func (*bareHost) Outage() chat.Outage                     { return chat.Outage{} }
func (*bareHost) Connected() bool                         { return true }

func (*bareHost) Recent(context.Context, chat.ID, time.Time) ([]chat.Sent, error) { return nil, nil }

func newBareHost(t *testing.T, url string, shard chat.Shard, skew time.Duration) *bareHost {
	db, err := store.Open(t.Context(), store.Config{URL: url, Shard: shard.ID})
	if err != nil {
		t.Fatal(err)
	}
	b, all := &bareHost{t: t, db: db, skew: skew, posts: make(chan barePost, 100)}, commands.All()
	b.Host = host.New(host.Config{Puzzles: all, Config: runner.Config{
		Gate:  gate.New(shard.Count),
		Store: db, Kinds: all.Kinds(), Link: b, Seed: bottest.Seeds(1), Shard: shard, Log: slog.New(slog.DiscardHandler),
	}})
	var running sync.WaitGroup
	running.Go(func() { b.Run(t.Context()) })
	t.Cleanup(func() {
		running.Wait()
		_ = db.Close()
	})
	synctest.Wait()
	return b
}

// act runs a subcommand or presses a button as user 1 in server 1, and returns the words of the reply.
func (b *bareHost) act(r chat.Request) string {
	r.ID, r.Guild, r.Channel, r.Installed, r.BotPermissions = b.id(), 1, 1, true, discordgo.PermissionAll
	r.User = chat.User{ID: 1, Name: "Host"}
	night := b.Commands()[0]
	handle := night.Run
	for _, button := range night.Buttons {
		if button.Route.Name() == r.Route.Name {
			r.Route.Pattern = button.Route
			handle = button.Handle
		}
	}
	reply, err := handle(b.t.Context(), &r)
	if err != nil {
		return err.Error()
	}
	return reply.Content
}

// ask starts a night of 30-second mazes, and returns the first question and a press of its first option.
func (b *bareHost) ask() (barePost, chat.Request) {
	b.act(chat.Request{Subcommand: "start", Options: chat.Options{
		{Name: "practice", Value: "false"}, {Name: "seconds", Value: "30"}, {Name: "puzzle", Value: "maze"},
	}})
	<-b.posts
	question := <-b.posts
	return question, chat.Request{Route: chat.ParseRoute(question.Buttons[0][0].Route.String())}
}

func TestTimeIsDiscordsWhateverTheBotsClockSays(t *testing.T) {
	for _, skew := range []time.Duration{-20 * time.Second, 20 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			fakediscord.SkipToPresent()
			b := newBareHost(t, storetest.SQLite(t), chat.Shard{Count: 1}, skew)
			question, press := b.ask()
			time.Sleep(29900 * time.Millisecond)
			inTime := b.act(press)
			time.Sleep(200 * time.Millisecond)
			if late := b.act(press); !strings.HasPrefix(inTime, "Got it") || !strings.HasPrefix(late, "Too late") {
				t.Errorf("skew %v: before the buzzer %q, after it %q", skew, inTime, late)
			}
			if open := (<-b.posts).id.Time().Sub(question.id.Time()); open < 32*time.Second || open > 33*time.Second {
				t.Errorf("skew %v: the reveal came after %v", skew, open)
			}
			var countdown int64
			_, after, _ := strings.Cut(question.Content, "<t:")
			if _, err := fmt.Sscanf(after, "%d", &countdown); err != nil || time.Unix(countdown-30, 0).Sub(question.id.Time()).Abs() > 1500*time.Millisecond {
				t.Errorf("skew %v: posted at %v: %s", skew, question.id.Time().Unix(), question.Content)
			}
		})
	}
}

func TestTheLockHoldsAcrossShardsAndIsFreeOtherwise(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fakediscord.SkipToPresent()
		url := storetest.SQLite(t)
		home, away := newBareHost(t, url, chat.Shard{ID: 0, Count: 2}, 0), newBareHost(t, url, chat.Shard{ID: 1, Count: 2}, 0)
		expect := func(b *bareHost, puzzle string, user chat.ID, want bool) {
			t.Helper()
			if got, err := b.Locked(t.Context(), puzzle, 1<<22, user); got != want || err != nil {
				t.Errorf("%s for user %d: %v, %v", puzzle, user, got, err)
			}
		}
		_, press := home.ask()
		home.act(press)
		expect(away, "maze", 1, true)
		expect(away, "maze", 2, false)
		if home.Live() != 1 || away.Live() != 0 {
			t.Errorf("the shards run %d and %d nights", home.Live(), away.Live())
		}
		// With no database, any query would be an error.
		for _, b := range []*bareHost{home, away} {
			_ = b.db.Close()
			expect(b, "splay", 1, false)
		}
	})
}
