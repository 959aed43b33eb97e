package commands

import (
	"context"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
)

// The cells of a maze, or the bytes of its text, from which it is long work, and huge work.
const mazeLongSize, mazeHugeSize = 20_000, 1_000_000

func mazeLane(size int) gate.Lane {
	switch {
	case size < mazeLongSize:
		return gate.Short
	case size < mazeHugeSize:
		return gate.Long
	}
	return gate.Huge
}

// A mazeOutcome is what comes of a turn at the gate: a maze that is small enough
// to keep, or else the finished reply.
type mazeOutcome struct {
	small *maze.Maze
	reply chat.Reply
}

func (m mazeCommand) walkCode(ctx context.Context, r *chat.Request, style mazeStyle, code puzzles.Code) (chat.Reply, error) {
	width, height, err := maze.Dimensions(code)
	if err != nil {
		return chat.Reply{}, err
	}
	w := newMazeWalk(r, style)
	w.code = code.String()
	return m.walk(ctx, r, w, mazeLane(width*height), func() (mazeOutcome, error) {
		return w.make(ctx, r, width*height, func() (*maze.Maze, error) { return maze.Generate(code) })
	})
}

func (m mazeCommand) walkText(ctx context.Context, r *chat.Request, style mazeStyle, text string) (chat.Reply, error) {
	draft, err := gate.Do(ctx, r.Gate, mazeLane(len(text)), func() (*maze.Draft, error) { return maze.Scan(text) })
	if err != nil {
		return chat.Reply{}, err
	}
	w := newMazeWalk(r, style)
	return m.walk(ctx, r, w, mazeLane(draft.Cells()), func() (mazeOutcome, error) {
		return w.make(ctx, r, draft.Cells(), draft.Solve)
	})
}

// walk does the work on a maze in its turn. A small maze is shown afterwards, since that waits for the shelf.
func (m mazeCommand) walk(ctx context.Context, r *chat.Request, w mazeWalk, lane gate.Lane, work func() (mazeOutcome, error)) (chat.Reply, error) {
	outcome, err := gate.Do(ctx, r.Gate, lane, work)
	if err != nil || outcome.small == nil {
		return outcome.reply, err
	}
	return m.show(ctx, r, w.of(outcome.small))
}

// make judges a maze by its size, and only then makes it. A large one is drawn at
// once, so that only the finished file waits for the upload.
func (w mazeWalk) make(ctx context.Context, r *chat.Request, cells int, build func() (*maze.Maze, error)) (mazeOutcome, error) {
	if w.look == mazeEmoji && cells > maze.MaxEmojiCells {
		return mazeOutcome{}, puzzles.Mistakef("The emoji look has room for %d cells, and this maze has %d. Choose another look, or a smaller maze.",
			maze.MaxEmojiCells, cells).Like("/maze size:13 look:emoji")
	}
	made, err := build()
	if err != nil || made.Cells() < mazeLongSize {
		return mazeOutcome{small: made}, err
	}
	reply := w.of(made).still(r)
	for i, file := range reply.Files {
		drawn, err := file.Make(ctx)
		reply.Files[i].Make = func(context.Context) ([]byte, error) { return drawn, err }
	}
	return mazeOutcome{reply: reply}, nil
}
