package commands

import (
	"context"
	"strconv"
	"strings"
	"time"

	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/render"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/maze"
	"puzzlebot/words"
)

func mazePuzzle() catalog.Puzzle {
	return catalog.Puzzle{Kind: maze.Kind(), Colour: 0xf28a24, Draw: render.Maze, Commands: mazeCommands}
}

// The routes of the maze's buttons and form.
const (
	mazePasteRoute  chat.Pattern = "maze-paste:{look}:{speed}:{key}"
	mazeFormRoute   chat.Pattern = "maze-form:{look}:{speed}:{key}"
	mazeSkipRoute   chat.Pattern = "maze-skip:{look}:{speed}:{key}:{code}"
	mazeNewRoute    chat.Pattern = "maze-new:{look}:{speed}:{size}"
	mazeReplayRoute chat.Pattern = "maze-replay:{look}:{speed}:{key}:{code}"
)

type mazeCommand struct {
	shelf catalog.Shelf
	races ghostRaces
}

func mazeCommands(shelf catalog.Shelf) []chat.Command {
	m := mazeCommand{shelf, newGhostRaces()}
	return []chat.Command{{
		Name:  maze.Name,
		About: words.Say("Watch a ghost walk a new maze, or yours"),
		Inputs: []chat.Input{
			chat.TextInput.Named("rows", words.Say("Your maze, its rows apart by / or commas: ### #/#   #/# ###")),
			chat.FileInput.Named("file", words.Say("Your maze as a picture or a text file")),
			chat.YesNoInput.Named("paste", words.Say("Open a form to paste your maze into")),
			chat.Between("size", words.Say("Make a new maze this many cells wide and high"), maze.MinSide,
				maze.MaxSide),
			chat.TextInput.Named("code", words.Say("Walk the maze that has this code")),
			chat.OneOf("look", words.Say("Text, pumpkins and a ghost, or a GIF at once"), mazeText, mazeEmoji, mazeGIF),
			chat.OneOf("speed", words.Say("How fast Adve walks; normal is a frame a second"), mazeSlow,
				mazeNormal, mazeFast),
			chat.YesNoInput.Named("ghost-race", words.Say("Three runners in one maze, and everyone picks the winner")),
		},
		Puzzle: mazeSolved,
		Run:    m.run,
		Buttons: []chat.Destination{
			{Route: mazePasteRoute, Handle: m.paste},
			{Route: mazeFormRoute, Handle: m.submit},
			{Route: mazeSkipRoute, Handle: chat.Skipping(m.replay)},
			{Route: mazeReplayRoute, Handle: m.replay},
			{Route: mazeNewRoute, Handle: m.another},
			{Route: ghostRaceRoute, Handle: chat.InTurn(m.races.start)},
			{Route: ghostPickRoute, Handle: m.races.pick, Private: true},
		},
	}, {
		Name:   "Walk this maze",
		Puzzle: chat.Solves(maze.Name),
		Run:    m.walkPosted,
	}}
}

// mazeSolved names no puzzle for a ghost race, which can give no round away.
func mazeSolved(r *chat.Request) string {
	if r.Options.Bool("ghost-race", false) || r.Route.Pattern == ghostRaceRoute || r.Route.Pattern == ghostPickRoute {
		return ""
	}
	return maze.Name
}

func (m mazeCommand) run(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	style := mazeStyle{look: r.Options.Text("look"), speed: r.Options.Text("speed")}
	source, err := mazeSource(r.Options)
	if err != nil {
		return chat.Reply{}, err
	}
	switch source.Name {
	case "ghost-race":
		if style != (mazeStyle{}) {
			return chat.Reply{}, puzzles.Mistakef("A ghost race has its own look and speed.").
				Like("/maze ghost-race:True")
		}
		return chat.InTurn(m.races.start)(ctx, r)
	case "paste":
		return style.form(r.User.Language, "", ""), nil
	case "file":
		return m.walkFile(ctx, r, style, source.Attachment)
	case "rows":
		if side, err := strconv.Atoi(words.Digits(source.Value)); err == nil && maze.MinSide <= side &&
			side <= maze.MaxSide {
			return chat.Reply{},
				puzzles.Mistakef("The option rows takes a maze of your own. For a new one of that size, use size.").
					Like("/maze size:" + strconv.Itoa(side))
		}
		rows := maze.SplitRows(source.Value)
		if !strings.ContainsAny(strings.TrimSpace(rows), "\n[{") {
			return style.offerForm(r.User.Language), nil
		}
		return m.walkText(ctx, r, style, rows)
	case "code":
		code, err := puzzles.FindCode(source.Value)
		if err != nil {
			return chat.Reply{}, err
		}
		return m.walkCode(ctx, r, style, code)
	}
	// Only the smallest level has room for emoji.
	level := puzzles.Easy
	if style.look == mazeText || style.look == mazeGIF {
		level = puzzles.Medium
	}
	return m.walkCode(ctx, r, style, puzzles.NewCode(maze.Name, int(r.Options.Int("size", int64(level))), r.Seed))
}

