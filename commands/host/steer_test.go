package host_test

import (
	"net/http"
	"testing"
	"time"

	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

func TestPauseResumeAndExtend(t *testing.T) {
	simulate(t, func(e *evening) {
		question := e.begin("")
		right, _ := e.options()
		time.Sleep(10 * time.Second)
		e.run("/night pause", "Paused")
		time.Sleep(2 * time.Minute)
		e.Says(e.now(question), "Paused")
		e.run("/night resume", "50 seconds left")
		e.run("/night extend seconds:40", "90 seconds left")
		time.Sleep(15 * time.Second)
		e.between("the countdown", time.Until(e.deadline(question)), 73, 76)
		e.Told(e.Player.Press(question, right), "Got it")
		e.Says(e.await("Round 1: the answer"), "Player · **875**")
	})
}

func TestALateNextCostsNoRound(t *testing.T) {
	simulate(t, func(e *evening) {
		e.begin("minutes:9")
		e.finish(1)
		question := e.await("Round 2 of")
		time.Sleep(2 * time.Second)
		e.Told(e.Host.Run("/night next"), "left it open")
		time.Sleep(10 * time.Second)
		e.Told(e.Player.Press(question, question.Buttons()[0].Label), "Got it")
		e.finish(2)

		// A host who rehearses alone has seen the question that they answered.
		question = e.await("Round 3 of")
		e.Told(e.Host.Press(question, question.Buttons()[0].Label), "Got it")
		e.finish(3)

		e.await("Round 4 of")
		time.Sleep(3 * time.Second)
		e.finish(4)
	})
}

func TestAnHoursPauseEndsTheNight(t *testing.T) {
	simulate(t, func(e *evening) {
		question := e.begin("")
		right, _ := e.options()
		e.Told(e.Player.Press(question, right), "Got it")
		paused := e.run("/night pause")
		e.sleepUntil(time.Now().Add(59 * time.Minute))
		podium := e.await("Player wins")
		e.Says(podium, "paused for an hour")
		e.between("the pause", podium.Timestamp.Sub(paused.Timestamp), 3600, 3605)
	})
}

func TestThreeSilentRoundsEndTheNight(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		e.run("/night start")
		e.awaitFor(time.Hour, "Three rounds went by")
		e.posted("## Round 3 of", 1)
		e.posted("## Round 4 of", 0)
		e.run("/night start", "lobby is open")
	})
}

func TestVoid(t *testing.T) {
	simulate(t, func(e *evening) {
		players, question := e.players(3), e.begin("speed-bonus:false")
		e.playRound(question, players...)
		e.finish(1)
		question = e.await("Round 2 of")
		e.playRound(question, players...)
		e.run("/night void", "Round 2 is void")
		e.Says(e.await("Round 2: the answer"), "void", "Player 1 · **1,000**")
		e.run("/night end")
		e.await("A tie")
		e.run("/leaderboard show:season", "Player 1 · **25**")

		e.run("/night void round:1", "Round 1 is void")
		e.run("/leaderboard", "Player 1 · **0**")
		e.run("/leaderboard show:season", "No night has counted")
		e.Told(players[0].Unchecked().Press(question, question.Buttons()[0].CustomID), "night is over")
	})
}

func TestEndingLeavesNoCountdownRunning(t *testing.T) {
	for name, end := range map[string]func(*evening){
		"when edits are limited": func(e *evening) {
			e.begin("")
			e.Discord.Fail(fake.Fault{Method: http.MethodPatch, Path: "/channels/", RetryAfter: 3 * time.Second})
			e.Discord.SetLatency(300 * time.Millisecond)
			e.run("/night end")
		},
		"before a restart": func(e *evening) {
			e.begin("")
			e.run("/night end")
			e.sleepUntil(time.Now().Add(time.Minute))
		},
		"while the question is posted": func(e *evening) {
			e.Discord.Fail(fake.Fault{Method: http.MethodPost, Route: fake.RouteChannelMessages, Skip: 1, Delay: 5 * time.Second})
			e.run("/night start practice:false")
			e.await("Puzzle night")
			e.run("/night next")
			time.Sleep(time.Second)
			e.run("/night end")
		},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				end(e)
				e.await("That's all")
				time.Sleep(10 * time.Second)
				e.posted("Round 1: the answer", 1)
				e.posted("⏳", 0)
			})
		})
	}
}

func TestAPauseEndsOnlyByAPublicWord(t *testing.T) {
	simulate(t, func(e *evening) {
		e.begin("")
		e.run("/night pause")
		e.run("/night void")
		time.Sleep(5 * time.Minute)
		e.posted("⏳", 0)
		e.posted("Round 2 of", 0)
		if reply := e.Reply(e.Host.Run("/night next")); reply.Private {
			e.t.Errorf("the pause ended in private: %v", reply.Message)
		}
		e.await("Round 2 of")
	})
}

func TestExtendingChangesNoPoints(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night start practice:false seconds:20")
		question := e.await("Round 1 of")
		right, _ := e.options()
		time.Sleep(time.Until(question.Timestamp.Add(15950 * time.Millisecond)))
		e.Told(e.Player.Press(question, right), "Got it")
		e.run("/night extend seconds:300")
		time.Sleep(time.Minute)
		e.Told(e.Host.Press(question, right), "Got it")
		e.Says(e.finish(1), "Player · **761**", "Host · **700**")
	})
}

func TestExportAndVoidMeanThePlayedNight(t *testing.T) {
	simulate(t, func(e *evening) {
		e.playRound(e.begin(""), e.Player)
		e.run("/night end")
		e.await("Player wins")
		e.run("/night start")
		e.Told(e.Host.Press(e.await("⏳ Starts"), "I'm in"), "You're in")
		inLobby := len(e.export())
		e.Told(e.Host.Run("/night void"), "No scored round")
		e.run("/night end")
		e.await("That's all")
		if after := len(e.export()); inLobby != 1 || after != 1 {
			e.t.Errorf("%d rows in the next night's lobby, and %d after it", inLobby, after)
		}
		e.run("/night void", "Round 1 is void")
	})
}

func TestANightCountsForTheSeasonInWhichItEnds(t *testing.T) {
	simulate(t, func(e *evening) {
		e.sleepUntil(utc(time.March, 31, 23, 59))
		e.playRound(e.begin(""), e.players(3)...)
		e.await("Round 1: the answer")
		e.run("/night end")
		e.await("has the season")
		e.run("/leaderboard show:season", "April to June 2027", "Player 1 · **25**")
	})
}
