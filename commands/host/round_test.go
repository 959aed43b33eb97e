package host_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzlebot/commands"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
)

// longestClose is the most seconds from a buzzer to its reveal, on a link that is idle.
const longestClose = 3

// stage runs a night of the given rounds, and returns the first.
func (e *evening) stage(s night.Settings, rounds ...night.Round) fake.Message {
	for i := range rounds {
		rounds[i].Number = i + 1
	}
	db := e.stored()
	err := db.CreateNight(e.t.Context(), night.New(1, ids.ID(e.Channel.Guild.ID), ids.ID(e.Channel.ID), s, rounds, time.Now()))
	e.must(err)
	db.Close()
	e.Restart()
	return e.await("## Round 1")
}

// choice is a question of a minute, whose answer is A.
func choice() night.Round {
	return night.Round{Kind: night.Choice, Puzzle: "maze", Question: puzzles.Question{Prompt: "Which?", Seconds: 60, Options: puzzles.PlainOptions("A", "B"), Answer: "A"}}
}

func (e *evening) game(name string) night.Round {
	game, _ := commands.All().Kinds().Games().Find(name)
	round, err := night.PlayedRound(game, puzzles.Easy, puzzles.NewCode(name, int(puzzles.Easy), 1))
	e.must(err)
	return round
}

// answerAll has the players answer, and returns the time from then to the reveal, and the next round.
func (e *evening) answerAll(question fake.Message, players ...fake.Actor) (time.Duration, fake.Message) {
	number := e.night().Latest()
	e.playRound(question, players...)
	answered := time.Now()
	reveal := e.await("Round " + strconv.Itoa(number) + ": the answer")
	return reveal.Timestamp.Sub(answered), e.await("## Round " + strconv.Itoa(number+1))
}

func TestARoundClosesOnceTheLastTwoRoundsPlayersHaveAnswered(t *testing.T) {
	simulate(t, func(e *evening) {
		p := e.players(3)
		question := e.stage(night.Settings{}, choice(), choice(), choice(), choice(), choice(), choice(), choice())
		for i, c := range []struct {
			players []fake.Actor
			open    float64
		}{{p, 60}, {p, 5}, {p[:2], 60}, {p[:2], 60}, {p[:2], 5}} {
			var took time.Duration
			took, question = e.answerAll(question, c.players...)
			e.between("round "+strconv.Itoa(i+1), took, c.open+1.5, c.open+longestClose)
		}
		e.playRound(question, p[:2]...)
		time.Sleep(time.Second)
		e.Says(e.now(question), "(~0:05)", "that's everyone")
		e.run("/night extend")
		took, _ := e.answerAll(question, p[:2]...)
		e.between("a round with added time", took, 90, 89.5+longestClose)
	})
}

func TestARoundWhoseTimeTheHostSetTakesAllOfIt(t *testing.T) {
	simulate(t, func(e *evening) {
		_, second := e.answerAll(e.stage(night.Settings{Seconds: 60}, choice(), choice(), choice()), e.Player)
		took, _ := e.answerAll(second, e.Player)
		e.between("the second round", took, 61.5, 60+longestClose)
	})
}

func TestAPlayedRoundInANight(t *testing.T) {
	simulate(t, func(e *evening) {
		p := e.players(3)
		_, board := e.answerAll(e.stage(night.Settings{}, choice(), e.game("hunt"), choice()), p[:2]...)
		win := e.solution()
		e.open(p[0], board).press(win...)
		e.open(p[1], board).press(win[0]).giveUp()
		// A latecomer in the last five seconds keeps the round open.
		time.Sleep(3 * time.Second)
		e.open(p[2], board).press("Hint").press(win...)
		finished, reveal := time.Now(), e.await("Round 2: hunt is over")
		e.between("the wait for the reveal", reveal.Timestamp.Sub(finished), 6.5, 5+longestClose)
		e.Says(reveal, "2 of 3 solved it", "`1` Player 1 · **+1,000**", "`2` Player 3 · **+850**", "`3` Player 2 · not solved", "Player 1 · **2,000**", "/play code:hunt-")
		rows := e.export()
		if last := rows[len(rows)-1]; len(rows) != 5 || !strings.HasSuffix(last[3], "hints=1") || last[6] != "850" {
			e.t.Errorf("the export is %v", rows)
		}
	})
}

func TestAWinInAPauseIsToldThePointsThatItGets(t *testing.T) {
	simulate(t, func(e *evening) {
		board := e.stage(night.Settings{SpeedBonus: true}, e.game("glide"))
		time.Sleep(30 * time.Second)
		e.run("/night pause")
		e.Says(e.open(e.Player, board).press(e.solution()...).copy, "**+900 points**")
		e.run("/night resume")
		e.Says(e.await("glide is over"), "**+900**")
	})
}

