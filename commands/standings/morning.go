package standings

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/store"
	"puzzlebot/words"
)

// Mornings words the daily channel's posts.
type Mornings struct {
	*play.Dailies
	Gate *gate.Gate
	Seed func() uint64
}

// Post words today's.
func (m Mornings) Post(ctx context.Context, guild ids.ID, lang words.Language) (chat.Message, error) {
	pass := m.Gate.ForServer(guild)
	today, err := m.Today(ctx, guild, pass, m.Seed())
	if err != nil {
		return chat.Message{}, err
	}
	yesterday, err := m.Yesterday(ctx, today, pass, lang)
	lines := []string{"## ☀️ " + today.Day.In(lang), lang.Say("Today's puzzle is **%s** (%s). Solve it to keep your streak.", today.Puzzle, today.Level)}
	if err == nil {
		lines = append(lines, recap(yesterday, lang)...)
	} else if !errors.Is(err, store.ErrNotFound) {
		return chat.Message{}, err
	}
	return chat.Message{
		Content: markdown.Clip(strings.Join(lines, "\n"), chat.MaxContent), Files: yesterday.Files,
		Buttons: chat.Rows{{play.DailyButton(lang)}},
	}, nil
}

func recap(r play.Recap, lang words.Language) []string {
	lines := []string{"### " + lang.Say("Yesterday's %s and its solution", r.Daily.Puzzle)}
	for i, result := range r.Ranking[:min(len(r.Ranking), 3)] {
		lines = append(lines, fmt.Sprintf("%s %s · %s", Medal(i+1), PlayerName(lang, result.Name), play.Result(result).In(lang)))
	}
	solvers := lang.Say("Nobody solved it.")
	if len(r.Ranking) > 0 {
		solvers = lang.Count(len(r.Ranking), "%d player solved it.", "%d players solved it.")
	}
	// A long list of moves beside their GIF would push "Play" off a phone's screen.
	if len(r.Files) == 0 {
		solvers += " " + r.Solution
	}
	return append(lines, solvers)
}
