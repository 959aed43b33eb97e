package commands

import (
	"context"
	"strconv"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/render"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/words"
)

func mancalaPuzzle() catalog.Puzzle {
	p := catalog.Puzzle{Kind: mancala.Kind(), Colour: 0x3fb57f, Draw: render.Mancala}
	p.Commands = func(catalog.Shelf) []chat.Command { return []chat.Command{mancalaCommand{p}.command()} }
	return p
}

type mancalaCommand struct{ catalog.Puzzle }

func (m mancalaCommand) command() chat.Command {
	return chat.Command{
		Name:  m.Name,
		About: words.Say("Find the mancala board that can be won, or check yours"),
		Inputs: []chat.Input{
			chat.Between("beads", words.Say("How many beads the board holds, such as 20"), 1, mancala.MaxBeads),
			chat.Between("to", words.Say("List every board from beads up to this many"), 1, mancala.MaxBeads),
			chat.TextInput.Named("board",
				words.Say("A board to check: the beads in each cup from cup 1, such as 0 1 3")),
		},
		Puzzle: chat.Solves(m.Name),
		Run:    chat.InTurn(m.run),
		Buttons: []chat.Destination{
			{Route: mancalaWatchRoute, Handle: m.watch},
			{Route: mancalaSkipRoute, Handle: chat.Skipping(m.watch)},
		},
	}
}

func (m mancalaCommand) run(_ context.Context, r *chat.Request) (chat.Reply, error) {
	var (
		message chat.Message
		err     error
	)
	beads, hasBeads, hasTo := r.Options.Int("beads", 1), r.Options.Has("beads"), r.Options.Has("to")
	switch {
	case r.Options.Has("board") && (hasBeads || hasTo):
		err = puzzles.Mistakef("Give either a board to check or a number of beads, not both.").
			Like("/mancala board:0 1 3")
	case r.Options.Has("board"):
		message, err = m.check(r)
	case hasTo:
		message, err = mancalaList(r, beads, r.Options.Int("to", 0))
	case hasBeads:
		message, err = m.answer(r, beads)
	default:
		message = m.example(r)
	}
	return chat.Reply{Message: message}, err
}

func (m mancalaCommand) example(r *chat.Request) chat.Message {
	lang := r.PublicLanguage
	lesson := m.Lesson(lang)
	return chat.Message{
		Content: lang.Say("For each number of beads, "+
			"exactly one board can be won.\n`/mancala beads:4` gives `[0, 1, 3]`.") + "\n\n" + lesson.Text +
			"\n\n" + lang.Say("Try one of these:") +
			"\n`/mancala beads:20`\n`/mancala beads:1 to:20`\n`/mancala board:1 2 3`",
		Files: m.Files(lesson.Figure),
		// The lesson works through the board of four beads.
		Buttons: m.buttons(r, 4, mancalaNewMessage),
	}
}

// buttons offers what the winnable board of n beads is small enough for. "Watch"
// plays where it is told to.
func (m mancalaCommand) buttons(r *chat.Request, n int64, where string) chat.Rows {
	if n > mancalaMostWatched {
		return nil
	}
	beads, lang := strconv.FormatInt(n, 10), r.PublicLanguage
	row := []chat.Button{mancalaWatchRoute.To(beads, where).For(r.User.ID).Styled(lang.Say("Watch"), chat.Blue)}
	if n <= mancala.MaxPlayable {
		row = append(row, play.Button(lang, m.Name, catalog.Inline(beads)))
	}
	return chat.Rows{row}
}

const (
	mancalaWatchRoute chat.Pattern = "mancala-watch:{beads}:{where}"
	mancalaSkipRoute  chat.Pattern = "mancala-skip:{beads}:{where}"

	// On an answer, "Watch" plays in the same message and ends on that answer. On
	// the lesson it plays in a new one, so that the lesson stays.
	mancalaInPlace    = ""
	mancalaNewMessage = "new"

	// mancalaMostWatched makes 30 cups, whose table just fits a phone's screen.
	mancalaMostWatched = 300
	// A win of more moves than this shows several in a frame, to end within a minute.
	mancalaMostFrames = 60
)

func (m mancalaCommand) watch(_ context.Context, r *chat.Request) (chat.Reply, error) {
	animation, err := m.win(r)
	return chat.Reply{Update: r.Route.Arg("where") == mancalaInPlace, Animation: animation}, err
}

// win plays out the board that a button names, and ends on the plain answer.
func (m mancalaCommand) win(r *chat.Request) (*chat.Animation, error) {
	n, lang := r.Route.Int("beads"), r.PublicLanguage
	if n < 1 || n > mancalaMostWatched {
		return nil, puzzles.Mistakef("I can't show that board. Run the command again.").Like("/mancala beads:20")
	}
	last, err := m.answer(r, int64(n))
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
		return chat.Message{
			Content: markdown.Inline(start.String()) + "\n" + markdown.Block(board.Position(int64(n), lang)) + "\n" +
				next, Buttons: skip,
		}
	}}, nil
}
