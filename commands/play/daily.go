package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const (
	routeDaily chat.Pattern = "daily"
	// The first release told a second press by the turn, which is not read.
	routeShare chat.Pattern = "share:{game}:{id}:{turn}:{look}"
)

// DailyButton opens, in private, the puzzle that is today's when it is pressed.
func DailyButton(lang words.Language) chat.Button {
	return routeDaily.To().Styled(lang.Say("Play"), chat.Blue)
}

func (g games) dailyCommand() chat.Command {
	return chat.Command{
		Name:       "daily",
		About:      words.Say("Try today's puzzle, and keep a streak"),
		Inputs:     []chat.Input{lookOption()},
		ServerOnly: true,
		Private:    true,
		Run:        g.daily,
		Buttons: []chat.Destination{
			{Route: routeDaily, Handle: g.daily, Private: true},
			{Route: routeShare, Handle: g.share},
		},
	}
}

func (g games) daily(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	today, err := g.dailies.Today(ctx, req.Guild, req.Gate, req.Seed)
	if err != nil {
		return chat.Reply{}, err
	}
	try := store.Game{
		ID: req.ID, User: req.User.ID,
		Puzzle: today.Puzzle, Description: today.Description, Guild: today.Guild, Day: today.Day,
	}
	err = g.store.StartGame(ctx, try, time.Now())
	if errors.Is(err, store.ErrForgotten) {
		err = puzzles.Mistakef("You had your try at this puzzle before you asked me to forget you. " +
			"You can start afresh with the next one.")
	}
	if err == nil {
		try, err = g.store.DailyTry(ctx, try.Guild, try.User, try.Day)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	game, err := g.open(ctx, req, try, req.User.Language, req.Options.Text("look"))
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := game.Show(ctx, req, nil)
	reply.Private = true
	return reply, err
}

// A standing is how a player stands after a try at a daily puzzle.
type standing struct {
	streak daily.Streak
	// place is zero unless the try was won in time. It is among so many winners.
	place, winners int
	result         daily.Result
	// next is when the next puzzle comes, or came.
	next time.Time
}

func (g games) dailyHeading(ctx context.Context, try store.Game) (words.Phrase, error) {
	puzzle, err := g.store.Daily(ctx, try.Guild, try.Day)
	if errors.Is(err, store.ErrNotFound) {
		// A try that is still played can outlive its day's record.
		return words.Say("Daily %s · %s", try.Puzzle, try.Day), nil
	}
	return DailyHeading(puzzle), err
}

func (g games) standing(ctx context.Context, try store.Game) (s standing, err error) {
	s.next, err = g.store.DailyEnd(ctx, try.Guild, try.Day)
	if err != nil {
		return s, err
	}
	s.streak, err = g.store.Streak(ctx, try.Guild, try.User, time.Now())
	if err != nil {
		return s, err
	}
	ranking, err := g.store.DailyRanking(ctx, try.Guild, try.Day)
	if i := slices.IndexFunc(ranking, func(r daily.Result) bool { return r.User == try.User }); i >= 0 {
		s.place, s.winners, s.result = i+1, len(ranking), ranking[i]
	}
	return s, err
}

// StreakText words a streak of so many days.
func StreakText(days int) words.Phrase {
	if days == 0 {
		return words.Say("No streak at the moment.")
	}
	return words.Count(days, "🔥 Streak: %d day.", "🔥 Streak: %d days.")
}

// addDaily adds what a try at a daily puzzle has beyond another game.
func (g games) addDaily(ctx context.Context, v *View, try store.Game, look string) error {
	lang := v.Language
	heading, err := g.dailyHeading(ctx, try)
	if err != nil {
		return err
	}
	v.Heading, v.Stake = heading.In(lang), lang.Say("You have no other try at it, and a streak would end.")
	if !v.Match.Over() {
		return g.welcome(ctx, v, try.User)
	}
	s, err := g.standing(ctx, try)
	if s.place > 0 {
		v.Lines = append(v.Lines,
			lang.Say("%s is **%s** of %d so far.", Result(s.result), words.Ordinal(s.place), s.winners))
	}
	next := lang.Say("A new puzzle is waiting: `/daily`")
	if time.Now().Before(s.next) {
		next = lang.Say("The next puzzle comes %s.", markdown.Countdown(s.next))
	}
	v.Lines = append(v.Lines, StreakText(s.streak.Current).In(lang)+" "+next)
	share := routeShare.To(try.Puzzle, try.ID.String(), "", look).For(try.User).Styled(lang.Say("Share"), chat.Blue)
	share.Disabled = try.Shared
	v.EndButtons = []chat.Button{share, MenuButton(lang.Say("More puzzles"))}
	return err
}

// share tells the channel how a try went. It leaves out the board and the
// moves, which would help those yet to play.
func (g games) share(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	try, err := g.pressed(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	game, err := g.open(ctx, req, try, req.PublicLanguage, "")
	if err != nil {
		return chat.Reply{}, err
	}
	heading, err := g.dailyHeading(ctx, try)
	if err != nil {
		return chat.Reply{}, err
	}
	s, err := g.standing(ctx, try)
	if err != nil {
		return chat.Reply{}, err
	}
	if first, err := g.store.MarkShared(ctx, try.ID); err != nil || !first {
		return chat.Tell(req.User.Language.Say("You have shared that already.")), err
	}
	lang, name := req.PublicLanguage, markdown.Escape(req.User.Name)
	outcome := lang.Say("**%s** did not solve it.", name)
	s.result.Stars = game.Match.Stars()
	if s.result.Stars > 0 {
		outcome = words.Join("\n", words.Say("**%s** solved it!", name), Result(s.result),
			StreakText(s.streak.Current)).In(lang)
	}
	m := chat.Card(g.puzzles.Family(try.Puzzle).Colour,
		chat.Subheading(heading.In(lang)),
		chat.Portrait{Text: outcome, Avatar: chat.LinkedPicture{Address: req.User.Avatar, Alt: req.User.Name}},
	)
	m.Buttons = chat.Rows{{DailyButton(lang)}}
	return chat.Reply{Message: m}, nil
}
