package host_test

import (
	"sync/atomic"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func faultyFilms() bottest.Option {
	return bottest.ChangeGames(func(g *puzzles.Game) {
		g.Film = func([]puzzles.Position, words.Language) puzzles.Figure { panic("a faulty film") }
	})
}

// startPack starts a night of a question that the player gets right, and then a game of hunt.
func (e *evening) startPack() {
	e.ExpectErrors()
	pack := fake.File{Name: "pack.txt", Data: []byte("question Sky?\nanswer blue\nplay hunt\n")}
	e.Told(e.Host.Run("/night start practice:false pack:pack.txt", pack), "lobby is open")
	form := e.Reply(e.Player.Press(e.await("Round 1 of"), "Answer")).Form
	e.Told(e.Player.Submit(form, "blue"), "Got it")
	e.await("Round 1: the answer")
}

func TestAPanicInARevealEndsOnlyThatNight(t *testing.T) {
	simulate(t, func(e *evening) {
		other := e.Host.In(e.Channel.Guild.NewChannel("other"))
		e.startPack()
		e.Told(other.Run("/night start"), "lobby is open")
		e.Says(e.await("A fault on my side"), "Player wins!")
		e.Told(other.Run("/night end"), "Ending the night")
		e.run("/night start", "lobby is open")
	}, faultyFilms())
}

func TestAPanicInARacesResultEndsItUnrated(t *testing.T) {
	simulate(t, func(e *evening) {
		e.ExpectErrors()
		e.race("", e.Player)
		e.await("A fault on my side ends the race")
		e.run("/race", "The race is on")
	}, faultyFilms())
}

func TestAPanicInACountdownEndsItsNightAfterARestartToo(t *testing.T) {
	var faulty atomic.Bool
	simulate(t, func(e *evening) {
		e.startPack()
		e.await("Round 2 of")
		e.Stop()
		faulty.Store(true)
		e.Start()
		e.Says(e.await("A fault on my side"), "Player wins!")
		e.Restart()
		e.run("/leaderboard", "Player · **1,000**")
	}, bottest.ChangeGames(func(g *puzzles.Game) {
		open := g.Open
		g.Open = func(description string) (puzzles.Position, error) {
			if faulty.Load() {
				panic("a faulty board")
			}
			return open(description)
		}
	}))
}

// An answer from a seat that is not there is a fault for whatever works out the
// table: the reveal, the podium, and the store's writer as the night ends.
func TestANightThatCanNotEvenEndIsSetAside(t *testing.T) {
	simulate(t, func(e *evening) {
		e.ExpectErrors()
		e.playRound(e.begin(""), e.Player)
		e.execute(`UPDATE answers SET seat = 7`)
		time.Sleep(2 * time.Minute)
		e.Restart()
		e.run("/night start", "lobby is open")
	})
}
