package planning

import (
	"cmp"
	"fmt"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/schedule"
)

// Reminder words the notice before a scheduled night.
func Reminder(s schedule.Schedule) chat.Message {
	m := chat.Message{Content: s.Settings.Language.Say("🧩 **Puzzle night** opens right here at %s, %s. "+
		"Everyone is welcome, and there is nothing to prepare.",
		fmt.Sprintf("<t:%d:t>", s.Start.Unix()), markdown.Countdown(s.Start))}
	// The role with the server's own id is @everyone.
	if s.Role != 0 && s.Role != s.Guild {
		m.Content, m.Ping = markdown.Role(s.Role)+" "+m.Content, s.Role
	}
	return m
}

// Missed words the apology for a scheduled night that could not start.
func Missed(s schedule.Schedule, next *schedule.Schedule) chat.Message {
	lang := s.Settings.Language
	text := lang.Say("The puzzle night of %s is **skipped**: I was away or this channel was busy, "+
		"and it is over 15 minutes late. Sorry!", markdown.LocalTime(s.Start))
	if next != nil {
		text += " " + lang.Say("The next is %s.", markdown.LocalTime(next.Start))
	}
	return chat.Message{Content: text}
}

// Event words a scheduled night for the server's list of events.
func Event(s schedule.Schedule) chat.Event {
	lang := s.Settings.Language
	return chat.Event{
		Name: cmp.Or(s.Pack.Title(), lang.Say("Puzzle night")),
		Description: lang.Say("A puzzle night in %s. Everyone is welcome, there is nothing to prepare, "+
			"and you can join late.", markdown.Channel(s.Channel)),
		Location: fmt.Sprintf("https://discord.com/channels/%d/%d", s.Guild, s.Channel),
		Start:    s.Start.Truncate(time.Second), End: s.End().Truncate(time.Second),
	}
}
