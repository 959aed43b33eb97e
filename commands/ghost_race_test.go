package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	fake "puzzlebot/playground/fakediscord"
)

const ghostRace = "/maze ghost-race:True"

var runners = []string{"👻 Ghost", "🦇 Bat", "🕷️ Spider"}

func TestAGhostRaceCountsPicksForTenSecondsAndNamesWhoWasRight(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Channel.SetBotPermissions(0)
		race := r.Player.Run(ghostRace)
		start := r.Reply(race).Message
		for i := range 36 {
			r.Told(r.Channel.Join(fmt.Sprint("*", i%3, "-", i)).Press(start, runners[i%3]), "You picked "+runners[i%3])
		}
		time.Sleep(time.Until(race.At.Add(9900 * time.Millisecond)))
		r.Says(race.Message(), "👻 12 · 🦇 12 · 🕷️ 12", "⏳ 1")
		r.Told(r.Host.Press(start, runners[1]), "You picked 🦇 Bat")
		r.Told(r.Host.Press(start, runners[2]), "You have picked 🦇 Bat")
		time.Sleep(200 * time.Millisecond)
		r.Told(r.Player.Press(start, runners[0]), "Too late")

		end := r.Await(race, fake.HasButton("Again"))
		winner := slices.IndexFunc(runners, func(name string) bool { return strings.Contains(end.Text(), name+" wins!") })
		more := []string{"and 2 more", "and 3 more", "and 2 more"}[winner]
		r.Says(end, more)
		if named := strings.Count(end.Text(), fmt.Sprint(`\*`, winner, "-")); named != 10 || strings.Contains(end.Text(), "🍬") {
			t.Errorf("%d are named in %v", named, end)
		}
		for i, m := range race.Versions() {
			if m.At.Sub(race.At) != time.Duration(i)*time.Second || m.IsCard() {
				t.Fatalf("frame %d came after %v: %v", i, m.At.Sub(race.At), m)
			}
		}
		if again := r.Reply(r.Host.Press(end, "Again")).Message; again.ID == end.ID || again.Text() == start.Text() {
			t.Errorf("again is %v", again)
		}
	})
}

func TestAGhostRaceEndsAtAStopAndItsButtonsAnswerAfterIt(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		player := r.Player.In(r.Discord.NewDM())
		race := player.Run(ghostRace)
		start := r.Reply(race).Message
		r.Restart()
		r.Says(race.Message(), "wins!")
		late := player.Press(start, runners[0])
		r.Told(late, "cut short")
		time.Sleep(time.Second)
		r.Says(r.Reply(player.Press(late.Message(), "Again")).Message, "Who reaches")
	})
}

func TestAGhostRaceWaitsForRoomInItsChannel(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		for range 3 {
			r.Says(r.Reply(r.Host.Run(ghostRace)).Message, "Who reaches")
		}
		r.Told(r.Player.Run(ghostRace), "Try again when one has ended")
		r.Told(r.Player.Run(ghostRace+" size:9"), "Choose one")
		r.Told(r.Player.Run(ghostRace+" speed:fast"), "its own look and speed")
	})
}
