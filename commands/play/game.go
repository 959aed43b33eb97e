package play

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"puzzlebot/internal/board"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// mostNamed is how many of those who played together the ending names.
const mostNamed = 5

// open replays a stored game.
func (g *Arcade) open(ctx context.Context, req *chat.Request, r store.Game, lang words.Language,
	look string) (Copy, error) {
	game, err := Find(g.list, r.Puzzle)
	if err != nil {
		return Copy{}, err
	}
	match, err := gate.Do(ctx, req.Gate, gate.Short, func() (*puzzles.Match, error) {
		return puzzles.Resume(game, r.Description, r.Progress)
	})
	return Copy{
		Match: match, Version: r.Version,
		Save: func(next *puzzles.Match) (bool, error) { return g.save(ctx, req, r, match, next) },
		Frame: func(v *View) error {
			v.Language = lang
			return g.frame(ctx, req, v, r, look)
		},
	}, err
}

// Show words a stored game in private.
func (g *Arcade) Show(ctx context.Context, req *chat.Request, r store.Game, look string) (chat.Reply, error) {
	game, err := g.open(ctx, req, r, req.User.Language, look)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := game.Show(ctx, req, nil)
	reply.Private = true
	return reply, err
}

// Pressed reads the game that a button belongs to.
func (g *Arcade) Pressed(ctx context.Context, req *chat.Request) (store.Game, error) {
	record, err := g.store.Game(ctx, ids.Parse(req.Route.Arg("id")))
	if errors.Is(err, store.ErrNotFound) {
		err = puzzles.Mistakef(
			"I no longer have that game: one is kept for 30 days after its last move. Start a new one.").
			Like("/play puzzle:" + req.Route.Arg("game"))
	}
	return record, err
}

func (g *Arcade) press(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	return Press(ctx, req, func(bool) (Copy, error) {
		record, err := g.Pressed(ctx, req)
		if err != nil {
			return Copy{}, err
		}
		return g.open(ctx, req, record, req.UpdateLanguage(), req.Route.Arg("look"))
	})
}

// longestPause is the most that a replay shows of a wait, since a posted board may be left for hours.
const longestPause = 10 * time.Second

func (g *Arcade) save(ctx context.Context, req *chat.Request, r store.Game, before, m *puzzles.Match) (bool, error) {
	if r.Guild != 0 {
		last := max(before.LastPress.At, r.ID.Time().UnixMilli())
		m.Record(before.Moves, m.Logged()+min(req.ID.Time().Sub(time.UnixMilli(last)), longestPause))
	}
	r.Progress = m.Progress
	return g.store.SavePress(ctx, r, store.Press{
		Result: board.Result{
			User: req.User.ID, Name: req.User.Name, Stars: m.Stars(), Took: req.ID.Time().Sub(r.ID.Time()),
		},
		Counted: m.Now().Won() && rank.Uncounted(m.Game, r.Origin, r.Together) == nil,
		Over:    m.Over(),
	}, time.Now())
}

func (g *Arcade) frame(ctx context.Context, req *chat.Request, v *View, r store.Game, look string) (err error) {
	v.Puzzles, v.Text = g.puzzles, look == lookText
	v.Heading, v.Uncounted = puzzles.Title(r.Puzzle), rank.Uncounted(v.Match.Game, r.Origin, r.Together)
	v.Route = func(action, move string) chat.Route {
		route := routeGame.To(r.Puzzle, r.ID.String(), strconv.Itoa(v.Version), action, move, look)
		if r.Together && action != actionGiveUp && action != actionConfirm {
			return route
		}
		return route.For(r.User)
	}
	switch {
	case r.Guild != 0:
		return cmp.Or(g.welcome(ctx, v, r.User), g.FrameTry(ctx, v, r))
	case r.Step > 0:
		addStep(v, r.Step, look)
		return nil
	case r.Together:
		err = g.addPlayers(ctx, v, r)
	}
	addWaysOn(v, r, look)
	if v.Match.Now().Won() && req.Installed && !v.Match.Game.Simple {
		code, _ := puzzles.ParseCode(r.Code)
		v.EndButtons = append(v.EndButtons, ChallengeButton(v.Language, r.Puzzle, puzzles.Level(code.Size)))
	}
	return err
}

// addWaysOn adds a game's level, and at its end its code and what to play next.
func addWaysOn(v *View, r store.Game, look string) {
	lang, o := v.Language, order{game: r.Puzzle, look: look, together: r.Together}
	code, err := puzzles.ParseCode(r.Code)
	if level, err := code.Level(); err == nil {
		v.Heading += " · " + level.In(lang)
	}
	if !v.Match.Over() {
		return
	}
	if err == nil {
		v.Lines = append(v.Lines, lang.Say("Friends can try the same one:"), markdown.Inline("/play code:"+r.Code))
	}
	// A maze's code may have a size that is no level, and is above them all.
	o.level = cmp.Or(puzzles.Level(code.Size), puzzles.Easy)
	v.EndButtons = []chat.Button{o.route().Button(lang.Say("Another one"))}
	if o.level < puzzles.Hard && v.Match.Now().Won() {
		o.level++
		v.EndButtons = append(v.EndButtons, o.route().Styled(lang.Say("Harder"), chat.Blue))
	}
}

// addPlayers names who pressed last in a game that is played together, and at its end who took part.
func (g *Arcade) addPlayers(ctx context.Context, v *View, r store.Game) error {
	players, err := g.store.GamePlayers(ctx, r.ID, mostNamed+1)
	names := make([]string, min(len(players), mostNamed))
	for i := range names {
		names[i] = "**" + markdown.Escape(players[i].Name) + "**"
	}
	if len(players) > mostNamed {
		names = append(names, v.Language.Say("others"))
	}
	switch {
	case v.Match.Now().Won() && len(players) > 0:
		v.Lines = append(v.Lines, v.Language.Say("👥 Played by %s.", words.And(names...)))
	case len(players) > 0 && players[0].Version == v.Version:
		v.Lines = append(v.Lines, "-# "+v.Language.Say("👥 Last press: %s", names[0]))
	case !v.Match.Over():
		v.Lines = append(v.Lines, "-# "+v.Language.Say("👥 Anyone here can move."))
	}
	return err
}

// ChallengeButton posts a new board, since the way of one that has been played may have been seen.
func ChallengeButton(lang words.Language, game string, level puzzles.Level) chat.Button {
	return ChallengeRoute.To(game, level.String()).Button(lang.Say("Challenge"))
}

// Opponent reads the option of that name, which may be left out.
func Opponent(req *chat.Request) (ids.ID, error) {
	var wrong *puzzles.Mistake
	switch opponent := req.Options.Get("opponent").User; {
	case opponent == nil:
		return 0, nil
	case opponent.ID == req.User.ID:
		wrong = puzzles.Mistakef("You can't be your own opponent. Pick somebody else, or play the whole channel.")
	case opponent.Bot:
		wrong = puzzles.Mistakef("Bots don't play. Pick a person, or play the whole channel.")
	case !opponent.InServer:
		wrong = puzzles.Mistakef("Your opponent must be a member of this server.")
	default:
		return opponent.ID, nil
	}
	return 0, wrong.Like("/" + req.Command)
}
