package commands_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
)

func mazeFile(text string) fakediscord.File {
	return fakediscord.File{Name: "maze.txt", Data: []byte(text)}
}

func mazeUpload(r *bottest.Rig, file fakediscord.File) *fakediscord.Interaction {
	return r.Player.Slash("maze", fakediscord.Upload("file", file))
}

func TestMazeFromAFile(t *testing.T) {
	rows, want := mazeReference(t)
	windows := "My maze\r\n" + strings.ReplaceAll(rows, "\n", "\r\n")
	notepad, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for _, text := range []string{"\ufeff" + windows, notepad} {
			if got := mazeWatch(t, r, mazeUpload(r, mazeFile(text)), time.Second); !slices.Equal(got, want) {
				t.Errorf("%.20q gave other frames", text)
			}
		}
	})
}

func TestMazeFromTheForm(t *testing.T) {
	rows, want := mazeReference(t)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		form := r.Reply(r.Player.Run("/maze paste:true")).Form
		for _, typed := range []string{"# #\n#?#\n# #", "# #\n# #\n#!#"} {
			refused := r.Reply(r.Player.Submit(form, typed)).Message
			again := r.Reply(r.Player.Press(refused, "Edit and try again")).Form
			if !refused.Private() || again.Inputs()[0].Value != typed || again.CustomID == form.CustomID {
				t.Errorf("%v reopens as %+v, want the typed text under a new id", refused, again)
			}
			form = again
		}

		flattened := r.Player.Run("/maze speed:fast rows:" + strings.ReplaceAll(rows, "\n", " "))
		r.Told(flattened, "one line")
		r.Restart()
		form = r.Reply(r.Player.Press(flattened.Message(), "Paste the maze")).Form
		walk := r.Player.Submit(form, rows)
		if got := mazeWatch(t, r, walk, time.Second/2); !slices.Equal(got, want) || walk.Message().Private() {
			t.Errorf("the form gave %d frames, ending in %v", len(got), walk.Message())
		}
	})
}

func TestMazeFromAMessage(t *testing.T) {
	corridor := func(steps int) string { return strings.Repeat("# #\n", steps+1) }
	picture := fakediscord.File{Name: "maze.png", Data: []byte("\x89PNG\r\n\x1a\n")}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		walk := func(m fakediscord.Message) *fakediscord.Interaction {
			return r.Player.MessageCommand("Walk this maze", m)
		}
		for want, m := range map[string]fakediscord.Message{
			"**2 steps**": r.Host.Post("Try it ```\n"+corridor(2)+"``` or ```\n"+corridor(9)+"```", mazeFile(corridor(9))),
			"**3 steps**": r.Host.Post(corridor(9), picture, mazeFile(corridor(3))),
			"**5 steps**": r.Host.Post(corridor(5), picture),
			"**4 steps**": r.Await(r.Host.Run(mazeShortWalk), fakediscord.HasText("•")),
		} {
			r.Says(r.Reply(walk(m)).Message, want)
		}
		for _, look := range []string{"text", "emoji", "gif"} {
			own := r.Await(r.Host.Run("/maze size:11 look:"+look), fakediscord.HasFile)
			heading, _, _ := strings.Cut(own.Text(), " cells")
			r.Says(r.Reply(walk(own)).Message, heading)
		}
		r.Told(walk(r.Host.Post("", picture)), "damaged")
		r.Told(walk(r.Host.Post("Try this one", picture)), "damaged")
		r.Told(walk(r.Host.Post("@everyone hello")), "no maze")
	})
}

func TestMazeMistakes(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Told(r.Player.Run("/maze code:"+puzzles.Code{Puzzle: "splay", Size: 1}.String()), "not the code of a maze")
		r.Told(r.Player.Unchecked().Slash("maze", fakediscord.Int("size", 1<<40)), "from 5 to 2,001")
		r.Told(mazeUpload(r, fakediscord.File{Name: "maze.mp4", Data: []byte("\x00\x00\x00\x18ftyp")}), "can't open")
		r.Told(mazeUpload(r, fakediscord.File{Name: "maze.txt", StatedSize: maze.MaxBytes + 1}), "16 MiB")
		for _, request := range r.Discord.Requests() {
			if request.Route == fakediscord.RouteAttachment {
				t.Error("a refused file was downloaded")
			}
		}
		r.Told(mazeUpload(r, mazeFile("")), "empty")
		r.Told(mazeUpload(r, mazeFile(strings.Repeat("# #\n", 2002))), "more than 2,001 rows")
		r.Told(mazeUpload(r, fakediscord.File{Name: "maze.txt", Data: make([]byte, 1<<20), StatedSize: 10}), "larger than Discord said")
	})
}

func TestMazeSlowDownloadsHoldUpNoOtherMaze(t *testing.T) {
	const download = 10 * time.Second
	large := mazeFile(strings.Repeat("# "+strings.Repeat("#", 300)+"\n", 300))
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Discord.Fail(fakediscord.Fault{Route: fakediscord.RouteAttachment, Times: 2, Delay: download})
		uploads := []*fakediscord.Interaction{mazeUpload(r, large), mazeUpload(r, large), mazeUpload(r, large)}
		time.Sleep(time.Second)
		for _, small := range []*fakediscord.Interaction{mazeUpload(r, mazeFile(maze.Example)), r.Player.Run("/maze size:101")} {
			r.Says(r.Reply(small).Message, " steps")
		}

		var took []time.Duration
		for _, upload := range uploads {
			m := r.Await(upload, fakediscord.HasFile)
			r.Says(m, "299 steps")
			took = append(took, m.At.Sub(upload.At).Round(time.Second))
		}
		slices.Sort(took)
		if !slices.Equal(took, []time.Duration{0, download, download}) {
			t.Errorf("the large mazes took %v, want only the two slow ones to wait", took)
		}
	})
}
