// Package play is /play and /daily, and the buttons of any game.
package play

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The routes of a game's buttons.
const (
	routePlay   chat.Pattern = "play:{game}:{key}:{code}"
	routeDeal   chat.Pattern = "another:{game}:{level}:{look}:{together}"
	routeGame   chat.Pattern = "game:{game}:{id}:{version}:{action}:{move}:{look}"
	routeLesson chat.Pattern = "lesson:{game}"
)

// The values of the option "look".
const (
	lookPicture = "picture"
	lookText    = "text"
)

// games answers the commands and the buttons, for any game.
type games struct {
	puzzles catalog.Puzzles
	list    puzzles.Games
	store   *store.Store
	dailies *Dailies
}

// Commands returns /play and /daily.
func Commands(d *Dailies) []chat.Command {
	g := games{puzzles: d.Puzzles, list: Games(d.Puzzles), store: d.Store, dailies: d}
	return []chat.Command{g.playCommand(), g.dailyCommand()}
}

// Button lets anyone start a game of their own on a shelved description, which
// the game's Open must accept.
func Button(lang words.Language, game, key string) chat.Button {
	return routePlay.To(game, key).Button(lang.Say("Play"))
}

// CodeButton is Button for the board that a code deals, which needs no shelf.
func CodeButton(lang words.Language, game, code string) chat.Button {
	return routePlay.To(game, "", code).Button(lang.Say("Play"))
}

// DealButton starts an easy game. With no game's name it shows what there is.
func DealButton(lang words.Language, game string) chat.Button {
	o := order{code: puzzles.Code{Puzzle: game, Size: int(puzzles.Easy)}}
	return o.route().Styled(lang.Say("Play"), chat.Blue)
}

func find(list puzzles.Games, name string) (puzzles.Game, error) {
	game, ok := list.Find(name)
	if !ok {
		return game, puzzles.Mistakef("I have no game called %s.", puzzles.Quote(name))
	}
	return game, nil
}

func lookOption() chat.Input {
	return chat.OneOf("look", words.Say("The board as a picture or as text (a picture)"), lookPicture, lookText)
}

func (g games) playCommand() chat.Command {
	return chat.Command{
		Name:  "play",
		About: words.Say("Play a game, alone or together"),
		Inputs: []chat.Input{
			chat.OneOf("puzzle", words.Say("Which game (else I show what there is)"), g.list.Names()...),
			chat.Level(words.Say("How hard (easy unless you say)")),
			chat.TextInput.Named("code", words.Say("A friend's code, to try the same puzzle")),
			lookOption(),
			chat.YesNoInput.Named("together", words.Say("Let anyone in the channel move")),
		},
		Puzzle: func(req *chat.Request) string {
			// Only a board that the player chooses can be that of an open round.
			if o, err := readOrder(req); err == nil && o.origin == rank.Brought {
				return o.code.Puzzle
			}
			return ""
		},
		Run: g.deal,
		Buttons: []chat.Destination{
			{Route: routePlay, Handle: g.playPosted},
			{Route: routeDeal, Handle: g.deal},
			{Route: routeGame, Handle: g.press},
			{Route: routeLesson, Handle: g.lesson},
		},
	}
}

// An order is a new game as it is asked for. Its code names no puzzle if none is chosen yet.
type order struct {
	code     puzzles.Code
	look     string
	together bool
	origin   rank.Origin
}

// route leads to a game like this order's, with a board of its own.
func (o order) route() chat.Route {
	return routeDeal.To(o.code.Puzzle, strconv.Itoa(o.code.Size), o.look, strconv.FormatBool(o.together))
}

