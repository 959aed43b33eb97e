package runner_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
)

// A channel stands in for Discord, with a clock of its own. It also words each message, as its phase's name.
type channel struct {
	skew time.Duration

	mu    sync.Mutex
	posts []sent
	// failures are what the next posts fail with. With errLost the message is there all the same.
	failures []error
	outage   chat.Outage
	// broken is a phase whose wording panics.
	broken night.Phase
}

type sent struct {
	id             ids.ID
	nonce, content string
}

var errLost = errors.New("the answer was lost")

func (c *channel) now() time.Time { return time.Now().Add(c.skew) }

func (c *channel) Post(_ context.Context, _ ids.ID, nonce string, m chat.Message) (_ ids.ID, err error) {
	time.Sleep(100 * time.Millisecond)
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.failures) > 0 {
		err, c.failures = c.failures[0], c.failures[1:]
	}
	if err != nil && !errors.Is(err, errLost) {
		return 0, err
	}
	id := ids.ID(c.now().Sub(ids.ID(0).Time()).Milliseconds() << 22)
	c.posts = append(c.posts, sent{id, nonce, m.Content})
	if err != nil {
		return 0, err
	}
	return id, nil
}

func (c *channel) Find(_ context.Context, _ ids.ID, nonce string) (ids.ID, error) {
	for _, p := range c.sent() {
		if p.nonce == nonce {
			return p.id, nil
		}
	}
	return 0, nil
}

func (c *channel) sent() []sent {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.posts)
}

func (c *channel) Outage() chat.Outage {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.outage
}

func (*channel) Edit(context.Context, ids.ID, ids.ID, chat.Message) error { return nil }
func (*channel) Heard() time.Time                                         { return time.Now() }
func (*channel) Confirm(context.Context, time.Time) bool                  { return true }
func (*channel) Connected() bool                                          { return true }

func (c *channel) Announcement(_ context.Context, n night.Night) (chat.Message, error) {
	return c.Countdown(n, runner.Status{}), nil
}

func (c *channel) Countdown(n night.Night, _ runner.Status) chat.Message {
	if n.Phase == c.broken {
		panic("a bug")
	}
	return chat.Message{Content: fmt.Sprint(n.Phase, " ", n.Turn())}
}

// A rig is a runner with its database.
type rig struct {
	*runner.Runner
	*channel
	t    *testing.T
	stop func()
}

func simulate(t *testing.T, c *channel, test func(*testing.T, *rig)) {
	url := storetest.ReadySQLite(t)
	synctest.Test(t, func(t *testing.T) {
		fakediscord.SkipToPresent()
		test(t, launch(t, url, ids.Shard{Count: 1}, c))
	})
}

func launch(t *testing.T, url string, shard ids.Shard, c *channel) *rig {
	db, err := store.Open(t.Context(), store.Config{URL: url, Shard: shard.ID})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	r := &rig{channel: c, t: t}
	r.run(runner.Config{
		Store: db, Link: c, Gate: gate.New(shard.Count), Shard: shard, Log: slog.New(slog.DiscardHandler),
	})
	t.Cleanup(func() { r.stop() })
	return r
}

func (r *rig) run(cfg runner.Config) {
	r.Runner = runner.New(cfg, r.channel)
	ctx, cancel := context.WithCancel(r.t.Context())
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	r.stop = func() {
		cancel()
		running.Wait()
	}
	synctest.Wait()
}

const theNight, questionTime = 7, 30 * time.Second

// open starts a night of two questions, and waits a moment into the first.
func (r *rig) open() {
	round := night.Round{Kind: night.Choice, Puzzle: "maze", Question: puzzles.Question{Seconds: 30, Answer: "A"}}
	rounds := night.Programme{round, round}
	rounds[0].Number, rounds[1].Number = 1, 2
	n := night.New(theNight, 1, 1, night.Settings{Seconds: 30}, rounds, time.Now())
	if err := r.Open(r.t.Context(), n); err != nil {
		r.t.Fatal(err)
	}
	for n.Phase == night.Lobby || n.Phase == night.Asking && n.Clock.Start.IsZero() {
		time.Sleep(time.Second)
		n, _ = r.Running(r.t.Context(), theNight)
	}
}

func (r *rig) answer(user ids.ID) {
	entry := store.Entry{Entrant: store.Entrant{Night: theNight, User: user}, Made: r.now(), Text: "A"}
	if _, err := r.Answer(r.t.Context(), entry); err != nil {
		r.t.Error(err)
	}
}

// want lets the night run out, checks its messages, and returns when each was posted.
func (r *rig) want(contents ...string) (times []time.Time) {
	r.t.Helper()
	time.Sleep(10 * time.Minute)
	var got []string
	for _, p := range r.sent() {
		got, times = append(got, p.content), append(times, p.id.Time())
	}
	if !slices.Equal(got, contents) || r.Live() != 0 {
		r.t.Fatalf("%d nights run, and the posts are %q, want %q", r.Live(), got, contents)
	}
	return times
}

