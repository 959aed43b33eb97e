package host_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// typeAnswers opens a night of a pack, has a new player type each answer to its first round, and returns the reveal.
func (e *evening) typeAnswers(text string, answers ...string) ([]fake.Actor, fake.Message) {
	p := e.players(len(answers))
	e.Told(e.Host.Slash("night start", pack(text)), "lobby is open")
	e.run("/night next")
	question := e.await("Round 1 of")
	for i, typed := range answers {
		e.Told(p[i].Submit(e.Reply(p[i].Press(question, "Answer")).Form, typed), "Got it")
	}
	return p, e.finish(1)
}

// tap presses a button as the host, a second after the last.
func (e *evening) tap(m fake.Message, label string) fake.Message {
	e.t.Helper()
	time.Sleep(time.Second)
	return e.Reply(e.Host.Press(m, label)).Message
}

func TestAPostedPodiumIsCorrectedWithItsPrizes(t *testing.T) {
	simulate(t, func(e *evening) {
		answers := append(slices.Repeat([]string{"Ireland"}, 10), "Irelnd", "Iceland")
		e.typeAnswers("question Dublin?\nanswer Ireland\nquestion Again?\nanswer Ireland", answers...)
		question := e.await("Round 2 of")
		for _, player := range e.Channel.Guild.Members()[2:12] {
			actor := e.Player
			actor.User = player
			e.Told(actor.Submit(e.Reply(actor.Press(question, "Answer")).Form, "ireland"), "Got it")
		}
		podium := e.await("🏆")
		e.Says(podium, "2 near answers are still unmarked")

		e.Restart()
		marking := e.tap(podium, "Mark")
		marking = e.tap(marking, beside(marking, "Irelnd"))
		e.Restart()
		time.Sleep(2 * time.Second)
		e.Says(e.now(podium), "1 near answer is still unmarked", "Best newcomer:** Player 11")

		e.tap(marking, "The rest are wrong")
		e.run("/night void round:2")
		time.Sleep(2 * time.Second)
		if now := e.now(podium).Text(); strings.Contains(now, "unmarked") || strings.Contains(now, "2,000") {
			e.t.Errorf("the podium says %s", now)
		}
		e.posted("Iceland", 0)
	})
}

func TestTheFullestMarkingPagesHaveEveryAnswerOnce(t *testing.T) {
	simulate(t, func(e *evening) {
		var answers []string
		for i := range 20 {
			answers = append(answers, fmt.Sprintf("%d %s", 10+i, strings.Repeat("`@x", 32)))
		}
		_, reveal := e.typeAnswers("question "+strings.Repeat("*", 800)+"\nanswer "+strings.Repeat("_", 100), answers...)
		page := e.tap(reveal, "Mark")
		all := page.Text()
		for fake.HasButton("Next")(page) {
			page = e.tap(page, "Next")
			all += page.Text()
		}
		for _, answer := range answers {
			if n := strings.Count(all, "`"+answer[:3]); n != 1 {
				e.t.Errorf("%s is there %d times", answer[:2], n)
			}
		}
	})
}

func TestTwoHostsWhoMarkAtOnceLoseNothing(t *testing.T) {
	simulate(t, func(e *evening) {
		p, _ := e.typeAnswers("question Dublin?\nanswer Ireland", "Irelnd", "Irland", "Eire")
		podium := e.await("That's all")
		other := p[0].With(fake.ManageEvents)
		mine, theirs := e.tap(podium, "Mark"), e.Reply(other.Press(podium, "Mark")).Message
		time.Sleep(time.Second)
		for _, press := range []*fake.Interaction{e.Host.Press(mine, beside(mine, "Irelnd")), other.Press(theirs, beside(theirs, "Eire"))} {
			e.Reply(press)
		}
		e.run("/leaderboard show:season", "Player 1 · **25**", "Player 3 · **25**")
	})
}

func TestTheExportKeepsANegativeNumberAndOutlastsAnUnplayedNight(t *testing.T) {
	simulate(t, func(e *evening) {
		e.typeAnswers("question Where do C and F meet?\nanswer -40", "-40", "-40+1")
		e.await("🏆")

		e.run("/night start", "lobby is open")
		practice := e.await("## Practice")
		e.Told(e.Player.Press(practice, practice.Buttons()[0].Label), "Got it")
		e.awaitFor(10*time.Minute, "Round 1:")
		if rows := e.export(); len(rows) != 2 || rows[0][3] != "-40" || rows[1][3] != "'-40+1" {
			e.t.Errorf("the export has %q", rows)
		}
		e.run("/leaderboard", "Player 1 · **1,000**")
	})
}

func TestABareVoidInPracticeAsksWhichRound(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		e.run("/night start seconds:10", "lobby is open")
		for n := e.night(); n.Played() == 0 || !n.InPractice(); n = e.night() {
			time.Sleep(5 * time.Second)
			if round, open := e.night().Open(); open && round.Kind != night.Played {
				posts := e.Channel.Public()
				e.playRound(posts[len(posts)-1], e.Player)
			}
		}
		e.run("/night void", "This is practice", "/night void round:")
		if voided := e.night().Voided; len(voided) > 0 {
			e.t.Errorf("turns %v are void", voided)
		}
	})
}

// beside names the button of the row that holds a text.
func beside(m fake.Message, text string) string { return m.ButtonsAfter(text)[0].CustomID }
