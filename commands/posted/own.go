package posted

import (
	"context"
	"slices"
	"strconv"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/internal/board"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const (
	// The key is that of what was typed, and "new" tells a phone that this form is not the last one.
	routeOwn    chat.Pattern = "own:{game}:{opponent}:{hours}:{key}:{new}"
	routeRedraw chat.Pattern = "own-edit:{board}"
	routePost   chat.Pattern = "own-post:{board}"
)

// draw opens the form, with a board to change.
func (p *Boards) draw(req *chat.Request, b board.Board) (chat.Reply, error) {
	game, err := p.drawable(b.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	start, err := game.Open(b.Description)
	if err != nil {
		return chat.Reply{}, err
	}
	return form(req, b, game, start.Board(req.User.Language)), nil
}

func (p *Boards) drawable(name string) (puzzles.Game, error) {
	games := slices.DeleteFunc(Games(p.Puzzles), func(g puzzles.Game) bool { return g.Read == nil })
	game, found := games.Find(name)
	if !found {
		return game, puzzles.Mistakef("You can draw a board of %s.", words.Or(games.Names()...)).
			Like("/challenge puzzle:hunt paste:True")
	}
	return game, nil
}

func ownRoute(req *chat.Request, b board.Board, key string) chat.Route {
	return routeOwn.To(b.Puzzle, b.Opponent.Short(), strconv.Itoa(b.Hours), key, req.ID.Short())
}

func form(req *chat.Request, b board.Board, game puzzles.Game, text string) chat.Reply {
	lang := req.User.Language
	return chat.Reply{Form: &chat.Form{
		Route: ownRoute(req, b, ""), Title: lang.Say("Your own %s", b.Puzzle), Text: game.Drawing.In(lang),
		Fields: []chat.Field{
			{Name: "board", Label: lang.Say("Change this board"), Value: text, Longest: chat.LongestField},
		},
	}}
}

// own reads a filled form, or opens one again that was refused.
func (p *Boards) own(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	shelf, typed := catalog.Shelf{Store: p.Store}, req.Options.Text("board")
	b := drafted(req, req.Route.Arg("game"), ids.ParseShort(req.Route.Arg("opponent")), req.Route.Int("hours"))
	game, err := p.drawable(b.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	if req.Action == chat.Press {
		typed, err = shelf.Typed(ctx, req.Route.Arg("key"))
		return form(req, b, game, typed), err
	}
	b.Own = true
	b.Description, err = gate.Do(ctx, req.Gate, gate.Short, func() (string, error) { return game.ReadOwn(typed, 1) })
	if err == nil {
		err = p.checkIsOwn(ctx, game, b.Description)
	}
	if err == nil {
		err = p.Store.AddDraft(ctx, b, time.Now())
	}
	if err != nil {
		return shelf.Reopenable(ctx, req, err, typed, func(key string) chat.Route { return ownRoute(req, b, key) })
	}
	return p.openTry(ctx, req, b, "")
}

// checkIsOwn refuses a board whose way would be given away by its copy, or that gives away its copy's.
func (p *Boards) checkIsOwn(ctx context.Context, game puzzles.Game, description string) error {
	if slices.ContainsFunc(game.Journey, func(s puzzles.Step) bool { return s.Description == description }) {
		return puzzles.Mistakef("That is a step of the journey, where anyone can see its way. Change it.")
	}
	waiting, err := p.Store.Waiting(ctx, description, time.Now())
	if len(waiting) > 0 {
		return play.StillOpen()
	}
	return err
}

// frameProof is for the try in which an author shows that their board can be won.
func frameProof(v *play.View, b board.Board) {
	lang := v.Language
	edit := routeRedraw.To(b.ID.Short()).For(b.Author).Button(lang.Say("Edit"))
	v.NoHints, v.Uncounted, v.Note, v.EndButtons = true, nil, nil, []chat.Button{edit}
	switch {
	case !b.IsDraft():
		v.Lines = append(v.Lines, lang.Say("You drew this board, so you take no place in its table."))
	case v.Match.Now().Won():
		v.EndButtons = []chat.Button{
			routePost.To(b.ID.Short()).For(b.Author).Styled(lang.Say("Post"), chat.Green), edit,
		}
	case !v.Match.Over():
		v.Stake = lang.Say("You can then edit the board.")
		v.Lines = append(v.Lines, "-# "+lang.Say("Win it, and you can post it. To change it, give up."))
	}
}

func (p *Boards) redraw(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	b, err := p.pressed(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return p.draw(req, b)
}

func (p *Boards) postOwn(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	b, err := p.pressed(ctx, req)
	if err == nil && b.IsDraft() {
		// Someone may have posted the same since it was drawn.
		err = p.checkIsOwn(ctx, puzzles.Game{}, b.Description)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	b, isNew, err := p.post(ctx, req, b)
	if !isNew {
		return chat.Tell(req.User.Language.Say("You have posted that already: %s", link(b))), err
	}
	return chat.Tell(req.User.Language.Say("Your board is up: %s", link(b))), err
}