func TestTheTimeLeftIsWrittenAndRefreshed(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night start")
		lobby := e.await("(~2:00)")
		time.Sleep(30 * time.Second)
		e.Says(e.now(lobby), "(~1:3")
	})
}

func TestAPauseAfterTheBuzzerClosesTheQuestion(t *testing.T) {
	simulate(t, func(e *evening) {
		question := e.stage(night.Settings{}, choice(), choice())
		time.Sleep(61 * time.Second)
		e.run("/night pause")
		e.await("Still paused")
		e.Says(e.now(question), "Closed")
	})
}

func TestEndingInPracticePromisesNoPoints(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night start")
		e.await("## Practice")
		if m := e.run("/night end", "Ending the night"); strings.Contains(m.Text(), "counts") {
			e.t.Errorf("the host is told %v", m)
		}
	})
}

func TestTheBoardIsShownOnce(t *testing.T) {
	for name, c := range map[string]struct {
		spoil   func(*evening)
		picture bool
	}{
		"as a picture":        {func(*evening) {}, true},
		"with no permission":  {func(e *evening) { e.Channel.SetBotPermissions(fake.BotPermissions &^ fake.AttachFiles) }, false},
		"with uploads barred": {func(e *evening) { e.Channel.Guild.LimitUploads() }, false},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				c.spoil(e)
				question := e.begin("puzzle:maze")
				e.Restart()
				time.Sleep(10 * time.Second)
				round, _ := e.night().Open()
				for _, m := range e.Channel.Versions(question.ID) {
					if fake.HasFile(m) != c.picture || strings.Contains(m.Text(), round.Question.Board) == c.picture {
						e.t.Errorf("the question is %v", m)
					}
				}
				if c.picture {
					e.Told(e.Player.Press(question, "Board as text"), round.Question.Board)
				}
			})
		})
	}
}

func TestPlayersPickTheirTeamsInTheLobby(t *testing.T) {
	simulate(t, func(e *evening) {
		p := e.players(3)
		e.run("/night start practice:false seconds:60 teams:8 speed-bonus:false")
		lobby := e.await("Puzzle night")
		e.Told(p[0].Press(lobby, "🦉 Owls"), "Owls")
		e.Told(p[0].Press(lobby, "👻 Ghosts"), "Ghosts")
		e.Told(p[1].Press(lobby, "👻 Ghosts"), "Ghosts")
		e.Told(p[2].Press(lobby, "I'm in"), "Bats")
		e.run("/night next")
		e.playRound(e.await("## Round 1"), p[0], p[2])
		e.Told(p[1].Unchecked().Press(lobby, "🐺 Wolves"), "teams are set")
		e.Says(e.finish(1), "\n🦇 Bats **1,000** · 👻 Ghosts **500**\n")
	})
}

func TestAPlayerIsDealtIntoTheSmallestTeamAndStaysThere(t *testing.T) {
	simulate(t, func(e *evening) {
		p := e.players(5)
		e.run("/night start practice:false seconds:60 teams:2")
		lobby := e.await("Puzzle night")
		e.Told(p[0].Press(lobby, "🦉 Owls"), "Owls")
		e.Told(p[1].Press(lobby, "I'm in"), "Bats")
		e.Told(p[2].Press(lobby, "🦇 Bats"), "Bats")
		e.Told(p[3].Press(lobby, "🦇 Bats"), "Bats")
		e.Restart()
		e.Told(p[1].Press(lobby, "I'm in"), "Bats")
		e.run("/night next")
		question := e.await("## Round 1")
		right, _ := e.options()
		e.Told(p[4].Press(question, right), "Owls")
		e.Told(p[1].Press(question, right), "Bats")
	})
}

func TestWhatPlayersTypeForAHostsOwnQuestionStaysPrivate(t *testing.T) {
	simulate(t, func(e *evening) {
		own := night.Round{Puzzle: "question", Question: puzzles.Question{
			Prompt: "What has keys?", Brief: "What has keys?", Answer: "piano", Seconds: 30, Picture: "https://example.org/keys.jpg",
		}}
		question := e.stage(night.Settings{}, own)
		if len(question.Linked()) != 1 || len(question.Buttons()) != 1 {
			e.t.Errorf("the question is %v", question)
		}
		for i, typed := range []string{"PIANO!", "rude word"} {
			player := e.Channel.Join("Player " + strconv.Itoa(i))
			e.Told(player.Submit(e.Reply(player.Press(question, "Answer")).Form, typed), "Got it")
		}
		e.Says(e.await("Round 1: the answer"), "`piano` ✅ · 1 player", "something else · 1 player")
		e.posted("rude", 0)
		e.posted("PIANO", 0)
	})
}
