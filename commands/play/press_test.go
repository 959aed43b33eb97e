package play_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// deal opens a game as /play does for its code.
func deal(t testing.TB, name string, level puzzles.Level, seed uint64) (puzzles.Code, *puzzles.Match) {
	t.Helper()
	game, _ := commands.All().Kinds().Games().Find(name)
	code := puzzles.NewCode(name, int(level), seed)
	description, err := game.Deal(code)
	if err != nil {
		t.Fatal(err)
	}
	m, err := puzzles.Resume(game, description, puzzles.Progress{})
	if err != nil {
		t.Fatal(err)
	}
	return code, m
}

func playOut(t *testing.T, r *bottest.Rig, who fakediscord.Actor, m fakediscord.Message, moves []puzzles.Move) fakediscord.Message {
	t.Helper()
	for _, move := range moves {
		m = pressed(t, r, who, m, move.Label.In(words.English))
	}
	return m
}

// tapTwice presses a button, and after a gap one of the message as it is by then.
func tapTwice(r *bottest.Rig, m fakediscord.Message, first string, gap time.Duration, second string) fakediscord.Message {
	it := r.Player.Press(m, first)
	time.Sleep(gap)
	r.Reply(r.Player.Press(it.Message(), second))
	time.Sleep(time.Second)
	return it.Message()
}

func TestStarsOutliveTheirGames(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		start := func(seed uint64) (fakediscord.Message, puzzles.Run) {
			code, match := deal(t, "maze", puzzles.Easy, seed)
			return r.Reply(r.Player.Run("/play code:" + code.String())).Message, puzzles.Solved(match.Start())
		}
		restartAndWin := func(m fakediscord.Message, win puzzles.Run) fakediscord.Message {
			m = pressed(t, r, r.Player, playOut(t, r, r.Player, m, win.Made[:1]), "Restart")
			return playOut(t, r, r.Player, m, win.Made)
		}
		m, win := start(1)
		back := win.Positions[1].Moves()[0][1]
		r.Says(playOut(t, r, r.Player, m, slices.Concat(win.Made[:1], []puzzles.Move{back}, win.Made)), "** ⭐⭐\n")
		// A copy that was only looked at is no try.
		start(2)
		r.Says(restartAndWin(start(2)), "** ⭐⭐⭐\n", "perfect")
		m, win = start(3)
		r.Says(restartAndWin(pressed(t, r, r.Player, m, "Hint"), win), "** ⭐\n")
		m, _ = start(4)
		giveUp(t, r, r.Player, m)
		// Second tries, after a win and after seeing the solution, add nothing.
		r.Says(restartAndWin(start(2)), "** ⭐⭐⭐\n")
		r.Says(restartAndWin(start(4)), "** ⭐⭐⭐\n")

		skipTo(r, time.Now().AddDate(0, 0, 40))
		r.Told(r.Player.Run("/stats"), "**Maze** · 6 ⭐ from 3 wins, 1 perfect")
		r.Told(r.Host.Run("/stats"), "None yet")
	})
}

func TestASecondTapOnARedrawnButtonCountsOnlyIfItIsMeant(t *testing.T) {
	// This game is won by ↓ ← ↓ → → → and so on.
	code, match := deal(t, "maze", puzzles.Medium, 1025)
	const tap, meant = 120 * time.Millisecond, 250 * time.Millisecond
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		m := playOut(t, r, r.Player, r.Reply(r.Player.Run("/play code:"+code.String())).Message, puzzles.Solved(match.Start()).Made[:3])
		for _, c := range []struct {
			first        string
			gap          time.Duration
			second, want string
		}{
			{"→ Right", tap, "→ Right", "-# 4 moves"},
			{"→ Right", meant, "→ Right", "-# 6 moves"},
			{"Undo", meant, "Undo", "-# 5 moves"},
			{"Undo", 2 * meant, "Undo", "-# 3 moves"},
			{"Give up", tap, "Yes, give up", "Give up?"},
			{"Keep playing", tap, "Restart", "-# 3 moves"},
		} {
			m = tapTwice(r, m, c.first, c.gap, c.second)
			r.Says(m, c.want)
		}
	})
}

func TestADoubleTapThatEndsTheDailyDoesNotShareIt(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		asked := pressed(t, r, r.Player, r.Reply(r.Player.Run("/daily")).Message, "Give up")
		if tapTwice(r, asked, "Yes, give up", 120*time.Millisecond, "Share"); len(r.Channel.Public()) > 0 {
			t.Errorf("it posted %v", r.Channel.Public())
		}
	})
}

