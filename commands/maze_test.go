package commands_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
)

const mazeShortWalk = "/maze rows:### #/#   #/# ###"

func mazeReference(t *testing.T) (rows string, frames []string) {
	t.Helper()
	var reference struct {
		Maze   string
		Frames []string
	}
	data, err := os.ReadFile("../puzzles/maze/testdata/frames.json")
	if err == nil {
		err = json.Unmarshal(data, &reference)
	}
	if err != nil {
		t.Fatal(err)
	}
	return reference.Maze, reference.Frames
}

// mazeShown returns the inside of a message's code block.
func mazeShown(m fakediscord.Message) string {
	_, block, _ := strings.Cut(m.Text(), "```\n")
	block, _, _ = strings.Cut(block, "\n```")
	return block
}

// mazeWatch waits for a walk to end, checks its pace and returns its frames.
func mazeWatch(t *testing.T, r *bottest.Rig, walk *fakediscord.Interaction, pace time.Duration) (frames []string) {
	t.Helper()
	r.Await(walk, fakediscord.HasButton("Replay"))
	time.Sleep(time.Minute)
	versions := walk.Versions()
	for i, m := range versions {
		frames = append(frames, mazeShown(m))
		if i > 0 && m.At.Sub(versions[i-1].At) != pace {
			t.Errorf("frame %d came after %v, want %v", i, m.At.Sub(versions[i-1].At), pace)
		}
	}
	for _, request := range r.Discord.Requests() {
		if request.Status == http.StatusTooManyRequests {
			t.Fatalf("%s %s was rate limited", request.Method, request.Route)
		}
	}
	return frames
}

func mazeWantPicture(t *testing.T, m fakediscord.Message, contentType string) {
	t.Helper()
	if len(m.Attachments) != 1 || http.DetectContentType(m.Attachments[0].Data) != contentType || m.Attachments[0].Description == "" {
		t.Errorf("want one %s with alt text in %v", contentType, m)
	}
}

func TestMazeShowsTheReferenceFramesAtEachSpeed(t *testing.T) {
	rows, want := mazeReference(t)
	for option, pace := range map[string]time.Duration{
		"": time.Second, " speed:slow": 2 * time.Second, " speed:normal look:text": time.Second, " speed:fast": time.Second / 2,
	} {
		bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
			walk := r.Player.Run("/maze rows:" + strings.ReplaceAll(rows, "\n", "/") + option)
			if got := mazeWatch(t, r, walk, pace); !slices.Equal(got, want) {
				t.Errorf("with %q the frames are:\n%s", option, strings.Join(got, "\n\n"))
			}
			if messages := r.Channel.Messages(); len(messages) != 1 || messages[0].Private() {
				t.Errorf("want one public message, got %v", messages)
			}
			r.Says(walk.Message(), "34 steps")
			mazeWantPicture(t, walk.Message(), "image/gif")
		})
	}
}

func TestANewMazeIsAShortShowThatItsCodeRepeats(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for command, trail := range map[string]string{
			"/maze": "✨", "/maze paste:false": "✨", "/maze size:5": "✨", "/maze size:20": "·", "/maze size:41 look:text": "·",
		} {
			player := r.Player.In(r.Channel.Guild.NewChannel("mazes"))
			walk := player.Run(command)
			end := r.Await(walk, fakediscord.HasFile)
			frames := walk.Versions()
			for i, m := range frames[:len(frames)-1] {
				if strings.Contains(m.Text(), "step") || strings.Contains(m.Text(), trail) != (i > 0) {
					t.Fatalf("frame %d of %s is %v", i, command, m)
				}
			}
			if took := end.At.Sub(walk.At); took > 30*time.Second || strings.Contains(end.Text(), "\n") {
				t.Errorf("%s ends after %v with %v", command, took, end)
			}
			r.Says(end, " steps")
			code := regexp.MustCompile(`maze-\w+-\w+`).FindString(end.Text())
			again := r.Await(player.Run("/maze code:"+strings.ToUpper(code)), fakediscord.HasFile)
			if !bytes.Equal(again.Attachments[0].Data, end.Attachments[0].Data) {
				t.Errorf("%s showed another maze than its code", command)
			}
			if another := r.Reply(r.Host.In(player.Channel).Press(end, "Another")).Message; another.ID == end.ID {
				t.Errorf("another is %v", another)
			}
			r.Says(r.Reply(player.Press(end, "Ghost race")).Message, "Who reaches")
		}
	})
}

func TestANewMazeAndTheGameOfItsCodeAreOne(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		walk := r.Player.Run("/maze look:text")
		rows := strings.Split(mazeShown(r.Reply(walk).Message), "\n")
		code := regexp.MustCompile(`maze-\w+-\w+`).FindString(r.Await(walk, fakediscord.HasFile).Text())
		r.Says(r.Reply(r.Player.Run("/play puzzle:maze look:text code:"+code)).Message, strings.Join(rows, "\n"))
	})
}

