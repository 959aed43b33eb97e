package host_test

import (
	"net/http"
	"testing"
	"time"

	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

func TestAMessageThatAStopLeftOpenIsClosedAfterIt(t *testing.T) {
	for name, c := range map[string]struct{ message, next, closed string }{
		"a lobby":    {"Puzzle night", "## Round 1", "Started"},
		"a question": {"## Round 1", "the answer is", "Closed"},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				e.run("/night start practice:false")
				open := e.await(c.message)
				e.Discord.Fail(fake.Fault{Method: http.MethodPatch, Status: http.StatusBadGateway, Times: -1})
				e.run("/night next")
				e.await(c.next)
				e.Stop()
				e.Discord.Heal()
				e.Says(e.now(open), "⏳")
				e.Start()
				time.Sleep(2 * time.Second)
				e.Says(e.now(open), c.closed)
			})
		})
	}
}

func TestANightWhoseNextRoundCanNotBeDealtEnds(t *testing.T) {
	simulate(t, func(e *evening) {
		e.ExpectErrors()
		e.playRound(e.stage(night.Settings{}, choice(), choice()), e.Player)
		e.Stop()
		// An upgrade has retired the puzzle that was planned.
		n, db := e.night(), e.stored()
		n.Programme[1] = night.Round{Number: 2, Puzzle: "retired", Undealt: true}
		e.must(db.SaveProgramme(e.t.Context(), n.ID, n.Programme))
		db.Close()
		e.Start()
		e.Says(e.await("Player wins"), "A fault on my side")
		e.run("/night start", "lobby is open")
	})
}

func TestASeasonIsNotAnnouncedOnceTheNextIsUnderWay(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		p := e.players(3)
		e.winNight(p, p[0])
		e.sleepUntil(utc(time.April, 2, 20, 0))
		e.winNight(p, p[1])
		e.posted("is the champion", 1)

		// This is how format 3 leaves a server: with seasons, and none announced.
		e.sleepUntil(utc(time.May, 7, 20, 0))
		e.Stop()
		e.execute(`UPDATE settings SET last_announced = 0; DELETE FROM champions`)
		e.Start()
		e.Channel.Guild.NewRole("Champion", false)
		e.Told(e.owner().Run("/settings champion-role:Champion"), "saved")
		e.winNight(p, p[2])
		e.posted("is the champion", 1)
		e.holders(p, 0)
	})
}

func TestANightThatIsSetAsideSpoilsNoTable(t *testing.T) {
	simulate(t, func(e *evening) {
		e.ExpectErrors()
		e.playRound(e.begin(""), e.Player)
		e.finish(1)
		e.Stop()
		e.execute(`UPDATE nights SET state = '{}'`)
		e.Start()
		e.run("/leaderboard", "No night has been played")
		e.Told(e.Player.Run("/stats"), "Your results")
	})
}

func TestANightThatPlannedToCountAMazesStepsGetsAGhostRace(t *testing.T) {
	simulate(t, func(e *evening) {
		e.playRound(e.stage(night.Settings{}, choice(), choice()), e.Player)
		e.Stop()
		n, db := e.night(), e.stored()
		n.Programme[1] = night.Round{Number: 2, Puzzle: "maze", Poser: "steps", Undealt: true}
		e.must(db.SaveProgramme(e.t.Context(), n.ID, n.Programme))
		db.Close()
		e.Start()
		e.Told(e.Player.Press(e.await("Who gets there first?"), "🦇 Bat"), "Got it")
	})
}
