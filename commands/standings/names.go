package standings

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"puzzlebot/commands/play"
	"puzzlebot/internal/board"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/words"
)

// PlayerName makes a name safe to show in a line of markdown.
func PlayerName(lang words.Language, name string) string {
	const longest, leftToRight = 32, "\u200e"
	if name == "" {
		return "*" + lang.Say("a forgotten player") + "*"
	}
	var guard string
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		// A name that reads from the right would else pull the score in front of
		// itself, and as the first word of a line turn all of it round.
		if p, _ := bidi.LookupRune(r); p.Class() == bidi.R || p.Class() == bidi.AL {
			guard = leftToRight
		}
		return r
	}, name)
	return guard + markdown.Escape(markdown.Clip(name, longest)) + guard
}

// ShortName is PlayerName for where several share a line.
func ShortName(lang words.Language, name string) string {
	return PlayerName(lang, markdown.Clip(name, 12))
}

// Names lists the first few of so many people.
func Names(lang words.Language, first []string, all int) string {
	if more := all - len(first); more > 0 {
		return lang.Say("%s and %d more", strings.Join(first, ", "), more)
	}
	return words.And(first...).In(lang)
}

// TeamName takes a team counted from 0.
func TeamName(team int) words.Phrase {
	return [night.MaxTeams]words.Phrase{
		words.Say("🦇 Bats"), words.Say("🦉 Owls"), words.Say("🐺 Wolves"), words.Say("🦊 Foxes"),
		words.Say("🐸 Toads"), words.Say("🕷️ Spiders"), words.Say("🐈 Cats"), words.Say("👻 Ghosts"),
	}[team]
}

// Row is one line of a table. It is no grid, so names of any script wrap as
// they please on a phone, and no "1.", which Discord would renumber as a list.
func Row(lang words.Language, s night.Standing, name string) string {
	return fmt.Sprintf("`%4s` %s · **%s**", words.Ordinal(s.Rank).In(lang), name, words.Number(s.Score))
}

// Rounds counts them in words.
func Rounds(n int) words.Phrase { return words.Count(n, "%d round", "%d rounds") }

// Players counts them in words.
func Players(n int) words.Phrase { return words.Count(n, "%d player", "%d players") }

// Medals is how many ranks have one.
const Medals = 3

// Medal takes a rank from 1 to Medals.
func Medal(rank int) string { return [...]string{"🥇", "🥈", "🥉"}[rank-1] }

// TeamLine has the teams on one line, for where room is short.
func TeamLine(lang words.Language, lines []night.TeamLine) string {
	var teams []string
	for _, t := range lines {
		teams = append(teams, fmt.Sprintf("%s **%s**", TeamName(t.Team).In(lang), words.Number(t.Score)))
	}
	return strings.Join(teams, " · ")
}

// Win words a win's stars, with its time or its moves.
func Win(r board.Result) words.Phrase {
	stars := play.Stars(r.Stars)
	switch {
	case r.Moves > 0:
		return words.Join(" · ", words.Plain(stars), words.Count(r.Moves, "%d move", "%d moves"))
	case r.Took == 0:
		return words.Plain(stars)
	}
	return words.Say("%s in %s", stars, markdown.Clock(r.Took.Truncate(time.Second)))
}

// ResultRow is one line of a board's table, counted from 0.
func ResultRow(lang words.Language, wins []board.Result, i int) string {
	return fmt.Sprintf("`%4s` %s · %s", words.Ordinal(i+1).In(lang), PlayerName(lang, wins[i].Name),
		Win(wins[i]).In(lang))
}

// StreakText words a player's streak of so many days.
func StreakText(days int) words.Phrase {
	if days == 0 {
		return words.Say("No streak at the moment.")
	}
	return words.Count(days, "🔥 Streak: %d day.", "🔥 Streak: %d days.")
}

// Mention is PlayerName for someone who is pinged, and who is zero once forgotten.
func Mention(lang words.Language, user ids.ID) string {
	if user == 0 {
		return PlayerName(lang, "")
	}
	return markdown.User(user)
}
