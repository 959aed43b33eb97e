package host_test

import (
	"fmt"
	"testing"

	"puzzlebot/puzzles/puzzletest"
)

func TestAPersonalBestFollowsARoundThatIsVoidedAfterTheNight(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		p := e.players(11)
		// The last player is the only one outside the top ten.
		lastGets := func(rounds int) func(int, int) bool {
			return func(player, round int) bool { return player < 10 || round <= rounds }
		}
		e.playPack(4, p, lastGets(2))
		e.Says(e.run("/night void round:1"), "void")
		e.Says(e.playPack(4, p, lastGets(2)), "Personal best", fmt.Sprintf("500 points a round, up from %d", 1000/3))
	})
}
