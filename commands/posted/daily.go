package posted

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/board"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// dealsPerGame is how many puzzles that the server has had are passed over before the next game takes the day.
const dealsPerGame = 30

// Today returns the puzzle that is open in a server, and deals it if nobody has
// asked yet. It is dealt at random, so that no one can work it out from the date.
func (p *Boards) Today(ctx context.Context, guild ids.ID) (board.Board, error) {
	day, err := p.Store.Today(ctx, guild, time.Now())
	if err != nil {
		return board.Board{}, err
	}
	today, err := p.day(ctx, guild, day)
	if !errors.Is(err, store.ErrNotFound) {
		return today, err
	}
	_, err, _ = p.dealing.Do(fmt.Sprint(guild, day), func() (any, error) {
		return nil, p.deal(ctx, daily.Puzzle{Guild: guild, Day: day, Level: daily.LevelOn(day)})
	})
	if err != nil {
		return board.Board{}, err
	}
	return p.day(ctx, guild, day)
}

// day returns a day's puzzle as a board with no card.
func (p *Boards) day(ctx context.Context, guild ids.ID, day puzzles.Day) (board.Board, error) {
	d, err := p.Store.Daily(ctx, guild, day)
	end, endErr := p.Store.DailyEnd(ctx, guild, day)
	return board.Board{
		Guild: guild, Day: day, Puzzle: d.Puzzle, Description: d.Description, Level: d.Level,
		Closes: end.Add(daily.Grace),
	}, cmp.Or(endErr, err)
}

// deal gives a day a puzzle that its server has not had, and stores it.
func (p *Boards) deal(ctx context.Context, today daily.Puzzle) error {
	settings, err := p.Store.Settings(ctx, today.Guild)
	if err != nil {
		return err
	}
	inTurn := slices.DeleteFunc(Games(p.Puzzles), func(g puzzles.Game) bool {
		return slices.Contains(strings.Fields(settings.DailyWithout), g.Name)
	})
	random := rand.New(rand.NewPCG(p.Seed(), 0))
	for try := range dealsPerGame * len(inTurn) {
		game := inTurn[(int(today.Day)+try/dealsPerGame)%len(inTurn)]
		today.Puzzle = game.Name
		today.Description, err = dealInSecret(ctx, p.Gate.ForServer(today.Guild), game, today.Level, random.Uint64())
		if err != nil {
			return err
		}
		if had, err := p.Store.HadDaily(ctx, today); err != nil {
			return err
		} else if !had {
			break
		}
	}
	// A server that has had all the boards of its few games gets one again.
	_, err = p.Store.OfferDaily(ctx, today)
	return err
}

func dealInSecret(ctx context.Context, pass *gate.Pass, game puzzles.Game, level puzzles.Level,
	seed uint64) (string, error) {
	return gate.Do(ctx, pass, gate.Short, func() (string, error) {
		_, description, err := game.DealNew(puzzles.SecretCode(game.Name, level, seed))
		return description, err
	})
}

const (
	routeDaily  chat.Pattern = "daily"
	routeRemind chat.Pattern = "remind"
	// Buttons of earlier releases have more arguments, which are not read.
	routeShare chat.Pattern = "share:{game}:{id}"
)

// DailyButton opens, in private, the puzzle that is today's when it is pressed.
func DailyButton(lang words.Language) chat.Button {
	return routeDaily.To().Styled(lang.Say("Play"), chat.Blue)
}

func remindButton(lang words.Language) chat.Button {
	return routeRemind.To().Button(lang.Say("Remind me"))
}

func (p *Boards) dailyCommand() chat.Command {
	return chat.Command{
		Name:       "daily",
		About:      words.Say("Try today's puzzle, and keep a streak"),
		Inputs:     []chat.Input{play.LookOption()},
		ServerOnly: true,
		Private:    true,
		Run:        p.daily,
		Buttons: []chat.Destination{
			{Route: routeDaily, Handle: p.daily, Private: true},
			{Route: routeShare, Handle: p.share, Private: true},
			{Route: routeRemind, Handle: p.remind, Private: true},
		},
	}
}

