package host

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func raceHeading(n night.Night) string {
	lang, round := n.Settings.Language, n.Programme[0]
	return "## 🏁 " + words.Join(" · ", nameIn(n, round), words.Plain(round.Puzzle), round.Level).In(lang)
}

// playedRules says how a played round is scored.
func playedRules() words.Phrase {
	return words.Say("Fewer moves and a quicker win earn more. A hint costs %d points, and Undo is free.", night.HintCost)
}

func (h *Host) raceLobby(n night.Night, s runner.Status) chat.Message {
	lang, round := n.Settings.Language, n.Programme[0]
	if raceEnding(s.Ending) != nil {
		return endedRace(n, s.Ending)
	}
	game, _ := h.games.Find(round.Puzzle)
	m, lines := chat.Message{}, []string{raceHeading(n)}
	var buttons []discordgo.Button
	var clock string
	if n.Contest == night.Duel {
		challenger, opponent := duellistID(s, night.Challenger), duellistID(s, night.Opponent)
		lines = append(lines, lang.Say("%s challenges %s!", mention(lang, challenger), mention(lang, opponent)))
		clock, m.PingUser = clockText(lang, s, lang.Say("Lapses %s", chat.Countdown(s.Deadline))), opponent
		buttons = []discordgo.Button{
			duelRoute.To(key(n.ID), replyAccept).Styled(lang.Say("Accept"), discordgo.SuccessButton),
			duelRoute.To(key(n.ID), replyDecline).Button(lang.Say("Decline")),
		}
	} else {
		lines = append(lines, lang.Say("Everyone gets the same board. Tap **I'm in**, and the race waits for you."))
		clock = clockText(lang, s, lang.Say("Starts %s", chat.Countdown(s.Deadline))) + " · " + lang.Say("%d joined", s.Count)
		buttons = []discordgo.Button{joinRoute.To(key(n.ID)).Styled(lang.Say("I'm in"), discordgo.SuccessButton)}
	}
	if s.Closed {
		m.Content = strings.Join(append(lines, "-# "+lang.Say("Under way")), "\n")
		return m
	}
	m.Content = strings.Join(append(lines, "- **"+puzzles.Title(game.Name)+"** · "+game.Summary.In(lang), "- "+playedRules().In(lang), clock), "\n")
	m.Buttons = [][]discordgo.Button{append(buttons, play.LessonButton(lang, round.Puzzle))}
	return m
}

// duellistID is zero for one who has been forgotten.
func duellistID(s runner.Status, seat int) chat.ID {
	if seat >= len(s.Duellists) {
		return 0
	}
	return chat.ID(s.Duellists[seat].User)
}

func mention(lang words.Language, user chat.ID) string {
	if user == 0 {
		return playerName(lang, "")
	}
	return "<@" + user.String() + ">"
}

// raceEnding says why a race did not run its course, or is nil.
func raceEnding(why night.Ending) words.Phrase {
	return map[night.Ending]words.Phrase{
		night.Lapsed:    words.Say("The challenge has lapsed: it was not accepted within two minutes."),
		night.Declined:  words.Say("The challenge was declined."),
		night.Withdrawn: words.Say("The challenge was taken back."),
		night.MadeWay:   words.Say("A scheduled night needs this channel, so the race ends here, unrated."),
		night.Faulty:    words.Say("A fault on my side ends the race here, unrated. Sorry!"),
		night.Stalled:   words.Say("I was away for over an hour, so the race ends here, unrated. Sorry!"),
	}[why]
}

func endedRace(n night.Night, why night.Ending) chat.Message {
	return chat.Message{Content: raceHeading(n) + "\n" + raceEnding(why).In(n.Settings.Language)}
}

func (r report) raceResult(n night.Night, p replay, ratings map[int]night.RatingChange) chat.Message {
	// A phone shows the end of a message, so the winner comes last, beside the GIF.
	head := raceHeading(n) + "\n" + p.solution(r.lang)
	switch leaders := r.leaders(2); {
	case len(leaders) == 2 && leaders[1].Rank == 1:
		head += "\n### 🏆 " + r.lang.Say("A tie for first place!")
	case len(leaders) > 0:
		head += "\n### 🏆 " + r.lang.Say("%s wins!", playerName(r.lang, leaders[0].Name))
	}
	rows := r.ghostRows(p, func(seat int) string {
		change, rated := ratings[seat]
		if !rated {
			return ""
		}
		after := change.After.Rounded()
		return " · " + r.lang.Say("rating %d (%s)", after, fmt.Sprintf("%+d", after-change.Before.Rounded()))
	})
	footnote := raceEnding(n.Ending)
	switch {
	case footnote != nil:
	case len(ratings) == 0:
		footnote = words.Say("A race is rated once two players make a move.")
	default:
		footnote = words.Say("`/leaderboard show:ratings` has everyone's rating.")
	}
	m := chat.Message{Content: chat.Clip(head+"\n"+rows+"\n-# "+footnote.In(r.lang), chat.MaxContent)}
	if route, ok := r.rematchRoute(); ok {
		m.Buttons = [][]discordgo.Button{{route.Styled(r.lang.Say("Rematch"), discordgo.PrimaryButton)}}
	}
	return m
}

// rematchRoute reports false for a duellist who has been forgotten.
func (r report) rematchRoute() (chat.Route, bool) {
	round := r.Night.Programme[0]
	if r.Night.Contest != night.Duel {
		return rematchRoute.To(round.Puzzle, round.Level.String()), true
	}
	one, other := chat.ID(r.Players[night.Challenger].User), chat.ID(r.Players[night.Opponent].User)
	return rematchRoute.To(round.Puzzle, round.Level.String(), one.String(), other.String()), one != 0 && other != 0
}
