package host_test

import (
	"math/rand/v2"
	"testing"

	"puzzlebot/commands"
	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

func TestARoundLocksItsGamesCodesUntilItsReveal(t *testing.T) {
	puzzletest.Long(t)
	for _, name := range []string{"hunt", "glide", "relay", "deduce"} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				poser := commands.All().Kinds().Posers(name)[0]
				question := night.Round{Puzzle: name, Question: poser.Pose(rand.New(rand.NewPCG(1, 1)), puzzles.Easy, words.English)}
				game, play := e.game(name), "/play code:"+puzzles.NewCode(name, int(puzzles.Easy), 2).String()
				begun, abroad := e.Reply(e.Player.Run(play)).Message, e.Discord.NewGuild("Elsewhere").NewChannel("games")
				locked := func() {
					e.Told(e.Host.Run(play), "after this round")
					e.Says(e.Reply(e.Player.Press(begun, "Hint")).Message, "1 hint")
					e.Told(e.Player.In(abroad).Run(play), "after this round")
					e.Says(e.Reply(e.Host.Run("/play puzzle:"+name)).Message, "0 hints")
					e.Says(e.Reply(e.Host.In(abroad).Run(play)).Message, "0 hints")
				}
				byCode := "/play code:" + game.Board.Code

				e.playRound(e.stage(night.Settings{}, question, game, choice()), e.Player)
				locked()
				e.finish(1)
				e.Says(e.Reply(e.Host.Run(play)).Message, "0 hints")
				e.Told(e.Host.Run(byCode), "once its result is out")
				e.await("## Round 2")
				locked()
				e.Told(e.Host.In(abroad).Run(byCode), "once its result is out")
				e.run("/night next")
				e.await(name + " is over")
				e.Says(e.Reply(e.Host.Run(byCode)).Message, "0 hints")
			})
		})
	}
}
