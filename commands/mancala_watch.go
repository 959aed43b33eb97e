package commands

import (
	"context"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
)

const (
	mancalaWatchRoute chat.Pattern = "mancala-watch:{beads}:{where}"
	mancalaSkipRoute  chat.Pattern = "mancala-skip:{beads}"

	// On an answer, "Watch" plays in the same message and ends on that answer. On
	// the lesson it plays in a new one, so that the lesson stays.
	mancalaInPlace    = ""
	mancalaNewMessage = "new"

	// mancalaMostWatched makes 30 cups, whose table just fits a phone's screen.
	mancalaMostWatched = 300
	// A win of more moves than this shows several in a frame, to end within a minute.
	mancalaMostFrames = 60
)

func (m mancalaCommand) watch(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	animation, err := m.win(ctx, r)
	return chat.Reply{Update: r.Route.Arg("where") == mancalaInPlace, Animation: animation}, err
}

func (m mancalaCommand) skip(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	animation, err := m.win(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Update: true, Message: animation.Last()}, nil
}

// win plays out the board that a button names, and ends on the plain answer.
func (m mancalaCommand) win(ctx context.Context, r *chat.Request) (*chat.Animation, error) {
	n, lang := r.Route.Int("beads"), r.PublicLanguage
	if n < 1 || n > mancalaMostWatched {
		return nil, puzzles.Mistakef("I can't show that board. Run the command again.").Like("/mancala beads:20")
	}
	last, err := m.answer(ctx, r, int64(n))
	if err != nil {
		return nil, err
	}
	if n <= mancala.MaxPlayable {
		last.Files = m.Files(mancala.Win(int64(n), lang))
	}
	start := mancala.Winnable(int64(n))
	moves, _ := start.Play()
	movesPerFrame := (n + mancalaMostFrames - 1) / mancalaMostFrames
	frames := (n+movesPerFrame-1)/movesPerFrame + 2
	skip := chat.Rows{{mancalaSkipRoute.To(r.Route.Arg("beads")).For(r.User.ID).Button(lang.Say("Skip"))}}

	return &chat.Animation{Frames: frames, Pace: time.Second, Frame: func(i int) chat.Message {
		if i == frames-1 {
			return last
		}
		// A winning move leaves a winnable board, and there is only one of each size.
		made, board := min(n, i*movesPerFrame), make(mancala.Board, len(start))
		copy(board, mancala.Winnable(int64(n-made)))
		next := lang.Say("**Cleared!**")
		if made < n {
			next = lang.Say("Move %d of %d: sow **cup %d**", made+1, n, moves[made])
		}
		return chat.Message{Content: markdown.Inline(start.String()) + "\n" + markdown.Block(board.Position(int64(n), lang)) + "\n" + next, Buttons: skip}
	}}, nil
}
