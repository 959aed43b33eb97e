package commands

import (
	"cmp"
	"context"
	"slices"

	"puzzlebot/commands/play"
	"puzzlebot/commands/posted"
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
func (h help) overview(r *chat.Request) chat.Message {
	lang := r.User.Language
	featured := []string{"play", "daily", "challenge", "race", "maze", "night", "quiz"}
	first, rest := make([]chat.Part, len(featured)), []chat.Part{chat.Divider{}}
	for _, c := range h.commands {
		switch place := slices.Index(featured, c.Name); {
		case c.About == nil:
			rest = append(rest,
				chat.Small(lang.Say("“%s” is under Apps when you hold or right-click a message.", c.Name)))
		case place >= 0:
			first[place] = feature(c, r)
		default:
			rest = append(rest, chat.Small("**/"+c.Name+"** · "+c.About.In(lang)))
		}
	}
	m := chat.Card(chat.BotColour, chat.Heading("🧩 Puzzlebot"))
	m.Add(first...)
	m.Add(rest...)
	m.Add(chat.Small(lang.Say("I keep your id, name and results for the games and tables, and read no chat.")))
	m.Add(h.lessons(lang.Say("New here? Learn a puzzle")))
	return m
}

// feature has a button where a tap can do what the command does.
func feature(c chat.Command, r *chat.Request) chat.Part {
	lang := r.User.Language
	text := "**/" + c.Name + "**\n-# " + c.About.In(lang)
	switch {
	case c.Name == "play":
		return chat.Row{Text: text, Button: play.MenuButton(lang.Say("Play"))}
	case c.Name == "maze":
		return chat.Row{Text: text, Button: ghostRaceRoute.To().Button(lang.Say("Ghost race"))}
	case c.Name == "challenge" && r.Installed:
		return chat.Row{Text: text, Button: play.ChallengeButton(lang, "", puzzles.Easy)}
	case c.Name == "daily" && r.Installed:
		return chat.Row{Text: text, Button: posted.DailyButton(lang)}
	}
	return chat.Text(text)
}

func (h help) lessons(hint string) chat.Menu {
	menu := chat.Menu{Hint: hint}
	for _, game := range play.Games(h.puzzles) {
		menu.Choices = append(menu.Choices, routeHelp.To(game.Name).Button(puzzles.Title(game.Name)))
	}
	return menu
}

func (h help) show(_ context.Context, r *chat.Request) (chat.Reply, error) {
	lang := r.User.Language
	reply := chat.Reply{Message: h.overview(r), Private: true, Update: r.Action == chat.Press, SwapsButtons: true}
	game, chosen := play.Games(h.puzzles).Find(cmp.Or(r.Options.Text("puzzle"), r.Route.Arg("puzzle")))
	if chosen {
		reply.Message = play.Lesson(h.puzzles, game.Name, game.Lesson(lang), lang)
		reply.Add(h.lessons(lang.Say("Learn another")))
		reply.Buttons = chat.Rows{{play.StartButton(lang, game), routeHelp.To().Button(lang.Say("Commands"))}}
	}
	return reply, nil
}