func (r *rig) wantWhole() (questionOpen time.Duration) {
	r.t.Helper()
	times := r.want("lobby 0", "asking 0", "reveal 1", "asking 1", "reveal 2", "podium 2")
	return times[2].Sub(times[1]) - night.Grace
}

func about(got, want time.Duration) bool { return (got - want).Abs() <= 2500*time.Millisecond }

func TestTimeIsDiscordsWhateverTheBotsClockSays(t *testing.T) {
	for _, skew := range []time.Duration{-20 * time.Second, 0, 20 * time.Second} {
		simulate(t, &channel{skew: skew}, func(t *testing.T, r *rig) {
			r.open()
			n, _ := r.Running(t.Context(), theNight)
			asked := n.Clock.Start
			if r.now().Sub(asked).Abs() > time.Second {
				t.Errorf("skew %v: the clock started at %v", skew, asked)
			}
			if !n.Accepts(0, asked.Add(questionTime-time.Millisecond)) || n.Accepts(0, asked.Add(questionTime)) {
				t.Errorf("skew %v: the buzzer is at %v", skew, n.Deadline(r.now()))
			}
			if open := r.wantWhole(); !about(open, questionTime) {
				t.Errorf("skew %v: the question was open for %v", skew, open)
			}
		})
	}
}

func TestAnOutageIsGivenBack(t *testing.T) {
	simulate(t, &channel{}, func(t *testing.T, r *rig) {
		r.open()
		from := time.Now()
		time.Sleep(10 * time.Second)
		r.mu.Lock()
		r.outage = chat.Outage{From: from, To: time.Now()}
		r.mu.Unlock()
		if open := r.wantWhole(); !about(open, questionTime+10*time.Second) {
			t.Errorf("the question was open for %v", open)
		}
	})
}

func TestARestartGivesItsTimeBackAndPostsNothingTwice(t *testing.T) {
	simulate(t, &channel{}, func(t *testing.T, r *rig) {
		r.open()
		r.stop()
		time.Sleep(5 * time.Minute)
		r.run(r.Config)
		if open := r.wantWhole(); !about(open, questionTime+5*time.Minute) {
			t.Errorf("the question was open for %v", open)
		}
	})
}

func TestAPostWhoseAnswerIsLostIsFoundAgain(t *testing.T) {
	simulate(t, &channel{failures: []error{errLost, errLost, errors.New("no answer"), errLost}}, func(_ *testing.T, r *rig) {
		r.open()
		r.wantWhole()
	})
}

func TestARefusedQuestionIsSkipped(t *testing.T) {
	simulate(t, &channel{failures: []error{nil, chat.ErrRefused}}, func(_ *testing.T, r *rig) {
		r.open()
		r.want("lobby 0", "reveal 1", "asking 1", "reveal 2", "podium 2")
	})
}

func TestAClosedChannelEndsTheNight(t *testing.T) {
	simulate(t, &channel{failures: []error{nil, nil, chat.ErrShutOut}}, func(_ *testing.T, r *rig) {
		r.open()
		r.want("lobby 0", "asking 0")
	})
}

func TestAFaultGoesToThePodium(t *testing.T) {
	simulate(t, &channel{broken: night.Reveal}, func(t *testing.T, r *rig) {
		r.open()
		r.answer(1)
		r.want("lobby 0", "asking 0", "podium 1")
		if n, err := r.Store.Night(t.Context(), theNight); n.Ending != night.Faulty {
			t.Errorf("the night ended as %q: %v", n.Ending, err)
		}
	})
}

func TestTheLockHoldsAcrossShardsAndIsFreeOtherwise(t *testing.T) {
	url := storetest.ReadySQLite(t)
	synctest.Test(t, func(t *testing.T) {
		fakediscord.SkipToPresent()
		home := launch(t, url, ids.Shard{ID: 0, Count: 2}, &channel{})
		away := launch(t, url, ids.Shard{ID: 1, Count: 2}, &channel{})
		expect := func(r *rig, puzzle string, user ids.ID, want bool) {
			t.Helper()
			if got, err := r.Locked(t.Context(), puzzle, 1<<22, user); got != want || err != nil {
				t.Errorf("%s for user %d: %v, %v", puzzle, user, got, err)
			}
		}
		home.open()
		home.answer(1)
		expect(away, "maze", 1, true)
		expect(away, "maze", 2, false)
		if home.Live() != 1 || away.Live() != 0 {
			t.Errorf("the shards run %d and %d nights", home.Live(), away.Live())
		}
		// With no database, any query would be an error.
		for _, r := range []*rig{home, away} {
			_ = r.Store.Close()
			expect(r, "splay", 1, false)
		}
	})
}
