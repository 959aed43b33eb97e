// Package posted is the boards that wait: a card in a channel, a private try for each player, and a
// table that fills. Its three uses are the daily puzzle, a challenge, and a member's own board.
package posted

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/singleflight"

	"puzzlebot/commands/play"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/board"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Boards answers /daily and /challenge, and words their cards.
type Boards struct {
	Puzzles catalog.Puzzles
	Store   *store.Store
	Gate    *gate.Gate
	Seed    func() uint64
	Arcade  *play.Arcade
	// Post is the chores' PostBoard.
	Post func(context.Context, board.Board) (standing board.Board, isNew bool, err error)

	// dealing lets all who ask for a new day's puzzle at once wait for one deal.
	dealing singleflight.Group
}

// Commands returns /daily and /challenge.
func (p *Boards) Commands() []chat.Command {
	return []chat.Command{p.dailyCommand(), p.challengeCommand()}
}

// Games lists those that can be posted. A solver's command would give a simple one's way.
func Games(ps catalog.Puzzles) puzzles.Games {
	return slices.DeleteFunc(play.Games(ps), func(g puzzles.Game) bool { return g.Simple })
}

// post gives a board a card in a request's channel.
func (p *Boards) post(ctx context.Context, req *chat.Request, b board.Board) (_ board.Board, isNew bool, err error) {
	if err := req.MayPost(); err != nil {
		return b, false, err
	}
	b.Card = board.Card{Channel: req.Channel, Language: req.PublicLanguage, TextOnly: !req.CanAttach()}
	b, isNew, err = p.Post(ctx, b)
	var full *puzzles.Mistake
	switch {
	case errors.Is(err, store.ErrServerHasMost):
		full = puzzles.Mistakef("This server has %d open challenges, which is the limit.", board.MostInServer)
	case errors.Is(err, store.ErrMemberHasMost):
		full = puzzles.Mistakef("You have %d open challenges here, which is the limit.", board.MostOfMember)
	case chat.Final(err):
		return b, false, puzzles.Mistakef("Discord won't let me post that here. A private thread must add me first.")
	case err != nil && isNew:
		return b, false, puzzles.Mistakef("Discord is slow to take the card. I'll post it as soon as I can.")
	default:
		return b, isNew, err
	}
	full.Problem = words.Join(" ", full.Problem,
		words.Say("Wait for one to close, or have its card deleted and try again."))
	return b, false, cmp.Or[error](p.Store.CheckCards(ctx, req.Guild, time.Now()), full)
}

func link(b board.Board) string {
	if b.Card.Message == 0 {
		return markdown.Channel(b.Card.Channel)
	}
	return fmt.Sprintf("https://discord.com/channels/%s/%s/%s", b.Guild, b.Card.Channel, b.Card.Message)
}

// openTry shows a player their one try at a board, new or as they left it.
func (p *Boards) openTry(ctx context.Context, req *chat.Request, b board.Board, look string) (chat.Reply, error) {
	try := store.Game{
		ID: req.ID, User: req.User.ID, Name: req.User.Name,
		Puzzle: b.Puzzle, Description: b.Description, Guild: b.Guild, Day: b.Day,
	}
	if b.Day == 0 {
		try.Board, try.Origin = b.ID, rank.Posted
	}
	err := p.Store.StartGame(ctx, try, time.Now())
	if errors.Is(err, store.ErrForgotten) {
		err = puzzles.Mistakef("You had your try at this puzzle before you asked me to forget you. " +
			"You can start afresh with the next one.")
	}
	if err == nil {
		try, err = p.Store.Try(ctx, b, try.User)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return p.Arcade.Show(ctx, req, try, look)
}

// boardOf has no more than a try knows of a board that has been swept away.
func (p *Boards) boardOf(ctx context.Context, try store.Game) (b board.Board, err error) {
	if try.Daily() {
		b, err = p.day(ctx, try.Guild, try.Day)
	} else {
		b, err = p.Store.Board(ctx, try.Board)
	}
	if errors.Is(err, store.ErrNotFound) {
		return board.Board{Guild: try.Guild, Day: try.Day, Puzzle: try.Puzzle, Closes: try.ID.Time()}, nil
	}
	return b, err
}

// FrameTry adds what a try has beyond another game.
func (p *Boards) FrameTry(ctx context.Context, v *play.View, try store.Game) error {
	b, err := p.boardOf(ctx, try)
	if err != nil {
		return err
	}
	lang, closed := v.Language, b.IsClosed(time.Now())
	v.Heading, v.Withhold = heading(b, lang), v.Match.Failed() && !closed
	switch {
	case b.Own && b.Author == try.User && !closed:
		frameProof(v, b)
		return nil
	case b.Day != 0:
		v.Stake = lang.Say("You have no other try at it, and a streak would end.")
	case closed && !v.Match.Over():
		v.Lines = append(v.Lines, "-# "+lang.Say("This board has closed, so a win takes no place."))
	default:
		v.Stake = lang.Say("You have no other try at it.")
	}
	if !v.Match.Over() {
		return nil
	}
	return p.addEnding(ctx, v, try, b)
}

func (p *Boards) addEnding(ctx context.Context, v *play.View, try store.Game, b board.Board) error {
	lang := v.Language
	wins, _, err := p.Store.Results(ctx, b)
	if i := slices.IndexFunc(wins, func(r board.Result) bool { return r.User == try.User }); i >= 0 {
		v.Lines = append(v.Lines,
			lang.Say("Your place: **%s** of %d, with %s.", words.Ordinal(i+1), len(wins), standings.Win(wins[i])))
	}
	if v.Withhold {
		v.Lines = append(v.Lines,
			lang.Say("The board's card will show a shortest win %s.", markdown.Countdown(b.Closes)))
	}
	if b.Day != 0 {
		err = cmp.Or(err, p.addDailyEnding(ctx, v, try, b))
	} else {
		v.EndButtons = append(v.EndButtons, play.ChallengeButton(lang, b.Puzzle, b.Level))
	}
	v.EndButtons = append(v.EndButtons, play.MenuButton(lang.Say("More puzzles")))
	return err
}

func heading(b board.Board, lang words.Language) string {
	switch {
	case b.Day != 0 && b.Level == 0:
		return lang.Say("Daily %s · %s", b.Puzzle, b.Day)
	case b.Day != 0:
		return lang.Say("Daily %s · %s · %s", b.Puzzle, b.Level, b.Day)
	case b.Own:
		return "✏️ " + lang.Say("A %s by %s", b.Puzzle, standings.PlayerName(lang, b.AuthorName))
	}
	return strings.TrimSuffix("⚔️ "+lang.Say("Challenge")+" · "+b.Puzzle+" · "+b.Level.In(lang), " · ")
}
