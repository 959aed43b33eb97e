package host_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"puzzlebot/commands"
	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
)

// playPack plays a night of typed rounds, and returns its podium.
func (e *evening) playPack(rounds int, players []fake.Actor, isRight func(player, round int) bool) fake.Message {
	e.t.Helper()
	var last fake.ID
	next := func(phrase string) fake.Message {
		e.t.Helper()
		m, err := e.Channel.WaitFor(5*time.Minute, func(m fake.Message) bool { return m.ID > last && fake.Announces(phrase)(m) })
		e.must(err)
		last = m.ID
		time.Sleep(time.Second)
		return m
	}
	last = e.Reply(e.Host.Run("/leaderboard")).Message.ID
	e.Reply(e.Host.Slash("night start", pack(strings.Repeat("mancala 3\n", rounds))))
	for round := 1; round <= rounds; round++ {
		question := next(fmt.Sprintf("Round %d of", round))
		for i, p := range players {
			answer := "0 2"
			if isRight(i, round) {
				answer = "1 2"
			}
			e.Reply(p.Submit(e.Reply(p.Press(question, "Answer")).Form, answer))
		}
	}
	return next("🏆")
}

func TestThePodiumsPrizesAndMyNight(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		p := e.players(14)
		e.playPack(4, p[:13], func(player, round int) bool { return player < 10 || round == 1 })
		podium := e.playPack(8, p, func(player, round int) bool {
			return player < 10 || player == 10 && round <= 4 || player == 11 && round > 3 || player > 11 && round <= 2
		})
		e.Says(podium, "newcomer:** Player 14, 13th", "climb:** Player 12, from 14th at half time to 11th", "best:** Player 11, 500 points a round, up from 250")

		first := e.Reply(p[10].Press(podium, "My night"))
		e.Says(first.Message, "**12th** of 14", "✅ **Round 4**", "❌ **Round 6**")
		time.Sleep(time.Second)
		second := e.Reply(p[10].Press(first.Message, "Next")).Message
		e.Says(second, "Round 8", "Page 2 of 2")
		if !first.Private || second.ID != first.Message.ID || strings.Contains(second.Text(), "Round 6") {
			e.t.Errorf("after %v came %v", first.Message, second)
		}
		e.Told(e.Host.Press(podium, "My night"), "didn't play")
	})
}

func TestMyNightGivesAPlayedRoundsCode(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		game, _ := commands.All().Kinds().Games().Find("hunt")
		round, err := night.PlayedRound(game, puzzles.Easy, puzzles.SecretCode(game.Name, puzzles.Easy, 1))
		round.Number = 1
		rounds, jsonErr := json.Marshal(night.Programme{round})
		e.must(errors.Join(err, jsonErr))
		e.Reply(e.Host.Slash("night start", pack("mancala 3")))
		e.Told(e.Host.Press(e.await("⏳ Starts"), "I'm in"), "You're in")
		e.execute(`UPDATE programmes SET rounds = $1`, string(rounds))
		e.Restart()

		e.open(e.Player, e.await("⏳ Closes")).press(e.solution()...)
		podium, solved := e.await("Thanks for playing"), fmt.Sprintf("solved in %d moves", round.Board.Par)
		e.Told(e.Player.Press(podium, "My night"), "✅", solved, "/play code:"+round.Board.Code)
		e.Told(e.Host.Press(podium, "My night"), "no move", "/play code:"+round.Board.Code)
		posts := e.Channel.Public()
		e.Told(e.Player.Press(posts[len(posts)-2], "My rank"), solved)
	})
}

func TestTheRatingsTableFollowsARace(t *testing.T) {
	simulate(t, func(e *evening) {
		p := e.players(2)
		board := e.race("", p...)
		win := e.solution()
		loser, winner := e.open(p[0], board), e.open(p[1], board)
		winner.press(win...)
		loser.press(win[0]).giveUp()
		e.await("Player 2 wins")
		e.run("/leaderboard show:ratings", "1st` Player 2 · **1,016** from 1 race", "2nd` Player 1 · **984**")
	})
}
