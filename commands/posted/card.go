package posted

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"puzzlebot/commands/play"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/board"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const (
	// best is how many a card gives a line, and a ghost in its replay.
	best = 5
	// The other names share so many characters, which leaves a card room for all else.
	winnersRoom, playersRoom = 1200, 700
)

// Card words a board as it stands. While it is open that gives nothing of the way, and of a daily puzzle
// not even the board.
func (p *Boards) Card(ctx context.Context, b board.Board) (chat.Message, error) {
	lang, closed := b.Card.Language, b.IsClosed(time.Now())
	wins, others, err := p.Store.Results(ctx, b)
	if err != nil {
		return chat.Message{}, err
	}
	m := chat.Card(p.Puzzles.Family(b.Puzzle).Colour)
	recap, recapErr := p.recap(ctx, b, !closed)
	top, topErr := p.introduce(ctx, b, closed)
	m.Add(slices.Concat(recap, top, table(b, wins, others, closed))...)
	if closed {
		var ending []chat.Part
		ending, err = p.ending(ctx, b, wins)
		m.Add(ending...)
	}
	m.Buttons = chat.Rows{buttons(b, closed)}
	if len(wins) > best && b.ID != 0 {
		m.Buttons[0] = append(m.Buttons[0], routeTable.To(b.ID.Short()).Button(lang.Say("Full table")))
	}
	if b.Card.TextOnly {
		m.Files = nil
	}
	return m, cmp.Or(recapErr, topErr, err)
}

func (p *Boards) introduce(ctx context.Context, b board.Board, closed bool) ([]chat.Part, error) {
	lang := b.Card.Language
	if b.Day != 0 {
		streak, err := p.Store.ServerStreak(ctx, b.Guild, b.Day)
		line := lang.Say("Solve it, and start a streak for this server.")
		if streak > 0 {
			line = lang.Count(streak, "🔥 This server's streak: **%d day**.", "🔥 This server's streak: **%d days**.")
		}
		if closed {
			line = ""
		}
		return []chat.Part{chat.Subheading("☀️ " + heading(b, lang)), chat.Text(line)}, err
	}
	author := standings.PlayerName(lang, b.AuthorName)
	line := lang.Say("**%s** challenges everyone here.", author)
	if b.ForTwo {
		line = lang.Say("**%s** challenges %s.", author, standings.Mention(lang, b.Opponent))
	}
	parts := []chat.Part{chat.Subheading(heading(b, lang)), chat.Text(line)}
	start, _, err := p.open(b)
	if closed || err != nil {
		return parts, err
	}
	return append(parts,
		chat.Small(start.Goal(lang)),
		p.Puzzles.Family(b.Puzzle).Files(start.Figure(lang)),
		chat.Instead(markdown.Block(start.Board(lang))),
	), nil
}

func (p *Boards) open(b board.Board) (puzzles.Position, puzzles.Game, error) {
	game, err := play.Find(play.Games(p.Puzzles), b.Puzzle)
	if err != nil {
		return nil, game, err
	}
	start, err := game.Open(b.Description)
	return start, game, err
}

func table(b board.Board, wins, others []board.Result, closed bool) []chat.Part {
	lang := b.Card.Language
	var lines []string
	for i := range min(len(wins), best) {
		lines = append(lines, standings.ResultRow(lang, wins, i))
	}
	switch {
	case len(wins) > best:
		lines = append(lines, lang.Say("Also solved by %s.", names(lang, wins[best:], winnersRoom)))
	case len(wins) == 0 && closed:
		lines = append(lines, lang.Say("Nobody solved it."))
	case len(wins) == 0:
		lines = append(lines, lang.Say("Nobody has solved it yet."))
	}
	if b.Day == 0 && len(others) > 0 {
		lines = append(lines, "-# "+lang.Say("Not solved by %s.", names(lang, others, playersRoom)))
	}
	foot := lang.Say("Closed")
	if !closed {
		foot = lang.Say("Closes %s", markdown.Countdown(b.Closes)) + ". " + rankedBy(b, lang)
	}
	return []chat.Part{chat.Lines(lines...), chat.Small(foot)}
}

// names lists as many as fit in so many characters, and counts the rest.
func names(lang words.Language, results []board.Result, room int) string {
	var fitting []string
	for _, r := range results {
		name := standings.ShortName(lang, r.Name)
		room -= utf8.RuneCountInString(name + ", ")
		if room < 0 {
			break
		}
		fitting = append(fitting, name)
	}
	return standings.Names(lang, fitting, len(results))
}

