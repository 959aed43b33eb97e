package commands

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/render"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/words"
)

// A mazeWalk is a maze as one user asked to see it.
type mazeWalk struct {
	mazeStyle
	maze *maze.Maze
	// code is zero for a user's own maze.
	code puzzles.Code
	// notes say what was skipped or assumed in reading it, as markdown.
	notes string
	// The keys find a user's own maze on the shelf: alone for "Play", and with its notes for a replay.
	playKey, replayKey string
	owner              ids.ID
	lang               words.Language
	canAttach          bool
}

func newMazeWalk(r *chat.Request, style mazeStyle) mazeWalk {
	return mazeWalk{mazeStyle: style, owner: r.User.ID, lang: r.PublicLanguage, canAttach: r.CanAttach()}
}

func (w mazeWalk) isOwn() bool { return w.code == puzzles.Code{} }

// of returns the walk with its maze.
func (w mazeWalk) of(m *maze.Maze) mazeWalk {
	w.maze = m
	if w.look == "" && !w.isOwn() && m.Cells() <= maze.MaxEmojiCells {
		w.look = mazeEmoji
	}
	w.notes = markdown.Escape(words.Join(" ", m.Notes()...).In(w.lang))
	return w
}

// show animates a maze that fits a message and a phone, and pictures any other.
func (m mazeCommand) show(ctx context.Context, r *chat.Request, w mazeWalk) (chat.Reply, error) {
	fits := w.maze.Cells() < chat.MaxContent && chat.Fits(w.content(0))
	animated := fits && (w.wantsText() || !r.CanAttach())
	hasButtons := animated || w.maze.Playable()
	if hasButtons && w.isOwn() {
		if err := m.shelve(ctx, &w); err != nil {
			return chat.Reply{}, err
		}
	}
	if animated {
		return chat.Reply{Animation: w.animation()}, nil
	}
	return w.still(r), nil
}

// still is the answer with its picture.
func (w mazeWalk) still(r *chat.Request) chat.Reply {
	m := chat.Message{Content: w.heading(), Buttons: w.buttons()}
	if r.CanAttach() {
		m.Files = []chat.File{w.picture()}
	} else {
		m.Content += "\n" + w.lang.Say("It is too large for a message, "+
			"and I need the Attach Files permission here to show it as a picture.")
	}
	return chat.Reply{Message: m}
}

// mazeWidestEmoji is the widest row of emoji that a large phone shows unwrapped.
const mazeWidestEmoji = 16

func (w mazeWalk) wantsText() bool {
	if w.look == "" {
		return w.maze.Width <= puzzles.PhoneWidth
	}
	return w.look != mazeGIF
}

func (w mazeWalk) heading() string {
	if w.notes != "" {
		return w.answer() + "\n" + w.notes
	}
	return w.answer()
}

func (w mazeWalk) answer() string {
	if !w.isOwn() {
		return w.lang.Say("Adve's way out takes **%s**. %s cells, code %s.", w.maze.Length(), w.maze.Size(),
			markdown.Inline(w.code.String()))
	}
	return w.lang.Say("Adve's way out takes **%s**. %s cells.", w.maze.Length(), w.maze.Size())
}

// content is a frame. A user's own maze has its answer first, and a new one keeps that for the end.
func (w mazeWalk) content(frame int) string {
	if w.isOwn() {
		return w.heading() + "\n" + w.grid(frame, w.maze.Frame)
	}
	return w.lang.Say("Adve looks for the way out…") + "\n" + w.grid(frame, w.maze.ShowFrame)
}

func (w mazeWalk) grid(frame int, draw func(int, maze.Look) string) string {
	if w.look != mazeEmoji {
		return markdown.Block(draw(frame, maze.Plain)) + "\n-# " + w.lang.Say("• is Adve")
	}
	grid := draw(frame, maze.Emoji)
	if w.maze.Width > mazeWidestEmoji {
		grid += "\n-# " +
			w.lang.Say("Rows of over %d emoji wrap on a phone. Turn it sideways, or choose another look.",
				mazeWidestEmoji)
	}
	return grid
}

