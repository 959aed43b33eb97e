package host_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot"
	"puzzlebot/bot/bottest"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store/storetest"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// A hundred nights are one shard's half of 200, on its half of Discord's rate limit.
func TestAHundredBusyNightsKeepTime(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		var hosts []fake.Actor
		for i := range 100 {
			channel := e.Discord.NewGuildOnShard(fmt.Sprint("Server ", i), 0, 2).NewChannel("puzzles")
			channel.SetBotPermissions(fake.BotPermissions &^ fake.AttachFiles)
			hosts = append(hosts, e.Host.In(channel))
			e.Told(hosts[i].Run("/night start minutes:5 puzzle:splay practice:false seconds:20"), "lobby is open")
			time.Sleep(370 * time.Millisecond)
		}
		stuck := hosts[0].Channel
		e.Discord.Fail(fake.Fault{Method: http.MethodPost, Path: stuck.ID.String(), Times: -1, RetryAfter: time.Minute})

		// A new answer every two seconds keeps every counter wanting an edit.
		time.Sleep(80 * time.Second)
		for range 40 {
			for _, h := range hosts {
				posts := h.Channel.Public()
				if last := posts[len(posts)-1]; fake.HasButton("How to play")(last) && time.Since(last.Timestamp) < 10*time.Second {
					h.Channel.Join("Player").Press(last, last.Buttons()[0].Label)
				}
			}
			time.Sleep(2 * time.Second)
		}
		for _, h := range hosts[1:] {
			posts := h.Channel.Public()
			e.between("the time to the reveal", posts[2].Timestamp.Sub(posts[1].Timestamp), 22, 23)
			e.between("the reveal", posts[3].Timestamp.Sub(posts[2].Timestamp), 15, 16.5)
			e.Says(posts[1], "Closed")
		}
		perSecond := map[int64]int{}
		for _, r := range e.Discord.Requests() {
			if strings.HasPrefix(r.Route, "/channels") {
				perSecond[r.At.Unix()]++
				if perSecond[r.At.Unix()] == 26 {
					e.t.Errorf("over 25 requests at %v", r.At)
				}
			}
		}
	}, func(_ *fake.Options, cfg *bot.Config) { cfg.Shard = ids.Shard{Count: 2} })
}

// BenchmarkCrowd has 2,000 players answer each round within two seconds, through
// real sockets. Each iteration is one more round of the same night.
func BenchmarkCrowd(b *testing.B) {
	for _, engine := range []struct {
		name string
		open func(testing.TB) string
	}{{"sqlite", storetest.SQLite}, {"postgres", storetest.Postgres}} {
		for _, delay := range []time.Duration{0, 5 * time.Millisecond} {
			b.Run(fmt.Sprintf("%s/commit+%v", engine.name, delay), func(b *testing.B) {
				url := engine.open(b)
				r := bottest.Loopback(b, func(discord *fake.Options, cfg *bot.Config) {
					discord.Validate, discord.NoHistory = nil, true
					cfg.Store.URL, cfg.Store.CommitDelay = url, delay
				})
				r.Start()
				crowd(b, &evening{Rig: r, t: b})
			})
		}
	}
}

func crowd(b *testing.B, e *evening) {
	const size, window, grace = 2000, 2 * time.Second, 2 * time.Second
	players, question := e.players(size), e.begin("minutes:180 teams:4")
	var receipts, tables []time.Duration
	for round := 1; b.Loop(); round++ {
		start, presses := time.Now(), make([]*fake.Interaction, size)
		for i, p := range players {
			time.Sleep(time.Until(start.Add(window * time.Duration(i) / size)))
			presses[i] = p.Press(question, question.Buttons()[i%2].Label)
		}
		for _, press := range presses {
			e.Told(press, "Got it")
			receipts = append(receipts, e.Reply(press).Latency)
			press.Forget()
		}
		next := e.Host.Run("/night next")
		reveal := e.await(fmt.Sprintf("Round %d: the answer", round))
		tables = append(tables, reveal.Timestamp.Sub(next.At)-grace)
		e.run("/night next")
		if e.night().Phase == "standings" {
			e.await(fmt.Sprintf("Standings after %d ", round))
			e.run("/night next")
		}
		question = e.await(fmt.Sprintf("Round %d of", round+1))
	}
	slices.Sort(receipts)
	b.ReportMetric(receipts[len(receipts)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(receipts[len(receipts)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(slices.Max(tables).Seconds()*1000, "close-to-table-ms")
	b.ReportMetric(0, "ns/op")
}
