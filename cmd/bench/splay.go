package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"puzzlebot/playground/fakediscord"
)

func splayStream(t *trial) {
	gap := time.Second / time.Duration(t.rate)
	stream := t.newStream()
	stream.send(int(t.warm/gap), gap)

	n := int(t.length / gap)
	before := t.cpu()
	latencies, took := stream.send(n, gap)
	used := t.cpu() - before

	t.note("commands sent a second", "", plain(float64(n)/took.Seconds()))
	t.note("first response, p50", "", millis(percentile(latencies, 50)))
	t.note("first response, p99", "", millis(percentile(latencies, 99)))
	t.note("peak memory", "", t.memory(peak))
	t.note("CPU a command", "", micros(used/time.Duration(n)))
}

// A stream is /splay commands from many servers, the same ones for every bot.
type stream struct {
	trial *trial
	users []fakediscord.Actor
	piles *rand.Rand
}

func (t *trial) newStream() stream {
	s := stream{trial: t, piles: seeded(0)}
	for range 100 {
		s.users = append(s.users, t.newUser(false))
	}
	return s
}

// send returns the times to the first responses, and how long the sending took.
func (s stream) send(n int, gap time.Duration) (latencies []time.Duration, took time.Duration) {
	latencies = make([]time.Duration, n)
	took = openLoop(n, gap, func(i int) func() {
		pile, counts := dealPile(s.piles, 2+s.piles.IntN(9))
		user := s.users[i%len(s.users)]
		return func() {
			it := user.Slash("splay", fakediscord.String("pile", pile))
			o, err := await(it, user.Channel, "`"+counts+"`")
			s.trial.judge(err)
			latencies[i] = o.first
			it.Forget()
		}
	})
	return latencies, took
}

// openLoop starts n jobs on a timetable that a slow bot does not hold up, and
// waits for them all. It returns how long the starting took.
func openLoop(n int, gap time.Duration, prepare func(i int) (job func())) time.Duration {
	var jobs sync.WaitGroup
	defer jobs.Wait()
	start := time.Now()
	for i := range n {
		job := prepare(i)
		time.Sleep(time.Until(start.Add(time.Duration(i+1) * gap)))
		jobs.Go(job)
	}
	return time.Since(start)
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// dealPile also counts its icons without the bot's code.
func dealPile(r *rand.Rand, cards int) (text, answer string) {
	splays := []struct {
		symbol   string
		from, to int
	}{{"!", 0, 0}, {"<", 3, 4}, {">", 0, 2}, {"^", 1, 4}}
	splay := splays[r.IntN(len(splays))]
	pile := []byte(splay.symbol)
	var counts [6]int
	for card := range cards {
		pile = append(pile, ' ')
		hexagon := r.IntN(4)
		for slot := range 4 {
			if slot == hexagon {
				pile = append(pile, '#')
				continue
			}
			icon := r.IntN(len(counts))
			pile = append(pile, '0'+byte(icon))
			if card == 0 || splay.from <= slot && slot < splay.to {
				counts[icon]++
			}
		}
	}
	return string(pile), strings.Trim(fmt.Sprint(counts), "[]")
}
