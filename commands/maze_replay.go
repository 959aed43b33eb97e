package commands

import (
	"context"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
)

// mazeNotesSeparator parts a description from its notes. No description has an empty line.
const mazeNotesSeparator = "\n\n"

// shelve stores a user's own maze for its buttons, and sets the walk's keys.
func (m mazeCommand) shelve(ctx context.Context, w *mazeWalk) (err error) {
	description := w.maze.Description()
	w.playKey, err = m.shelf.Put(ctx, description)
	if w.replayKey = w.playKey; err == nil && w.notes != "" {
		w.replayKey, err = m.shelf.Put(ctx, description+mazeNotesSeparator+w.notes)
	}
	return err
}

func (m mazeCommand) replay(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	w := mazeWalk{mazeStyle: mazeStyleOf(r.Route), code: r.Route.Arg("code"), owner: r.Route.Owner, lang: r.UpdateLanguage()}
	load := m.unshelve
	if w.code != "" {
		load = regenerateMaze
	}
	if err := load(ctx, r, &w); err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Animation: w.animation(), Update: true}, nil
}

func regenerateMaze(ctx context.Context, r *chat.Request, w *mazeWalk) error {
	code, err := puzzles.ParseCode(w.code)
	if err == nil {
		w.maze, err = gate.Do(ctx, r.Gate, gate.Short, func() (*maze.Maze, error) { return maze.Generate(code) })
	}
	return err
}

func (m mazeCommand) unshelve(ctx context.Context, r *chat.Request, w *mazeWalk) error {
	key := r.Route.Arg("key")
	shelved, err := m.shelf.Get(ctx, key)
	if err != nil {
		return err
	}
	description, notes, noted := strings.Cut(shelved, mazeNotesSeparator)
	w.playKey, w.replayKey, w.notes = key, key, notes
	w.maze, err = maze.Restore(description)
	if err == nil && noted {
		err = m.shelve(ctx, w)
	}
	return err
}

func (m mazeCommand) skip(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	walk, err := m.replay(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: walk.Animation.Last(), Update: true}, nil
}
