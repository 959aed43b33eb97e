package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"puzzlebot/playground/script"
	"puzzlebot/puzzles/puzzletest"
)

func skipIfShort(t *testing.T) {
	t.Helper()
	puzzletest.Long(t)
}

func TestPuzzlebotAnswersRightly(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	ours, err := build(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	answersRightly(t, ours)
}

// A client that shares no code with ours is also a test of the local Discord.
func TestDiscordJSAnswersRightly(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	path := os.Getenv("PUZZLEBOT_DISCORDJS")
	if path == "" {
		t.Skip("set PUZZLEBOT_DISCORDJS to a discord.js bot's script, and NODE_PATH to where discord.js is")
	}
	answersRightly(t, bot{name: "discord.js", command: []string{"node", path}})
}

func answersRightly(t *testing.T, b bot) {
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark reads /proc")
	}
	// Each scenario must check exactly this many replies.
	for name, replies := range map[string]int{"splay": 75, "walks": 5} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, _, chosen, err := parse(strings.Fields("-rounds 1 -warm 500ms -time 1s -rate 50 -walks 5 "+name), io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			results, err := chosen[0].measure(p, []bot{b}, io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			want := &result{bot: b.name, right: replies}
			if got := results[0].verdict(); got != want.verdict() {
				t.Errorf("got\n%swant\n%s", got, want.verdict())
			}
		})
	}
}

// The scripts hold English that the bot must still say.
func TestTheScriptsStillPlay(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	ours, err := build(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	texts := []string{roomScript(20), scriptNamed("everyday"), scriptNamed("features"), gameScripts()[0]}
	everything := scenario{whole: true, keeps: 100, parts: []func(*trial){func(t *trial) {
		var playing sync.WaitGroup
		for _, text := range texts {
			playing.Go(func() { t.play(newStage(t.newChannel()), text) })
		}
		playing.Wait()
	}}}
	results, err := everything.measure(plan{rounds: 1, inputs: inputs()}, []bot{ours}, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	all := strings.Join(texts, "\n")
	want := &result{bot: ours.name, right: len(script.Lines(all)) - strings.Count(all, "\nwait ")}
	if got := results[0].verdict(); got != want.verdict() {
		t.Errorf("got\n%swant\n%s", got, want.verdict())
	}
}

func TestReportGivesMediansAndEveryFault(t *testing.T) {
	quick, slow, absent := &result{bot: "quick"}, &result{bot: "slow", limited: 2, violations: []string{"late"}}, &result{bot: "absent"}
	for _, ms := range []time.Duration{9, 1, 2} {
		quick.note("p99", "", millis(ms*time.Millisecond))
		slow.note("p99", "", millis(ms*time.Second))
		quick.judge(nil)
	}
	slow.judge(fmt.Errorf("%w: 7", errWrong))
	slow.judge(errors.New("silence"))

	want := `| | quick | slow |
|---|--:|--:|
| p99 | 2 ms (1–9) | 2000 ms (1000–9000) |

- quick, in all rounds: 3 right, 0 wrong, 0 missing or unfinished; 0 answers of 429; 0 violations.
- slow, in all rounds: 0 right, 1 wrong, 1 missing or unfinished; 2 answers of 429; 1 violations.
  - The first fault: wrong reply: 7
  - The first violation: late
`
	if got := report([]*result{quick, slow, absent}, true); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestRefusesBadArguments(t *testing.T) {
	for line, want := range map[string]string{
		"":                "name a scenario",
		"splay -rate 5":   "flags come first",
		"-rate 0 splay":   "at least 1",
		"-bot node splay": "write it like",
	} {
		if err := run(strings.Fields(line), io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", line, err, want)
		}
	}
}
