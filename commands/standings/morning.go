package standings

import (
	"context"
	"fmt"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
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
	if fault.Unless(err, store.ErrNotFound) != nil {
		return chat.Message{}, err
	}
	card := chat.Card(m.Puzzles.Family(today.Puzzle).Colour,
		chat.Heading("☀️ "+today.Day.In(lang)),
		chat.Text(lang.Say("Today's puzzle is **%s** (%s). Solve it to keep your streak.", today.Puzzle, today.Level)),
	)
	if err == nil {
		card.Add(recap(yesterday, lang)...)
	}
	card.Buttons = chat.Rows{{play.DailyButton(lang)}}
	return card, nil
}

func recap(r play.Recap, lang words.Language) []chat.Part {
	var lines []string
	for i, result := range r.Ranking[:min(len(r.Ranking), Medals)] {
		lines = append(lines, fmt.Sprintf("%s %s · %s", Medal(i+1), PlayerName(lang, result.Name),
			play.Result(result).In(lang)))
	}
	solvers := lang.Say("Nobody solved it.")
	if len(r.Ranking) > 0 {
		solvers = lang.Count(len(r.Ranking), "%d player solved it.", "%d players solved it.")
	}
	return []chat.Part{
		chat.Divider{},
		chat.Subheading(lang.Say("Yesterday's %s and its solution", r.Daily.Puzzle)),
		chat.Lines(append(lines, solvers)...),
		r.Files,
		// A long list of moves beside their GIF would push "Play" off a phone's screen.
		chat.Instead(r.Solution),
	}
}
