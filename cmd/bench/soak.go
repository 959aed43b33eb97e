package main

import (
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

func soak(t *trial) {
	mix := append(gameScripts(), scriptNamed("everyday"))
	t.takeStock("at the start")
	t.churn(mix, t.interactions/10)
	time.Sleep(t.rest)
	t.takeStock("once warm")

	start := time.Now()
	played := t.churn(mix, t.interactions)
	took := time.Since(start)
	time.Sleep(t.rest)
	t.takeStock("after")
	t.note("peak memory", "after", t.memory(peak))
	t.note("interactions a second", "after", plain(float64(played)/took.Seconds()))
}

// churn plays scripts as fast as the bot answers, until it has sent about n
// interactions. Each script has a new user, to show anything kept for each.
func (t *trial) churn(mix []string, n int) int64 {
	// Most of them are waiting between two presses at any moment.
	const players = 256
	var sent atomic.Int64
	var all sync.WaitGroup
	for player := range players {
		guild, r := t.newChannel().Guild, seeded(player)
		all.Go(func() {
			// Going on after a fault could mean hours of waiting for a bot that hangs.
			for sent.Load() < int64(n) && t.fault() == nil {
				sent.Add(int64(len(t.play(newStage(guild.NewChannel("games")), mix[r.IntN(len(mix))]))))
			}
		})
	}
	all.Wait()
	return sent.Load()
}

func (t *trial) takeStock(when string) {
	// A kept connection would count among the bot's goroutines, and compressing would grow its heap.
	client := http.Client{
		Timeout: 10 * time.Second, Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true},
	}
	response, err := client.Get("http://" + t.monitor + "/metrics")
	if err != nil {
		t.fail(err)
		return
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	t.fail(err)
	metric := func(name string) float64 { return t.numberAfter(string(page), name+" ") }
	t.note("goroutines", when, plain(metric("go_goroutines")))
	t.note("open files", when, plain(metric("process_open_fds")))
	t.note("heap, with its garbage", when, megabytes(metric("go_memstats_heap_alloc_bytes")))
	t.note("heap at which the next collection is due", when, megabytes(metric("go_memstats_next_gc_bytes")))
	t.note("resident memory", when, t.memory(resident))
	t.note("errors logged", when, plain(metric("puzzlebot_errors_total")))
}
