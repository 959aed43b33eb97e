package main

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"puzzlebot/playground/fakediscord"
)

// A flood is what the members of one server do again and again.
type flood struct {
	name    string
	members int
	// prepare returns what a member does once, to its end.
	prepare func(*trial, *fakediscord.Guild) func(fakediscord.Actor)
}

const longestBoard = "/mancala beads:140133546456"

func floods() []flood {
	all := []flood{
		{"25-megapixel pictures", 30, repeat(func() act { return slash("maze", picture(largestPicture())) })},
		{"pictures that are worst to search", 30, repeat(func() act { return slash("maze", picture(worstPicture())) })},
		{"mazes of 16 MiB", 30, repeat(func() act { return slash("maze", upload("file", heaviestMaze())) })},
		{"`/maze size:2001`", 60, repeatLine("/maze size:2001")},
		{"GIFs of mazes", 60, repeatLine("/maze size:61 look:gif")},
		{"the longest mancala board", 60, repeatLine(longestBoard)},
		{"`/splay` of 200 cards", 200, repeat(func() act { return splayStep(seeded(1), 200).act })},
		{"hard deals", 200, repeatLine("/play puzzle:hunt level:hard")},
		{"packs of 100 mazes", 30, repeat(func() act { return slash("night preview", upload("pack", mazePack(100))) })},
		{"nights in new channels", 30, inNewChannels(func(a fakediscord.Actor) { settle(a.Run("/night start")) })},
		{"duels that are declined", 30, inNewChannels(declineDuel)},
		{"`/forget-me`", 30, func(*trial, *fakediscord.Guild) func(fakediscord.Actor) { return forgetMe }},
		{"tables of 2,000 players", 30, readTables},
	}
	return append(all, flood{"all of these", 120, func(t *trial, guild *fakediscord.Guild) func(fakediscord.Actor) {
		var deeds []func(fakediscord.Actor)
		for _, f := range all {
			deeds = append(deeds, f.prepare(t, guild))
		}
		return func(a fakediscord.Actor) { deeds[rand.IntN(len(deeds))](a) }
	}})
}

func floodParts() (parts []func(*trial)) {
	for _, f := range floods() {
		parts = append(parts, f.measure)
	}
	return append(parts, slowUploads, fourServers)
}

func repeat(prepare func() act) func(*trial, *fakediscord.Guild) func(fakediscord.Actor) {
	return func(*trial, *fakediscord.Guild) func(fakediscord.Actor) {
		do := prepare()
		return func(a fakediscord.Actor) { settle(do(a, view{})) }
	}
}

func repeatLine(line string) func(*trial, *fakediscord.Guild) func(fakediscord.Actor) {
	return repeat(func() act { return typed("%s", line) })
}

func inNewChannels(do func(fakediscord.Actor)) func(*trial, *fakediscord.Guild) func(fakediscord.Actor) {
	return func(_ *trial, guild *fakediscord.Guild) func(fakediscord.Actor) {
		return func(a fakediscord.Actor) { do(a.In(guild.NewChannel("busy"))) }
	}
}

// settle waits for an answer. A refusal is as good as any.
func settle(it *fakediscord.Interaction) {
	if _, err := it.Wait(); err == nil {
		_, _ = it.WaitFor(patience, func(m fakediscord.Message) bool { return !m.Loading() })
	}
}

func declineDuel(a fakediscord.Actor) {
	settle(a.Run("/race opponent:@Host"))
	if lobby, err := a.Channel.WaitFor(0, fakediscord.HasButton("Decline")); err == nil {
		settle(a.Press(lobby, "Decline"))
	}
}

func forgetMe(a fakediscord.Actor) {
	settle(a.Run("/play puzzle:mancala look:text"))
	if asked, err := a.Run("/forget-me").Wait(); err == nil {
		settle(a.Press(asked.Message, "Forget me"))
	}
}