// ending has a shortest win, and the replay of the best tries if the game has one.
func (p *Boards) ending(ctx context.Context, b board.Board, wins []board.Result) ([]chat.Part, error) {
	var tries []store.Game
	for _, win := range wins[:min(len(wins), best)] {
		try, err := p.Store.Try(ctx, b, win.User)
		if fault.Unless(err, store.ErrNotFound) != nil {
			return nil, err
		}
		tries = append(tries, try)
	}
	return gate.Do(ctx, p.Gate.ForServer(b.Guild), gate.Short, func() ([]chat.Part, error) {
		lang := b.Card.Language
		start, game, err := p.open(b)
		if err != nil {
			return nil, err
		}
		var replays []puzzles.Replay
		for _, try := range tries {
			match, err := puzzles.Resume(game, b.Description, try.Progress)
			if err != nil {
				return nil, err
			}
			replays = append(replays, match.Replay())
		}
		win := puzzles.Solved(start)
		film := game.Film(win.Positions, lang)
		if game.Race != nil && len(replays) > 0 {
			film = game.Race(replays, lang)
		}
		return []chat.Part{
			chat.Instead(markdown.Block(start.Board(lang))),
			chat.Small("✅ " + play.Solution(win).In(lang)),
			p.Puzzles.Family(b.Puzzle).Files(film),
		}, nil
	})
}

func buttons(b board.Board, closed bool) []chat.Button {
	lang := b.Card.Language
	try := routeTry.To(b.ID.Short()).Styled(lang.Say("Play"), chat.Blue)
	switch {
	case b.Day != 0 && closed:
		return []chat.Button{routeDaily.To().Button(lang.Say("Today's puzzle"))}
	case b.Morning:
		return []chat.Button{DailyButton(lang), remindButton(lang)}
	case b.Day != 0:
		return []chat.Button{DailyButton(lang)}
	case closed:
		return []chat.Button{try, play.ChallengeButton(lang, b.Puzzle, b.Level)}
	}
	asText := routeTry.To(b.ID.Short(), "text").Button(lang.Say("Play as text"))
	asText.WithPicture = true
	return []chat.Button{try, asText}
}

// recap tells a morning post of the day before, once that has closed.
func (p *Boards) recap(ctx context.Context, today board.Board, withSolution bool) ([]chat.Part, error) {
	if !today.Morning {
		return nil, nil
	}
	lang := today.Card.Language
	parts, err := p.week(ctx, today)
	b, dayErr := p.day(ctx, today.Guild, today.Day-1)
	if err := cmp.Or(err, dayErr); err != nil || !b.IsClosed(time.Now()) {
		return parts, fault.Unless(err, store.ErrNotFound)
	}
	wins, others, err := p.Store.Results(ctx, b)
	lines := []string{"### " + lang.Say("Yesterday's %s", b.Puzzle)}
	if len(wins) > 0 {
		lines = append(lines, "👑 "+standings.PlayerName(lang, wins[0].Name)+" · "+standings.Win(wins[0]).In(lang))
	}
	if players := slices.Concat(wins, others); len(players) > 0 {
		lines = append(lines, "-# "+lang.Say("%d of %d solved it. Played by %s.", len(wins), len(players),
			names(lang, players, playersRoom)))
	}
	parts = append(parts, chat.Lines(lines...))
	if withSolution && err == nil {
		var solution []chat.Part
		b.Card = today.Card
		solution, err = p.ending(ctx, b, nil)
		parts = append(parts, solution...)
	}
	return append(parts, chat.Divider{}), err
}

// week is Monday's table of the seven days before.
func (p *Boards) week(ctx context.Context, today board.Board) ([]chat.Part, error) {
	if today.Day.Weekday() != time.Monday {
		return nil, nil
	}
	lang := today.Card.Language
	totals, err := p.Store.Week(ctx, today.Guild, today.Day)
	if len(totals) == 0 {
		return nil, err
	}
	lines := []string{"### " + lang.Say("Last week's stars")}
	for i, r := range totals[:min(len(totals), best)] {
		lines = append(lines, standings.Row(lang, night.Standing{Rank: i + 1, Score: r.Stars},
			standings.ShortName(lang, r.Name)))
	}
	return []chat.Part{chat.Lines(lines...), chat.Divider{}}, nil
}

// Pings are plain, so that a phone's notification shows their text.
func (p *Boards) Pings(ctx context.Context, b board.Board) (pings []chat.Message, err error) {
	const inMessage = 80
	lang := b.Card.Language
	if b.Opponent != 0 {
		return []chat.Message{{
			Content: "⚔️ " + lang.Say("%s, **%s** challenges you to %s.", standings.Mention(lang, b.Opponent),
				standings.PlayerName(lang, b.AuthorName), b.Puzzle),
			Buttons: chat.Rows{buttons(b, false)[:1]}, PingUsers: []ids.ID{b.Opponent},
		}}, nil
	}
	if !b.Morning {
		return nil, nil
	}
	users, err := p.Store.Remind(ctx, b.Guild, b.Day)
	for some := range slices.Chunk(users, inMessage) {
		said := []string{"🔔", lang.Say("Today's puzzle is here.")}
		for _, user := range some {
			said = append(said, markdown.User(user))
		}
		text := strings.Join(said, " ")
		pings = append(pings, chat.Message{Content: text, Buttons: chat.Rows{buttons(b, false)}, PingUsers: some})
	}
	return pings, err
}
