package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"puzzlebot/commands"
	"puzzlebot/playground/script"
	"puzzlebot/puzzles/maze"
)

func each(t *trial) {
	t.time("everyday", scriptNamed("everyday"))
	t.time("features", scriptNamed("features"))
	for _, text := range gameScripts() {
		t.time("games", text)
	}
}

func gameScripts() (texts []string) {
	for _, game := range commands.All().Kinds().Games().Names() {
		texts = append(texts, strings.ReplaceAll(scriptNamed("games"), "GAME", game))
	}
	return texts
}

func nights(t *trial) {
	for _, players := range []int{20, 200, 2000} {
		t.time(fmt.Sprint(players, " players"), roomScript(players))
	}
}

func roomScript(players int) string {
	return strings.ReplaceAll(scriptNamed("room"), "CROWD", strconv.Itoa(players-1))
}

// time plays a script once to warm up, and then notes each line of its repeats.
func (t *trial) time(name, text string) {
	lines := script.Lines(text)
	for repeat := range 1 + t.repeats {
		for i, o := range t.play(newStage(t.newChannel()), text) {
			row := fmt.Sprintf("%s: %.50s", name, lines[i])
			if repeat > 0 && o.first > 0 {
				t.note(row, "first response", millis(o.first))
				t.note(row, "all that is awaited", millis(o.awaited))
			}
		}
	}
}

func limits(t *trial) { t.time("limits", scriptNamed("limits")) }

func badInputs(t *trial) {
	t.time("refusing", scriptNamed("refusals"))
	t.note("refusing these in turn: peak memory", "", t.memory(peak))
}

func atOnce(file string) func(*trial) {
	return func(t *trial) { t.crowd(file+" at once: ", "Ada: /maze file:"+file+" → (maze.png)") }
}

// crowd sends a maze many times at once, and /splay until the last picture has come.
func (t *trial) crowd(label string, line string) {
	const probeGap, probesAtATime = 10 * time.Millisecond, 50
	stream := t.newStream()
	stream.send(probesAtATime, probeGap)

	firsts, files := make([]time.Duration, t.mazes), make([]time.Duration, t.mazes)
	var finished atomic.Int64
	for i := range t.mazes {
		go func() {
			defer finished.Add(1)
			o := t.take(newStage(t.newChannel()), line)
			firsts[i], files[i] = o.first, o.awaited
		}()
	}
	var probes []time.Duration
	for len(probes) == 0 || finished.Load() < int64(t.mazes) {
		latencies, _ := stream.send(probesAtATime, probeGap)
		probes = append(probes, latencies...)
	}
	t.note(label+"peak memory", "", t.memory(peak))
	t.note(label+"slowest first response", "", millis(percentile(firsts, 100)))
	t.note(label+"last picture", "", millis(percentile(files, 100)))
	t.note(label+"/splay meanwhile, p99", "", millis(percentile(probes, 99)))
	t.note(label+"/splay meanwhile, slowest", "", millis(percentile(probes, 100)))
}

// terminal times a process from its start to its exit, on a small input and a large one of each puzzle.
func terminal(t *trial) {
	small, large := generate(13), generate(maze.MaxSide)
	pile, counts := dealPile(seeded(1), 200)
	for _, run := range []struct{ puzzle, input, begins string }{
		{"splay", "> 03#0 #331", "2 0 0 2 0 0"},
		{"splay", pile, counts},
		{"mancala", "4", "[0, 1, 3]"},
		{"mancala", "140133546456", "[0, 0, "},
		{"maze", string(small), string(small)},
		{"maze", string(large), string(large)},
	} {
		for range t.repeats {
			process := t.command(context.Background(), []string{t.bot.command[0], run.puzzle})
			printed := make(beginning, 0, len(run.begins))
			process.Stdin, process.Stdout = strings.NewReader(run.input), &printed
			start := time.Now()
			err := process.Run()
			t.note(fmt.Sprint(run.puzzle, ", ", len(run.input), " bytes"), "", millis(time.Since(start)))
			if string(printed) != run.begins {
				err = fmt.Errorf("%w: %s printed %.80q", errWrong, run.puzzle, printed)
			}
			t.judge(err)
		}
	}
}

// A beginning keeps only what fits its capacity, since a large maze prints gigabytes.
type beginning []byte

func (b *beginning) Write(p []byte) (int, error) {
	*b = append(*b, p[:min(len(p), cap(*b)-len(*b))]...)
	return len(p), nil
}
