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
	"puzzlebot/internal/daily"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const (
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
func (d *Dailies) Today(ctx context.Context, guild ids.ID, pass *gate.Pass, seed uint64) (daily.Puzzle, error) {
	day, err := d.Store.Today(ctx, guild, time.Now())
	if err != nil {
		return daily.Puzzle{}, err
	}
	today, err := d.Store.Daily(ctx, guild, day)
	if !errors.Is(err, store.ErrNotFound) {
		return today, err
	}
	dealt, err, _ := d.dealing.Do(fmt.Sprint(guild, day), func() (any, error) {
		return d.deal(ctx, daily.Puzzle{Guild: guild, Day: day, Level: daily.LevelOn(day)}, pass.Shared(), seed)
	})
	return dealt.(daily.Puzzle), err
}

// deal gives a day a puzzle that its server has not had, and stores it.
func (d *Dailies) deal(ctx context.Context, today daily.Puzzle, pass *gate.Pass, seed uint64) (daily.Puzzle, error) {
	// Maze is only traced, and mancala has 41 boards.
	inTurn := slices.DeleteFunc(Games(d.Puzzles), func(g puzzles.Game) bool {
		return g.Name == "maze" || g.Name == "mancala"
	})
	random := rand.New(rand.NewPCG(seed, 0))
	for try := range dealsPerGame * len(inTurn) {
		game := inTurn[(int(today.Day)+try/dealsPerGame)%len(inTurn)]
		code := puzzles.SecretCode(game.Name, today.Level, random.Uint64())
		description, err := gate.Do(ctx, pass, gate.Short, func() (string, error) {
			_, description, err := game.DealNew(code)
			return description, err
		})
		if err != nil {
			return daily.Puzzle{}, err
		}
		today.Puzzle, today.Description = game.Name, description
		had, err := d.Store.HadDaily(ctx, today)
		if err != nil {
			return daily.Puzzle{}, err
		}
		if !had {
			return d.Store.OfferDaily(ctx, today)
		}
	}
	// The morning post may have stored one of those very puzzles as today's.
	return d.Store.Daily(ctx, today.Guild, today.Day)
}

// closed reports that a win of a day's puzzle would come too late to count.
func (d *Dailies) closed(ctx context.Context, guild ids.ID, day puzzles.Day) (bool, error) {
	end, err := d.Store.DailyEnd(ctx, guild, day)
	return time.Since(end) > daily.Grace, err
}

// A Recap is a daily puzzle that is closed, with how it went.
type Recap struct {
	Daily   daily.Puzzle
	Ranking []daily.Result
	// Solution lists the moves of a shortest win, and Files has their GIF.
	Solution string
	Files    chat.Picture
}

// Yesterday tells of the puzzle before today's. It fails with store.ErrNotFound
// if there was none, or if a win of it would still count.
func (d *Dailies) Yesterday(ctx context.Context, today daily.Puzzle, pass *gate.Pass,
	lang words.Language) (r Recap, err error) {
	r.Daily, err = d.Store.Daily(ctx, today.Guild, today.Day-1)
	if err != nil {
		return Recap{}, err
	}
	if closed, err := d.closed(ctx, today.Guild, r.Daily.Day); err != nil {
		return Recap{}, err
	} else if !closed {
		return Recap{}, store.ErrNotFound
	}
	r.Ranking, err = d.Store.DailyRanking(ctx, today.Guild, r.Daily.Day)
	if err != nil {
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
		r.Solution, r.Files = Solution(win).In(lang), d.Puzzles.Family(game.Name).Files(game.Film(win.Positions, lang))
		return r, nil
	})
}

// DailyHeading names a daily puzzle.
func DailyHeading(d daily.Puzzle) words.Phrase {
	return words.Say("Daily %s · %s · %s", d.Puzzle, d.Level, d.Day)
}

// Result words a win's stars and time.
func Result(r daily.Result) words.Phrase {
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
