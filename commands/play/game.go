package play

import (
	"context"
	"errors"
	"strconv"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// mostNamed is how many of those who played together the ending names.
const mostNamed = 5

// A game is a stored game, open.
type game struct {
	record store.Game
	match  *puzzles.Match
	// note says why the last press did nothing, or is nil.
	note words.Phrase
}

// uncounted says why a win adds no stars to /stats, or is nil if it does.
func (g *game) uncounted() words.Phrase {
	switch {
	case g.match.Game.Simple:
		return words.Say("`/stats` counts no stars for %s.", g.record.Puzzle)
	case g.record.Together:
		return words.Say("`/stats` counts no stars for a game played together.")
	case g.record.Origin == store.Brought:
		return words.Say("`/stats` counts no stars for a code, or a board of your own.")
	case g.record.Origin == store.Repeated:
		return words.Say("`/stats` counts no stars for a board that you have had before.")
	}
	return nil
}

func (g games) resume(ctx context.Context, req *chat.Request, record store.Game) (*game, error) {
	p, err := find(g.list, record.Puzzle)
	if err != nil {
		return nil, err
	}
	return gate.Do(ctx, req.Gate, gate.Short, func() (*game, error) {
		match, err := puzzles.Resume(p, record.Description, record.Progress)
		return &game{record: record, match: match}, err
	})
}

// pressed opens the game that a button belongs to.
func (g games) pressed(ctx context.Context, req *chat.Request) (*game, error) {
	record, err := g.store.Game(ctx, int64(chat.ParseID(req.Route.Arg("id"))))
	if errors.Is(err, store.ErrNotFound) {
		return nil, puzzles.Mistakef("I no longer have that game: one is kept for 30 days after its last move. Start a new one.").
			Like("/play puzzle:" + req.Route.Arg("game"))
	}
	if err != nil {
		return nil, err
	}
	return g.resume(ctx, req, record)
}

// press answers every press with the game as it then stands.
func (g games) press(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	game, err := g.apply(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := g.show(ctx, req, game, req.UpdateLanguage(), req.Route.Arg("look"))
	reply.Update, reply.Version, reply.SwapsButtons = true, game.record.Turn+1, game.match.Over()
	return reply, err
}

func (g games) apply(ctx context.Context, req *chat.Request) (*game, error) {
	// If another press is saved first, the second pass finds this one outdated.
	for {
		game, err := g.pressed(ctx, req)
		if err != nil {
			return nil, err
		}
		press := Press{
			Action: req.Route.Arg("action"), Move: req.Route.Arg("move"),
			At: req.ID.Time(), Outdated: req.Route.Int("turn") != game.record.Turn,
		}
		var changed bool
		if changed, game.note = press.Apply(game.match); !changed {
			return game, nil
		}
		if saved, err := g.save(ctx, req, game); saved || err != nil {
			return game, err
		}
	}
}

func (g games) save(ctx context.Context, req *chat.Request, game *game) (saved bool, err error) {
	turn := store.Turn{
		User: int64(req.User.ID), Name: req.User.Name, Stars: game.match.Stars(), Failed: game.match.Failed(),
		Took: req.ID.Time().Sub(chat.ID(game.record.ID).Time()), Counted: game.uncounted() == nil,
	}
	if turn.Stars > 0 && game.record.Daily() {
		if turn.Late, err = g.dailies.closed(ctx, game.record.Guild, game.record.Day); err != nil {
			return false, err
		}
	}
	game.record.Progress = game.match.Progress
	saved, err = g.store.SaveTurn(ctx, game.record, turn, time.Now())
	game.record.Turn++
	return saved, err
}

func (g games) show(ctx context.Context, req *chat.Request, game *game, lang words.Language, look string) (_ chat.Reply, err error) {
	r := game.record
	v := View{
		Puzzles: g.puzzles, Match: game.match, Language: lang, Text: look == lookText, Note: game.note,
		Heading: "**" + puzzles.Title(r.Puzzle) + "**", Uncounted: game.uncounted(),
		Route: func(action, move string) chat.Route {
			route := routeGame.To(r.Puzzle, chat.ID(r.ID).String(), strconv.Itoa(r.Turn), action, move, look)
			if r.Together && action != actionGiveUp && action != actionConfirm {
				return route
			}
			return route.For(chat.ID(r.User))
		},
	}
	switch {
	case r.Daily():
		err = g.addDaily(ctx, &v, r, look)
	case r.Together:
		err = g.addPlayers(ctx, &v, r)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if code, err := puzzles.ParseCode(r.Code); err == nil {
		addCode(&v, order{code: code, look: look, together: r.Together})
	}
	return v.Reply(ctx, req.Gate)
}

// addCode adds the level of a game that was dealt, and at its end the code.
func addCode(v *View, o order) {
	if level, err := o.code.Level(); err == nil {
		v.Heading += " · " + level.In(v.Language)
	}
	if v.Match.Over() {
		v.Lines = append(v.Lines, v.Language.Say("Friends can try the same one:"), chat.Inline("/play code:"+o.code.String()))
		v.EndButtons = []chat.Button{o.route().Button(v.Language.Say("Another one"))}
	}
}

// addPlayers names who pressed last in a game that is played together, and at its end who took part.
func (g games) addPlayers(ctx context.Context, v *View, r store.Game) error {
	players, err := g.store.GamePlayers(ctx, r.ID, mostNamed+1)
	names := make([]string, min(len(players), mostNamed))
	for i := range names {
		names[i] = "**" + chat.Escape(players[i].Name) + "**"
	}
	if len(players) > mostNamed {
		names = append(names, v.Language.Say("others"))
	}
	switch {
	case v.Match.Now().Won() && len(players) > 0:
		v.Lines = append(v.Lines, v.Language.Say("👥 Played by %s.", words.And(names...)))
	case len(players) > 0 && players[0].Turn == r.Turn:
		v.Lines = append(v.Lines, "-# "+v.Language.Say("👥 Last press: %s", names[0]))
	case !v.Match.Over():
		v.Lines = append(v.Lines, "-# "+v.Language.Say("👥 Anyone here can move."))
	}
	return err
}
