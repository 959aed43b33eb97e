package play_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
)

// pressed presses a game's button, checks that one update answers it, and returns the message.
func pressed(t *testing.T, r *bottest.Rig, who fakediscord.Actor, m fakediscord.Message, button string) fakediscord.Message {
	t.Helper()
	if m.Origin.InteractedID != 0 {
		// Any sooner, it would be the second half of the tap that brought the message.
		time.Sleep(time.Until(m.Timestamp.Add(time.Second)))
	}
	it := who.Press(m, button)
	response := r.Reply(it)
	time.Sleep(time.Second)
	if response.Type != fakediscord.ResponseUpdate || it.Callbacks() != 1 || len(it.FollowUps()) != 0 {
		t.Fatalf("%s got type %d, %d callbacks and follow-ups %v", button, response.Type, it.Callbacks(), it.FollowUps())
	}
	return it.Message()
}

func giveUp(t *testing.T, r *bottest.Rig, who fakediscord.Actor, m fakediscord.Message) fakediscord.Message {
	t.Helper()
	return pressed(t, r, who, pressed(t, r, who, m, "Give up"), "Yes, give up")
}

// marked is the button that a hint points at.
func marked(t *testing.T, m fakediscord.Message) fakediscord.Component {
	t.Helper()
	i := slices.IndexFunc(m.Buttons(), func(b fakediscord.Component) bool { return b.Style == fakediscord.StyleSuccess })
	if i < 0 || !strings.Contains(m.Text(), m.Buttons()[i].Label) {
		t.Fatalf("no button is both marked and named: %v", m)
	}
	return m.Buttons()[i]
}

func winByHints(t *testing.T, r *bottest.Rig, who fakediscord.Actor, m fakediscord.Message) fakediscord.Message {
	t.Helper()
	for range 100 {
		if strings.Contains(m.Text(), "Solved!") {
			return m
		}
		m = pressed(t, r, who, m, "Hint")
		m = pressed(t, r, who, m, marked(t, m).CustomID)
	}
	t.Fatalf("hints don't win: %v", m)
	return m
}

// gameBoard is the board's picture, or else its text. It fails unless exactly one of them is shown.
func gameBoard(t *testing.T, m fakediscord.Message) string {
	t.Helper()
	parts := strings.Split(m.Text(), "```")
	switch {
	case len(parts) == 1 && len(m.Attachments) == 1:
		return string(m.Attachments[0].Data)
	case len(parts) != 3 || len(m.Attachments) != 0:
		t.Fatalf("the board is not shown once: %v", m)
	}
	return parts[1]
}

func gameNames() []string { return commands.All().Kinds().Games().Names() }

func gameMoves(m fakediscord.Message) (ids []string) {
	for _, b := range m.Buttons() {
		if strings.Contains(b.CustomID, ":move:") && !b.Disabled {
			ids = append(ids, b.CustomID)
		}
	}
	return ids
}

func TestHintsWinEachPuzzleAtEachLevelAndItsCodeDealsItAgain(t *testing.T) {
	puzzletest.Long(t)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for _, name := range gameNames() {
			for _, level := range puzzles.Levels() {
				start := r.Reply(r.Player.Run(fmt.Sprintf("/play puzzle:%s level:%s", name, level))).Message
				end := winByHints(t, r, r.Player, start)
				r.Says(end, "Solved!** ⭐\n", level.String())
				if strings.Contains(end.Text(), "perfect") || len(end.Attachments) != 1 || !strings.HasSuffix(end.Attachments[0].Filename, ".gif") {
					t.Errorf("a game won on hints ends as %v", end)
				}
				again := r.Reply(r.Host.Run(regexp.MustCompile("/play code:[^`]+").FindString(end.Text()))).Message
				if again.Text() != start.Text() || gameBoard(t, again) != gameBoard(t, start) {
					t.Errorf("the code deals\n%s\nfor\n%s", again.Text(), start.Text())
				}
				r.Says(r.Reply(r.Host.Press(end, "Another one")).Message, level.String(), "0 hints")
			}
		}
	})
}

func TestUndoAndGiveUpAcrossARestart(t *testing.T) {
	puzzletest.Long(t)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for _, name := range gameNames() {
			start := r.Reply(r.Player.Run("/play level:hard puzzle:" + name)).Message
			moved := pressed(t, r, r.Player, start, gameMoves(start)[0])
			r.Restart()
			back := pressed(t, r, r.Player, moved, "Undo")
			r.Says(back, "-# 0 ", "1 undo")
			if gameBoard(t, moved) == gameBoard(t, start) || gameBoard(t, back) != gameBoard(t, start) {
				t.Errorf("a move and an undo gave\n%v\n%v\n%v", start, moved, back)
			}
			hinted := pressed(t, r, r.Player, back, "Hint")
			// A solution writes "← Left" as its arrow alone.
			first := regexp.MustCompile(`^([←↑↓→]) .*`).ReplaceAllString(marked(t, hinted).Label, "`$1")
			r.Says(giveUp(t, r, r.Player, hinted), "You gave up", strings.ReplaceAll(first, " ", "\u00a0"))
		}
	})
}

