package play_test

import (
	"slices"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

func TestStatsShowTheRatingFromARace(t *testing.T) {
	puzzletest.Long(t)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Reply(r.Host.Run("/race puzzle:hunt"))
		round, err := r.Channel.WaitFor(time.Minute, func(m fakediscord.Message) bool {
			return m.Origin == nil && slices.ContainsFunc(m.Buttons(), func(b fakediscord.Component) bool { return b.Label == "Play" })
		})
		if err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Second)
		winner, loser := r.Reply(r.Player.Press(round, "Play")).Message, r.Reply(r.Host.Press(round, "Play")).Message
		giveUp(t, r, r.Host, pressed(t, r, r.Host, loser, gameMoves(loser)[0]))
		winByHints(t, r, r.Player, winner)
		time.Sleep(2 * time.Minute)
		r.Told(r.Player.Run("/stats"), "Rating: **1,016** after 1 race.")
	})
}
