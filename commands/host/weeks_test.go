package host_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// eachRound calls play with each round of the running night as it opens, up to the final.
func (e *evening) eachRound(lobby fake.Message, play func(night.Round, fake.Message)) {
	for last := lobby; ; {
		m, err := e.Channel.WaitFor(10*time.Minute, func(m fake.Message) bool { return m.ID > last.ID && fake.HasButton("How to play")(m) })
		e.must(err)
		round, open := e.night().Open()
		if open {
			play(round, m)
		}
		if round.Final {
			return
		}
		last = m
	}
}

func TestTwelveWeeklyNights(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		rng, players := rand.New(rand.NewPCG(1, 2)), e.players(12)
		e.Channel.Guild.NewRole("Champion", false)
		e.Told(e.owner().Run("/settings champion-role:Champion"), "saved")
		// Drawing would take most of the test's time.
		e.Channel.SetBotPermissions(fake.BotPermissions &^ fake.AttachFiles)
		first := utc(time.January, 22, 20, 0)
		e.Reply(e.Host.Slash("night schedule", fake.String("when", "2027-01-22 20:00"), fake.String("zone", "UTC"), fake.Bool("weekly", true)))

		seen, lastWeek := map[string]bool{}, map[night.Format]bool{}
		for week := range 12 {
			start := first.AddDate(0, 0, 7*week)
			e.sleepUntil(start)
			since := func(phrase string) fake.Message {
				m, err := e.Channel.WaitFor(10*time.Minute, func(m fake.Message) bool { return !m.Timestamp.Before(start) && fake.Announces(phrase)(m) })
				e.must(err)
				return m
			}
			// The room answers at once in one week, halfway in the next, and at the buzzer in the third.
			pace := []float64{0.05, 0.5, 0.9}[week%3]
			lobby, formats, fresh, rounds := since("⏳ Starts"), map[night.Format]bool{}, 0, 0
			e.eachRound(lobby, func(round night.Round, m fake.Message) {
				puzzle := round.Puzzle + round.Question.Prompt + round.Question.Board
				if round.Kind == night.Played {
					puzzle += round.Board.Description
				}
				if seen[puzzle] {
					e.t.Errorf("week %d repeats %s", week, puzzle)
				}
				seen[puzzle] = true
				if !round.Practice() && !formats[round.Format()] {
					formats[round.Format()] = true
					if !lastWeek[round.Format()] {
						fresh++
					}
				}
				rounds++
				thinking := round.Time()
				if round.Kind == night.Played {
					// Each move takes a second.
					thinking -= time.Duration(len(e.solution())) * time.Second
				}
				time.Sleep(time.Duration(pace * float64(thinking)))
				e.playAsRoom(round, m, players, rng)
			})
			length := since("🏆 Player").Timestamp.Sub(lobby.Timestamp)
			e.t.Logf("week %d: %d rounds in %v, %d of %d formats fresh", week, rounds, length, fresh, len(formats))
			e.between("a night", length, 27*60, 33*60)
			lastWeek = formats
			if 3*fresh < len(formats) {
				e.t.Errorf("week %d has only %d fresh formats of %d", week, fresh, len(formats))
			}
		}
		e.posted("Player 1 is the champion", 1)
		e.holders(players, 0)
	})
}

// playAsRoom has the first player get everything right, and the others guess or give up.
func (e *evening) playAsRoom(round night.Round, m fake.Message, players []fake.Actor, rng *rand.Rand) {
	if round.Kind != night.Played {
		q := round.Question
		e.Told(players[0].Press(m, q.Label(q.Answer)), "Got it")
		for _, p := range players[1:] {
			e.Told(p.Press(m, q.Options[rng.IntN(len(q.Options))].Label), "Got it")
		}
		return
	}
	open := func(p fake.Actor) *racer { return &racer{p, e, e.Reply(p.Press(m, "Play")).Message} }
	var asked []*racer
	for _, p := range players[1:] {
		asked = append(asked, open(p))
	}
	time.Sleep(600 * time.Millisecond)
	for _, r := range asked {
		r.copy = e.Reply(r.Press(r.copy, "Give up")).Message
	}
	open(players[0]).press(e.solution()...)
	for _, r := range asked {
		e.Reply(r.Press(r.copy, "Yes, give up"))
	}
}
