package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"puzzlebot/commands/play"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const routeHelp chat.Pattern = "help:{puzzle}"

type help struct {
	puzzles  catalog.Puzzles
	commands []chat.Command
}

func helpCommand(ps catalog.Puzzles, list []chat.Command) chat.Command {
	h := help{puzzles: ps, commands: list}
	return chat.Command{
		Name:    "help",
		About:   words.Say("See what I can do, and learn each puzzle in one screen"),
		Inputs:  []chat.Input{chat.OneOf("puzzle", words.Say("The puzzle to learn"), play.Games(ps).Names()...)},
		Private: true,
		Run:     h.show,
		Buttons: []chat.Destination{{Route: routeHelp, Handle: h.show}},
	}
}

// overview leads with what there is to play, and lists the other commands in small type.
func (h help) overview(lang words.Language) string {
	featured := []string{"play", "daily", "race", "night"}
	// An empty line follows those.
	lines := make([]string, len(featured)+1)
	for _, d := range h.commands {
		switch place := slices.Index(featured, d.Name); {
		case d.About == nil:
			lines = append(lines, lang.Say("-# “%s” is under Apps when you hold or right-click a message.", d.Name))
		case place >= 0:
			lines[place] = commandLine(d, lang)
		default:
			lines = append(lines, "-# "+commandLine(d, lang))
		}
	}
	return strings.Join(append(lines,
		lang.Say("-# I keep your id, name and results for the games and tables, and read no chat."), "",
		lang.Say("New here? Pick a puzzle to learn it:"),
	), "\n")
}

func commandLine(c chat.Command, lang words.Language) string {
	return "**/" + c.Name + "** · " + c.About.In(lang)
}

func (h help) show(_ context.Context, req *chat.Request) (chat.Reply, error) {
	lang := req.User.Language
	reply := chat.Reply{Private: true, Update: req.Action == chat.Press}
	reply.Content = h.overview(lang)

	var buttons []chat.Button
	name := cmp.Or(req.Options.Text("puzzle"), req.Route.Arg("puzzle"))
	for _, game := range play.Games(h.puzzles) {
		button := routeHelp.To(game.Name).Button(puzzles.Title(game.Name))
		if game.Name == name {
			reply.Message = play.Lesson(h.puzzles, game, lang)
			reply.Content += "\n" + lang.Say("-# Try it with `/play puzzle:%s`", game.Name)
			button.Disabled = true
		}
		buttons = append(buttons, button)
	}
	if name != "" {
		buttons = append(buttons, routeHelp.To().Button(lang.Say("Commands")))
	}
	reply.Buttons = chat.Wrap(buttons, play.GamesInRow)
	return reply, nil
}
