package host_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
)

func TestTheLastAnswerMadeInTimeCounts(t *testing.T) {
	simulate(t, func(e *evening) {
		question, p := e.begin(""), e.players(5)
		right, wrong := e.options()
		at := func(seconds float64) {
			time.Sleep(time.Until(question.ID.Time().Add(time.Duration(seconds * float64(time.Second)))))
		}

		at(6)
		e.Told(p[0].Press(question, wrong), "Got it")
		overtaken := p[1].Late(time.Second).Press(question, right)
		e.Told(p[1].Twice().Press(question, wrong), "Got it")
		e.Told(overtaken, "later answer stands")
		at(30)
		e.Told(p[0].Press(question, right), "Got it")
		e.Says(e.now(question), "2 answered")
		at(59.9)
		inGrace, afterGrace := p[2].Late(1900*time.Millisecond).Press(question, right), p[3].Late(2500*time.Millisecond).Press(question, right)
		at(60.1)
		e.Told(p[4].Press(question, right), "Too late")
		e.Told(inGrace, "Got it")
		e.Told(afterGrace, "Too late")

		reveal := e.await("Round 1: the answer")
		e.between("the time to the reveal", reveal.Timestamp.Sub(question.Timestamp), 62, 63)
		e.Says(reveal, "2 of 3 got it", "Player 1 · **850**", "Player 3 · **701**")
		e.Told(p[1].Press(reveal, "My rank"), "❌", "**3rd** of 3")
		e.Told(p[4].Press(reveal, "My rank"), "not in the table")
		e.between("the reveal", e.await("Round 2 of").Timestamp.Sub(reveal.Timestamp), 15, 16)
		if closed := e.now(question); fake.HasButton(right)(closed) || !fake.HasFile(closed) {
			e.t.Errorf("a closed question keeps its picture and loses its buttons: %v", closed)
		}
	})
}

func TestNamesStayText(t *testing.T) {
	simulate(t, func(e *evening) {
		question := e.begin("speed-bonus:false teams:8")
		right, _ := e.options()
		names := []string{"@everyone", "**x**", "=1+1", "\u202eשלום\n# big", "<@1> ```"}
		for range 20 {
			names = append(names, strings.Repeat("*", 32))
		}
		for _, name := range names {
			if receipt := e.Reply(e.Channel.Join(name).Press(question, right)).Message.Text(); utf8.RuneCountInString(receipt)-len(right) > puzzles.PhoneWidth {
				e.t.Errorf("%q is more than a line on a phone", receipt)
			}
		}
		reveal := e.finish(1)
		e.Says(reveal, "@\u2060everyone", `\*\*x\*\*`, "=1+1", "\u200eשלום# big\u200e ·", "\\<@\u20601> \\`\\`\\`", "20 more on the same score", "Next: round 2")
		e.run("/night end")
		e.Says(e.await("A tie"), "15 more on the same score", "Thanks for playing")
		e.run("/leaderboard", "Page 1 of 2")
		for _, m := range e.Channel.Messages() {
			if len(m.Pings) > 0 {
				e.t.Errorf("%v pings", m)
			}
		}
		if rows := e.export(); rows[0][2] != "'@everyone" || rows[2][2] != "'=1+1" || rows[2][6] != "1000" {
			e.t.Error(rows[:3])
		}
	})
}

func TestTheSolverIsLockedWhileAQuestionIsOpen(t *testing.T) {
	simulate(t, func(e *evening) {
		const solver = "/mancala beads:4"
		dm, otherChannel := e.Discord.NewDM(), e.Channel.Guild.NewChannel("other")
		allowed := func(it *fake.Interaction, answer string) { e.t.Helper(); e.Says(e.Reply(it).Message, answer) }
		old := e.Await(e.Player.Run(solver), fake.HasButton("Watch"))

		question := e.begin("puzzle:mancala")
		right, _ := e.options()
		e.Told(e.Player.Press(question, right), "Got it")
		for range 2 {
			e.Told(e.Host.In(otherChannel).Run(solver), "after this round")
			e.Told(e.Player.Press(old, "Watch"), "after this round")
			e.Told(e.Player.Press(old, "Play"), "after this round")
			e.Told(e.Player.In(dm).Run(solver), "after this round")
			allowed(e.Host.In(dm).Run(solver), "[0, 1, 3]")
			allowed(e.Player.Run("/splay pile:> 03#0 #331 355# 144#"), "2 1 0 3 1 1")
			e.Restart()
		}
		// An export would give away the open round.
		e.Told(e.Host.Run("/night export"), "No round has been played")
		e.finish(1)
		allowed(e.Player.Run(solver), "[0, 1, 3]")
	})
}

func TestTheLockCoversFormsAndMessageCommands(t *testing.T) {
	simulate(t, func(e *evening) {
		const maze = "### #\n#   #\n# ###"
		form := e.Reply(e.Player.Run("/maze paste:true")).Form
		e.begin("puzzle:maze")
		e.Told(e.Player.Submit(form, maze), "after this round")
		e.Told(e.Player.MessageCommand("Walk this maze", e.Player.Post(maze)), "after this round")
	})
}

func TestForgetMe(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/leaderboard", "No night")
		e.run("/leaderboard show:streaks", "Nobody")
		question, players := e.begin(""), e.players(3)
		right, _ := e.options()
		for _, p := range players {
			time.Sleep(time.Second)
			e.Told(p.Press(question, right), "Got it")
		}
		e.run("/night end")
		e.await("Player 1 wins")
		answer := func(button, want string) {
			e.Says(e.Reply(players[0].Press(e.Reply(players[0].Run("/forget-me")).Message, button)).Message, want)
		}
		answer("Keep my results", "Nothing was erased")
		e.run("/leaderboard", "1st` Player 1")
		answer("Forget me", "Done")

		night := e.run("/leaderboard", "1st` *a forgotten player*", "2nd` Player 2")
		season := e.run("/leaderboard show:season", "Player 2 · **18**")
		all := night.Text() + season.Text() + strings.Join(e.export()[0], ",")
		if strings.Contains(all, "Player 1") || strings.Contains(all, players[0].User.ID.String()) {
			e.t.Errorf("not forgotten:\n%s", all)
		}
	})
}
