package commands_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// mancalaWatch presses "Watch" on an answer, and returns what the message then shows.
func mancalaWatch(t *testing.T, r *bottest.Rig, beads int) (frames []fakediscord.Message) {
	t.Helper()
	answer := r.Await(r.Player.Run(fmt.Sprint("/mancala beads:", beads)), fakediscord.HasFile)
	r.Reply(r.Player.Press(answer, "Watch"))
	time.Sleep(2 * time.Minute)
	frames = r.Channel.Versions(answer.ID)[answer.Edits+1:]
	if last := frames[len(frames)-1]; last.Text() != answer.Text() || mancalaButtons(last) != mancalaButtons(answer) || len(last.Attachments) != 1 {
		t.Errorf("the show ends on %v, want the answer again", last)
	}
	if slices.ContainsFunc(r.Discord.Requests(), func(q fakediscord.Request) bool { return q.Status == http.StatusTooManyRequests }) {
		t.Error("the show was rate limited")
	}
	return frames
}

func TestMancalaWatchShowsEachMoveASecondApart(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		frames := mancalaWatch(t, r, 4)
		want := [][]string{
			{"beads  0  1  3", "basket 0 of 4", "sow **cup 3**"},
			{"beads  1  2  0", "basket 1 of 4", "sow **cup 1**"},
			{"beads  0  2  0", "basket 2 of 4", "sow **cup 2**"},
			{"beads  1  0  0", "basket 3 of 4", "sow **cup 1**"},
			{"beads  0  0  0", "basket 4 of 4", "Cleared"},
		}
		if len(frames) != len(want)+1 || mancalaFile(frames[len(want)], "image/gif") == "" {
			t.Fatalf("want five positions and then a GIF, got %v", frames)
		}
		for i, phrases := range want {
			r.Says(frames[i], phrases...)
			if frames[i+1].At.Sub(frames[i].At) != time.Second {
				t.Errorf("frame %d stays for %v", i, frames[i+1].At.Sub(frames[i].At))
			}
		}
	})
}

func TestMancalaWatchEndsInAboutAMinute(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for _, beads := range []int{1, 60, 61, 299, 300} {
			frames := mancalaWatch(t, r, beads)
			if took := frames[len(frames)-1].At.Sub(frames[0].At); took > 61*time.Second {
				t.Errorf("%d beads take %v", beads, took)
			}
			r.Says(frames[len(frames)-2], fmt.Sprintf("basket %d of %[1]d", beads))
			for _, frame := range frames[:len(frames)-1] {
				puzzletest.FitsPhone(t, strings.Split(frame.Text(), "```")[1])
			}
		}
	})
}

func TestMancalaWatchAndSkipAreTheAskersAndOutlastARestart(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		answer := r.Await(r.Player.Run("/mancala beads:20"), fakediscord.HasFile)
		r.Restart()
		r.Told(r.Host.Press(answer, "Watch"), "That button is for")
		show := r.Await(r.Player.Press(answer, "Watch"), fakediscord.HasText("Move 3 of 20"))
		r.Told(r.Host.Press(show, "Skip"), "That button is for")
		r.Await(r.Player.Press(show, "Skip"), fakediscord.HasFile)
		time.Sleep(time.Minute)
		versions := r.Channel.Versions(answer.ID)
		if last := versions[len(versions)-1]; last.Text() != answer.Text() || mancalaFile(last, "image/gif") == "" || last.At.Sub(show.At) > time.Second {
			t.Errorf("%v after the skip the message is %v", last.At.Sub(show.At), last)
		}
	})
}

func TestMancalaPlayStartsAnyonesGameOnTheBoard(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		answer := r.Reply(r.Player.Run("/mancala board:0 1 3")).Message
		r.Channel.SetBotPermissions(fakediscord.InvitePermissions &^ fakediscord.AttachFiles)
		game := r.Reply(r.Host.Press(answer, "Play")).Message
		r.Says(game, "beads  0  1  3")
		time.Sleep(time.Second)
		for _, cup := range []string{"Cup 3", "Cup 1", "Cup 2", "Cup 1"} {
			game = r.Reply(r.Host.Press(game, cup)).Message
		}
		r.Says(game, "Solved!")
	})
}
