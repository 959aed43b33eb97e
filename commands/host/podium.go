package host

import (
	"context"
	"slices"
	"strings"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/schedule"
	"puzzlebot/words"
)

func (sc *Screens) podium(ctx context.Context, r report, n night.Night) (chat.Message, error) {
	records, err := sc.Store.Records(ctx, n)
	if err != nil {
		return chat.Message{}, err
	}
	calendar, err := sc.Store.Schedules(ctx, n.Guild)
	if err != nil {
		return chat.Message{}, err
	}
	m := r.podium(n, records, nextNight(calendar, n, r.lang))
	if len(r.MarkedTurns()) > 0 {
		m.Buttons[0] = append(m.Buttons[0], markButton(r.lang, n, -1))
	}
	return m, nil
}

// podium has one row of buttons, which is empty if nobody scored.
func (r report) podium(n night.Night, records night.Records, next string) chat.Message {
	notes, leaders := endingNote(n), r.leaders(night.PodiumPlaces)
	if len(leaders) == 0 {
		notes = append(notes, words.Say("Nobody scored, so the podium stays empty."))
		m := chat.Card(chat.NightColour,
			chat.Heading("🌙 "+r.lang.Say("That's all for tonight")),
			chat.Text(words.Join(" ", notes...).In(r.lang)),
			chat.Text(r.unmarked()),
			chat.Text(next),
		)
		m.Buttons = chat.Rows{nil}
		return m
	}
	season := words.Say("It takes three players for a night to count towards the season.")
	if slices.Max(rank.Awards(r.Lines)) > 0 {
		season = words.Say("`/leaderboard show:season` has the season.")
	}
	notes = append(notes, words.Say("%s, %s. Thanks for playing!", standings.Rounds(n.Played()),
		standings.Players(len(r.Lines))), season)
	m := r.winners(leaders)
	m.Add(chat.Divider{}, chat.Text(r.unmarked()), chat.Text(r.prizes(records)), chat.Text(next))
	m = r.finish(m, -1, words.Join(" ", notes...))
	m.Buttons[0] = append(m.Buttons[0], myNightRoute.To(n.ID.Short()).Button(r.lang.Say("My night")))
	return m
}

// unmarked warns that the podium may change, or is empty.
func (r report) unmarked() string {
	near := r.nearAnswers(r.MarkedTurns()...)
	if near == 0 {
		return ""
	}
	return "🤔 " + r.lang.Count(near,
		"%d near answer is still unmarked, so this may change.",
		"%d near answers are still unmarked, so this may change.")
}

// endingNote says why a night stopped early, if it did.
func endingNote(n night.Night) []words.Phrase {
	if why, ok := map[night.Ending]words.Phrase{
		night.ByHost:    words.Say("The host has ended the night."),
		night.Deserted:  words.Say("Three rounds went by with no answer, so the night ends here."),
		night.Abandoned: words.Say("The night was paused for an hour, so it ends here."),
		night.Stalled:   words.Say("I was away for over an hour, so the night ends where it stood. Sorry!"),
		night.Faulty:    words.Say("A fault on my side ends the night here. Sorry!"),
	}[n.Ending]; ok {
		return []words.Phrase{why}
	}
	return nil
}

// winners has the teams, if there are any, and then the leading players.
func (r report) winners(leaders []night.Line) chat.Message {
	heading := r.lang.Say("%s wins!", standings.PlayerName(r.lang, leaders[0].Name))
	tie := len(leaders) > 1 && leaders[1].Rank == 1
	if len(r.TeamLines) > 0 {
		heading = r.lang.Say("The %s win!", standings.TeamName(r.TeamLines[0].Team))
		tie = len(r.TeamLines) > 1 && r.TeamLines[1].Rank == 1
	}
	if tie {
		heading = r.lang.Say("A tie for first place!")
	}
	m := chat.Card(chat.ResultColour, chat.Text("# 🏆 "+heading), chat.Lines(r.teamRows()...), chat.Divider{})
	for i, l := range leaders {
		m.Add(r.podiumRow(l, i < standings.Medals))
	}
	m.Add(chat.Text(strings.TrimSpace(r.tiedBelow(leaders))))
	return m
}

// podiumRow is large for those on the steps. A tie can give more players a medal than there are steps.
func (r report) podiumRow(l night.Line, onSteps bool) chat.Part {
	name := standings.PlayerName(r.lang, l.Name)
	if l.Rank > standings.Medals {
		return chat.Text(standings.Row(r.lang, l.Standing, name))
	}
	name = standings.Medal(l.Rank) + " " + name
	if !onSteps {
		return chat.Text(name + " · **" + words.Number(l.Score) + "**")
	}
	text := "### " + name + "\n" + r.lang.Say("**%d points** · %d right", l.Score, l.Right)
	if l.Avatar == "" {
		return chat.Text(text)
	}
	return chat.Portrait{Text: text, Avatar: chat.LinkedPicture{Address: l.Avatar, Alt: l.Name}}
}

func (r report) prizes(records night.Records) string {
	var lines []string
	prizes := r.Prizes(r.Lines, records)
	if p := prizes.Newcomer; p != nil {
		lines = append(lines, r.lang.Say("🌱 **Best newcomer:** %s, %s", standings.PlayerName(r.lang, p.Name),
			words.Ordinal(p.Rank)))
	}
	if p := prizes.Climb; p != nil {
		lines = append(lines, r.lang.Say("🚀 **Biggest climb:** %s, from %s at half time to %s",
			standings.PlayerName(r.lang, p.Name), words.Ordinal(p.Rank+p.By), words.Ordinal(p.Rank)))
	}
	if p := prizes.PersonalBest; p != nil {
		average := r.Night.Average(p.Line)
		lines = append(lines, r.lang.Say("✨ **Personal best:** %s, %d points a round, up from %d",
			standings.PlayerName(r.lang, p.Name), average, average-p.By))
	}
	return strings.Join(lines, "\n")
}

// nextNight tells of the server's next scheduled night, if it has one.
func nextNight(calendar schedule.Calendar, tonight night.Night, lang words.Language) string {
	if len(calendar) == 0 {
		return ""
	}
	next := calendar[0]
	if next.Channel != tonight.Channel {
		return lang.Say("📅 **Next night:** %s, in %s", markdown.LocalTime(next.Start), markdown.Channel(next.Channel))
	}
	return lang.Say("📅 **Next night:** %s", markdown.LocalTime(next.Start))
}
