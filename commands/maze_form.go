package commands

import (
	"context"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles/maze"
	"puzzlebot/words"
)

// form carries the style in its route, since a form forgets the command's
// options. The key is that of the typed text, if the form is being reopened.
func (s mazeStyle) form(lang words.Language, key, typed string) chat.Reply {
	return chat.Reply{Form: &chat.Form{
		Route: mazeFormRoute.To(s.look, s.speed, key),
		Title: lang.Say("Paste a maze"),
		Fields: []chat.Field{{
			Name: "rows", Label: lang.Say("A row on each line, with # for walls"), Placeholder: maze.Example, Value: typed,
			Longest: chat.LongestField,
		}},
	}}
}

// offerForm answers a maze whose line breaks Discord has dropped.
func (s mazeStyle) offerForm(lang words.Language) chat.Reply {
	reply := chat.Tell(lang.Say("Your maze arrived as one line: Discord drops the line breaks from an option. "+
		"Paste it into the form, or put `/` between the rows:\n%s", markdown.Block("/maze rows:"+strings.ReplaceAll(maze.Example, "\n", "/"))))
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
		return m.shelf.Reopenable(ctx, r, err, typed, func(key string) chat.Route { return mazePasteRoute.To(style.look, style.speed, key) })
	}
	return reply, nil
}
