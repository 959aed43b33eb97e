package host_test

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	fake "puzzlebot/playground/fakediscord"
)

func TestTimeInWhichResponsesFailIsGivenBack(t *testing.T) {
	simulate(t, func(e *evening) {
		e.ExpectErrors()
		question := e.begin("")
		right, _ := e.options()
		time.Sleep(20 * time.Second)
		e.Discord.Fail(fake.Fault{Status: http.StatusServiceUnavailable, Times: -1})
		e.Host.Press(question, right)
		time.Sleep(2 * time.Minute)
		e.Discord.Heal()
		back := time.Now()
		time.Sleep(5 * time.Second)
		e.Told(e.Player.Press(question, right), "Got it")
		e.between("the time to the reveal", e.await("Round 1: the answer").Timestamp.Sub(back), 42, 50)
	})
}

func TestSlowPostsAreMadeOnceAndTheNightCanEnd(t *testing.T) {
	for name, fault := range map[string]fake.Fault{
		"16 s":           {Delay: 16 * time.Second},
		"never answered": {Delay: 10 * time.Minute, AfterEffect: true},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				fault.Method, fault.Route, fault.Skip, fault.Times = http.MethodPost, fake.RouteChannelMessages, 1, -1
				e.Discord.Fail(fault)
				e.playRound(e.begin(""), e.Player)
				e.run("/night end")
				e.awaitFor(10*time.Minute, "Player wins")
				time.Sleep(10 * time.Minute)
				e.Told(e.Host.Run("/night end"), "No night is running")
				for _, once := range []string{"## Round 1 of", "the answer is", "Player wins"} {
					e.posted(once, 1)
				}
				e.posted("⏳", 0)
			})
		})
	}
}

func TestAQuestionThatCanNotBePostedDoesNotHoldUpTheEnd(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night start practice:false")
		e.Discord.Fail(fake.Fault{Method: http.MethodPost, Route: fake.RouteChannelMessages, Status: http.StatusBadGateway, Times: 12})
		e.run("/night next")
		e.run("/night end")
		e.await("That's all")
		e.posted("## Round 1 of", 0)
	})
}

func TestAMessageIsFoundAfterALongStop(t *testing.T) {
	for posts, phrase := range []string{"Puzzle night", "## Round 1 of", "the answer is"} {
		t.Run(phrase, func(t *testing.T) {
			simulate(t, func(e *evening) {
				e.Discord.Fail(fake.Fault{Method: http.MethodPost, Route: fake.RouteChannelMessages, Skip: posts, Delay: time.Minute, AfterEffect: true})
				e.run("/night start practice:false")
				e.await(phrase)
				e.sleepUntil(time.Now().Add(20 * time.Minute))
				e.await("Round 2 of")
				e.posted(phrase, 1)
			})
		})
	}
}

func TestANightThatStoodForAnHourEndsWithItsScores(t *testing.T) {
	simulate(t, func(e *evening) {
		e.playRound(e.begin("speed-bonus:false"), e.Player)
		e.finish(1)
		question := e.await("Round 2 of")
		e.playRound(question, e.Player)
		e.sleepUntil(time.Now().Add(15 * time.Hour))
		e.Says(e.await("Player wins"), "**2,000 points**", "over an hour")
		time.Sleep(5 * time.Minute)
		e.posted("Round 3 of", 0)
		e.posted("⏳", 0)
	})
}

func TestARestoredBackupReopensNoQuestion(t *testing.T) {
	simulate(t, func(e *evening) {
		question := e.begin("")
		right, _ := e.options()
		backup := e.Config.Store.URL + ".backup"
		e.execute(`VACUUM INTO $1`, backup)
		e.finish(1)
		e.Stop()
		time.Sleep(2 * time.Hour)
		e.must(os.Rename(backup, e.Config.Store.URL))
		e.Start()
		if reply := e.Reply(e.Player.Unchecked().Press(question, right)).Message; strings.Contains(reply.Text(), "Got it") {
			e.t.Error("an answer was taken after its reveal")
		}
		e.await("over an hour")
		e.posted("⏳", 0)
	})
}

func TestADamagedRowStopsOnlyItself(t *testing.T) {
	for name, damage := range map[string]string{"cut short": `{"id":`, "empty": `{}`} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				e.ExpectErrors()
				broken, later := e.Host.In(e.Channel.Guild.NewChannel("broken")), e.Channel.Guild.NewChannel("later")
				e.Told(broken.Run("/night start"), "lobby is open")
				e.Reply(broken.Run("/night schedule when:12:02"))
				e.Stop()
				e.execute(`UPDATE nights SET state = $1`, damage)
				e.execute(`UPDATE schedules SET schedule = $1`, damage)
				e.Start()

				e.run("/night start practice:false", "lobby is open")
				e.Says(e.Reply(e.Host.In(later).Run("/night schedule when:12:03")).Message, "Puzzle night")
				e.Told(broken.Run("/night start"), "lobby is open")
				e.await("Round 1 of")
				e.Channel = later
				e.await("⏳ Starts")
				for _, line := range []string{`level=ERROR msg="a night's row is damaged`, `level=ERROR msg="a schedule's row is damaged`} {
					if got := strings.Count(e.Log(), line); got != 1 {
						e.t.Errorf("%s was logged %d times", line, got)
					}
				}
			})
		})
	}
}