func TestADoublePressMovesOnceAndABystanderNotAtAll(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/play puzzle:maze level:hard")
		start := r.Reply(it).Message
		move := gameMoves(start)[0]
		r.Told(r.Host.Press(start, move), "That button is for")
		r.Says(it.Message(), "0 moves")

		together := []*fakediscord.Interaction{r.Player.Press(start, move), r.Player.Press(start, move)}
		time.Sleep(time.Second)
		for _, press := range append(together, r.Player.Unchecked().Press(start, move)) {
			r.Reply(press)
			r.Says(it.Message(), "1 move ·")
			if press.Callbacks() != 1 {
				t.Errorf("%d callbacks", press.Callbacks())
			}
		}
	})
}

func TestALostGameTakesNoMoveAndGoesBackAtNoCost(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		// Cups 1 and 3 can both be sown, and only the lower wins.
		m := r.Reply(r.Host.Press(r.Reply(r.Player.Run("/mancala beads:5")).Message, "Play")).Message
		m = pressed(t, r, r.Host, m, gameMoves(m)[1])
		r.Says(m, "Move 1 (**Cup 3**) lost it")
		if len(gameMoves(m)) > 0 {
			t.Errorf("the game goes on: %v", m)
		}
		r.Says(pressed(t, r, r.Host, m, "Go back"), "0 moves · par 5 · 1 undo · 0 hints")
	})
}

func TestACodeIsFoundInWhatWasCopiedWithIt(t *testing.T) {
	const code = "maze-40400-1016A"
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		for _, copied := range []string{"/play code:" + code, "Adve's way out takes 28 steps. 19 × 15 cells, code `" + code + "`.", "Maze 40400 1016a"} {
			r.Says(r.Reply(r.Player.Slash("play", fakediscord.String("code", copied))).Message, "Maze · medium")
			r.Says(r.Reply(r.Player.Slash("maze", fakediscord.String("code", copied), fakediscord.String("look", "gif"))).Message, code)
		}
	})
}

func TestABadCodeIsAnsweredInPrivate(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		r.Told(r.Player.Run("/play code:maze-40400-1016B"), "not a puzzle's code", "For example")
		r.Told(r.Player.Run("/play puzzle:splay code:maze-40400-1016A"), "another puzzle")
		r.Told(r.Player.Run("/play code:"+puzzles.Code{Puzzle: "chess", Size: 1}.String()), "no game called")
		for _, name := range gameNames() {
			for _, size := range []int{0, 2047} {
				r.Told(r.Player.Run("/play code:" + puzzles.Code{Puzzle: name, Size: size}.String()))
			}
		}
		r.Says(r.Reply(r.Player.In(r.Discord.NewDM()).Run("/play")).Message, "Pick a game")
	})
}

func TestAnIdleGameIsDropped(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		m := r.Reply(r.Player.Run("/play puzzle:maze")).Message
		r.Stop()
		time.Sleep(31 * 24 * time.Hour)
		r.Start()
		r.Told(r.Player.Press(m, "Hint"), "30 days")
	})
}

func TestAnOpenQuestionLetsTheDailyAndOtherGamesGoOn(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		skipTo(r, time.Now().AddDate(0, 0, 2))
		daily := r.Reply(r.Player.Run("/daily")).Message
		const puzzle = "splay"
		r.Says(daily, "Daily splay")
		game := r.Reply(r.Player.Run("/play puzzle:" + puzzle)).Message
		r.Reply(r.Host.Run("/night start practice:false puzzle:" + puzzle))
		if _, err := r.Channel.WaitFor(5*time.Minute, func(m fakediscord.Message) bool {
			return len(m.Buttons()) > 0 && strings.HasPrefix(m.Buttons()[0].CustomID, "answer:")
		}); err != nil {
			t.Fatal(err)
		}
		byCode := "/play code:" + puzzles.NewCode(puzzle, 1, 7).String()
		r.Told(r.Player.Run(byCode), "after this round")
		r.Says(pressed(t, r, r.Player, daily, "Hint"), "1 hint")
		r.Says(r.Reply(r.Player.Run("/daily")).Message, "Daily splay")
		r.Says(pressed(t, r, r.Player, game, "Hint"), "1 hint")
		r.Says(r.Reply(r.Player.Run("/play puzzle:"+puzzle)).Message, "0 hints")
		r.Told(r.Player.Press(game, "How to play"), "How to play "+puzzle)
		r.Says(r.Reply(r.Player.Run("/play")).Message, "Pick a game")
		r.Says(r.Reply(r.Player.Run("/play puzzle:hunt")).Message, "0 moves")
		elsewhere := r.Discord.NewGuild("Elsewhere").NewChannel("games").Join("Stranger")
		r.Says(r.Reply(elsewhere.Run(byCode)).Message, "0 hints")
	})
}
