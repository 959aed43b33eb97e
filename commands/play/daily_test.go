package play_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// skipTo lets time pass with the bot off, which a simulated clock does at once.
func skipTo(r *bottest.Rig, moment time.Time) {
	r.Stop()
	time.Sleep(time.Until(moment))
	r.Start()
}

func TestTheDailyIsOnePrivateTryAtTheServersPuzzle(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		mine, theirs := r.Player.Run("/daily"), r.Host.Run("/daily")
		r.Told(mine, "Monday 4 January")
		r.Told(theirs)
		if gameBoard(t, theirs.Message()) != gameBoard(t, mine.Message()) {
			t.Errorf("two members got %v and %v", mine.Message(), theirs.Message())
		}

		hinted := pressed(t, r, r.Player, mine.Message(), "Hint")
		moved := pressed(t, r, r.Player, hinted, marked(t, hinted).CustomID)
		r.Restart()
		again := r.Player.Run("/daily")
		r.Told(again, moved.Text())

		giveUp(t, r, r.Player, again.Message())
		over := r.Reply(r.Player.Run("/daily")).Message
		if len(gameMoves(over)) > 0 || strings.Contains(over.Text(), "code") || strings.Contains(over.Text(), "From the start") {
			t.Errorf("after giving up: %v", over)
		}
		r.Says(pressed(t, r, r.Player, moved, "Hint"), "You gave up")
	})
}

func TestTheDailyTurnsAtTheServersMidnightAcrossDaylightSaving(t *testing.T) {
	puzzletest.Long(t)
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Reply(r.Host.Run("/night schedule zone:Europe/Berlin"))
		// The clocks go forward on the 28th.
		for day := 27; day <= 29; day++ {
			midnight := time.Date(2027, time.March, day, 0, 0, 0, 0, berlin)
			skipTo(r, midnight.Add(-10*time.Second))
			r.Told(r.Host.Run("/daily"), fmt.Sprint(day-1, " March"))
			time.Sleep(20 * time.Second)
			m := r.Reply(r.Player.Run("/daily")).Message
			r.Says(winByHints(t, r, r.Player, m), fmt.Sprint(day, " March"), fmt.Sprint("Streak: ", day-26), fmt.Sprintf("<t:%d:R>", midnight.AddDate(0, 0, 1).Unix()))
		}
	})
}

func TestAStreakNeedsEachDayWonOnTime(t *testing.T) {
	puzzletest.Long(t)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		at := func(day, hour, minute int) {
			skipTo(r, time.Date(2027, time.January, day, hour, minute, 0, 0, time.UTC))
		}
		open := func() fakediscord.Message { return r.Reply(r.Player.Run("/daily")).Message }

		r.Says(winByHints(t, r, r.Player, open()), "Streak: 1 day")
		at(5, 23, 58)
		m := open()
		at(6, 0, 5)
		r.Says(winByHints(t, r, r.Player, m), "Streak: 2 days", "A new puzzle is waiting")
		m = open()
		at(7, 9, 0)
		r.Says(winByHints(t, r, r.Player, m), "No streak")
		r.Says(winByHints(t, r, r.Player, open()), "Streak: 1 day")
	})
}

func TestAChangeOfZoneBreaksNoStreakAndGivesNoExtraTry(t *testing.T) {
	puzzletest.Long(t)
	// The zones are a day apart or more, and the player comes at noon in UTC.
	const west, east = "Pacific/Pago_Pago", "Pacific/Kiritimati"
	for _, zones := range [][2]string{{"UTC", east}, {west, east}, {east, "UTC"}, {east, west}} {
		bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
			open := func() fakediscord.Message { return r.Reply(r.Player.Run("/daily")).Message }
			noon := time.Now()
			r.Reply(r.Host.Run("/night schedule zone:" + zones[0]))
			for wins := 0; wins < 4; skipTo(r, noon) {
				if m := open(); !strings.Contains(m.Text(), "Solved") {
					wins++
					r.Says(winByHints(t, r, r.Player, m), fmt.Sprint("Streak: ", wins))
				}
				if wins == 3 {
					r.Reply(r.Host.With(fakediscord.ManageGuild).Run("/settings zone:" + zones[1]))
					r.Says(open(), "Solved", "Streak: 3")
					r.Says(r.Reply(r.Host.Run("/leaderboard streaks")).Message, "**3**")
				}
				noon = noon.Add(24 * time.Hour)
			}
		})
	}
}

func TestAfterAGiveUpTheGameAndTheTableAgree(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		winByHints(t, r, r.Player, r.Reply(r.Player.Run("/daily")).Message)
		skipTo(r, time.Now().Add(24*time.Hour))
		r.Says(giveUp(t, r, r.Player, r.Reply(r.Player.Run("/daily")).Message), "No streak")
		r.Says(r.Reply(r.Host.Run("/leaderboard streaks")).Message, "**0**", "best 1")
	})
}

func TestForgetMeErasesGamesAndStreaks(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		game := r.Reply(r.Player.Run("/play puzzle:maze")).Message
		for _, who := range []fakediscord.Actor{r.Player, r.Host} {
			winByHints(t, r, who, r.Reply(who.Run("/daily")).Message)
		}
		ask := r.Reply(r.Player.Run("/forget-me")).Message
		r.Reply(r.Player.Press(ask, ask.Buttons()[0].CustomID))

		r.Told(r.Player.Press(game, "Hint"), "no longer have")
		if table := r.Reply(r.Host.Run("/leaderboard streaks")).Message.Text(); strings.Contains(table, "Player") || !strings.Contains(table, "Host") {
			t.Errorf("the streaks are:\n%s", table)
		}
	})
}

func TestACrowdOpensTheDaysFirstDailyAtOnce(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		var tries []*fakediscord.Interaction
		for i := range 300 {
			tries = append(tries, r.Channel.Join(fmt.Sprint("Player ", i)).Run("/daily look:text"))
		}
		first := r.Reply(tries[0]).Message
		r.Says(first, "Monday 4 January")
		for _, try := range tries {
			r.Told(try, first.Text())
		}
	}, bottest.SlowDeals(20*time.Millisecond))
}
