package host

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/commands/play"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A playedView shows a round in which everyone plays a copy of one game.
type playedView struct{ round night.Round }

func (v playedView) open(sc *Screens, n night.Night, s runner.Status) chat.Message {
	lang, turn := n.Settings.Language, strconv.Itoa(n.Turn())
	q := puzzles.Question{Prompt: lang.Say("That puzzle has been retired.")}
	if match, err := sc.match(v.round.Board, puzzles.Progress{}); err == nil {
		start := match.Start()
		q = puzzles.Question{Prompt: start.Goal(lang), Board: start.Board(lang), Figure: start.Figure(lang)}
	}
	m := sc.task(n, v.round, q)
	if s.Closed {
		m.Add(chat.Small(lang.Say("Closed")))
		return m
	}
	if n.IsDuel() {
		challenger, opponent := duellistID(s, night.Challenger), duellistID(s, night.Opponent)
		m.PingUsers = []ids.ID{challenger} // who may have waited for two minutes
		m.Add(chat.Text(standings.Mention(lang, challenger) + " ⚔️ " + standings.Mention(lang, opponent)))
	}
	m.Add(progress(lang, s.Named), chat.Text(roundClock(lang, s, lang.Say("%d finished", s.Count))))
	open := openRoute.To(n.ID.Short(), turn).Styled(lang.Say("Play"), chat.Green)
	asText := openRoute.To(n.ID.Short(), turn, lookText).Button(lang.Say("Play as text"))
	asText.WithPicture = true
	m.Buttons = chat.Rows{{open, play.LessonButton(lang, v.round.Puzzle), asText}}
	return m
}

// progress flows as one paragraph, since ten lines would push the board off a phone.
func progress(lang words.Language, named []night.Contender) chat.Text {
	var all []string
	for _, c := range named {
		name := standings.ShortName(lang, c.Name)
		var how string
		switch {
		case !c.Won.IsZero():
			how = "**" + name + "** 🏁 " + markdown.Clock(c.Took)
		case c.Finished:
			how = name + " 🏳️"
		default:
			how = "**" + name + "** " + lang.Count(c.Moves, "%d move", "%d moves")
		}
		all = append(all, strings.ReplaceAll(how, " ", "\u00a0"))
	}
	return chat.Text(strings.Join(all, " · "))
}

func (v playedView) reveal(ctx context.Context, sc *Screens, r report, n night.Night) (chat.Message, error) {
	p, err := sc.replayOf(ctx, r, n)
	if err != nil {
		return chat.Message{}, err
	}
	family := sc.puzzles.Family(v.round.Puzzle)
	if n.IsRace() {
		racers, err := sc.Store.Racers(ctx, r.Sheet)
		return r.raceResult(n, p, racers, family), err
	}
	heading := r.lang.Say("%s: %s is over", roundName(v.round), v.round.Puzzle)
	m := chat.Card(family.Colour, chat.Subheading(heading), p.solution(r.lang))
	return r.finishReveal(m, n, r.ghostRows(p, func(int) string { return "" }), family.Files(p.film)), nil
}

func (v playedView) recount(r report, a night.Answer, answered bool) words.Phrase {
	board := v.round.Board
	told := words.Say("You made no move. Par is %d.", board.Par)
	if answered {
		told = words.Say("Your game: %s. Par is %d.", r.playedOutcome(v.round, a.Result), board.Par)
	}
	if board.Code == "" {
		return told
	}
	return words.Join("\n", told, tryAgain(board))
}

func tryAgain(board *night.Board) words.Phrase {
	return words.Say("Try it again: %s", markdown.Inline("/play code:"+board.Code))
}

// ghostsInRace is how many players a played round's reveal names, and shows in its GIF.
const ghostsInRace = 5

// A finisher is somebody who made a move in a played round, or who is in a race without one.
type finisher struct {
	night.Answer
	night.Mark
}

// A replay is what a played round's reveal shows.
type replay struct {
	round night.Round
	// finishers are best first.
	finishers []finisher
	win       puzzles.Run
	// film is the race of the first finishers, or else the shortest win.
	film puzzles.Figure
}

