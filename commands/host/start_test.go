package host_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/internal/catalog"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Discord lets through whom a server's admins have granted the command, whatever their permissions.
func TestAGrantedRoleMayHost(t *testing.T) {
	simulate(t, func(e *evening) { e.Told(e.Player.Unchecked().Slash("night start"), "lobby is open") })
}

func TestAChannelThatCanHoldNoNight(t *testing.T) {
	simulate(t, func(e *evening) {
		invite := "scope=bot+applications.commands"
		e.Told(e.Host.In(e.Discord.NewGuildWithoutBot("Other").NewChannel("x")).Unchecked().Slash("night start"), invite)
		e.Told(e.Host.In(e.Discord.NewGuildWithCommandsOnly("Third").NewChannel("x")).Run("/night start"), invite)

		thread := e.Channel.Guild.NewThread("thread")
		thread.SetBotPermissions(fake.ViewChannel | fake.SendMessages)
		e.Told(e.Host.In(thread).Run("/night start"), "Send Messages in Threads, Attach Files")
		e.Channel.SetBotPermissions(fake.BotPermissions &^ fake.SendMessages)
		e.Told(e.Host.Run("/night start"), "Send Messages.")

		e.Channel.SetBotPermissions(fake.ViewChannel | fake.SendMessages)
		e.Told(e.Host.Run("/night start puzzle:maze"), "Attach Files", "no pictures")
		e.Told(e.Player.Press(e.await("Puzzle night"), "Learn maze"), "How to play maze")
		e.await("## Practice")
	})
}

func TestAPrivateThreadNeedsTheBotInIt(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Channel = e.Channel.Guild.NewPrivateThread("secret")
		e.Host = e.Host.In(e.Channel)
		e.Told(e.Host.Run("/night start"), "no night has started", "Mention me")
		e.Channel.AddBot()
		e.Told(e.Host.Run("/night start"), "lobby is open.")
		e.posted("Puzzle night", 1)
	})
}

func TestTheHostHearsOfALobbyThatIsNotUp(t *testing.T) {
	for want, fault := range map[string]fake.Fault{
		"Discord is slow": {Delay: 5 * time.Second},
		"AutoMod":         {Status: http.StatusBadRequest, Code: 200000},
	} {
		t.Run(want, func(t *testing.T) {
			simulate(t, func(e *evening) {
				fault.Method, fault.Route = http.MethodPost, fake.RouteChannelMessages
				e.Discord.Fail(fault)
				e.Told(e.Host.Run("/night start practice:false"), want)
				e.await("Round 1 of")
			})
		})
	}
}

// toy is a puzzle whose questions have the prompt that a function makes.
func toy(prompt func(*rand.Rand) string) catalog.Puzzle {
	pose := func(rng *rand.Rand, _ puzzles.Level, _ words.Language) puzzles.Question {
		return puzzles.Question{Prompt: prompt(rng), Seconds: 30, Options: puzzles.PlainOptions("A", "B"), Answer: "A"}
	}
	return catalog.Puzzle{Kind: puzzles.Kind{Name: "toy", Summary: words.Plain("a toy"), Posers: []puzzles.Poser{{Pose: pose}}}}
}

func TestSlowDealingHoldsUpNobody(t *testing.T) {
	slow := toy(func(rng *rand.Rand) string {
		time.Sleep(100 * time.Millisecond)
		return fmt.Sprint("First edition ", rng.Int())
	})
	simulate(t, func(e *evening) {
		began := time.Now()
		e.run("/night start puzzle:toy minutes:180 practice:false", "lobby is open.")
		e.between("the time to the reply", time.Since(began), 0, 0.1)
		e.run("/night next")

		elsewhere := e.Host.In(e.Discord.NewGuild("Other").NewChannel("puzzles"))
		preview := e.Reply(elsewhere.Run("/night preview puzzle:toy minutes:5"))
		e.Says(preview.Message, "A sample night")
		e.between("the time to another server's preview", preview.Latency, 0, 0.1)

		// The dealing starts again after a restart, and the host's word is kept.
		e.Restart()
		e.between("the lobby", e.await("Round 1 of").Timestamp.Sub(began), 0, 10)

		// The next round is dealt while this one is open.
		time.Sleep(time.Second)
		e.Config.Puzzles[len(e.Config.Puzzles)-1] = toy(func(rng *rand.Rand) string { return fmt.Sprint("Second edition ", rng.Int()) })
		e.Restart()
		e.Says(e.await("Round 2 of"), "First edition")
	}, bottest.Puzzles(slow))
}

func TestAFaultInDealingEndsOnlyThatNight(t *testing.T) {
	simulate(t, func(e *evening) {
		e.ExpectErrors()
		e.run("/night start puzzle:toy")
		e.await("A fault on my side")
		e.begin("puzzle:maze")
	}, bottest.Puzzles(toy(func(*rand.Rand) string { panic("a faulty poser") })))
}

func TestANightThatNobodyPlayedKeepsNothing(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night start practice:false")
		e.Told(e.Player.Press(e.await("Puzzle night"), "I'm in"), "You're in")
		reveal := e.await("Round 1: the answer")
		e.awaitFor(time.Hour, "Three rounds went by")
		e.Told(e.Player.Press(reveal, "My rank"), "Nobody played")
		e.database(func(db *sql.DB) {
			for _, table := range []string{"nights", "programmes", "live_nights", "players"} {
				var rows int
				e.must(db.QueryRow(`SELECT COUNT(*) FROM ` + table).Scan(&rows))
				if rows > 0 {
					e.t.Errorf("%s has %d rows", table, rows)
				}
			}
		})
	})
}
