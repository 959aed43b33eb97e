package host_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

// TestAWholeNight prints its transcript under -v.
func TestAWholeNight(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		rng, players := rand.New(rand.NewPCG(1, 2)), e.players(40)
		e.run("/night start minutes:60 teams:4")
		lobby := e.await("Puzzle night")
		for _, p := range players[:30] {
			e.Told(p.Press(lobby, "I'm in"), "You're in")
		}

		// The players keep their own scores, from when they pressed and what the buttons said.
		scores, taught := map[string]int{}, len(e.night().Programme.Puzzles())-4
		score := func(player int, round night.Round, took time.Duration) {
			points := 700 + int(math.Round(300*float64(round.Time()-took)/float64(round.Time())))
			if round.Final {
				points *= 2
			}
			scores[fmt.Sprint("Player ", player+1)] += points
		}
		e.eachRound(lobby, func(round night.Round, question fake.Message) {
			q := round.Question
			if !fake.HasFile(question) {
				e.t.Errorf("no picture in %v", question)
			}
			if round.Kind == night.Played {
				for _, i := range rng.Perm(len(players))[:2] {
					win := e.solution()
					racer := e.open(players[i], question).press(win[:len(win)-1]...)
					time.Sleep(time.Second)
					press := racer.Press(racer.copy, win[len(win)-1])
					e.Reply(press)
					score(i, round, press.ID.Time().Sub(question.ID.Time()))
				}
				return
			}
			for _, i := range rng.Perm(len(players))[:36] {
				time.Sleep(round.Time() / 40)
				label := q.OptionIDs()[rng.IntN(len(q.OptionIDs()))]
				if rng.IntN(80) < i {
					label = q.Answer
				}
				press := players[i].Press(question, q.Label(label))
				e.Told(press, "Got it")
				if label == q.Answer && !round.Practice() {
					score(i, round, press.ID.Time().Sub(question.ID.Time()))
				}
			}
		})
		podium := e.await("🏆")
		e.between("the night", podium.Timestamp.Sub(lobby.Timestamp), 59*60, 61*60)
		e.posted("Standings after", 3)
		e.posted("📖 How to play", taught)
		e.posted("## Practice ·", taught)
		e.posted("A new game", 4)
		e.posted("The final ·", 1)
		e.posted("⏳", 0)
		e.posted("<t:", 0)
		if stats := e.Discord.Stats(); stats.RateLimited > 0 {
			e.t.Errorf("%d requests were rate-limited", stats.RateLimited)
		}
		e.t.Log(e.transcript())

		exported := map[string]int{}
		for _, row := range e.export() {
			points, _ := strconv.Atoi(row[6])
			exported[row[2]] += points
		}
		var table string
		for page := e.Reply(players[0].Press(podium, "Full table")).Message; ; page = e.Reply(players[0].Press(page, "Next")).Message {
			table += page.Text()
			if !fake.HasButton("Next")(page) {
				break
			}
			time.Sleep(time.Second)
		}
		for name, score := range scores {
			if want := words.English.Say("%s · **%d**", name, score); exported[name] != score || !strings.Contains(table, want) {
				e.t.Errorf("%s counted %d; the export has %d, and the table is:\n%s", name, score, exported[name], table)
			}
		}
		season := e.run("/leaderboard show:season", "January to March 2027")
		for name, score := range scores {
			ahead := 0
			for _, other := range scores {
				if other > score {
					ahead++
				}
			}
			if awards := []int{25, 18, 15, 12, 10, 8, 6, 4, 3, 2}; ahead < len(awards) {
				e.Says(season, fmt.Sprintf("%s · **%d**", name, awards[ahead]))
			}
		}
		e.t.Log(e.Reply(players[7].Press(e.await("Round 2: the answer"), "My rank")).Message.Text())
	})
}
