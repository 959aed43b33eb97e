package host

import (
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/runner"
	"puzzlebot/words"
)

// roundClock is the last line of an open round's message.
func roundClock(lang words.Language, s runner.Status, count string) string {
	if s.Early {
		count += " · " + lang.Say("that's everyone")
	}
	return clockLine(lang, s, lang.Say("Closes %s", markdown.Countdown(s.Deadline)), lang.Say("Closed"), count)
}

// clockLine is the last line of a message with a countdown.
func clockLine(lang words.Language, s runner.Status, running, closed, count string) string {
	if s.Closed {
		return "-# " + closed + " · " + count
	}
	return clockText(lang, s, running) + " · " + count
}

// clockText writes the time left beside Discord's countdown, which does not tick on phones.
// It is only as new as the last edit.
func clockText(lang words.Language, s runner.Status, running string) string {
	if s.Paused {
		return "⏸️ **" + lang.Say("Paused") + "**"
	}
	return "⏳ " + running + " (~" + markdown.Clock(s.Left) + ")"
}