// replayOf gathers the played round that has just finished.
func (sc *Screens) replayOf(ctx context.Context, r report, n night.Night) (replay, error) {
	turn := n.Turn() - 1
	p := replay{round: n.Programme[turn], finishers: r.finishers(turn)}
	var seats []int
	for _, f := range p.finishers[:min(len(p.finishers), ghostsInRace)] {
		seats = append(seats, f.Seat)
	}
	copies, err := sc.Store.Copies(ctx, n.ID, turn, seats)
	if err != nil {
		return p, err
	}
	return gate.Do(ctx, sc.PassFor(n), gate.Short, func() (replay, error) {
		blank, err := sc.match(p.round.Board, puzzles.Progress{})
		if err != nil {
			return p, err
		}
		p.win = puzzles.Solved(blank.Start())
		if blank.Game.Race == nil || len(p.finishers) == 0 || !p.finishers[0].Right {
			p.film = blank.Game.Film(p.win.Positions, r.lang)
			return p, nil
		}
		// A duellist who never opened a copy stays at the start.
		runs := slices.Repeat([]puzzles.Replay{blank.Replay()}, len(seats))
		for _, c := range copies {
			match, err := sc.match(p.round.Board, c.Progress)
			if err != nil {
				return p, err
			}
			runs[slices.Index(seats, c.Seat)] = match.Replay()
		}
		p.film = blank.Game.Race(runs, r.lang)
		return p, nil
	})
}

// finishers ranks by points, and where a round gives none by winning and by time.
func (r report) finishers(turn int) []finisher {
	var winners, others []finisher
	for _, a := range r.Turn(turn) {
		if f := (finisher{a, r.Night.Mark(a)}); f.Right {
			winners = append(winners, f)
		} else {
			others = append(others, f)
		}
	}
	slices.SortStableFunc(winners, func(a, b finisher) int { return cmp.Or(b.Points-a.Points, a.Made.Compare(b.Made)) })
	return append(winners, others...)
}

// solvedBy says how the room did.
func (r report) solvedBy(p replay) words.Phrase {
	solved := len(p.finishers)
	if i := slices.IndexFunc(p.finishers, func(f finisher) bool { return !f.Right }); i >= 0 {
		solved = i
	}
	switch {
	case len(p.finishers) == 0:
		return words.Say("Nobody made a move.")
	case solved == 0:
		return words.Say("Nobody solved it.")
	}
	best := p.finishers[0]
	return words.Say("%d of %d solved it. Best: %s, %s.", solved, len(p.finishers), r.movesOf(p.round, best.Result),
		markdown.Clock(best.Took))
}

// ghostRows lists the first finishers by the numbers that their ghosts wear, a
// line each, so that the GIF fits the same screen. More ends a seat's row.
func (r report) ghostRows(p replay, more func(seat int) string) chat.Text {
	rows := []string{r.solvedBy(p).In(r.lang)}
	for i, f := range p.finishers[:min(len(p.finishers), ghostsInRace)] {
		how := r.playedOutcome(p.round, f.Result).In(r.lang)
		if f.Points > 0 {
			how = "**+" + words.Number(f.Points) + "**"
		}
		rows = append(rows, fmt.Sprintf("`%d` %s · %s%s", i+1, standings.PlayerName(r.lang, r.Players[f.Seat].Name),
			how, more(f.Seat)))
	}
	return chat.Lines(rows...)
}

// solution gives a shortest win, and the code that was secret until now. Small
// type leaves room on a phone for the GIF, also after a win of forty moves.
func (p replay) solution(lang words.Language) chat.Text {
	lines := []string{"-# ✅ " + play.Solution(p.win).In(lang)}
	if p.round.Board.Code != "" {
		lines = append(lines, "-# "+tryAgain(p.round.Board).In(lang))
	}
	return chat.Lines(lines...)
}

// playedOutcome words a played round's entry.
func (r report) playedOutcome(round night.Round, result night.Result) words.Phrase {
	solved := words.Say("solved in %s", r.movesOf(round, result))
	switch {
	case !result.Won():
		return words.Say("not solved")
	case result.Hints > 0:
		return words.Join(" · ", solved, words.Count(result.Hints, "%d hint", "%d hints"))
	}
	return solved
}

// movesOf words how many moves, or checks, a played round's entry took.
func (r report) movesOf(round night.Round, result night.Result) words.Phrase {
	game, _ := r.games.Find(round.Puzzle)
	return game.Tally(result.Moves)
}
