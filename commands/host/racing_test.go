package host_test

import (
	"time"

	"puzzlebot/commands"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
)

// A racer is a player with their copy of a played round open.
type racer struct {
	fake.Actor
	e    *evening
	copy fake.Message
}

// open presses "Play" on a played round.
func (e *evening) open(player fake.Actor, board fake.Message) *racer {
	e.t.Helper()
	r := e.Reply(player.Press(board, "Play"))
	if !r.Private || !fake.HasFile(r.Message) {
		e.t.Fatalf("no private picture in %v", r.Message)
	}
	return &racer{player, e, r.Message}
}

// press presses each label in turn, a second apart.
func (r *racer) press(labels ...string) *racer {
	r.e.t.Helper()
	for _, label := range labels {
		time.Sleep(time.Second)
		r.copy = r.e.Reply(r.Press(r.copy, label)).Message
	}
	return r
}

func (r *racer) giveUp() { r.press("Give up", "Yes, give up") }

// start returns the first position of the open played round.
func (e *evening) start() puzzles.Position {
	round, _ := e.night().Open()
	game, _ := commands.All().Kinds().Games().Find(round.Board.Game)
	start, err := game.Open(round.Board.Description)
	e.must(err)
	return start
}

// solution returns the labels of the open played round's shortest win.
func (e *evening) solution() []string {
	return puzzletest.WinningLabels(e.start())
}

// race starts an open race that the players join, and returns its board.
func (e *evening) race(options string, players ...fake.Actor) fake.Message {
	e.t.Helper()
	e.Told(players[0].Run("/race "+options), "The race is on")
	lobby := e.await("⏳ Starts")
	for _, p := range players[1:] {
		e.Told(p.Press(lobby, "I'm in"), "You're in")
	}
	return e.await("⏳ Closes")
}

// duel has a challenge accepted, and returns its board.
func (e *evening) duel(challenger, opponent fake.Actor) fake.Message {
	e.t.Helper()
	e.Told(challenger.Slash("race", fake.Pick("opponent", opponent.User)), "The duel is offered")
	e.Told(opponent.Press(e.await("⏳ Expires"), "Accept"), "The duel is on")
	return e.await("⏳ Closes")
}
