package host_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

func TestAServerRunsOnlySoManyNightsAtOnce(t *testing.T) {
	simulate(t, func(e *evening) {
		for range night.MostNights {
			e.Told(e.Host.In(e.Channel.Guild.NewThread("night")).Run("/night start"), "The night runs itself")
		}
		e.run("/night start", "20 nights under way")
		e.run("/race", "The race is on")
	})
}

func TestDuelsInALoopHoldUpNoMorningPost(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		e.Told(e.owner().Run("/settings daily-channel:#puzzles"), "saved")
		nine := utc(time.January, 5, 9, 0)
		e.sleepUntil(nine.Add(-5 * time.Second))

		guild := e.Discord.NewGuild("Others")
		var duels atomic.Int64
		var loops sync.WaitGroup
		guild.NewChannel("general").Join("Friend")
		for range night.OpenRace.Rules().MostRunning {
			loops.Go(func() {
				for time.Until(nine) > -10*time.Second {
					member := guild.NewChannel("duels").Join("Member")
					_, _ = member.Run("/race puzzle:maze opponent:@Friend").Wait()
					if lobby, err := member.Channel.WaitFor(5*time.Second, fake.HasButton("Decline")); err == nil {
						_, _ = member.Press(lobby, "Decline").Wait()
						duels.Add(1)
					}
				}
			})
		}
		post := e.await("## ☀️")
		loops.Wait()
		e.between("the post's delay", post.Timestamp.Sub(nine), 0, 3)
		if duels.Load() < 25 {
			e.t.Errorf("only %d duels were declined", duels.Load())
		}
	})
}

func TestMorningPostsUseAllTheRequestsThatDiscordAllows(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		channels := make([]*fake.Channel, 100)
		for i := range channels {
			channels[i] = e.Discord.NewGuild("Server").NewChannel("daily")
			e.Told(e.owner().In(channels[i]).Run("/settings daily-channel:#daily"), "saved")
		}
		nine := utc(time.January, 5, 9, 0)
		e.sleepUntil(nine.Add(-5 * time.Second))
		e.Discord.SetLatency(300 * time.Millisecond)
		for _, channel := range channels {
			post, err := channel.WaitFor(time.Minute, fake.Announces("## ☀️"))
			e.must(err)
			e.between("a post's delay", post.Timestamp.Sub(nine), 0, 7)
		}
	})
}
