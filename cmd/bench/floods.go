package main

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"puzzlebot/playground/fakediscord"
	"puzzlebot/playground/script"
)

// A flood is what the members of one server do again and again.
type flood struct {
	name    string
	members int
	// Each time, a member plays one of the scripts.
	scripts []string
}

const (
	longestBoard = "Host: /mancala beads:140133546456"
	widestMaze   = "Host: /maze size:2001"
	worstSearch  = "Host: /maze file:worst.png"
	heaviestFile = "Host: /maze file:heaviest.txt"
)

func floodParts() (parts []func(*trial)) {
	everything := flood{name: "all of these", members: 120}
	for _, f := range []flood{
		{"25-megapixel pictures", 30, []string{"Host: /maze file:largest.png"}},
		{"pictures that are worst to search", 30, []string{worstSearch}},
		{"mazes of 16 MiB", 30, []string{heaviestFile}},
		{"`/maze size:2001`", 60, []string{widestMaze}},
		{"GIFs of mazes", 60, []string{"Host: /maze size:61 look:gif"}},
		{"the longest mancala board", 60, []string{longestBoard}},
		{"`/splay` of 200 cards", 200, []string{"Host: /splay pile:^" + strings.Repeat(" 03#0", 200)}},
		{"hard deals", 200, []string{"Host: /play puzzle:hunt level:hard"}},
		{"packs of 100 mazes", 30, []string{"Host: /night preview pack:mazes.txt"}},
		{"nights in new channels", 30, []string{"Host: /night start"}},
		{"duels that are declined", 30, []string{"Host: /race opponent:@Player\nHost: press Decline"}},
		{"`/forget-me`", 30, []string{"Host: /play puzzle:mancala look:text\nHost: /forget-me\nHost: press Forget me"}},
		{"tables of 2,000 players", 30, []string{"Host: /leaderboard\nHost: /leaderboard show:season\nHost: /stats"}},
	} {
		parts = append(parts, f.measure)
		everything.scripts = append(everything.scripts, f.scripts...)
	}
	return append(parts, everything.measure, slowUploads, fourServers)
}

func hostIn(channel *fakediscord.Channel) fakediscord.Actor {
	return channel.Join("Host").With(fakediscord.ManageEvents | fakediscord.ManageGuild)
}

// start floods from a new server until the context ends.
func (f flood) start(ctx context.Context, t *trial) {
	// No app sends a member's commands faster.
	const gap = 200 * time.Millisecond
	first := newStage(t.newChannel())
	if strings.Contains(strings.Join(f.scripts, ""), "/leaderboard") {
		night, _, _ := strings.Cut(roomScript(2000), "Host: /leaderboard")
		t.play(first, night)
	}
	guild := first.Channel.Guild
	for range f.members {
		member := hostIn(first.Channel)
		// The end of the trial ends whatever a member still waits for.
		go func() {
			time.Sleep(rand.N(gap))
			for ticks := time.Tick(gap); ctx.Err() == nil; <-ticks {
				stage := script.NewStage(member.In(guild.NewChannel("busy")))
				for _, line := range script.Lines(f.scripts[rand.IntN(len(f.scripts))]) {
					// A refusal is as good as any answer.
					_, _ = t.act(stage, line)
				}
			}
		}()
	}
}

// measure times what other servers do during a flood.
func (f flood) measure(t *trial) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	f.start(ctx, t)
	time.Sleep(t.warm)
	var morning time.Duration
	var others sync.WaitGroup
	others.Go(func() { _, morning = t.mornings(1) })
	latencies := t.visit()
	others.Wait()
	crowd := t.playAtOnce(30)

	t.note(f.name, "median", millis(percentile(latencies, 50)))
	t.note(f.name, "slowest", millis(percentile(latencies, 100)))
	t.note(f.name, "slowest of 30 `/play`", millis(crowd))
	t.note(f.name, "morning post", millis(morning))
	t.note(f.name, "memory", t.memory(peak))
}

// visit sends /play, the day's first /daily and /race from other servers, and
// returns the times to their answers.
func (t *trial) visit() []time.Duration {
	const gap = 100 * time.Millisecond
	lines := []string{"Ada: /play puzzle:hunt → 0 hints", "Ada: /daily → Daily ", "Ada: /race → The race is on"}
	latencies := make([]time.Duration, t.length/3/gap)
	openLoop(len(latencies), gap, func(i int) func() {
		stage := newStage(t.newChannel())
		return func() { latencies[i] = t.take(stage, lines[i%len(lines)]).awaited }
	})
	return latencies
}

// playAtOnce has members of one server type /play within a moment, and returns the slowest answer's time.
func (t *trial) playAtOnce(members int) time.Duration {
	guild := t.newChannel().Guild
	latencies := make([]time.Duration, members)
	openLoop(members, 10*time.Millisecond, func(i int) func() {
		stage := newStage(guild.NewChannel("games"))
		return func() { latencies[i] = t.take(stage, "Ada: /play puzzle:hunt → 0 hints").awaited }
	})
	return slices.Max(latencies)
}

func fourServers(t *trial) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	f := flood{"the worst pictures and mazes, from four servers", 8, []string{worstSearch, heaviestFile}}
	for range 3 {
		f.start(ctx, t)
	}
	f.measure(t)
}

func slowUploads(t *trial) {
	t.discord.Fail(fakediscord.Fault{Method: http.MethodPatch, Delay: 10 * time.Second, Times: -1})
	flood{"the longest boards and mazes, with edits that take 10 s", 60, []string{longestBoard, widestMaze}}.measure(t)
}