func (m mazeCommand) another(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return m.walkCode(ctx, r, mazeStyleOf(r.Route), puzzles.NewCode(maze.Name, r.Route.Int("size"), r.Seed))
}

// mazeSource returns the one option that says which maze to walk, if any does.
func mazeSource(options chat.Options) (source chat.Option, err error) {
	for _, name := range []string{"rows", "file", "paste", "size", "code", "ghost-race"} {
		isSwitch := name == "paste" || name == "ghost-race"
		if !options.Has(name) || isSwitch && !options.Bool(name, false) {
			continue
		}
		if source.Name != "" {
			return source, puzzles.Mistakef("The options %s and %s each give a maze. Choose one of them.",
				source.Name, name).Like("/maze size:21")
		}
		source = options.Get(name)
	}
	return source, nil
}

func (m mazeCommand) walkPosted(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	_, _, _, fenced := maze.CodeBlock(r.Target.Content)
	if !fenced {
		for _, file := range r.Target.Attachments {
			if mazeIsText(&file) {
				return m.walkFile(ctx, r, mazeStyle{}, &file)
			}
		}
	}
	reply, err := m.walkText(ctx, r, mazeStyle{}, r.Target.Content)
	if err == nil {
		return reply, nil
	}
	// A walk that is shown only as a picture still has its code.
	if code, err := puzzles.FindCode(r.Target.Content); err == nil {
		return m.walkCode(ctx, r, mazeStyle{}, code)
	}
	if fenced {
		return chat.Reply{}, err
	}
	for _, file := range r.Target.Attachments {
		if mazeIsOfType(&file, "image") {
			return m.walkFile(ctx, r, mazeStyle{}, &file)
		}
	}
	if len(r.Target.Attachments) > 0 || r.Target.Content == "" {
		err = puzzles.Mistakef(
			"That message has no maze in a code block, its text, or an attached text file or picture.").
			Like(maze.Example)
	}
	return chat.Reply{}, err
}

// The looks and the speeds.
const (
	mazeText, mazeEmoji, mazeGIF   = "text", "emoji", "gif"
	mazeSlow, mazeNormal, mazeFast = "slow", "normal", "fast"
)

// A mazeStyle is how a user asked to see a walk. Either part may be unsaid.
type mazeStyle struct{ look, speed string }

// mazeStyleOf reads the first two arguments of any of the maze's routes.
func mazeStyleOf(route chat.Route) mazeStyle {
	return mazeStyle{look: route.Arg("look"), speed: route.Arg("speed")}
}

func (s mazeStyle) pace() time.Duration {
	switch s.speed {
	case mazeSlow:
		return 2 * time.Second
	case mazeFast:
		return time.Second / 2
	}
	return time.Second
}

// form carries the style in its route, since a form forgets the command's
// options. The key is that of the typed text, if the form is being reopened.
func (s mazeStyle) form(lang words.Language, key, typed string) chat.Reply {
	return chat.Reply{Form: &chat.Form{
		Route: mazeFormRoute.To(s.look, s.speed, key),
		Title: lang.Say("Paste a maze"),
		Fields: []chat.Field{{
			Name: "rows", Label: lang.Say("A row on each line, with # for walls"), Placeholder: maze.Example,
			Value:   typed,
			Longest: chat.LongestField,
		}},
	}}
}

// offerForm answers a maze whose line breaks Discord has dropped.
func (s mazeStyle) offerForm(lang words.Language) chat.Reply {
	reply := chat.Tell(lang.Say("Your maze arrived as one line: Discord drops the line breaks from an option. "+
		"Paste it into the form, or put `/` between the rows:\n%s",
		markdown.Block("/maze rows:"+strings.ReplaceAll(maze.Example, "\n", "/"))))
	reply.Buttons = chat.Rows{{mazePasteRoute.To(s.look, s.speed).Styled(lang.Say("Paste the maze"), chat.Blue)}}
	return reply
}

func (m mazeCommand) paste(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	key := r.Route.Arg("key")
	typed, err := m.shelf.Typed(ctx, key)
	if err != nil {
		return chat.Reply{}, err
	}
	return mazeStyleOf(r.Route).form(r.User.Language, key, typed), nil
}

func (m mazeCommand) submit(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	style, typed := mazeStyleOf(r.Route), r.Options.Text("rows")
	reply, err := m.walkText(ctx, r, style, typed)
	if err != nil {
		return m.shelf.Reopenable(ctx, r, err, typed, func(key string) chat.Route {
			return mazePasteRoute.To(style.look, style.speed, key)
		})
	}
	return reply, nil
}