func TestPressesAtOnceLeaveTheLatestBoard(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/play puzzle:splay level:hard together:true")
		m := r.Reply(it).Message
		var crowd []fakediscord.Actor
		for i := range 8 {
			crowd = append(crowd, r.Channel.Join(fmt.Sprint("Guest ", i)))
		}
		for round := 1; round <= 3; round++ {
			moves := gameMoves(m)
			for i, who := range crowd {
				who.Unchecked().Press(m, moves[i])
			}
			time.Sleep(time.Second)
			m = it.Message()
			r.Says(m, fmt.Sprint("-# ", round, " move"), "Last press: **Guest")
		}
	})
}

func TestAGameTogetherGoesOnWithoutThoseWhoAreForgotten(t *testing.T) {
	code, match := deal(t, "maze", puzzles.Medium, 1025)
	win := puzzles.Solved(match.Start()).Made
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		m := playOut(t, r, r.Player, r.Reply(r.Player.Run("/play together:true code:"+code.String())).Message, win[:1])
		r.Told(r.Host.Press(m, "Give up"), "That button is for")
		r.Reply(r.Player.Press(r.Reply(r.Player.Run("/forget-me")).Message, "Forget me"))
		m = playOut(t, r, r.Host, m, win[1:2])
		if strings.Contains(fmt.Sprint(m.Components), r.Player.User.ID.String()) {
			t.Errorf("the buttons still have the user's id: %v", m.Components)
		}
		r.Says(playOut(t, r, r.Channel.Join("*Cy*"), m, win[2:]), `Played by **\*Cy\*** and **Host**.`)
		r.Told(r.Host.Run("/stats"), "None yet")
	})
}

func TestTheBoardIsTextWhenAskedForOrWithoutAttachFiles(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for _, look := range []string{"text", "picture"} {
			for _, name := range gameNames() {
				_, match := deal(t, name, puzzles.Hard, 1)
				m := r.Reply(r.Player.Run(fmt.Sprintf("/play look:%s code:%s", look, puzzles.NewCode(name, int(puzzles.Hard), 1)))).Message
				if got := gameBoard(t, m); got != "\n"+match.Start().Board(words.English)+"\n" {
					t.Errorf("the board is %q", got)
				}
				end := giveUp(t, r, r.Player, m)
				for _, m := range []fakediscord.Message{end, r.Reply(r.Player.Press(end, "Another one")).Message} {
					if gameBoard(t, m); len(m.Attachments) > 0 {
						t.Errorf("a picture came back: %v", m)
					}
				}
			}
			r.Channel.SetBotPermissions(fakediscord.InvitePermissions &^ fakediscord.AttachFiles)
		}
	})
}

// BenchmarkPress is a move in the middle of a hard game, from its stored progress to its picture.
func BenchmarkPress(b *testing.B) {
	for _, name := range gameNames() {
		b.Run(name, func(b *testing.B) {
			code, match := deal(b, name, puzzles.Hard, 1)
			description, _ := match.Game.Deal(code)
			win := puzzles.Solved(match.Start()).Made
			for _, move := range win[:len(win)/2] {
				match.Move(move.ID)
			}
			view := play.View{Puzzles: commands.All(), Route: func(action, move string) chat.Route { return chat.Pattern("game").To(action, move) }}
			pass := pass()
			for b.Loop() {
				view.Match, _ = puzzles.Resume(match.Game, description, match.Progress)
				if changed, _ := (play.Press{Action: "move", Move: win[len(win)/2].ID}).Apply(view.Match); !changed {
					b.Fatal("the move was not made")
				}
				reply, _ := view.Reply(b.Context(), pass)
				picture, err := reply.Files[0].Bytes(b.Context())
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(picture))/1000, "kB")
			}
		})
	}
}

func TestADoubleTapOnTheWinningMoveStartsNoOtherGame(t *testing.T) {
	code, match := deal(t, "maze", puzzles.Easy, 1)
	win := puzzles.Solved(match.Start()).Made
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		m := playOut(t, r, r.Player, r.Reply(r.Player.Run("/play code:"+code.String())).Message, win[:len(win)-1])
		end := tapTwice(r, m, win[len(win)-1].Label.In(words.English), 200*time.Millisecond, "Another one")
		if n := len(r.Channel.Messages()); n != 1 {
			t.Errorf("the channel has %d messages", n)
		}
		r.Says(r.Reply(r.Player.Press(end, "Another one")).Message, "0 moves")
	})
}
