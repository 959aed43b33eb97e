package posted

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/board"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const (
	routeTry   chat.Pattern = "try:{board}:{look}"
	routeTable chat.Pattern = "board-table:{board}:{page}"
)

func (p *Boards) challengeCommand() chat.Command {
	games := Games(p.Puzzles)
	return chat.Command{
		Name:  "challenge",
		About: words.Say("Post a board that waits for friends, or one of your own"),
		Inputs: []chat.Input{
			chat.OneOf("puzzle", words.Say("Which game (%s)", games[0].Name), games.Names()...),
			chat.Level(words.Say("How hard (easy unless you say)")),
			chat.UserInput.Named("opponent", words.Say("A friend to ping, and to keep it to (anyone may play)")),
			chat.Between("hours", words.Say("How long it stays open (24)"), 1, board.MostHours),
			chat.YesNoInput.Named("paste", words.Say("Draw the board yourself: hunt, glide or relay")),
		},
		ServerOnly: true,
		Private:    true,
		Run:        p.challenge,
		Buttons: []chat.Destination{
			{Route: play.ChallengeRoute, Handle: p.challenge, Private: true},
			{Route: routeTry, Handle: p.try, Private: true},
			{Route: routeTable, Handle: p.table},
			{Route: routeOwn, Handle: p.own, Private: true},
			{Route: routeRedraw, Handle: p.redraw, Private: true},
			{Route: routePost, Handle: p.postOwn, Private: true},
		},
	}
}

// drafted is a challenge by whoever made a request, with no board yet.
func drafted(req *chat.Request, game string, opponent ids.ID, hours int) board.Board {
	return board.Board{
		ID: req.ID, Guild: req.Guild, Puzzle: game, Author: req.User.ID, AuthorName: req.User.Name,
		Opponent: opponent, ForTwo: opponent != 0, Hours: min(max(hours, 1), board.MostHours),
	}
}

func (p *Boards) challenge(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	games := Games(p.Puzzles)
	game, gameErr := play.Find(games, cmp.Or(req.Options.Text("puzzle"), req.Route.Arg("game"), games[0].Name))
	opponent, err := play.Opponent(req)
	if err := cmp.Or(req.MayPost(), gameErr, err); err != nil {
		return chat.Reply{}, err
	}
	b := drafted(req, game.Name, opponent, int(req.Options.Int("hours", board.UsualHours)))
	b.Level = cmp.Or(puzzles.ParseLevel(cmp.Or(req.Options.Text("level"), req.Route.Arg("level"))), puzzles.Easy)
	b.Description, err = dealInSecret(ctx, req.Gate, game, b.Level, req.Seed)
	if err != nil {
		return chat.Reply{}, err
	}
	if req.Options.Bool("paste", false) {
		return p.draw(req, b)
	}
	b, _, err = p.post(ctx, req, b)
	return chat.Tell(req.User.Language.Say("Your challenge is up: %s. You can play it too.", link(b))), err
}

// pressed reads the board that a button belongs to.
func (p *Boards) pressed(ctx context.Context, req *chat.Request) (board.Board, error) {
	b, err := p.Store.Board(ctx, ids.ParseShort(req.Route.Arg("board")))
	if errors.Is(err, store.ErrNotFound) || err == nil && b.Guild != req.Guild {
		return b, puzzles.Mistakef("I no longer have that board: one is kept for 30 days after it closes.").
			Like("/challenge")
	}
	return b, err
}

func (p *Boards) try(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	b, err := p.pressed(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	if !b.Admits(req.User.ID, time.Now()) {
		return chat.Reply{}, puzzles.Mistakef("This challenge is between two. Post one of your own.").Like("/challenge")
	}
	return p.openTry(ctx, req, b, req.Route.Arg("look"))
}

func (p *Boards) table(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	b, err := p.pressed(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	lang := req.User.Language
	wins, _, err := p.Store.Results(ctx, b)
	return standings.Table{
		Heading: heading(b, lang), Empty: lang.Say("Nobody has solved it yet."), Foot: rankedBy(b, lang),
		Rows:  len(wins),
		Row:   func(i int) []chat.Part { return standings.Line(standings.ResultRow(lang, wins, i)) },
		Route: func(page int) chat.Route { return routeTable.To(b.ID.Short(), strconv.Itoa(page)) },
	}.Answer(req), err
}

func rankedBy(b board.Board, lang words.Language) string {
	if b.Day != 0 {
		return lang.Say("Ranked by stars, then by the time from opening `/daily`.")
	}
	return lang.Say("Ranked by stars, then by all moves made, undone ones too.")
}
