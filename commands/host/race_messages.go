package host

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebot/commands/play"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func raceHeading(n night.Night) chat.Text {
	lang, round := n.Settings.Language, n.Programme[0]
	return chat.Subheading("🏁 " + words.Join(" · ", nameIn(n, round), words.Plain(round.Puzzle), round.Level).In(lang))
}

// playedRules says how a played round is scored.
func playedRules() words.Phrase {
	return words.Say("Fewer moves and a quicker win earn more. A hint costs %d points, and Undo is free.",
		night.HintCost)
}

func (sc *Screens) raceLobby(n night.Night, s runner.Status) chat.Message {
	lang, round := n.Settings.Language, n.Programme[0]
	if raceEnding(s.Ending) != nil {
		return endedRace(n, s.Ending)
	}
	game, _ := sc.games.Find(round.Puzzle)
	rules := []string{
		"- **" + puzzles.Title(game.Name) + "** · " + game.Summary.In(lang), "- " + playedRules().In(lang),
	}
	if n.IsDuel() {
		return duelMessage(n, s, rules)
	}
	m := chat.Card(sc.puzzles.Family(round.Puzzle).Colour, raceHeading(n))
	if s.Closed {
		m.Add(chat.Small(lang.Say("Started")))
		return m
	}
	m.Add(chat.Text(lang.Say("Everyone gets the same board. Tap **I'm in**, and the race waits for you.")))
	clock := clockText(lang, s, lang.Say("Starts %s", markdown.Countdown(s.Deadline)))
	m.Add(chat.Lines(rules...), chat.Divider{}, whoIsIn(lang, s), chat.Text(clock+" · "+lang.Say("%d joined", s.Count)))
	join := joinRoute.To(n.ID.Short()).Styled(lang.Say("I'm in"), chat.Green)
	m.Buttons = chat.Rows{{join, play.LessonButton(lang, round.Puzzle)}}
	return m
}

// duelMessage is plain, so that the opponent's phone shows its words in the notification.
func duelMessage(n night.Night, s runner.Status, rules []string) (m chat.Message) {
	lang := n.Settings.Language
	challenger, opponent := duellistID(s, night.Challenger), duellistID(s, night.Opponent)
	lines := []string{
		string(raceHeading(n)),
		lang.Say("%s wants a duel with %s!", standings.Mention(lang, challenger), standings.Mention(lang, opponent)),
	}
	if s.Closed {
		lines = append(lines, "-# "+lang.Say("Started"))
	} else {
		lines = append(lines, rules...)
		lines = append(lines, clockText(lang, s, lang.Say("Expires %s", markdown.Countdown(s.Deadline))))
		m.Buttons = chat.Rows{{
			duelRoute.To(n.ID.Short(), replyAccept).Styled(lang.Say("Accept"), chat.Green),
			duelRoute.To(n.ID.Short(), replyDecline).Button(lang.Say("Decline")),
			play.LessonButton(lang, n.Programme[0].Puzzle),
		}}
	}
	m.Content, m.PingUsers = strings.Join(lines, "\n"), []ids.ID{opponent}
	return m
}

// duellistID is zero for one who has been forgotten.
func duellistID(s runner.Status, seat int) ids.ID {
	if seat >= len(s.Duellists) {
		return 0
	}
	return s.Duellists[seat].User
}

// raceEnding says why a race did not run its course, or is nil.
func raceEnding(why night.Ending) words.Phrase {
	return map[night.Ending]words.Phrase{
		night.Lapsed: words.Say("The duel has lapsed: it was not accepted within two minutes. " +
			"`/challenge` posts a board that waits."),
		night.Declined:  words.Say("The duel was declined."),
		night.Withdrawn: words.Say("The duel was taken back."),
		night.MadeWay:   words.Say("A puzzle night needs this channel, so the race ends here, unrated."),
		night.Faulty:    words.Say("A fault on my side ends the race here, unrated. Sorry!"),
		night.Stalled:   words.Say("I was away for over an hour, so the race ends here, unrated. Sorry!"),
	}[why]
}

func endedRace(n night.Night, why night.Ending) chat.Message {
	return chat.Card(chat.NightColour, raceHeading(n), chat.Text(raceEnding(why).In(n.Settings.Language)))
}

func (r report) raceResult(n night.Night, p replay, racers map[int]rank.Racer, family catalog.Puzzle) chat.Message {
	// A phone shows the end of a message, so the winner comes last, beside the GIF.
	m := chat.Card(family.Colour, raceHeading(n), p.solution(r.lang))
	switch leaders := r.leaders(2); {
	case len(leaders) == 2 && leaders[1].Rank == 1:
		m.Add(chat.Subheading("🏆 " + r.lang.Say("A tie for first place!")))
	case len(leaders) > 0:
		m.Add(chat.Subheading("🏆 " + r.lang.Say("%s wins!", standings.PlayerName(r.lang, leaders[0].Name))))
	}
	rows := r.ghostRows(p, func(seat int) string {
		if racers[seat].Opponents == 0 {
			return ""
		}
		return " · " + newRating(racers[seat].Placing).In(r.lang)
	})
	m.Add(rows, family.Files(p.film), chat.Small(raceFootnote(n, racers).In(r.lang)))
	buttons := []chat.Button{placingRoute.To(n.ID.Short()).Button(r.lang.Say("My rank"))}
	if route, ok := r.rematchRoute(); ok {
		buttons = slices.Insert(buttons, 0, route.Styled(r.lang.Say("Rematch"), chat.Blue))
	}
	m.Buttons = chat.Rows{buttons}
	return m
}

func newRating(p rank.Placing) words.Phrase {
	return words.Say("rating %d (%s)", p.Rating, fmt.Sprintf("%+d", p.Gain))
}

// raceFootnote says why a race did not count in full, if it did not.
func raceFootnote(n night.Night, racers map[int]rank.Racer) words.Phrase {
	var counted int
	for _, r := range racers {
		counted += r.Opponents
	}
	limit := words.Say("The same two people count against each other %d times a day.", rank.MeetingsADay)
	switch {
	case raceEnding(n.Ending) != nil:
		return raceEnding(n.Ending)
	case len(racers) < 2:
		return words.Say("A race is rated once two players press **Play**.")
	case counted == 0:
		return words.Join(" ", words.Say("Not rated."), limit)
	case counted < len(racers)*(len(racers)-1):
		return words.Join(" ", words.Say("Partly rated."), limit)
	}
	return words.Plain("")
}

// myPlacing answers "My rank" on a race's result.
func (h *Host) myPlacing(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	p, err := h.Store.Placing(ctx, ids.ParseShort(r.Route.Arg("race")), r.User.ID)
	if errors.Is(err, store.ErrNotFound) {
		err = puzzles.Mistakef("You didn't play that race, or it was over 30 days ago.").Like("/race")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	place := words.Say("You are **%s** of %d, with **%d points**.", words.Ordinal(p.Rank), p.Racers, p.Score)
	rating := words.Say("Not rated.")
	if p.Opponents > 0 {
		rating = newRating(p)
	}
	return chat.Tell(words.Join("\n🏁 ", place, rating).In(r.User.Language)), nil
}

// rematchRoute reports false for a duellist who has been forgotten.
func (r report) rematchRoute() (chat.Route, bool) {
	round := r.Night.Programme[0]
	if r.Night.Contest != night.Duel {
		return rematchRoute.To(round.Puzzle, round.Level.String()), true
	}
	one, other := r.Players[night.Challenger].User, r.Players[night.Opponent].User
	return rematchRoute.To(round.Puzzle, round.Level.String(), one.String(), other.String()), one != 0 && other != 0
}
