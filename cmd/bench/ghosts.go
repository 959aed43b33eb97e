package main

import (
	"time"

	"puzzlebot/playground/fakediscord"
)

// picksInARace are made in its first few seconds.
const picksInARace = 5

func ghostRaces(t *trial) {
	t.discord.SetLatency(t.latency)
	rates, firsts := make([]float64, t.walks), make([]time.Duration, t.walks)
	picks := make([]time.Duration, picksInARace*t.walks)
	openLoop(t.walks, t.warm/2/time.Duration(t.walks), func(i int) func() {
		host := t.newUser(false)
		return func() {
			race := host.Run("/maze ghost-race:True")
			start, err := race.Wait()
			t.judge(err)
			firsts[i] = start.Latency
			for n := range picksInARace {
				time.Sleep(time.Second)
				pick := host.Channel.Join("Player").Press(start.Message, "🦇 Bat")
				o, err := await(pick, host.Channel, "You picked")
				t.judge(err)
				picks[i*picksInARace+n] = o.first
			}
			end, err := race.WaitFor(time.Minute, fakediscord.HasButton("Again"))
			t.judge(err)
			rates[i] = float64(end.Edits) / end.At.Sub(start.Message.At).Seconds()
		}
	})
	t.note("frames a second, worst race", "", plain(percentile(rates, 0)))
	t.note("first response, p99", "", millis(percentile(firsts, 99)))
	t.note("a pick, p99", "", millis(percentile(picks, 99)))
	t.note("peak memory", "", t.memory(peak))
}
