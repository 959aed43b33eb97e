package commands

import (
	"context"
	"slices"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/render"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture"
	"puzzlebot/words"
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

func (m mazeCommand) walkCode(ctx context.Context, r *chat.Request, style mazeStyle,
	code puzzles.Code) (chat.Reply, error) {
	width, height, err := maze.Dimensions(code)
	if err != nil {
		return chat.Reply{}, err
	}
	w := newMazeWalk(r, style)
	w.code = code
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
func (m mazeCommand) walk(ctx context.Context, r *chat.Request, w mazeWalk, lane gate.Lane,
	work func() (mazeOutcome, error)) (chat.Reply, error) {
	outcome, err := gate.Do(ctx, r.Gate, lane, work)
	if err != nil || outcome.small == nil {
		return outcome.reply, err
	}
	return m.show(ctx, r, w.of(outcome.small))
}

// make judges a maze by its size, and only then makes it. A large one is drawn at
// once, so that only the finished file waits for the upload.
func (w mazeWalk) make(ctx context.Context, r *chat.Request, cells int,
	build func() (*maze.Maze, error)) (mazeOutcome, error) {
	if w.look == mazeEmoji && cells > maze.MaxEmojiCells {
		return mazeOutcome{}, puzzles.Mistakef("The emoji look has room for %d cells, and this maze has %d. "+
			"Choose another look, or a smaller maze.",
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

func (m mazeCommand) walkFile(ctx context.Context, r *chat.Request, style mazeStyle,
	file *chat.Attachment) (chat.Reply, error) {
	switch {
	case file.Size > maze.MaxBytes:
		return chat.Reply{}, puzzles.Mistakef("%s is too large: the limit is %d MiB, and %d × %d cells.",
			puzzles.Quote(file.Name), maze.MaxBytes>>20, maze.MaxSide, maze.MaxSide)
	case mazeIsOfType(file, "video", "audio"):
		return chat.Reply{}, mazeUnreadable(file)
	}
	data, release, err := r.Download(ctx, file, maze.MaxBytes>>20)
	if err != nil {
		return chat.Reply{}, err
	}
	defer release()
	if picture.Is(data) {
		return m.walkPicture(ctx, r, style, data)
	}
	if mazeIsOfType(file, "image") {
		return chat.Reply{}, mazeUnreadable(file)
	}
	text, err := gate.Do(ctx, r.Gate, mazeLane(len(data)), func() (string, error) { return puzzles.Text(data) })
	if err != nil {
		return chat.Reply{}, err
	}
	return m.walkText(ctx, r, style, text)
}

// mazeIsText also takes a file whose type Discord could not tell, as for .maz.
func mazeIsText(file *chat.Attachment) bool {
	kind := file.ContentType
	return kind == "" || strings.HasPrefix(kind, "text/") || kind == "application/octet-stream"
}

func mazeIsOfType(file *chat.Attachment, types ...string) bool {
	kind, _, _ := strings.Cut(file.ContentType, "/")
	return slices.Contains(types, kind)
}

func mazeUnreadable(file *chat.Attachment) error {
	return puzzles.Mistakef("I can't open %s. I read a maze as text, or as a PNG, JPEG, GIF or WebP picture.",
		puzzles.Quote(file.Name)).Like(maze.Example)
}

// walkPicture is always huge work, since no header tells how much a picture takes to search.
func (m mazeCommand) walkPicture(ctx context.Context, r *chat.Request, style mazeStyle,
	file []byte) (chat.Reply, error) {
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
		return chat.Reply{}, puzzles.Mistakef("There is a way through that maze. Its rooms are not square, " +
			"so I can show it only as a picture, and I need the Attach Files permission here for that.")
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
