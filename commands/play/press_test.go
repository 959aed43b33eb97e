package play_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"puzzlebot/bot"
	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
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

// nextSeed makes every deal go by the number that it points to.
func nextSeed(seed *atomic.Uint64) bottest.Option {
	return func(_ *fakediscord.Options, cfg *bot.Config) { cfg.Seed = seed.Load }
}

func TestStarsOutliveTheirGames(t *testing.T) {
	puzzletest.Long(t)
	var seed atomic.Uint64
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		win := func(next uint64, first ...string) fakediscord.Message {
			seed.Store(next)
			m := r.Reply(r.Player.Run("/play puzzle:hunt")).Message
			for _, label := range first {
				m = pressed(t, r, r.Player, m, label)
			}
			_, match := deal(t, "hunt", puzzles.Easy, next)
			moves := puzzles.Solved(match.Start()).Made
			m = pressed(t, r, r.Player, playOut(t, r, r.Player, m, moves[:1]), "Restart")
			return playOut(t, r, r.Player, m, moves)
		}
		perfect := win(1)
		r.Says(perfect, "** ⭐⭐⭐\n", "perfect")
		if strings.Contains(perfect.Text(), "no stars") {
			t.Errorf("a new deal ends as %v", perfect)
		}
		r.Says(win(2, "Hint"), "** ⭐\n")
		seed.Store(3)
		giveUp(t, r, r.Player, r.Reply(r.Player.Run("/play puzzle:hunt")).Message)
		// Second deals, after a win and after seeing the solution, add nothing.
		r.Says(win(1), "** ⭐⭐⭐\n", "no stars for a board that you have had before")
		r.Says(win(3), "** ⭐⭐⭐\n", "no stars for a board that you have had before")

		r.Stop()
		time.Sleep(40 * 24 * time.Hour)
		r.Start()
		r.Told(r.Player.Run("/stats"), "**Hunt** · 4 ⭐ from 2 wins, 1 perfect")
		r.Told(r.Host.Run("/stats"), "None yet")
	}, nextSeed(&seed))
}

func TestAWinThatAddsNoStarsSaysWhy(t *testing.T) {
	puzzletest.Long(t)
	code, _ := deal(t, "hunt", puzzles.Easy, 1)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		win := func(it *fakediscord.Interaction) fakediscord.Message {
			return winByHints(t, r, r.Player, r.Reply(it).Message)
		}
		r.Says(win(r.Player.Run("/play puzzle:glide together:true")), "no stars for a game played together")
		r.Says(win(r.Player.Run("/play puzzle:maze")), "no stars for maze")
		r.Says(win(r.Player.Run("/play puzzle:mancala")), "no stars for mancala")
		r.Says(win(r.Player.Press(r.Reply(r.Player.Run("/mancala beads:5")).Message, "Play")), "no stars for mancala")
		byCode := win(r.Player.Run("/play code:" + code.String()))
		r.Says(byCode, "no stars for a code")
		r.Told(r.Player.Run("/stats"), "None yet")

		win(r.Player.Press(byCode, "Another one"))
		r.Told(r.Player.Run("/stats"), "**Hunt** · 1 ⭐ from 1 win")
		daily := strings.Fields(win(r.Player.Run("/daily")).Text())[2]
		r.Told(r.Player.Run("/stats"), "**"+puzzles.Title(daily)+"** · 1 ⭐ from 1 win")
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
		tapTwice(r, asked, "Yes, give up", 120*time.Millisecond, "Share")
		if len(r.Channel.Public()) > 0 {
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
					gameBoard(t, m)
					if len(m.Attachments) > 0 {
						t.Errorf("a picture came back: %v", m)
					}
				}
			}
			r.Channel.SetBotPermissions(fakediscord.InvitePermissions &^ fakediscord.AttachFiles)
		}
	})
}

// BenchmarkPress is a move in the middle of a game, from its stored progress to its picture, over 30 boards of all levels.
func BenchmarkPress(b *testing.B) {
	for _, name := range gameNames() {
		b.Run(name, func(b *testing.B) {
			var presses []func() []byte
			for seed := range 30 {
				presses = append(presses, middlePress(b, name, puzzles.Levels()[seed%3], seed))
			}
			bytes := 0
			for i := 0; b.Loop(); i++ {
				bytes += len(presses[i%len(presses)]())
			}
			b.ReportMetric(float64(bytes)/float64(b.N)/1000, "kB")
		})
	}
}

func middlePress(b *testing.B, name string, level puzzles.Level, seed int) func() []byte {
	code, match := deal(b, name, level, uint64(seed))
	description, _ := match.Game.Deal(code)
	win := puzzles.Solved(match.Start()).Made
	for _, move := range win[:(len(win)-1)/2] {
		match.Move(move.ID)
	}
	route := chat.Pattern("game:{version}:{action}:{move}")
	request := &chat.Request{Gate: gate.New(1).ForServer(1), Route: route.To("0", "move", win[(len(win)-1)/2].ID)}
	c, all := play.Copy{Save: func(*puzzles.Match) (bool, error) { return true, nil }}, commands.All()
	c.Frame = func(v *play.View) error {
		v.Puzzles = all
		v.Route = func(action, move string) chat.Route { return route.To("1", action, move) }
		return nil
	}
	return func() []byte {
		reply, _ := play.Press(b.Context(), request, func(bool) (_ play.Copy, err error) {
			c.Match, err = puzzles.Resume(match.Game, description, match.Progress)
			return c, err
		})
		picture, err := reply.Files[0].Bytes(b.Context())
		if err != nil || reply.Version != 2 {
			b.Fatal("the move was not made: ", err)
		}
		return picture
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

func TestADoubleTapInTheMenuMakesNoMove(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		game := r.Reply(r.Player.Press(r.Reply(r.Player.Run("/play")).Message, "Play")).Message
		time.Sleep(300 * time.Millisecond)
		r.Says(r.Reply(r.Player.Press(game, "Hint")).Message, "0 hints")
		r.Says(pressed(t, r, r.Player, game, "Hint"), "1 hint")
	})
}
