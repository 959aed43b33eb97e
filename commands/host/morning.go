package host

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/store"
	"puzzlebot/words"
)

// Morning words the daily channel's post.
func (h *Host) Morning(ctx context.Context, guild int64, lang words.Language) (chat.Message, error) {
	dailies := play.Dailies{Puzzles: h.cfg.Puzzles, Store: h.cfg.Store}
	pass := h.cfg.Gate.ForServer(guild)
	today, err := dailies.Today(ctx, guild, pass, h.cfg.Seed())
	if err != nil {
		return chat.Message{}, err
	}
	yesterday, err := dailies.Yesterday(ctx, today, pass, lang)
	lines := []string{"## ☀️ " + today.Day.In(lang), lang.Say("Today's puzzle is **%s** (%s). Solve it to keep your streak.", today.Puzzle, today.Level)}
	if err == nil {
		lines = append(lines, recap(yesterday, lang)...)
	} else if !errors.Is(err, store.ErrNotFound) {
		return chat.Message{}, err
	}
	return chat.Message{
		Content: chat.Clip(strings.Join(lines, "\n"), chat.MaxContent), Files: yesterday.Files,
		Buttons: chat.Rows{{play.DailyButton(lang)}},
	}, nil
}

func recap(r play.Recap, lang words.Language) []string {
	lines := []string{"### " + lang.Say("Yesterday's %s and its solution", r.Daily.Puzzle)}
	for i, result := range r.Ranking[:min(len(r.Ranking), 3)] {
		lines = append(lines, fmt.Sprintf("%s %s · %s", medal(i+1), playerName(lang, result.Name), play.Result(result).In(lang)))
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
