// Bench drives bots through the local Discord, checks their replies, and
// prints a Markdown table for each scenario. It reads /proc, so it needs Linux.
//
//	go run ./cmd/bench splay
//	go run ./cmd/bench -bot ours=./puzzlebot -bot 'discord.js=node bot.js' splay walks
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"time"
)

// A plan says how hard and how long the scenarios run.
type plan struct {
	rounds, rate, walks, repeats, mazes, servers, interactions int
	warm, length, latency, rest                                time.Duration
	inputs                                                     map[string]func() []byte
	gif, spread                                                bool
}

type scenario struct {
	name, about string
	// whole means that it needs all of Puzzlebot's commands.
	whole bool
	// keeps is how many messages a channel holds. More would slow the benchmark itself.
	keeps int
	// Each part gets a fresh process, and so a peak of memory of its own.
	parts []func(*trial)
}

func scenarios() []scenario {
	return []scenario{
		{"splay", "a steady stream of /splay, text only", false, 10, []func(*trial){splayStream}},
		{"walks", "many walks at once, one in each channel", false, 10, []func(*trial){walks}},
		{"ghosts", "many ghost races at once, with five picks each", true, 10, []func(*trial){ghostRaces}},
		{"each", "each command and button", true, 100, []func(*trial){each}},
		{"limits", "each command at its limit, and past it", true, 100, []func(*trial){limits, badInputs}},
		{"terminal", "each puzzle on the command line", true, 10, []func(*trial){terminal}},
		{"night", "each command and button of a night, for up to 2,000 players", true, 2500, []func(*trial){nights}},
		{"big", "the largest mazes at once", true, 10, []func(*trial){
			atOnce("widest.txt"), atOnce("heaviest.txt"),
		}},
		{"share", "other servers' /play, /daily, /race and morning post, while one server floods",
			true, 2500, floodParts()},
		{"morning", "many servers' morning posts at once", true, 10, []func(*trial){manyMornings}},
		{"cards", "twenty wins in each of many servers, and their cards", true, 30, []func(*trial){cards}},
		{"soak", "what many mixed interactions leave behind", true, 10, []func(*trial){soak}},
	}
}

func main() {
	// A collection here would be counted as the bot's delay.
	debug.SetGCPercent(400)
	if err := run(os.Args[1:], os.Stdout, os.Stderr); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(args []string, stdout, stderr io.Writer) error {
	p, bots, chosen, err := parse(args, stderr)
	if err != nil {
		return err
	}
	if len(bots) == 0 {
		folder, err := os.MkdirTemp("", "bench")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		ours, err := build(folder)
		if err != nil {
			return err
		}
		bots = []bot{ours}
	}
	for _, s := range chosen {
		results, err := s.measure(p, bots, stderr)
		if err != nil {
			return err
		}
		fmt.Fprintf(stdout, "## %s: %s\n\n%s\n", s.name, s.about, report(results, p.spread))
	}
	return nil
}

// measure lets the bots take turns in each round, so that a slow minute of the
// machine does not fall on one of them alone.
func (s scenario) measure(p plan, bots []bot, progress io.Writer) (results []*result, err error) {
	for _, b := range bots {
		results = append(results, &result{bot: b.name})
	}
	for round := range p.rounds {
		for i, b := range bots {
			fmt.Fprintf(progress, "%s: %s, round %d of %d\n", s.name, b.name, round+1, p.rounds)
			for _, part := range s.parts {
				t := &trial{plan: p, bot: b, result: results[i]}
				if err := t.run(s, part); err != nil {
					return nil, fmt.Errorf("%s in %s: %w", b.name, s.name, err)
				}
			}
		}
	}
	return results, nil
}

func parse(args []string, stderr io.Writer) (p plan, bots []bot, chosen []scenario, err error) {
	all := scenarios()
	p.inputs = inputs()
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, "Usage: bench [flags] SCENARIO...\n\n")
		for _, s := range all {
			fmt.Fprintf(stderr, "  %-8s %s\n", s.name, s.about)
		}
		fmt.Fprintln(stderr)
		flags.PrintDefaults()
	}
	flags.Func("bot", "a bot as `name=command`, once for each; the command must be the bot's own process, "+
		"not \"go run\" (default: build this one)", func(text string) error {
		b, err := parseBot(text)
		bots = append(bots, b)
		return err
	})
	flags.IntVar(&p.rounds, "rounds", 3, "how often each scenario runs; a figure is the median")
	flags.BoolVar(&p.spread, "spread", false, "show the lowest and highest beside each median")
	flags.DurationVar(&p.warm, "warm", 5*time.Second, "splay, walks, share: the load before measuring begins")
	flags.DurationVar(&p.length, "time", 30*time.Second,
		"splay: how long it is measured; share: a third of that; cards: 20 times that; "+
			"walks: about how long one takes, from 8s to 1m")
	flags.IntVar(&p.rate, "rate", 1000, "splay: commands a second")
	flags.IntVar(&p.walks, "walks", 1000, "walks, ghosts: how many at once")
	flags.DurationVar(&p.latency, "latency", 100*time.Millisecond,
		"walks, ghosts, morning, cards: the round trip of a request")
	flags.BoolVar(&p.gif, "gif", false, "walks: allow files, and so the closing GIF")
	flags.IntVar(&p.repeats, "repeats", 5,
		"each, limits, night: timed runs of a command in a round, after one that is not timed")
	flags.IntVar(&p.mazes, "mazes", 20, "big: how many at once")
	flags.IntVar(&p.servers, "servers", 2000, "morning, cards: how many")
	flags.IntVar(&p.interactions, "interactions", 200_000, "soak: how many, after a tenth as many to warm up")
	flags.DurationVar(&p.rest, "rest", 35*time.Second,
		"soak: the quiet before a reading; idle connections close in 30s, and Go collects unasked in 2m")
	if err := flags.Parse(args); err != nil {
		return p, nil, nil, err
	}
	if min(p.rounds, p.rate, p.walks, p.repeats, p.mazes, p.servers, p.interactions) < 1 || p.length < time.Second ||
		p.warm < 0 {
		return p, nil, nil, errors.New("each count must be at least 1, -time at least 1s, and -warm not negative")
	}
	for _, name := range flags.Args() {
		i := slices.IndexFunc(all, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return p, nil, nil, fmt.Errorf("there is no scenario %q; flags come first, and -h lists both", name)
		}
		chosen = append(chosen, all[i])
	}
	if len(chosen) == 0 {
		flags.Usage()
		return p, nil, nil, errors.New("name a scenario")
	}
	return p, bots, chosen, nil
}
