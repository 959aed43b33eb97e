package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/singleflight"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const (
	// dailyGrace lets a try that is begun just before midnight count for its day.
	dailyGrace = time.Hour
	// dealsPerGame is how many puzzles that the server has had are passed over
	// before the next game takes the day.
	dealsPerGame = 30
)

// Dailies deals each server's daily puzzles, and tells how they went.
type Dailies struct {
	Puzzles catalog.Puzzles
	Store   *store.Store
	// dealing lets all who ask for a new day's puzzle at once wait for one deal.
	dealing singleflight.Group
}

// Today returns the puzzle that is open in a server, and deals it if nobody has
// asked yet. It is dealt at random, so that no one can work it out from the date.
func (d *Dailies) Today(ctx context.Context, guild int64, pass *gate.Pass, seed uint64) (store.Daily, error) {
	day, err := d.Store.Today(ctx, guild, time.Now())
	if err != nil {
		return store.Daily{}, err
	}
	daily, err := d.Store.Daily(ctx, guild, day)
	if !errors.Is(err, store.ErrNotFound) {
		return daily, err
	}
	dealt, err, _ := d.dealing.Do(fmt.Sprint(guild, day), func() (any, error) {
		return d.deal(ctx, store.Daily{Guild: guild, Day: day, Level: levelOn(day)}, pass.Shared(), seed)
	})
	return dealt.(store.Daily), err
}

// deal gives a day a puzzle that its server has not had, and stores it.
func (d *Dailies) deal(ctx context.Context, daily store.Daily, pass *gate.Pass, seed uint64) (store.Daily, error) {
	// Maze is only traced, and mancala has 41 boards.
	inTurn := slices.DeleteFunc(Games(d.Puzzles), func(g puzzles.Game) bool { return g.Name == "maze" || g.Name == "mancala" })
	random := rand.New(rand.NewPCG(seed, 0))
	for try := range dealsPerGame * len(inTurn) {
		game := inTurn[(int(daily.Day)+try/dealsPerGame)%len(inTurn)]
		code := puzzles.SecretCode(game.Name, daily.Level, random.Uint64())
		description, err := gate.Do(ctx, pass, gate.Short, func() (string, error) { return game.Deal(code) })
		if err != nil {
			return store.Daily{}, err
		}
		daily.Puzzle, daily.Description = game.Name, description
		had, err := d.Store.HadDaily(ctx, daily)
		if err != nil {
			return store.Daily{}, err
		}
		if !had {
			return d.Store.OfferDaily(ctx, daily)
		}
	}
	// The morning post may have stored one of those very puzzles as today's.
	return d.Store.Daily(ctx, daily.Guild, daily.Day)
}

func levelOn(day puzzles.Day) puzzles.Level {
	switch day.Weekday() {
	case time.Monday, time.Tuesday:
		return puzzles.Easy
	case time.Saturday, time.Sunday:
		return puzzles.Hard
	default:
		return puzzles.Medium
	}
}

// closed reports that a win of a day's puzzle would come too late to count.
func (d *Dailies) closed(ctx context.Context, guild int64, day puzzles.Day) (bool, error) {
	end, err := d.Store.DailyEnd(ctx, guild, day)
	return time.Since(end) > dailyGrace, err
}

// A Recap is a daily puzzle that is closed, with how it went.
type Recap struct {
	Daily   store.Daily
	Ranking []store.DailyResult
	// Solution lists the moves of a shortest win, and Files has their GIF.
	Solution string
	Files    []chat.File
}

// Yesterday tells of the puzzle before today's. It fails with store.ErrNotFound
// if there was none, or if a win of it would still count.
func (d *Dailies) Yesterday(ctx context.Context, today store.Daily, pass *gate.Pass, lang words.Language) (r Recap, err error) {
	if r.Daily, err = d.Store.Daily(ctx, today.Guild, today.Day-1); err != nil {
		return Recap{}, err
	}
	if closed, err := d.closed(ctx, today.Guild, r.Daily.Day); err != nil {
		return Recap{}, err
	} else if !closed {
		return Recap{}, store.ErrNotFound
	}
	if r.Ranking, err = d.Store.DailyRanking(ctx, today.Guild, r.Daily.Day); err != nil {
		return Recap{}, err
	}
	game, err := find(Games(d.Puzzles), r.Daily.Puzzle)
	if err != nil {
		return Recap{}, err
	}
	return gate.Do(ctx, pass, gate.Short, func() (Recap, error) {
		start, err := game.Open(r.Daily.Description)
		if err != nil {
			return Recap{}, err
		}
		win := puzzles.Solved(start)
		r.Solution, r.Files = Solution(win).In(lang), d.Puzzles.Draw(game.Name, game.Film(win.Positions, lang))
		return r, nil
	})
}

// DailyHeading names a daily puzzle.
func DailyHeading(d store.Daily) words.Phrase {
	return words.Say("**Daily %s** · %s · %s", d.Puzzle, d.Level, d.Day)
}

// Result words a win's stars and time.
func Result(r store.DailyResult) words.Phrase {
	seconds := int(r.Took.Seconds())
	clock := fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	switch {
	case r.Took == 0:
		return words.Plain(Stars(r.Stars))
	case r.Took >= time.Hour:
		clock = fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return words.Say("%s in %s", Stars(r.Stars), clock)
}
