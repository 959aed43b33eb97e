package main

import (
	"bytes"
	"strings"
	"sync/atomic"
	"time"

	"puzzlebot/puzzles/maze"
)

func widestMazes(t *trial) {
	m := generate(maze.MaxSide)
	t.crowd(m.size+" at once: ", m.fileStep([]byte(m.text)))
}

func heaviestMazes(t *trial) {
	t.crowd("16 MiB at once: ", generate(maze.MaxSide).fileStep(heaviestMaze()))
}

// heaviestMaze is the widest, in three bytes a cell, with blank lines up to the limit.
func heaviestMaze() []byte {
	text := strings.NewReplacer("#", "⬛", " ", "⬜").Replace(generate(maze.MaxSide).text)
	return []byte(text + strings.Repeat("\n", maze.MaxBytes-len(text)))
}

// crowd sends a maze many times at once, and /splay until the last picture has come.
func (t *trial) crowd(label string, s step) {
	const probeGap, probesAtATime = 10 * time.Millisecond, 50
	stream := t.newStream()
	stream.send(probesAtATime, probeGap)

	firsts, files := make([]time.Duration, t.mazes), make([]time.Duration, t.mazes)
	var finished atomic.Int64
	for i := range t.mazes {
		go func() {
			defer finished.Add(1)
			o, ok := t.take(s, t.newUser(withFiles), view{})
			if firsts[i], files[i] = o.first, o.sequel; !ok {
				files[i] = patience
			}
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

func badInputs(t *trial) {
	file := func(data []byte) act { return slash("maze", upload("file", data)) }
	filled := func(with string) act { return file(bytes.Repeat([]byte(with), maze.MaxBytes/len(with))) }
	blocked := []byte(generate(maze.MaxSide).text)
	copy(blocked[maze.MaxSide/2*(maze.MaxSide+1):], strings.Repeat("#", maze.MaxSide))

	for _, s := range []step{
		{name: "a misspelt card", act: typed("/splay right Archerry"), want: "Archery"},
		{name: "201 cards", act: splayStep(seeded(1), 201).act, want: "200"},
		{name: "a list of a billion boards", act: typed("/mancala beads:1 to:1000000000"), want: "1,000"},
		{name: "a pack of 2 MiB", act: slash("night preview", upload("pack", make([]byte, 2<<20))), want: "1 MiB"},
		{name: "a maze of 17 MiB", act: file(make([]byte, 17<<20)), want: "16 MiB"},
		{name: "16 MiB of wall in one row", act: filled("#"), want: "2,001"},
		{name: "16 MiB of short rows", act: filled("# #\n"), want: "2,001"},
		{name: "16 MiB of blank lines", act: filled("\n"), want: "maze"},
		{name: "16 MiB that is not text", act: filled("\x80\xfe"), want: "maze"},
		{name: "the largest maze, with no way through", act: file(blocked), want: "no way"},
	} {
		s.private = true
		for _, o := range t.play(script{s}, t.newUser(withFiles)) {
			t.note("refusing "+s.name, "", millis(o.answer))
		}
	}
	t.note("refusing these in turn: peak memory", "", t.memory(peak))
}
