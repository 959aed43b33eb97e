package host_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot"
	"puzzlebot/bot/bottest"
	"puzzlebot/internal/ids"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// A load is what came of many nights at once.
type load struct {
	// missed counts commands and presses with no timely response, or the wrong one.
	missed, questions int
	// shortest is the least time from a question to its reveal, and stale the
	// longest that one looked open after its time.
	shortest, stale time.Duration
}

const questionTime = 20 * time.Second

// manyNights starts nights within one minute, each in a server of its own with
// one player, and watches them for a while after their lobbies.
func manyNights(e *evening, count int, permissions fake.Permissions, watch time.Duration) load {
	var (
		hosts []fake.Actor
		acts  []*fake.Interaction
		l     = load{shortest: time.Hour}
		began = time.Now()
	)
	for i := range count {
		time.Sleep(time.Until(began.Add(time.Minute * time.Duration(i) / time.Duration(count))))
		channel := e.Discord.NewGuildOnShard(fmt.Sprint("Server ", i), 0, e.Config.Shard.Count).NewChannel("puzzles")
		channel.SetBotPermissions(permissions)
		hosts = append(hosts, channel.Join("Host").With(fake.ManageEvents))
		acts = append(acts, hosts[i].Run("/night start practice:false seconds:20"))
	}
	pressed := map[fake.ID]bool{}
	for end := began.Add(2*time.Minute + watch); time.Now().Before(end); time.Sleep(time.Second) {
		for _, h := range hosts {
			for _, m := range h.Channel.Public() {
				if !fake.HasButton("How to play")(m) {
					continue
				}
				age := time.Since(m.Timestamp)
				l.stale = max(l.stale, age-questionTime)
				if !pressed[m.ID] && age > questionTime*3/4 && age < questionTime-time.Second {
					pressed[m.ID], acts = true, append(acts, h.Press(m, m.Buttons()[0].CustomID))
				}
			}
		}
	}
	for _, act := range acts {
		if r, err := act.Wait(); err != nil || !strings.Contains(r.Message.Text(), "lobby is open") && !strings.Contains(r.Message.Text(), "Got it") {
			l.missed++
		}
	}
	for _, h := range hosts {
		posts := h.Channel.Public()
		for i, m := range posts {
			if strings.Contains(m.Text(), "the answer is") {
				l.questions, l.shortest = l.questions+1, min(l.shortest, m.Timestamp.Sub(posts[i-1].Timestamp))
			}
		}
	}
	return l
}

// These nights want twice the requests that are one shard's tenth of Discord's limit.
func TestTooManyNightsOnlyWaitLongerBetweenQuestions(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		l := manyNights(e, 100, fake.BotPermissions&^fake.AttachFiles, 3*time.Minute)
		if l.missed > 0 || l.questions < 150 || l.shortest < questionTime || l.stale > 15*time.Second {
			e.t.Errorf("%+v", l)
		}
	}, func(_ *fake.Options, cfg *bot.Config) { cfg.Shard = ids.Shard{Count: 10} })
}

// BenchmarkThousandNights runs on real sockets and the real clock, for four minutes.
func BenchmarkThousandNights(b *testing.B) {
	r := bottest.Loopback(b, func(discord *fake.Options, _ *bot.Config) { discord.Validate, discord.NoHistory = nil, true })
	r.Start()
	for b.Loop() {
		l := manyNights(&evening{Rig: r, t: b}, 1000, fake.BotPermissions, 2*time.Minute)
		b.ReportMetric(float64(l.missed), "missed")
		b.ReportMetric(float64(l.questions), "questions")
		b.ReportMetric(l.shortest.Seconds(), "shortest-s")
		b.ReportMetric(l.stale.Seconds(), "looked-open-s")
		b.ReportMetric(float64(r.Discord.Stats().RateLimited), "rate-limited")
		b.ReportMetric(0, "ns/op")
	}
}
