package commands

import (
	"context"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/render"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture"
	"puzzlebot/words"
)

// walkPicture is always huge work, since no header tells how much a picture takes to search.
func (m mazeCommand) walkPicture(ctx context.Context, r *chat.Request, style mazeStyle, file []byte) (chat.Reply, error) {
	w := newMazeWalk(r, style)
	return m.walk(ctx, r, w, gate.Huge, func() (mazeOutcome, error) {
		reading, err := picture.Read(file)
		if err != nil {
			return mazeOutcome{}, err
		}
		if found := reading.Maze; found != nil {
			return w.make(ctx, r, found.Cells(), func() (*maze.Maze, error) { return found, nil })
		}
		reply, err := mazeTraced(r, style, reading.Trace)
		return mazeOutcome{reply: reply}, err
	})
}

// mazeTraced shows Adve on the picture itself.
func mazeTraced(r *chat.Request, style mazeStyle, trace *picture.Trace) (chat.Reply, error) {
	if !r.CanAttach() {
		return chat.Reply{}, puzzles.Mistakef("There is a way through that maze. Its rooms are not square, so I can show it only as a picture, and I need the Attach Files permission here for that.")
	}
	// It is drawn during its turn at the gate, so that only the finished file waits for the upload.
	gif, err := render.TraceGIF(trace)
	if err != nil {
		return chat.Reply{}, err
	}
	said := append([]words.Phrase{words.Say("Adve found **a way through**.")}, trace.Notes...)
	if style.look == mazeText || style.look == mazeEmoji || style.speed != "" {
		said = append(said, words.Say("The options look and speed are only for mazes of square rooms."))
	}
	lang := r.PublicLanguage
	return chat.Reply{Message: chat.Message{Content: words.Join(" ", said...).In(lang), Files: []chat.File{{
		Name: "maze.gif",
		Alt:  lang.Say("Adve the ghost walks through the maze in the picture, and leaves an orange trail."),
		Make: func(context.Context) ([]byte, error) { return gif, nil },
	}}}}, nil
}
