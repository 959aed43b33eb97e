package commands_test

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/mancala"
)

func mancalaBoard(r *bottest.Rig, board string) *fakediscord.Interaction {
	return r.Player.Slash("mancala", fakediscord.String("board", board))
}

func mancalaButtons(m fakediscord.Message) string {
	var labels []string
	for _, button := range m.Buttons() {
		labels = append(labels, button.Label)
	}
	return strings.Join(labels, " ")
}

// mancalaFile returns the message's file of a content type, or "".
func mancalaFile(m fakediscord.Message, contentType string) string {
	i := slices.IndexFunc(m.Attachments, func(a fakediscord.Attachment) bool {
		return strings.HasPrefix(http.DetectContentType(a.Data), contentType) && (a.Description != "" || contentType == "text/plain")
	})
	if i < 0 {
		return ""
	}
	return string(m.Attachments[i].Data)
}

func TestMancalaReferenceCases(t *testing.T) {
	file, err := os.ReadFile("../puzzles/mancala/testdata/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		list := []string{"```\n"}
		for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
			beads, board, _ := strings.Cut(strings.TrimSpace(line), "\t")
			if first := r.Reply(r.Player.Run("/mancala beads:" + beads)); first.Private || !strings.HasPrefix(first.Message.Text(), "`"+board+"`") {
				t.Errorf("%s beads give %v, want %s in public", beads, first.Message, board)
			}
			list = append(list, beads+" => "+board+"\n")
		}
		for _, command := range []string{"/mancala beads:1 to:20", "/mancala to:20"} {
			if got := r.Reply(r.Player.Run(command)).Message.Text(); got != strings.Join(list, "")+"```" {
				t.Errorf("%s gives\n%s", command, got)
			}
		}
	})
}

func TestMancalaAnswersInTextAndThenDrawsTheBoard(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/mancala beads:4")
		const want = "`[0, 1, 3]`\nThe one board of **4 beads** that can be won.\nTo win, sow cups 3, 1, 2, 1."
		if first := r.Reply(it).Message; first.Text() != want || len(first.Attachments) != 0 {
			t.Errorf("the first response is %v", first)
		}
		if last := r.Await(it, fakediscord.HasFile); last.Text() != want || mancalaFile(last, "image/png") == "" {
			t.Errorf("the edit is %v", last)
		}
		r.Says(r.Await(r.Player.Run("/mancala"), fakediscord.HasFile), "`[0, 1, 3]`", "lowest", "/mancala beads:20")
	})
}

func TestMancalaOffersButtonsWhileTheBoardIsSmall(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for options, want := range map[string]string{
			"": "Watch Play", " beads:57": "Watch Play", " beads:58": "Watch", " beads:300": "Watch", " beads:301": "",
			" board:1 1 3": "Watch Play", " board:1 1 2": "", " beads:1 to:3": "",
		} {
			if got := mancalaButtons(r.Reply(r.Player.Run("/mancala" + options)).Message); got != want {
				t.Errorf("/mancala%s offers %q, want %q", options, got, want)
			}
		}
	})
}

func TestMancalaChecksABoard(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		r.Says(r.Await(mancalaBoard(r, "0 1 3"), fakediscord.HasFile), "`[0, 1, 3]` **can be won**, in 4 moves", "3, 1, 2, 1")
		r.Says(r.Await(mancalaBoard(r, "[0,2,3,0]"), fakediscord.HasFile), "`[0, 2, 3]` **can't be won**: cup 2", "5 beads", "`[1, 1, 3]`")
		r.Says(r.Reply(mancalaBoard(r, "999999999")).Message, "**can't be won**: cup 1", "first and last twenty")
	})
}

