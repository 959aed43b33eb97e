package play

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/render"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Games lists the games as they are offered, those that take most thought first.
func Games(ps catalog.Puzzles) puzzles.Games {
	order := []string{"hunt", "glide", "relay", "deduce", "splay", "maze", "mancala"}
	place := func(g puzzles.Game) uint { return uint(slices.Index(order, g.Name)) }
	// A game that is not named here comes last.
	return slices.SortedStableFunc(slices.Values(ps.Kinds().Games()), func(a, b puzzles.Game) int {
		return cmp.Compare(place(a), place(b))
	})
}

// menu shows each game with a button that goes on, or that deals if a level or company was asked for.
func (g *Arcade) menu(ctx context.Context, req *chat.Request, o order) (chat.Reply, error) {
	lang := req.User.Language
	journeys, err := g.store.Journeys(ctx, req.User.ID)
	picture := chat.File{
		Name: "games.png", Alt: lang.Say("A board of each game: %s.", words.And(g.list.Names()...)), Small: true,
		Make: func(context.Context) ([]byte, error) { return render.Games, nil },
	}
	m := chat.Card(chat.BotColour, chat.Subheading("🎮 "+lang.Say("Pick a game")), chat.Picture{picture})
	more := chat.Menu{Hint: lang.Say("Choose a level or a step")}
	for _, game := range g.list {
		o.game = game.Name
		name, goOn := "**"+puzzles.Title(game.Name)+"**", o.route().Styled(lang.Say("Play"), chat.Blue)
		switch journey := journeys[game.Name]; {
		case o.level != 0:
			name += " · " + o.level.In(lang)
		case game.Journey != nil && !o.together:
			name += " · " + Progress(journey).In(lang)
			goOn = stepButton(lang, game, journey.Next(), o.look)
		case game.Simple:
			name += " · " + lang.Say("a simple one")
			goOn.Style = chat.Grey
		}
		m.Add(chat.Row{Text: name + "\n-# " + game.Summary.In(lang), Button: goOn})
		levels := routeLevels.To(game.Name, o.look, strconv.FormatBool(o.together))
		more.Choices = append(more.Choices, levels.Button(puzzles.Title(game.Name)))
	}
	m.Add(more)
	return chat.Reply{Message: m, Private: true}, err
}

func stepButton(lang words.Language, game puzzles.Game, step int, look string) chat.Button {
	return stepRoute(game.Name, step, look).Styled(lang.Say("Step %d", step), chat.Blue)
}

// levels is a game's own page, with its levels and steps. With no game's name it is the menu.
func (g *Arcade) levels(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	lang := req.User.Language
	o := order{look: req.Route.Arg("look"), together: req.Route.Arg("together") == "true"}
	game, chosen := g.list.Find(req.Route.Arg("game"))
	if !chosen {
		reply, err := g.menu(ctx, req, o)
		return inPrivate(req, reply), err
	}
	journeys, err := g.store.Journeys(ctx, req.User.ID)
	m := chat.Card(g.puzzles.Family(game.Name).Colour,
		chat.Heading(puzzles.Title(game.Name)), chat.Small(game.Summary.In(lang)))
	if game.Journey != nil && !o.together {
		m.Add(stepParts(lang, game, journeys[game.Name], o.look)...)
	}
	var levels []chat.Button
	for _, level := range puzzles.Levels() {
		o.game, o.level = game.Name, level
		levels = append(levels, o.route().Styled(puzzles.Title(level.In(lang)), chat.Blue))
	}
	back := routeLevels.To("", o.look, strconv.FormatBool(o.together)).Button(lang.Say("All games"))
	m.Add(chat.Text(lang.Say("**A new board**, which the channel can watch:")), chat.Rows{levels}, chat.Divider{})
	m.Buttons = chat.Rows{{LessonButton(lang, game.Name), back}}
	return inPrivate(req, chat.Reply{Message: m}), err
}

func stepParts(lang words.Language, game puzzles.Game, journey rank.Journey, look string) []chat.Part {
	const inMenu = 20
	parts := []chat.Part{chat.Row{
		Text:   lang.Say("**The journey**, in private") + "\n-# " + Progress(journey).In(lang),
		Button: stepButton(lang, game, journey.Next(), look),
	}}
	for first := 1; first <= len(game.Journey); first += inMenu {
		menu := chat.Menu{Hint: lang.Say("Steps %d to %d", first, first+inMenu-1)}
		for step := first; step < first+inMenu; step++ {
			choice := stepButton(lang, game, step, look)
			choice.Label = strings.TrimSpace(choice.Label + " " + Stars(journey[step-1]))
			menu.Choices = append(menu.Choices, choice)
		}
		parts = append(parts, menu)
	}
	return append(parts, chat.Divider{})
}

// LessonButton shows a game's lesson, in private, to whoever presses it.
func LessonButton(lang words.Language, game string) chat.Button {
	return routeLesson.To(game).Button(lang.Say("How to play"))
}

// Lesson teaches a puzzle or a game in one screen, with its animation.
func Lesson(ps catalog.Puzzles, name string, lesson puzzles.Lesson, lang words.Language) chat.Message {
	family := ps.Family(name)
	return chat.Card(family.Colour,
		chat.Subheading("📖 "+lang.Say("How to play %s", name)),
		chat.Text(lesson.Text),
		family.Files(lesson.Figure),
	)
}

func (g *Arcade) lesson(_ context.Context, req *chat.Request) (chat.Reply, error) {
	game, err := Find(g.list, req.Route.Arg("game"))
	if err != nil {
		return chat.Reply{}, err
	}
	lang := req.User.Language
	m := Lesson(g.puzzles, game.Name, game.Lesson(lang), lang)
	m.Add(chat.Small(lang.Say("⭐ a win · ⭐⭐ with no hint · ⭐⭐⭐ with no hint and in par, " +
		"the fewest moves that win. Undo is free.")))
	m.Buttons = chat.Rows{{StartButton(lang, game)}}
	return chat.Reply{Message: m, Private: true}, nil
}
