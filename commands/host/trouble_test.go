package host_test

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	fake "puzzlebot/playground/fakediscord"
)

// loseDatabase fails every write of a night for a while, the first of them an answer.
func (e *evening) loseDatabase(outage time.Duration) {
	e.ExpectErrors()
	question := e.await("Round 1 of")
	e.execute(`ALTER TABLE live_nights RENAME TO away`)
	e.Told(e.Host.Press(question, question.Buttons()[0].Label), "Sorry")
	time.Sleep(outage)
	e.execute(`ALTER TABLE away RENAME TO live_nights`)
}

func TestAShortOutageIsGivenBack(t *testing.T) {
	for name, suffer := range map[string]func(*evening){
		"one refused answer": func(e *evening) { e.loseDatabase(0) },
		"database":           func(e *evening) { e.loseDatabase(2 * time.Second) },
		"reconnection":       func(e *evening) { e.Discord.DropLinks() },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				question := e.begin("")
				time.Sleep(58500 * time.Millisecond)
				e.Discord.AskHeartbeat()
				synctest.Wait()
				suffer(e)
				time.Sleep(time.Until(question.Timestamp.Add(60100 * time.Millisecond)))
				e.must(e.Discord.WaitReady(time.Minute))
				e.Told(e.Host.Press(question, question.Buttons()[0].Label), "Got it")
				reveal := e.await("Round 1: the answer")
				e.between("the time to the reveal", reveal.Timestamp.Sub(question.Timestamp), 63, 71)
			})
		})
	}
}

func TestAnOutageIsGivenBack(t *testing.T) {
	const outage = 90 * time.Second
	for name, suffer := range map[string]func(*evening){
		"dropped link": func(e *evening) {
			e.Discord.RefuseLinks(outage)
			e.Discord.DropLinks()
			time.Sleep(outage)
		},
		"silent link": func(e *evening) {
			e.Discord.RefuseLinks(outage)
			e.Discord.BlackHoleLinks()
			time.Sleep(outage)
		},
		"restart":  func(e *evening) { e.sleepUntil(time.Now().Add(outage)) },
		"database": func(e *evening) { e.loseDatabase(outage) },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				question, early := e.begin(""), e.Channel.Join("Player 1")
				right, _ := e.options()
				e.Told(early.Press(question, right), "Got it")
				time.Sleep(39 * time.Second)
				// What is given back begins where the link was last heard.
				e.Discord.AskHeartbeat()
				time.Sleep(time.Second)
				synctest.Wait()

				suffer(e)
				e.must(e.Discord.WaitReady(5 * time.Minute))
				back := time.Now()
				e.posted("the answer is", 0)
				time.Sleep(10 * time.Millisecond)
				e.Told(e.Player.Press(question, right), "Got it")
				time.Sleep(4 * time.Second)
				e.between("the countdown", e.deadline(question).Sub(back), 19, 25)

				reveal := e.await("Round 1: the answer")
				e.between("the time to the reveal", reveal.Timestamp.Sub(back), 22, 29)
				e.Says(reveal, "Player 1 · **1,000**", "Player · **8")
				e.posted("## Round 1 of", 1)
			})
		})
	}
}

func TestALobbyFoundAgainShowsTheTimeGivenBack(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Discord.Fail(fake.Fault{Method: http.MethodPost, Route: fake.RouteChannelMessages, Times: -1, HangUp: true, AfterEffect: true})
		e.run("/night start")
		lobby := e.await("Puzzle night")
		e.Stop()
		e.Discord.Heal()
		e.sleepUntil(time.Now().Add(time.Minute))
		time.Sleep(5 * time.Second)
		e.between("the countdown", time.Until(e.deadline(lobby)), 113, 118)
		e.posted("Puzzle night", 1)
	})
}

func TestADeletedQuestionIsPostedAgainOnce(t *testing.T) {
	simulate(t, func(e *evening) {
		first := e.begin("")
		right, _ := e.options()
		e.Told(e.Player.Press(first, right), "Got it")
		time.Sleep(10 * time.Second)
		e.Channel.DeleteMessage(first.ID)
		second := e.await("Round 1 of")
		e.Says(second, "1 answered")
		e.between("the time left", time.Until(e.deadline(second)), 49, 60)
		e.Told(e.Host.Press(second, right), "Got it")

		e.Channel.DeleteMessage(second.ID)
		e.Says(e.await("Round 1: the answer"), "Everybody got it")
		e.posted("Round 1 of", 0)
	})
}

func TestALostChannelEndsTheNightWithItsScores(t *testing.T) {
	for name, lose := range map[string]func(*fake.Channel){
		"deleted":   (*fake.Channel).Delete,
		"hidden":    func(c *fake.Channel) { c.SetBotPermissions(0) },
		"read-only": func(c *fake.Channel) { c.SetBotPermissions(fake.ViewChannel) },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				question := e.begin("")
				right, _ := e.options()
				e.Told(e.Player.Press(question, right), "Got it")
				lose(e.Channel)
				time.Sleep(70 * time.Second)
				requests := e.Discord.Stats().Requests
				time.Sleep(5 * time.Minute)
				if more := e.Discord.Stats().Requests - requests; more > 0 {
					e.t.Errorf("%d more requests were made", more)
				}
				e.Host = e.Host.In(e.Channel.Guild.NewChannel("other"))
				e.run("/leaderboard", "Player · **1,000**")
			})
		})
	}
}

func TestATroubledPostTakesNoneOfAQuestionsTime(t *testing.T) {
	for name, fault := range map[string]fake.Fault{
		"slow":              {Delay: 8 * time.Second},
		"failing":           {Status: http.StatusBadGateway, Times: 9},
		"rate-limited":      {RetryAfter: 40 * time.Second},
		"answer lost":       {HangUp: true, AfterEffect: true},
		"Cloudflare":        {Status: http.StatusForbidden, Code: 40333, Times: 4},
		"Cloudflare's page": {Status: http.StatusForbidden, Times: 4},
		"no pictures":       {Status: http.StatusForbidden, Code: 50013},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				fault.Method, fault.Route, fault.Skip = http.MethodPost, fake.RouteChannelMessages, 1
				e.Discord.Fail(fault)
				question := e.begin("")
				time.Sleep(5 * time.Second)
				e.between("the countdown", e.deadline(question).Sub(question.Timestamp), 58, 61)
				reveal := e.await("Round 1: the answer")
				e.between("the time to the reveal", reveal.Timestamp.Sub(question.Timestamp), 62, 60+longestClose)
				e.posted("## Round 1 of", 1)
			})
		})
	}
}

func TestARefusedQuestionIsSkipped(t *testing.T) {
	simulate(t, func(e *evening) {
		const autoMod = 200000
		e.Discord.Fail(fake.Fault{Method: http.MethodPost, Route: fake.RouteChannelMessages, Skip: 1, Times: 2, Status: http.StatusBadRequest, Code: autoMod})
		e.run("/night start practice:false")
		e.await("Round 1 is skipped")
		e.await("Round 2 of")
	})
}