// readTables first plays a night, whose tables and scores its hosts then keep asking for.
func readTables(t *trial, guild *fakediscord.Guild) func(fakediscord.Actor) {
	host := user{hostIn(guild.NewChannel("night")), withFiles}
	t.play(script{
		{act: typed("/night start practice:false"), want: "lobby is open", private: true, posts: "Puzzle night"},
		{act: slash("night next"), want: "Moving on", private: true, posts: "Round 1 of"},
		{act: answerAmong(2000), want: "Got it", private: true},
		{act: slash("night end"), want: "Ending", private: true, posts: "Thanks for playing"},
	}, host)
	lines := []string{"/leaderboard", "/leaderboard show:season", "/night export", "/night void", "/stats"}
	return func(a fakediscord.Actor) { settle(a.In(host.Channel).Run(lines[rand.IntN(len(lines))])) }
}

func hostIn(channel *fakediscord.Channel) fakediscord.Actor {
	return channel.Join("Host").With(fakediscord.ManageEvents | fakediscord.ManageGuild)
}

// start floods from a new server until the context ends.
func (f flood) start(ctx context.Context, t *trial) {
	// No app sends a member's commands faster.
	const gap = 200 * time.Millisecond
	guild := t.discord.NewGuild("Flooders")
	hostIn(guild.NewChannel("general"))
	do := f.prepare(t, guild)
	for range f.members {
		member := guild.NewChannel("busy").Join("Member").With(fakediscord.ManageEvents)
		// The end of the trial ends whatever a member still waits for.
		go func() {
			time.Sleep(rand.N(gap))
			for ticks := time.Tick(gap); ctx.Err() == nil; <-ticks {
				do(member)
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
	others.Go(func() { morning = t.mornings(1) })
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
	steps := []step{
		{name: "/play", act: typed("/play puzzle:hunt"), want: "0 hints"},
		{name: "/daily", act: typed("/daily"), want: "**Daily ", private: true},
		{name: "/race", act: typed("/race"), want: "The race is on", private: true},
	}
	latencies := make([]time.Duration, t.length/3/gap)
	openLoop(len(latencies), gap, func(i int) func() {
		visitor := t.newUser(withFiles)
		return func() {
			o, _ := t.take(steps[i%len(steps)], visitor, view{})
			latencies[i] = max(o.first, o.answer)
		}
	})
	return latencies
}

// playAtOnce has members of one server type /play within a moment, and returns the slowest answer's time.
func (t *trial) playAtOnce(members int) time.Duration {
	channel := t.newUser(withFiles).Channel
	latencies := make([]time.Duration, members)
	openLoop(members, 10*time.Millisecond, func(i int) func() {
		member := user{channel.Join("Member"), withFiles}
		return func() {
			o, _ := t.take(step{name: "/play", act: typed("/play puzzle:hunt"), want: "0 hints"}, member, view{})
			latencies[i] = max(o.first, o.answer)
		}
	})
	return slices.Max(latencies)
}

func fourServers(t *trial) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	f := flood{"the worst pictures and mazes, from four servers", 8, repeat(func() act {
		files := []fakediscord.Option{picture(worstPicture()), upload("file", heaviestMaze())}
		return func(a fakediscord.Actor, _ view) *fakediscord.Interaction {
			return a.Slash("maze", files[rand.IntN(2)])
		}
	})}
	for range 3 {
		f.start(ctx, t)
	}
	f.measure(t)
}

func slowUploads(t *trial) {
	t.discord.Fail(fakediscord.Fault{Method: http.MethodPatch, Delay: 10 * time.Second, Times: -1})
	flood{"the longest boards and mazes, with edits that take 10 s", 60, repeat(func() act {
		return func(a fakediscord.Actor, _ view) *fakediscord.Interaction {
			return a.Run([]string{longestBoard, "/maze size:2001"}[rand.IntN(2)])
		}
	})}.measure(t)
}