// readOrder reads the options of /play, or one of its buttons. One that starts no game orders nothing.
func readOrder(req *chat.Request) (o order, err error) {
	if req.Action == chat.Press {
		switch route := req.Route; route.Pattern {
		case routeDeal:
			code := puzzles.NewCode(route.Arg("game"), route.Int("level"), req.Seed)
			o = order{code: code, look: route.Arg("look"), together: route.Arg("together") == "true"}
		case routePlay:
			o = order{code: puzzles.Code{Puzzle: route.Arg("game")}, origin: rank.Brought}
		}
		return o, nil
	}
	name, level := req.Options.Text("puzzle"), puzzles.ParseLevel(req.Options.Text("level"))
	o.code = puzzles.NewCode(name, int(cmp.Or(level, puzzles.Easy)), req.Seed)
	o.look, o.together = req.Options.Text("look"), req.Options.Bool("together", false)
	if !req.Options.Has("code") {
		return o, nil
	}
	o.origin = rank.Brought
	o.code, err = puzzles.FindCode(req.Options.Text("code"))
	if err == nil && (name != "" && name != o.code.Puzzle || level != 0 && int(level) != o.code.Size) {
		err = puzzles.Mistakef("That code is for another puzzle or level than you chose. A code is enough by itself.").
			Like("/play code:" + o.code.String())
	}
	return o, err
}

func (g games) deal(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	o, err := readOrder(req)
	if err != nil {
		return chat.Reply{}, err
	}
	if o.code.Puzzle == "" {
		return g.menu(req.PublicLanguage, o), nil
	}
	description, err := g.describe(ctx, req, o.code)
	if err != nil {
		return chat.Reply{}, err
	}
	return g.start(ctx, req, store.Game{
		Puzzle: o.code.Puzzle, Description: description, Code: o.code.String(), Together: o.together, Origin: o.origin,
	}, o.look)
}

// describe deals the board that a code stands for.
func (g games) describe(ctx context.Context, req *chat.Request, code puzzles.Code) (string, error) {
	game, err := find(g.list, code.Puzzle)
	if err != nil {
		return "", err
	}
	return gate.Do(ctx, req.Gate, gate.Short, func() (string, error) { return game.Deal(code) })
}

// menu shows what there is. Whoever presses one of its buttons gets a game of their own.
func (g games) menu(lang words.Language, o order) chat.Reply {
	m := chat.Card(chat.BotColour, chat.Heading("🎮 "+lang.Say("Pick a game · %s", puzzles.Level(o.code.Size))))
	for _, game := range g.list {
		o.code.Puzzle = game.Name
		m.Add(chat.Row{
			Text:   "**" + puzzles.Title(game.Name) + "**\n-# " + game.Summary.In(lang),
			Button: o.route().Styled(lang.Say("Play"), chat.Blue),
		})
	}
	m.Add(chat.Divider{}, chat.Small(lang.Say("`level` sets how hard it is, and `together` lets everyone here move.")))
	return chat.Reply{Message: m}
}

// playPosted starts a game on the board of a solver's answer.
func (g games) playPosted(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	description, err := g.postedBoard(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	record := store.Game{Puzzle: req.Route.Arg("game"), Description: description, Origin: rank.Brought}
	return g.start(ctx, req, record, "")
}

func (g games) postedBoard(ctx context.Context, req *chat.Request) (description string, err error) {
	if key := req.Route.Arg("key"); key != "" {
		return catalog.Shelf{Store: g.store}.Get(ctx, key)
	}
	code, err := puzzles.ParseCode(req.Route.Arg("code"))
	if err != nil {
		return "", err
	}
	return g.describe(ctx, req, code)
}

func (g games) start(ctx context.Context, req *chat.Request, record store.Game, look string) (chat.Reply, error) {
	record.ID, record.User = req.ID, req.User.ID
	had, err := g.store.HasHad(ctx, record)
	if err != nil {
		return chat.Reply{}, err
	}
	if had && record.Origin == rank.Dealt {
		record.Origin = rank.Repeated
	}
	game, err := g.open(ctx, req, record, req.PublicLanguage, look)
	if err != nil {
		return chat.Reply{}, err
	}
	record.Progress = game.Match.Progress
	if err := g.store.StartGame(ctx, record, time.Now()); err != nil {
		return chat.Reply{}, err
	}
	return game.Show(ctx, req, nil)
}
