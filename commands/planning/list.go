package planning

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/schedule"
	"puzzlebot/words"
)

// A listed line is a schedule, or a cancelled week.
type listed struct {
	start     time.Time
	channel   ids.ID
	details   string
	cancelled bool
}

func (p Planner) listSchedules(ctx context.Context, r *chat.Request, zone *time.Location) (chat.Reply, error) {
	calendar, err := p.Store.Schedules(ctx, r.Guild)
	lang := r.User.Language
	head := lang.Say("## 📅 Scheduled nights")
	if len(calendar) == 0 {
		head = lang.Say("No night is scheduled. To plan one:") +
			"\n`/night schedule when:fri 20:00 zone:Europe/Berlin weekly:true`"
	}
	foot := "\n" + lang.Say("-# This server's time zone is %s.", markdown.Escape(zone.String()))
	lines := listedLines(calendar, lang)
	// The schedules always fit, and the soonest cancelled weeks have the room that is left.
	cancelled := len(lines) - len(calendar)
	for shown := cancelled; ; shown-- {
		text := head + listText(lines, shown)
		if shown < cancelled {
			text += "\n" + lang.Say("-# Later cancelled weeks: %d.", cancelled-shown)
		}
		if shown == 0 || chat.Fits(text+foot) {
			return chat.Tell(text + foot), err
		}
	}
}

func listedLines(calendar schedule.Calendar, lang words.Language) []listed {
	var lines []listed
	for i, s := range calendar {
		details := scheduleDetails(s, lang)
		if !s.Last.IsZero() {
			details = lang.Say("%s until %s", details, fmt.Sprintf("<t:%d:d>", s.Last.Unix()))
		}
		lines = append(lines, listed{s.Start, s.Channel, details, false})
		if slices.ContainsFunc(calendar[:i], s.SameSeries) {
			continue
		}
		for _, week := range calendar.Cancelled(s, time.Now()) {
			lines = append(lines, listed{week.Start, s.Channel, lang.Say("**cancelled**"), true})
		}
	}
	slices.SortStableFunc(lines, func(a, b listed) int { return a.start.Compare(b.start) })
	return lines
}

func listText(lines []listed, mostCancelled int) string {
	var text strings.Builder
	for _, line := range lines {
		if line.cancelled {
			mostCancelled--
		}
		if !line.cancelled || mostCancelled >= 0 {
			fmt.Fprintf(&text, "\n- %s · <#%d> · %s", markdown.LocalTime(line.start), line.channel, line.details)
		}
	}
	return text.String()
}

func scheduleDetails(s schedule.Schedule, lang words.Language) string {
	text := lang.Count(s.Settings.Minutes, "%d minute", "%d minutes")
	if s.Pack != nil {
		text = lang.Say("a pack of %d", len(s.Pack))
	}
	switch {
	case s.Weekly:
		text += " · " + lang.Say("weekly")
	case s.Series != 0:
		text += " · " + lang.Say("a changed week")
	}
	return text
}
