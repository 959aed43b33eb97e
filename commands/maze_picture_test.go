package commands_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture/picturetest"
)

func TestAPictureOfSquareRoomsGetsAllThatATypedMazeGets(t *testing.T) {
	m, err := maze.Generate(puzzles.NewCode(maze.Name, 11, 1))
	if err != nil {
		t.Fatal(err)
	}
	file := fakediscord.File{Name: "saved.jpg", Data: picturetest.JPEG(picturetest.Plain().Draw(m.Grid), 80)}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		want := mazeWatch(t, r, mazeUpload(r, mazeFile(m.Description())), time.Second)
		for _, start := range []func() *fakediscord.Interaction{
			func() *fakediscord.Interaction { return mazeUpload(r, file) },
			func() *fakediscord.Interaction {
				return r.Player.MessageCommand("Walk this maze", r.Host.Post("Can you solve it?", file))
			},
		} {
			walk := start()
			if got := mazeWatch(t, r, walk, time.Second); !slices.Equal(got, want) {
				t.Errorf("the frames are %q, want %q", got, want)
			}
			if _, playable := walk.Message().Button("Play"); !playable {
				t.Errorf("no Play in %v", walk.Message())
			}
		}
	})
}

func TestARoundMazeIsWalkedOnItsPicture(t *testing.T) {
	drawn := picturetest.Round(rand.New(rand.NewPCG(1, 1)), 5, 1).Draw(picturetest.Plain())
	file := fakediscord.File{Name: "round.png", Data: picturetest.PNG(drawn)}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		m := r.Await(mazeUpload(r, file), fakediscord.HasFile)
		mazeWantPicture(t, m, "image/gif")
		r.Says(m, "a way through", "the middle")
		if m.Private() {
			t.Errorf("the walk is private: %v", m)
		}
		r.Told(mazeUpload(r, fakediscord.File{Name: "round.png", Data: file.Data[:len(file.Data)/2]}), "cut short")
		r.Told(mazeUpload(r, fakediscord.File{Name: "round.bmp", Data: []byte("BM\x00\x00")}), "PNG, JPEG, GIF or WebP")

		r.Channel.SetBotPermissions(fakediscord.BotPermissions &^ fakediscord.AttachFiles)
		r.Told(mazeUpload(r, file), "Attach Files")
	})
}
