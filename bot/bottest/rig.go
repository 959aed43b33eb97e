// Package bottest runs the whole bot, through real discordgo, against the
// strict local Discord. When a test ends it checks that the bot broke none of
// Discord's rules, logged no token, and logged no error that was not expected.
package bottest

import (
	"context"
	"flag"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	_ "time/tzdata" // as in the binary

	"puzzlebot/bot"
	"puzzlebot/bot/monitor"
	"puzzlebot/commands"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/playground/fakediscord/openapi"
	"puzzlebot/puzzles"
)

// A Rig is a bot and a server with one channel and two members.
type Rig struct {
	Discord *fakediscord.Server
	Channel *fakediscord.Channel
	// Host has Manage Events.
	Host, Player fakediscord.Actor
	// Config is what the next Start runs with.
	Config bot.Config

	t    testing.TB
	log  *record
	stop context.CancelFunc
	done chan error

	simulated, expectErrors bool
}

// An Option changes the local Discord or the bot before they start.
type Option func(*fakediscord.Options, *bot.Config)

// Puzzles adds to the list of puzzles.
func Puzzles(extra ...catalog.Puzzle) Option {
	return func(_ *fakediscord.Options, cfg *bot.Config) { cfg.Puzzles = append(cfg.Puzzles, extra...) }
}

// ChangeGames changes each game of each puzzle.
func ChangeGames(change func(*puzzles.Game)) Option {
	return func(_ *fakediscord.Options, cfg *bot.Config) {
		for _, p := range cfg.Puzzles {
			for i := range p.Games {
				change(&p.Games[i])
			}
		}
	}
}

// SlowDeals makes dealing take time, which on a simulated clock it would not.
func SlowDeals(each time.Duration) Option {
	return ChangeGames(func(g *puzzles.Game) {
		deal := g.Deal
		g.Deal = func(code puzzles.Code) (string, error) {
			time.Sleep(each)
			return deal(code)
		}
	})
}

var seed = flag.Uint64("seed", 1, "deal other nights, games and mazes")

// Seeds gives the same random numbers on every run.
func Seeds(seed uint64) func() uint64 {
	var mu sync.Mutex
	source := rand.NewPCG(seed, 0)
	return func() uint64 {
		mu.Lock()
		defer mu.Unlock()
		return source.Uint64()
	}
}

// Simulate runs a test with a connected bot, in memory and on a simulated
// clock that starts at noon UTC on Monday 4 January 2027. The test can't use t.Run.
func Simulate(t *testing.T, test func(*testing.T, *Rig), options ...Option) {
	t.Helper()
	SimulateStopped(t, func(t *testing.T, r *Rig) {
		r.Start()
		test(t, r)
	}, options...)
}

// SimulateStopped is Simulate with the bot not yet started.
func SimulateStopped(t *testing.T, test func(*testing.T, *Rig), options ...Option) {
	t.Helper()
	r, fake := prepare(t, options)
	synctest.Test(t, func(t *testing.T) {
		d := fakediscord.InMemory(fake)
		r.Config.Discord.Dial, r.simulated = d.DialContext, true
		r.attach(t, d)
		test(t, r)
	})
}

// Loopback returns a rig on real sockets and the real clock, with the bot not yet started.
func Loopback(t testing.TB, options ...Option) *Rig {
	t.Helper()
	r, fake := prepare(t, options)
	d, err := fakediscord.Start(fake)
	if err != nil {
		t.Fatal(err)
	}
	r.attach(t, d)
	return r
}

