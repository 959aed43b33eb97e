package commands_test

import (
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
)

func TestHelpListsTheCommandsAndTeachesEachPuzzle(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		help := r.Player.Run("/help")
		for _, command := range r.Discord.Commands() {
			if command.Name != "help" {
				r.Told(help, command.Name, command.Description)
			}
		}
		page := help.Message()
		for _, puzzle := range commands.All().Kinds().Games().Names() {
			page = r.Await(r.Player.Press(page, puzzles.Title(puzzle)), fakediscord.HasFile)
			time.Sleep(time.Second)
			r.Says(page, "How to play "+puzzle)
			if len(page.Attachments) != 1 || page.Attachments[0].Description == "" {
				t.Errorf("the %s lesson has not one picture with alt text: %v", puzzle, page)
			}
		}
		if back := r.Reply(r.Player.Press(page, "Commands")).Message; len(back.Attachments) != 0 || back.ID != page.ID {
			t.Errorf("the overview is not the same message without the picture: %v", back)
		}
		r.Told(r.Player.Run("/help puzzle:mancala"), "How to play mancala")
	})
}