func (p *Boards) daily(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	today, err := p.Today(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	return p.openTry(ctx, req, today, req.Options.Text("look"))
}

// addDailyEnding adds the streak, and the way to the day's card.
func (p *Boards) addDailyEnding(ctx context.Context, v *play.View, try store.Game, b board.Board) error {
	lang, next := v.Language, b.Closes.Add(-daily.Grace)
	streak, err := p.Store.Streak(ctx, try.Guild, try.User, time.Now())
	coming := lang.Say("A new puzzle is waiting: `/daily`")
	if time.Now().Before(next) {
		coming = lang.Say("The next puzzle comes %s.", markdown.Countdown(next))
	}
	v.Lines = append(v.Lines, standings.StreakText(streak.Current).In(lang)+" "+coming)
	if !b.IsClosed(time.Now()) {
		share := routeShare.To(try.Puzzle, try.ID.String()).For(try.User)
		v.EndButtons = append(v.EndButtons, share.Styled(lang.Say("Share"), chat.Blue))
	}
	settings, settingsErr := p.Store.Settings(ctx, try.Guild)
	if settings.HasMorningPost() {
		v.EndButtons = append(v.EndButtons, remindButton(lang))
	}
	return cmp.Or(err, settingsErr)
}

// share leads to the day's card, and posts it if there is none and none is to come.
func (p *Boards) share(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	lang := req.User.Language
	try, err := p.Arcade.Pressed(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	b, err := p.day(ctx, try.Guild, try.Day)
	if b.IsClosed(time.Now()) {
		return chat.Reply{}, puzzles.Mistakef("That day is over. Today has a new puzzle.").Like("/daily")
	}
	settings, settingsErr := p.Store.Settings(ctx, try.Guild)
	if err := cmp.Or(err, settingsErr); err != nil {
		return chat.Reply{}, err
	}
	switch card, err := p.Store.DailyCard(ctx, b.Guild, b.Day); {
	case !errors.Is(err, store.ErrNotFound):
		return chat.Tell(lang.Say("Today's card names everyone who has won: %s", link(card))), err
	case settings.HasMorningPost() && settings.LastMorning < b.Day && time.Until(b.Closes) > daily.Grace:
		return chat.Tell(lang.Say("The morning post will name everyone who has won, in %s.",
			markdown.Channel(settings.DailyChannel))), nil
	case req.MayPost() != nil:
		return p.shareOnce(ctx, req, try, b)
	}
	b.ID = req.ID
	b, _, err = p.post(ctx, req, b)
	return chat.Tell(lang.Say("Today's card names everyone who has won: %s", link(b))), err
}

// shareOnce shows the card as a reply, which needs no permission, but can't be kept up to date.
func (p *Boards) shareOnce(ctx context.Context, req *chat.Request, try store.Game, b board.Board) (chat.Reply, error) {
	if first, err := p.Store.MarkShared(ctx, try.ID); err != nil || !first {
		return chat.Tell(req.User.Language.Say("You have shared that already.")), err
	}
	b.Card.Language = req.PublicLanguage
	card, err := p.Card(ctx, b)
	return chat.Reply{Message: card}, err
}

func (p *Boards) remind(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	lang := req.User.Language
	on, err := p.Store.SwitchReminder(ctx, req.Guild, req.User.ID)
	switch {
	case errors.Is(err, store.ErrTooManyReminded):
		return chat.Reply{}, puzzles.Mistakef("I remind %d members here already, which is the limit.",
			daily.MostReminded)
	case !on:
		return chat.Tell(lang.Say("🔕 I won't ping you any more.")), err
	}
	return chat.Tell(lang.Say(
		"🔔 I'll ping you with the morning post, until you press that again or ignore %d in a row.",
		daily.MostIgnored)), err
}
