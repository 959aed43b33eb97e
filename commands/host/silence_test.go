package host_test

import (
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// deafen silences the gateway, and returns when the bot has found that out and resumed.
func (e *evening) deafen() {
	e.t.Helper()
	synctest.Wait()
	resumes := e.Discord.Stats().Resumes
	e.Discord.BlackHoleLinks()
	e.must(e.Discord.WaitStats(time.Minute, func(s fake.Stats) bool { return s.Resumes > resumes }))
}

// askBetweenHeartbeats opens the first of two rounds of 20 seconds, and returns it with its end.
// The link is new, so no heartbeat is due until both the round and its reveal are over.
func (e *evening) askBetweenHeartbeats() (question fake.Message, end time.Time) {
	round := choice()
	round.Question.Seconds = 20
	question = e.stage(night.Settings{}, round, round)
	e.Restart()
	time.Sleep(3 * time.Second)
	return question, e.night().Clock.End()
}

func TestARoundThatNobodyCouldAnswerOpensAgain(t *testing.T) {
	simulate(t, func(e *evening) {
		question, end := e.askBetweenHeartbeats()
		e.deafen()
		back := time.Now()
		e.between("the time to find out", back.Sub(end), 5, 8)
		time.Sleep(4 * time.Second)
		e.posted("the answer", 0)
		e.between("the countdown", e.deadline(question).Sub(back), 16, 23)
		e.Told(e.Player.Press(question, "A"), "Got it")
		e.Says(e.await("Round 1: the answer"), "Player · **1,000**")
	})
}

func TestNoQuestionIsPutByADeafBot(t *testing.T) {
	simulate(t, func(e *evening) {
		e.askBetweenHeartbeats()
		e.await("Round 1: the answer")
		e.deafen()
		e.posted("## Round 2", 0)
		e.Told(e.Player.Press(e.await("## Round 2"), "A"), "Got it")
	})
}

func TestALobbyWaitsForADeafBot(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/race")
		lobby := e.await("(~0:20)")
		e.deafen()
		time.Sleep(15 * time.Second)
		e.posted("⏳ Closes", 0)
		e.Told(e.Player.Press(lobby, lobby.Buttons()[0].Label), "You're in")
	})
}

func TestADuelDoesNotLapseWhileTheBotIsDeaf(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/race opponent:@Player", "The duel is offered")
		lobby := e.await("⏳ Expires")
		time.Sleep(110 * time.Second)
		e.deafen()
		e.Told(e.Player.Press(lobby, "Accept"), "The duel is on")
	})
}

func TestARaceDoesNotGiveUpOnAPlayerWhileTheBotIsDeaf(t *testing.T) {
	simulate(t, func(e *evening) {
		board := e.race("", e.Player, e.Host)
		e.Restart()
		e.open(e.Player, board).giveUp()
		e.deafen()
		time.Sleep(10 * time.Second)
		e.Says(e.open(e.Host, board).copy, "0 moves")
	})
}

func TestABlackoutThatTheLinkSurvivesIsGivenBack(t *testing.T) {
	for name, before := range map[string]time.Duration{
		"early":           15 * time.Second,
		"over the buzzer": 7 * time.Second,
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				question, end := e.askBetweenHeartbeats()
				time.Sleep(time.Until(end) - before)
				e.Told(e.Host.Press(question, "B"), "Got it")
				dials := e.Discord.Stats().Dials
				e.Discord.HoldLinks(10 * time.Second)
				e.Player.Press(question, "A")

				reveal := e.await("Round 1: the answer")
				e.between("the time to the reveal", reveal.Timestamp.Sub(end), 12, 15)
				e.Says(reveal, "Player · **1,000**")
				if e.Discord.Stats().Dials != dials {
					e.t.Error("the link did not survive")
				}
			})
		})
	}
}

func TestAPressThatIsHeldUpPastTheGraceCounts(t *testing.T) {
	simulate(t, func(e *evening) {
		question, end := e.askBetweenHeartbeats()
		time.Sleep(time.Until(end) - 100*time.Millisecond)
		e.Discord.HoldLinks(2800 * time.Millisecond)
		e.Told(e.Player.Press(question, "A"), "Got it")
		e.Says(e.await("Round 1: the answer"), "Player · **1,000**")
	})
}

func TestARestartGivesBackASilenceThatWasNotYetFoundOut(t *testing.T) {
	simulate(t, func(e *evening) {
		question, end := e.askBetweenHeartbeats()
		e.Discord.BlackHoleLinks()
		time.Sleep(time.Until(end))
		e.Restart()
		time.Sleep(15 * time.Second)
		e.Told(e.Player.Press(question, "A"), "Got it")
	})
}

func TestAQuietNightLosesNoTimeAndSendsFewHeartbeats(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		_, end := e.askBetweenHeartbeats()
		before := e.Discord.Stats().Heartbeats
		e.between("the time to the reveal", e.await("Round 1: the answer").Timestamp.Sub(end), 2, 2.5)
		if sent := e.Discord.Stats().Heartbeats - before; sent != 1 {
			e.t.Errorf("%d heartbeats in a round", sent)
		}
		e.run("/night pause")
		time.Sleep(night.LongestStop - time.Second)
		e.run("/night resume")
		e.await("## Round 2")
	})
}