func prepare(t testing.TB, options []Option) (*Rig, fakediscord.Options) {
	r := &Rig{log: new(record)}
	r.Config = bot.Config{
		Store:   store.Config{URL: storetest.ReadySQLite(t)},
		Shard:   ids.Shard{Count: 1},
		Puzzles: commands.All(),
		Log:     slog.New(slog.NewTextHandler(r.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Monitor: monitor.New(),
		Seed:    Seeds(*seed),
	}
	fake := fakediscord.Options{Validate: openapi.Validator(), IdentifyInterval: -1}
	for _, option := range options {
		option(&fake, &r.Config)
	}
	return r, fake
}

func (r *Rig) attach(t testing.TB, d *fakediscord.Server) {
	r.t, r.Discord = t, d
	r.Config.Discord.Token, r.Config.Discord.APIURL = d.Token(), d.URL()
	r.Channel = d.NewGuild("Puzzlers").NewChannel("puzzles")
	r.Host = r.Channel.Join("Host").With(fakediscord.ManageEvents)
	r.Player = r.Channel.Join("Player")
	t.Cleanup(func() {
		r.Stop()
		d.Close()
		r.check()
	})
}

// Launch starts the bot without waiting for it.
func (r *Rig) Launch() {
	ctx, stop := context.WithCancel(context.Background())
	cfg, done := r.Config, make(chan error, 1)
	r.stop, r.done = stop, done
	go func() { done <- bot.Run(ctx, cfg) }()
}

// Start starts the bot, and waits until it is connected.
func (r *Rig) Start() {
	r.t.Helper()
	r.Launch()
	if err := r.Discord.WaitReady(time.Minute); err != nil {
		r.t.Fatalf("the bot did not connect: %v", err)
	}
	// Discord counts the bot as connected a moment before the bot knows.
	time.Sleep(20 * time.Millisecond)
}

// Exit waits for the bot to stop by itself, and returns why it did.
func (r *Rig) Exit() error {
	err := <-r.done
	r.stop()
	r.done = nil
	return err
}

// Stop stops the bot as SIGTERM does.
func (r *Rig) Stop() {
	r.t.Helper()
	if r.done != nil {
		if r.simulated {
			// A heartbeat due now must go first. discordgo's Close sleeps with a lock
			// that it needs, and the simulated clock stands still while anything waits for a lock.
			synctest.Wait()
		}
		r.stop()
		if err := r.Exit(); err != nil {
			r.t.Errorf("the bot ended with: %v", err)
		}
	}
}

// Restart stops the bot, and starts a new one on the same database.
func (r *Rig) Restart() {
	r.t.Helper()
	r.Stop()
	r.Start()
}

// Reply returns the bot's first response, and ends the test if there is none.
func (r *Rig) Reply(it *fakediscord.Interaction) fakediscord.Response {
	r.t.Helper()
	response, err := it.Wait()
	if err != nil {
		r.t.Fatal(err)
	}
	return response
}

// Await returns the reply's message once it meets a condition, and ends the test if it never does.
func (r *Rig) Await(it *fakediscord.Interaction, condition func(fakediscord.Message) bool) fakediscord.Message {
	r.t.Helper()
	m, err := it.WaitFor(3*time.Minute, condition)
	if err != nil {
		r.t.Fatalf("%v; the message is %v", err, it.Message())
	}
	return m
}

// Told checks that the first response is private, and holds each of the phrases.
func (r *Rig) Told(it *fakediscord.Interaction, phrases ...string) {
	r.t.Helper()
	response := r.Reply(it)
	if !response.Private {
		r.t.Errorf("the reply is not private: %v", response.Message)
	}
	r.Says(response.Message, phrases...)
}

// Says checks that a message holds each of the phrases.
func (r *Rig) Says(m fakediscord.Message, phrases ...string) {
	r.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(m.Text(), phrase) {
			r.t.Errorf("%q is missing from %v", phrase, m)
		}
	}
}

// ExpectErrors lets the bot log errors in this test.
func (r *Rig) ExpectErrors() { r.expectErrors = true }

// Log returns all that the bot has logged.
func (r *Rig) Log() string { return r.log.String() }

func (r *Rig) check() {
	log := r.Log()
	if violations := r.Discord.Violations(); len(violations) > 0 {
		r.t.Errorf("the bot broke Discord's rules:\n%s", strings.Join(violations, "\n"))
	}
	if strings.Contains(log, "level=ERROR") && !r.expectErrors {
		r.t.Error("the bot logged an error")
	}
	secrets := []string{r.Discord.Token()}
	for _, request := range r.Discord.Requests() {
		if request.Route == fakediscord.RouteCallback {
			parts := strings.Split(request.Path, "/")
			secrets = append(secrets, parts[len(parts)-2])
		}
	}
	for _, secret := range secrets {
		if strings.Contains(log, secret) {
			r.t.Error("the bot logged a token")
		}
	}
	if r.t.Failed() {
		r.t.Logf("the bot's log:\n%s", log)
	}
}

// A record is a log that a test can read while the bot writes it.
type record struct {
	mu   sync.Mutex
	text strings.Builder
}

func (r *record) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.text.Write(p)
}

func (r *record) String() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.text.String()
}
