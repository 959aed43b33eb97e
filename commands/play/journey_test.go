package play_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

// tapped presses a button, or picks from a menu, and returns the message that this changes or brings.
func tapped(r *bottest.Rig, m fakediscord.Message, labels ...string) fakediscord.Message {
	for _, label := range labels {
		time.Sleep(time.Second)
		m = r.Reply(r.Player.Press(m, label)).Message
	}
	return m
}

func TestEveryGameAndLevelIsReachedFromHelpByTaps(t *testing.T) {
	puzzletest.Long(t)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for _, game := range gameNames() {
			for _, level := range puzzles.Levels() {
				help := r.Reply(r.Player.Run("/help")).Message
				r.Says(tapped(r, help, "Play", puzzles.Title(game), puzzles.Title(level.String())), puzzles.Title(game)+" · "+level.String())
			}
		}
	})
}

func TestAStepKeepsItsBestStarsUntilThePlayerIsForgotten(t *testing.T) {
	puzzletest.Long(t)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		hunt, _ := commands.All().Kinds().Games().Find("hunt")
		start, _ := hunt.Open(hunt.Journey[11].Description)
		open := func() fakediscord.Message { return r.Reply(r.Player.Run("/play puzzle:hunt step:12")).Message }
		winByHints(t, r, r.Player, open())
		r.Told(r.Player.Run("/stats"), "1/40 steps · 1 ⭐", "1 ⭐ from 1 win")

		m := open()
		for _, move := range puzzles.Solved(start).Made {
			m = tapped(r, m, move.Label.In(words.English))
		}
		winByHints(t, r, r.Player, open())
		r.Restart()
		r.Told(r.Player.Run("/stats"), "1/40 steps · 3 ⭐", "3 ⭐ from 1 win")
		r.Says(tapped(r, r.Reply(r.Player.Run("/play")).Message, "Step 13"), "step 13 of 40")
		if slices.ContainsFunc(r.Channel.Messages(), func(m fakediscord.Message) bool { return !m.Private() }) {
			t.Error("a step was public")
		}

		tapped(r, r.Reply(r.Player.Run("/forget-me")).Message, "Forget me")
		r.Told(r.Player.Run("/stats"), "**Hunt** · 0/40 steps", "None yet")
	})
}

func TestStepsUpToTheLastOpenAndGiveHints(t *testing.T) {
	puzzletest.Long(t)
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		for _, game := range []string{"hunt", "glide", "relay", "deduce"} {
			for step := 1; step <= puzzles.JourneySteps; step += 3 {
				m := r.Reply(r.Player.Run(fmt.Sprintf("/play puzzle:%s step:%d", game, step))).Message
				r.Says(tapped(r, m, "Hint"), fmt.Sprintf("step %d of 40", step), "💡")
			}
		}
	})
}
