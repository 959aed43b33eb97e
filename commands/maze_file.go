package commands

import (
	"context"
	"errors"
	"slices"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/puzzles/maze/picture"
)

func (m mazeCommand) walkFile(ctx context.Context, r *chat.Request, style mazeStyle, file *chat.Attachment) (chat.Reply, error) {
	switch {
	case file.Size > maze.MaxBytes:
		return chat.Reply{}, puzzles.Mistakef("%s is too large: the limit is %d MiB, and %d × %d cells.",
			puzzles.Quote(file.Name), maze.MaxBytes>>20, maze.MaxSide, maze.MaxSide)
	case mazeIsOfType(file, "video", "audio"):
		return chat.Reply{}, mazeUnreadable(file)
	}
	if file.Size >= mazeLongSize {
		release, err := r.Gate.Hold(ctx, file.Size)
		if err != nil {
			return chat.Reply{}, err
		}
		defer release()
	}
	data, err := file.Read(ctx, max(file.Size, mazeLongSize))
	if errors.Is(err, chat.ErrTooLarge) {
		return chat.Reply{}, puzzles.Mistakef("%s is larger than Discord said it was. Upload it again.", puzzles.Quote(file.Name))
	}
	if err != nil {
		return chat.Reply{}, err
	}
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
	return puzzles.Mistakef("I can't open %s. I read a maze as text, or as a PNG, JPEG, GIF or WebP picture.", puzzles.Quote(file.Name)).Like(maze.Example)
}