func TestMancalaAttachesWhatDoesNotFit(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		list, _ := mancala.NewSpan(1, 1000)
		long := mancala.Winnable(200_000).String()
		for options, want := range map[string]string{
			"beads:1000000":      mancala.Winnable(1_000_000).String(),
			"beads:140000000000": mancala.Winnable(140_000_000_000).String(),
			"beads:1 to:1000":    list.String(),
			"board:" + long:      long,
		} {
			m := r.Await(r.Player.Run("/mancala "+options), fakediscord.HasFile)
			r.Says(m, "attached")
			if mancalaFile(m, "text/plain") != want+"\n" {
				t.Errorf("%.30s attaches %.80q", options, mancalaFile(m, "text/plain"))
			}
		}
		m := r.Await(r.Player.Run("/mancala beads:9007199254740991"), fakediscord.HasFile)
		r.Says(m, "`[1, 0, 2, 3, ", ", 168216974, 168216976]`", "168,216,976 cups", "over 5 MB")
		if strings.Count(m.Text(), ", ") != 40 || len(m.Attachments) != 1 || mancalaFile(m, "image/png") == "" {
			t.Errorf("want forty cups and a chart in %v", m)
		}
	})
}

func TestMancalaWithoutAttachFilesGivesWhatItCan(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		r.Channel.SetBotPermissions(fakediscord.BotPermissions &^ fakediscord.AttachFiles)
		r.Says(r.Reply(r.Player.Run("/mancala beads:4")).Message, "`[0, 1, 3]`")
		r.Says(r.Reply(r.Player.Run("/mancala beads:1000000")).Message, "1,771 cups", "1769, 1771]", "Attach Files")
		r.Says(r.Reply(r.Player.Run("/mancala beads:1 to:1000")).Message, "Attach Files", "\n40 => [")
	})
}

// The local Discord refuses a message that is too long, which fails the test.
func TestMancalaRepliesFitAtEverySize(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		r.Channel.SetBotPermissions(fakediscord.BotPermissions &^ fakediscord.AttachFiles)
		for cups := 20; cups <= 520; cups += 5 {
			n := int64(cups * cups / 3)
			board := mancala.Winnable(n)
			r.Says(r.Reply(r.Player.Run(fmt.Sprint("/mancala beads:", n))).Message, "can be won")
			r.Says(r.Reply(r.Player.Run(fmt.Sprint("/mancala beads:", n, " to:", n+1))).Message, fmt.Sprint(n%1000))
			r.Says(r.Reply(mancalaBoard(r, board.String())).Message, "**can be won**")
			board[len(board)-2]--
			r.Says(r.Reply(mancalaBoard(r, board.String())).Message, "**can't be won**")
		}
		for _, board := range []string{strings.Repeat("999999999 ", 600), strings.Repeat("1 ", 3000), strings.Repeat("999999999 ", 39)} {
			r.Says(r.Reply(mancalaBoard(r, board)).Message, "**can't be won**")
		}
	})
}

func TestMancalaMistakesArePrivate(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Told(mancalaBoard(r, "0 one 3"), "Cup 2", "“one”", "/mancala board:0 1 3")
		r.Told(mancalaBoard(r, "013"), "Put spaces")
		r.Told(mancalaBoard(r, "0 0 0"), "no beads")
		r.Told(mancalaBoard(r, strings.Repeat("@everyone", 600)), "Cup 1", "…")
		r.Told(r.Player.Run("/mancala beads:4 board:0 1 3"), "not both")
		r.Told(r.Player.Run("/mancala beads:9 to:2"), "/mancala beads:2 to:9")
		r.Told(r.Player.Run("/mancala beads:1 to:1001"), "1,000 boards", "/mancala beads:1 to:1000")
		r.Told(r.Player.Run("/mancala beads:1000000 to:1000999"), "5 MB")
		r.Told(r.Player.Run("/mancala beads:9007199254740000 to:9007199254740991"), "5 MB")
		r.Told(r.Player.Unchecked().Slash("mancala", fakediscord.Int("beads", 0)), "from 1 to", "/mancala beads:20")
		if public := r.Channel.Public(); len(public) != 0 {
			t.Errorf("the channel saw %v", public)
		}
	})
}
