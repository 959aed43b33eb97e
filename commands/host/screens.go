// Package host is what people type, press and read at a puzzle night or a race. The
// nights themselves are moved on by package runner.
package host

import (
	"context"

	"puzzlebot/commands/play"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/recent"
	"puzzlebot/internal/runner"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Screens words all that the runner posts.
type Screens struct {
	runner.Config
	puzzles catalog.Puzzles
	games   puzzles.Games
	results *standings.Results
	// starts spares a played round's players from each opening its board.
	starts *recent.Cache[night.Board, puzzles.Position]
}

// NewScreens makes the screens of one shard's nights.
func NewScreens(cfg runner.Config, ps catalog.Puzzles, results *standings.Results) *Screens {
	return &Screens{cfg, rememberPictures(ps), play.Games(ps), results, recent.New[night.Board, puzzles.Position](1024)}
}

// Announcement words a lesson, a reveal, the standings or the podium.
func (sc *Screens) Announcement(ctx context.Context, n night.Night) (chat.Message, error) {
	lang := n.Settings.Language
	if n.Phase == night.Lesson {
		return sc.teaching(n), nil
	}
	if n.Phase == night.Podium && n.IsRace() {
		// A race ends with its result, and gets this far only after a fault.
		return endedRace(n, n.Ending), nil
	}
	result, err := sc.results.At(ctx, n.ID, n.Step)
	if err != nil {
		return chat.Message{}, err
	}
	r := report{result, sc.games, lang}
	switch n.Phase {
	case night.Reveal:
		return sc.reveal(ctx, r, n)
	case night.Standings:
		return r.standings(n), nil
	}
	return sc.podium(ctx, r, n)
}

// A report words a night's result in one language.
type report struct {
	standings.Result
	games puzzles.Games
	lang  words.Language
}

func (r report) in(lang words.Language) report {
	r.lang = lang
	return r
}