func (w mazeWalk) animation() *chat.Animation {
	frames := w.maze.Frames()
	if !w.isOwn() {
		frames = w.maze.ShowFrames() + 1
	}
	skip := chat.Rows{{w.route(mazeSkipRoute).Button(w.lang.Say("Skip"))}}
	return &chat.Animation{Frames: frames, Pace: w.pace(), Frame: func(i int) chat.Message {
		if i < frames-1 {
			return chat.Message{Content: w.content(i), Buttons: skip}
		}
		return w.ending()
	}}
}

// ending has the GIF in place of a new maze's frames, and under those of a user's own.
func (w mazeWalk) ending() chat.Message {
	m := chat.Message{Content: w.answer(), Buttons: w.buttons(), Files: []chat.File{w.picture()}}
	switch {
	case w.isOwn():
		m.Content = w.content(w.maze.Frames() - 1)
		m.Buttons[0] = slices.Insert(m.Buttons[0], 0, w.route(mazeReplayRoute).Button(w.lang.Say("Replay")))
	case !w.canAttach:
		m.Content += "\n" + w.grid(w.maze.ShowFrames()-1, w.maze.ShowFrame)
	}
	return m
}

func (w mazeWalk) route(name chat.Pattern) chat.Route {
	if w.isOwn() {
		return name.To(w.look, w.speed, w.replayKey, "").For(w.owner)
	}
	return name.To(w.look, w.speed, "", w.code.String()).For(w.owner)
}

// buttons are one row, with "Play" where the maze is small enough.
func (w mazeWalk) buttons() chat.Rows {
	var row []chat.Button
	switch {
	case !w.maze.Playable():
	case w.isOwn():
		row = append(row, play.Button(w.lang, maze.Name, w.playKey))
	default:
		row = append(row, play.CodeButton(w.lang, maze.Name, w.code.String()))
	}
	if !w.isOwn() {
		another := mazeNewRoute.To(w.look, w.speed, strconv.Itoa(w.code.Size))
		row = append(row, ghostRaceRoute.To().Button(w.lang.Say("Ghost race")), another.Button(w.lang.Say("Another")))
	}
	return chat.Rows{row}
}

// picture is the whole walk as a GIF, or drawn in where that would be unreadable.
func (w mazeWalk) picture() chat.File {
	name, draw := "maze.gif", render.MazeGIF
	if !render.MazeMoves(w.maze.Grid) {
		name, draw = "maze.png", render.MazePNG
	}
	return chat.File{Name: name, Alt: w.maze.Alt(w.lang), Make: func(context.Context) ([]byte, error) {
		return draw(w.maze.Scene())
	}}
}

// mazeNotesSeparator parts a description from its notes. No description has an empty line.
const mazeNotesSeparator = "\n\n"

// shelve stores a user's own maze for its buttons, and sets the walk's keys.
func (m mazeCommand) shelve(ctx context.Context, w *mazeWalk) (err error) {
	description := w.maze.Description()
	w.playKey, err = m.shelf.Put(ctx, description)
	w.replayKey = w.playKey
	if err == nil && w.notes != "" {
		w.replayKey, err = m.shelf.Put(ctx, description+mazeNotesSeparator+w.notes)
	}
	return err
}

func (m mazeCommand) replay(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	w, load := newMazeWalk(r, mazeStyleOf(r.Route)), m.unshelve
	if r.Route.Arg("code") != "" {
		load = regenerateMaze
	}
	if err := load(ctx, r, &w); err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Animation: w.animation(), Update: true}, nil
}

func regenerateMaze(ctx context.Context, r *chat.Request, w *mazeWalk) (err error) {
	w.code, err = puzzles.ParseCode(r.Route.Arg("code"))
	if err == nil {
		w.maze, err = gate.Do(ctx, r.Gate, gate.Short, func() (*maze.Maze, error) { return maze.Generate(w.code) })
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
