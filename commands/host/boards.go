package host

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/night"
	"puzzlebot/internal/recent"
	"puzzlebot/puzzles"
)

// match replays a player's progress on a played round's board. Opening a board
// can take a search, so all its players share one first position.
func (sc *Screens) match(board *night.Board, progress puzzles.Progress) (*puzzles.Match, error) {
	game, ok := sc.games.Find(board.Game)
	if !ok {
		return nil, fmt.Errorf("no game %q", board.Game)
	}
	start, ok := sc.starts.Get(*board)
	if !ok {
		var err error
		start, err = game.Open(board.Description)
		if err != nil {
			return nil, err
		}
		sc.starts.Add(*board, start)
	}
	game.Open = func(string) (puzzles.Position, error) { return start, nil }
	progress.Par = board.Par
	return puzzles.Resume(game, board.Description, progress)
}

// rememberPictures makes the puzzles draw each still picture once, since the
// players of one board keep reaching the same positions. It holds at most 32 MB.
func rememberPictures(ps catalog.Puzzles) catalog.Puzzles {
	const most, largest = 1024, 32 << 10
	drawn := recent.New[[sha256.Size]byte, []byte](most)
	ps = slices.Clone(ps)
	for i, p := range ps {
		ps[i].Draw = func(f puzzles.Figure) ([]byte, error) {
			if f.Animated {
				return p.Draw(f)
			}
			key := sha256.Sum256(fmt.Appendf(nil, "%s %s %s", p.Name, f.Game, f.Scene))
			if picture, ok := drawn.Get(key); ok {
				return picture, nil
			}
			picture, err := p.Draw(f)
			if err == nil && len(picture) <= largest {
				drawn.Add(key, slices.Clone(picture))
			}
			return picture, err
		}
	}
	return ps
}
