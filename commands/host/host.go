// Package host is what people type, press and read at a puzzle night or a race. The
// nights themselves are moved on by package runner.
package host

import (
	"context"
	"strconv"

	lru "github.com/hashicorp/golang-lru/v2"

	"puzzlebot/commands/play"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/puzzles"
)

// Config is what a Host works with.
type Config struct {
	runner.Config
	Puzzles catalog.Puzzles
	// Invite is the link that adds the bot to a server.
	Invite string
}

// A Host has the commands of one shard's nights, and words their messages.
type Host struct {
	*runner.Runner
	cfg     Config
	games   puzzles.Games
	results *results
	// starts and copies spare a played round's presses from opening and replaying their game.
	starts *lru.Cache[night.Board, puzzles.Position]
	copies *lru.Cache[copyKey, gameCopy]
}

// New makes a host. Its nights stand still until Run is called.
func New(cfg Config) *Host {
	cfg.Puzzles = rememberPictures(cfg.Puzzles)
	h := &Host{
		cfg: cfg, games: play.Games(cfg.Puzzles), results: newResults(),
		starts: newCache[night.Board, puzzles.Position](1024), copies: newCache[copyKey, gameCopy](4096),
	}
	h.Runner = runner.New(cfg.Config, h)
	return h
}

// Announcement words a lesson, a reveal, the standings or the podium.
func (h *Host) Announcement(ctx context.Context, n night.Night) (chat.Message, error) {
	lang := n.Settings.Language
	if n.Phase == night.Lesson {
		round, _ := n.Coming()
		m := h.lesson(lang, round.Puzzle, round.IsPlayed())
		m.Content += "\n-# " + lang.Say("Next: a practice round, for no points.")
		return m, nil
	}
	if n.Phase == night.Podium && n.IsRace() {
		// A race ends with its result, and gets this far only after a fault.
		return endedRace(n, n.Ending), nil
	}
	r, err := h.result(ctx, n.ID)
	if err != nil {
		return chat.Message{}, err
	}
	switch n.Phase {
	case night.Reveal:
		return h.reveal(ctx, r.in(lang), n)
	case night.Standings:
		return r.in(lang).standings(n), nil
	}
	return h.podium(ctx, r.in(lang), n)
}

// key writes an id short, for a button.
func key(id int64) string { return strconv.FormatInt(id, 36) }

func parseKey(text string) int64 {
	id, _ := strconv.ParseInt(text, 36, 64)
	return id
}
