// Package play is /play, and the buttons of any game.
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
	routeLevels chat.Pattern = "levels:{game}:{look}:{together}"
	routeStep   chat.Pattern = "step:{game}:{step}:{look}"
)

// ChallengeRoute is answered by package posted.
const ChallengeRoute chat.Pattern = "challenge:{game}:{level}"

// The values of the option "look".
const (
	lookPicture = "picture"
	lookText    = "text"
)

// An Arcade answers /play, and the buttons of every game that is not a night's.
type Arcade struct {
	// FrameTry adds what stands around a try at a posted board.
	FrameTry func(ctx context.Context, v *View, try store.Game) error

	puzzles catalog.Puzzles
	list    puzzles.Games
	store   *store.Store
}

// NewArcade makes one with no FrameTry yet.
func NewArcade(ps catalog.Puzzles, s *store.Store) *Arcade {
	return &Arcade{puzzles: ps, list: Games(ps), store: s}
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

// MenuButton shows what there is to play.
func MenuButton(label string) chat.Button { return order{}.route().Styled(label, chat.Blue) }

// StartButton goes on with a game's journey, or deals an easy one if it has none.
func StartButton(lang words.Language, game puzzles.Game) chat.Button {
	route := order{game: game.Name}.route()
	if game.Journey != nil {
		route = routeStep.To(game.Name)
	}
	return route.Styled(lang.Say("Play"), chat.Blue)
}

// Find returns a game, or a Mistake.
func Find(list puzzles.Games, name string) (puzzles.Game, error) {
	game, ok := list.Find(name)
	if !ok {
		return game, puzzles.Mistakef("I have no game called %s.", puzzles.Quote(name))
	}
	return game, nil
}

// LookOption is that of a command that opens a game.
func LookOption() chat.Input {
	return chat.OneOf("look", words.Say("The board as a picture or as text (a picture)"), lookPicture, lookText)
}

// Command is /play.
func (g *Arcade) Command() chat.Command {
	return chat.Command{
		Name:  "play",
		About: words.Say("Play a game, alone or together"),
		Inputs: []chat.Input{
			chat.OneOf("puzzle", words.Say("Which game (else I show what there is)"), g.list.Names()...),
			chat.Level(words.Say("How hard (easy unless you say)")),
			chat.Between("step", words.Say("A step of the game's journey, played in private"), 1, puzzles.JourneySteps),
			chat.TextInput.Named("code", words.Say("A friend's code, to try the same puzzle")),
			LookOption(),
			chat.YesNoInput.Named("together", words.Say("Let anyone in the channel move")),
		},
		Puzzle: func(req *chat.Request) string {
			// Only a board that the player chooses can be that of an open round.
			if req.Route.Pattern == routePlay {
				return req.Route.Arg("game")
			}
			code, _ := puzzles.FindCode(req.Options.Text("code"))
			return code.Puzzle
		},
		Run: g.play,
		Buttons: []chat.Destination{
			{Route: routePlay, Handle: g.playPosted},
			{Route: routeDeal, Handle: g.another},
			{Route: routeLevels, Handle: g.levels},
			{Route: routeStep, Handle: g.pressStep},
			{Route: routeGame, Handle: g.press},
			{Route: routeLesson, Handle: g.lesson},
		},
	}
}

// An order is a new game as it is asked for. Any part may be left out.
type order struct {
	game     string
	level    puzzles.Level
	look     string
	together bool
}

// route leads to a game like this order's, with a board of its own.
func (o order) route() chat.Route {
	return routeDeal.To(o.game, strconv.Itoa(int(o.level)), o.look, strconv.FormatBool(o.together))
}

func (g *Arcade) play(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	given := req.Options
	o := order{given.Text("puzzle"), puzzles.ParseLevel(given.Text("level")), given.Text("look"),
		given.Bool("together", false)}
	switch {
	case given.Has("step") && (o.level != 0 || o.together || given.Has("code")):
		return chat.Reply{},
			puzzles.Mistakef("A step is one board, played alone: it takes no level, code or together.").
				Like(stepExample)
	case given.Has("step"):
		return g.step(ctx, req, o.game, int(given.Int("step", 0)), o.look)
	case given.Has("code"):
		return g.playCode(ctx, req, o)
	}
	return g.deal(ctx, req, o)
}

func (g *Arcade) another(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	r := req.Route
	return g.deal(ctx, req, order{
		r.Arg("game"), puzzles.Level(r.Int("level")), r.Arg("look"), r.Arg("together") == "true",
	})
}

// deal starts a game on a new board, or with no game's name shows what there is.
func (g *Arcade) deal(ctx context.Context, req *chat.Request, o order) (chat.Reply, error) {
	if o.game == "" {
		return g.menu(ctx, req, o)
	}
	game, err := Find(g.list, o.game)
	if err != nil {
		return chat.Reply{}, err
	}
	record, err := gate.Do(ctx, req.Gate, gate.Short, func() (store.Game, error) {
		code, description, err := game.DealNew(puzzles.NewCode(game.Name, int(cmp.Or(o.level, puzzles.Easy)), req.Seed))
		return store.Game{Puzzle: game.Name, Description: description, Code: code.String(), Together: o.together}, err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	record.User = req.User.ID
	if had, err := g.store.HasHad(ctx, record); err != nil {
		return chat.Reply{}, err
	} else if had {
		record.Origin = rank.Repeated
	}
	return g.start(ctx, req, record, req.PublicLanguage, o.look)
}

func (g *Arcade) playCode(ctx context.Context, req *chat.Request, o order) (chat.Reply, error) {
	code, err := puzzles.FindCode(req.Options.Text("code"))
	if err != nil {
		return chat.Reply{}, err
	}
	if o.game != "" && o.game != code.Puzzle || o.level != 0 && int(o.level) != code.Size {
		return chat.Reply{}, puzzles.Mistakef(
			"That code is for another puzzle or level than you chose. A code is enough by itself.").
			Like("/play code:" + code.String())
	}
	description, err := g.describe(ctx, req, code)
	if err == nil {
		err = g.keepSecret(ctx, req, description)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return g.start(ctx, req, store.Game{
		Puzzle: code.Puzzle, Description: description, Code: code.String(), Together: o.together, Origin: rank.Brought,
	}, req.PublicLanguage, o.look)
}

// keepSecret refuses a board that waits in this server, or for this player. Small games have so few
// boards that some code stands for each, and so few that another server's must not count.
func (g *Arcade) keepSecret(ctx context.Context, req *chat.Request, description string) error {
	waiting, err := g.store.Waiting(ctx, description, time.Now())
	for _, b := range waiting {
		if _, err := g.store.Try(ctx, b, req.User.ID); err == nil || b.Guild == req.Guild {
			return StillOpen()
		}
	}
	return err
}

// StillOpen refuses a board whose way must stay secret.
func StillOpen() error {
	return puzzles.Mistakef("That board is open just now, as a challenge or a daily puzzle, so no peeking.")
}

// describe deals the board that a code stands for.
func (g *Arcade) describe(ctx context.Context, req *chat.Request, code puzzles.Code) (string, error) {
	game, err := Find(g.list, code.Puzzle)
	if err != nil {
		return "", err
	}
	return gate.Do(ctx, req.Gate, gate.Short, func() (string, error) { return game.Deal(code) })
}

// playPosted starts a game on the board of a solver's answer.
func (g *Arcade) playPosted(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	description, err := g.postedBoard(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	record := store.Game{Puzzle: req.Route.Arg("game"), Description: description, Origin: rank.Brought}
	return g.start(ctx, req, record, req.PublicLanguage, "")
}

func (g *Arcade) postedBoard(ctx context.Context, req *chat.Request) (description string, err error) {
	if key := req.Route.Arg("key"); key != "" {
		return catalog.Shelf{Store: g.store}.Get(ctx, key)
	}
	code, err := puzzles.ParseCode(req.Route.Arg("code"))
	if err != nil {
		return "", err
	}
	return g.describe(ctx, req, code)
}

func (g *Arcade) start(ctx context.Context, req *chat.Request, record store.Game, lang words.Language,
	look string) (chat.Reply, error) {
	record.ID, record.User = req.ID, req.User.ID
	game, err := g.open(ctx, req, record, lang, look)
	if err != nil {
		return chat.Reply{}, err
	}
	record.Progress = game.Match.Progress
	if err := g.store.StartGame(ctx, record, time.Now()); err != nil {
		return chat.Reply{}, err
	}
	return game.Show(ctx, req, nil)
}