func TestMazeIsShownAsItsSizeAndLookAllow(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		if widest := r.Reply(r.Player.Run("/maze size:27")).Message; !strings.Contains(mazeShown(widest), "•") {
			t.Errorf("a maze that fits a phone is shown as %v", widest)
		}
		emoji := r.Await(r.Player.Run("/maze look:emoji"), fakediscord.HasText("👻"))
		if !strings.Contains(emoji.Text(), "🎃") || strings.Contains(emoji.Text(), "```") {
			t.Errorf("the emoji look is %v", emoji)
		}
		for command, contentType := range map[string]string{
			"/maze look:gif": "image/gif", "/maze size:29": "image/gif", "/maze size:45 look:text": "image/gif",
			"/maze size:101": "image/gif", "/maze size:103": "image/png", "/maze size:401 look:gif": "image/png",
		} {
			walk := r.Player.Run(command)
			r.Says(r.Reply(walk).Message, " steps", "maze-")
			m := r.Await(walk, fakediscord.HasFile)
			mazeWantPicture(t, m, contentType)
			if _, playable := m.Button("Play"); m.Edits != 1 || playable != (command == "/maze look:gif") {
				t.Errorf("%s gave %v after %d edits", command, m, m.Edits)
			}
		}
	})
}

func TestMazeFourthWalkGetsItsGIFAtOnce(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for range 3 {
			r.Await(r.Host.Run("/maze"), fakediscord.HasButton("Skip"))
		}
		fourth := r.Player.Run("/maze")
		if m := r.Await(fourth, fakediscord.HasFile); m.At.Sub(fourth.At) >= time.Second {
			t.Errorf("the GIF came after %v", m.At.Sub(fourth.At))
		}
	})
}

func TestMazeWithoutAttachFiles(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Channel.SetBotPermissions(fakediscord.BotPermissions &^ fakediscord.AttachFiles)
		if frames := mazeWatch(t, r, r.Player.Run(mazeShortWalk+" look:gif"), time.Second); len(frames) != 7 {
			t.Errorf("in place of the GIF came the frames %q", frames)
		}
		r.Says(r.Reply(r.Player.Run("/maze size:61")).Message, " steps", "Attach Files")
		r.Says(r.Await(r.Player.Run("/maze"), fakediscord.HasButton("Another")), " steps", "✨", "👻")
	})
}

func TestMazeButtons(t *testing.T) {
	rows, want := mazeReference(t)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		walk := r.Player.Slash("maze", fakediscord.String("rows", rows), fakediscord.String("speed", "slow"))
		walking := r.Await(walk, fakediscord.HasText("•"))
		r.Told(r.Host.Press(walking, "Skip"), "That button is for")

		end := r.Await(r.Player.Press(walking, "Skip"), fakediscord.HasFile)
		time.Sleep(time.Minute)
		if now := walk.Message(); now.Edits != end.Edits || now.ID != end.ID || mazeShown(now) != want[len(want)-1] {
			t.Errorf("the walk went on after Skip: %v", now)
		}

		r.Restart()
		r.Told(r.Host.Press(end, "Replay"), "That button is for")
		replay := r.Player.Press(end, "Replay")
		if first := r.Reply(replay).Message; first.ID != end.ID || len(first.Attachments) != 0 {
			t.Errorf("the replay starts with %v", first)
		}
		last := r.Await(replay, fakediscord.HasFile)
		var got []string
		for _, m := range replay.Versions()[end.Edits+1:] {
			got = append(got, mazeShown(m))
		}
		if took := last.At.Sub(replay.At); !slices.Equal(got, want) || took != 72*time.Second {
			t.Errorf("the replay took %v for:\n%s", took, strings.Join(got, "\n\n"))
		}

		r.Channel.SetBotPermissions(fakediscord.InvitePermissions &^ fakediscord.AttachFiles)
		game := r.Reply(r.Host.Press(last, "Play")).Message
		r.Says(game, "###•#####", "#####E###")
		time.Sleep(time.Second)
		r.Says(r.Reply(r.Host.Press(game, "↓ Down")).Message, "Solved!")
	})
}

func TestANewMazesButtonsNeedNothingStored(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		first := r.Reply(r.Player.Run("/maze look:text")).Message
		r.Restart()
		end := r.Await(r.Player.Press(first, "Skip"), fakediscord.HasFile)
		time.Sleep(time.Second)
		r.Channel.SetBotPermissions(fakediscord.InvitePermissions &^ fakediscord.AttachFiles)
		rows := strings.Split(mazeShown(first), "\n")
		r.Says(r.Reply(r.Host.Press(end, "Play")).Message, strings.Join(rows[1:len(rows)-1], "\n"))

		db, err := sql.Open("sqlite", r.Config.Store.URL)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		var stored int
		if err := db.QueryRow(`SELECT COUNT(*) FROM puzzles`).Scan(&stored); err != nil || stored > 0 {
			t.Errorf("%d puzzles are stored: %v", stored, err)
		}
	})
}
