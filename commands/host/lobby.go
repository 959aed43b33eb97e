package host

import (
	"cmp"
	"slices"
	"strconv"

	"puzzlebot/commands/planning"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/words"
)

// A forecast is what the lobby promises.
type forecast struct {
	summary  words.Phrase
	puzzles  []string
	practice bool
	final    bool
	// The sorts of round that it has.
	tapped, typed, played bool
}

func forecastOf(n night.Night) forecast {
	s, p := n.Settings, n.Programme
	f := forecast{
		summary: planning.Summary(p), puzzles: p.Puzzles(), practice: slices.ContainsFunc(p, night.Round.HasLesson),
		final: p[len(p)-1].Final,
	}
	if p.FromQuiz() > 0 {
		f.summary = words.Join(" ",
			words.Say("The questions come from **%s**.", markdown.Escape(s.QuizName)), f.summary)
	} else if n.Plan.Timed {
		f.summary = words.Say("About **%d minutes** of %s.", s.Minutes, words.And(f.puzzles...))
	}
	f.tapped, f.played = p.Has(night.Choice), p.Has(night.Played)
	f.typed = p.Has(night.Typed) || p.Has(night.Worded) || p.Has(night.Closest)
	return f
}

func (f forecast) instructions() words.Phrase {
	switch {
	case f.tapped && f.typed:
		return words.Say("Tap your answer, or tap **Answer** and type it.")
	case f.typed:
		return words.Say("Tap **Answer** and type yours.")
	}
	return words.Say("Tap your answer.")
}

func (f forecast) points(speedBonus bool) words.Phrase {
	switch {
	case !speedBonus || !f.tapped:
		return words.Say("A right answer earns %d points.", night.FullPoints)
	case f.typed:
		return words.Say("A right answer earns %d points if typed, and if tapped %d and up to %d more for speed.",
			night.FullPoints, night.BasePoints, night.BonusPoints)
	}
	return words.Say("A right answer earns %d points, and up to %d more for speed.", night.BasePoints,
		night.BonusPoints)
}

func lobby(n night.Night, s runner.Status) chat.Message {
	lang, f := n.Settings.Language, forecastOf(n)
	title := cmp.Or(markdown.Escape(n.Programme.Title()), lang.Say("Puzzle night"))
	m := chat.Card(chat.NightColour, chat.Heading("🧩 "+title), chat.Text(f.summary.In(lang)))
	rule := func(sentences ...words.Phrase) { m.Add(chat.Text("- " + words.Join(" ", sentences...).In(lang))) }

	if news := planning.QuizNews(n); news != nil {
		rule(news)
	}
	if f.practice {
		rule(words.Say("**No need to know them:** each new puzzle is taught before it counts."))
	}
	if f.tapped || f.typed {
		rule(f.instructions(), words.Say("No other player sees it, and you can change it until time is up."))
		rule(f.points(n.Settings.SpeedBonus), words.Say("A wrong one costs nothing."))
	}
	if n.Programme.Has(night.Closest) {
		rule(words.Say("For a number, the closest guess earns %d points, and the farthest %d.", night.FullPoints,
			night.LeastForWin))
	}
	if f.played {
		rule(words.Say("In a game, tap **Play** for your own board."), playedRules())
	}
	if f.final {
		rule(words.Say("The final counts double."))
	}
	if n.Settings.Teams > 0 {
		rule(words.Say("Pick one of the %d teams, or be dealt into one. Each scores its players' average.",
			n.Settings.Teams))
	}
	rule(words.Say("Late? Answer any question to join."))

	lessons := chat.Menu{Hint: lang.Say("Learn a puzzle while you wait")}
	for _, puzzle := range f.puzzles {
		lessons.Choices = append(lessons.Choices, lessonRoute.To(puzzle).Button(lang.Say("Learn %s", puzzle)))
	}
	starts := lang.Say("Starts %s", markdown.Countdown(s.Deadline))
	clock := clockLine(lang, s, starts, lang.Say("Started"), lang.Say("%d joined", s.Count))
	m.Add(lessons, chat.Divider{}, whoIsIn(lang, s), chat.Text(clock))
	m.Buttons = joinButtons(n, s.Closed)
	return m
}

func joinButtons(n night.Night, closed bool) chat.Rows {
	lang := n.Settings.Language
	joins := []chat.Button{joinRoute.To(n.ID.Short()).Styled(lang.Say("I'm in"), chat.Green)}
	for team := range n.Settings.Teams {
		joins = append(joins,
			joinRoute.To(n.ID.Short(), strconv.Itoa(team+1)).Styled(standings.TeamName(team).In(lang), chat.Blue))
	}
	for i := range joins {
		joins[i].Disabled = closed
	}
	return chat.Wrap(joins, chat.ButtonsInRow)
}

func whoIsIn(lang words.Language, s runner.Status) chat.Text {
	var names []string
	for _, c := range s.Named {
		names = append(names, standings.PlayerName(lang, c.Name))
	}
	if len(names) == 0 {
		return ""
	}
	return chat.Text("👥 " + standings.Names(lang, names, s.Count))
}
