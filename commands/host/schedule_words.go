package host

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/when"
	"puzzlebot/words"
)

func outline(s night.Schedule, r *chat.Request) words.Phrase {
	lines := []words.Phrase{words.Say("**%s** your time (%s).", chat.LocalTime(s.Start), chat.Countdown(s.Start))}
	switch {
	case s.Pack != nil:
		lines = append(lines, summary(s.Pack))
	case s.Channel == int64(r.Channel):
		lines = append(lines, words.Say("About %d minutes, in this channel.", s.Settings.Minutes))
	default:
		lines = append(lines, words.Say("About %d minutes, in %s.", s.Settings.Minutes, fmt.Sprintf("<#%d>", s.Channel)))
	}
	return words.Join("\n", lines...)
}

// repeats is nil for a single night.
func repeats(s night.Schedule) words.Phrase {
	switch {
	case s.Weekly && s.Pack != nil:
		return words.Say("And every week after that. The pack serves once, and later nights get fresh questions.")
	case s.Weekly:
		return words.Say("And every week after that.")
	}
	return nil
}

func footnotes(s night.Schedule, r *chat.Request) words.Phrase {
	reading := words.Say("-# That is %s in %s.", when.Describe(s.Wall), chat.Escape(s.Zone))
	if s.Zone == "UTC" && !r.Options.Has("zone") {
		reading = words.Join(" ", reading, words.Say("Not what you meant? `/night edit` takes a `zone`."))
	}
	event := words.Say("-# It is among the server's events only if every member can see the channel.")
	return words.Join("\n", reading, event)
}

// scheduleWarnings say what may not go as the host expects, each after a line break.
func scheduleWarnings(s night.Schedule, r *chat.Request) words.Phrase {
	switch {
	case s.Channel != int64(r.Channel):
		// The request tells nothing of that channel.
		return words.Plain("")
	case r.InPrivateThread:
		return words.Join("\n⚠️ ", warnings(r), words.Say("This is a private thread, where I can post only once I am in it. Mention me here before the night, or it won't start."))
	}
	return warnings(r)
}

func pingPromise(s night.Schedule, r *chat.Request) words.Phrase {
	role := fmt.Sprintf("<@&%d>", s.Role)
	switch {
	case s.Role == s.Guild:
		return words.Say("⚠️ I never ping everyone, so the reminder will be a quiet one. Choose a role that players can take.")
	case !r.Options.Get("role").Role.Mentionable && !r.BotPermissions.Has(chat.MentionEveryone):
		return words.Say("⚠️ %s can't be mentioned, so the reminder will ping nobody. Turn on “Allow anyone to @mention this role” in its settings.", role)
	case time.Until(s.Start) > night.Notice:
		return words.Say("I'll ping %s ten minutes before.", role)
	case s.Weekly:
		return words.Say("I'll ping %s now, and ten minutes before each later night.", role)
	}
	return words.Say("I'll ping %s now.", role)
}

// A listed line is a schedule, or a cancelled week.
type listed struct {
	start     time.Time
	channel   int64
	details   string
	cancelled bool
}

func (h *Host) listSchedules(ctx context.Context, r *chat.Request, zone *time.Location) (chat.Reply, error) {
	calendar, err := h.cfg.Store.Schedules(ctx, int64(r.Guild))
	lang := r.User.Language
	head := lang.Say("## 📅 Scheduled nights")
	if len(calendar) == 0 {
		head = lang.Say("No night is scheduled. To plan one:") +
			"\n`/night schedule when:fri 20:00 zone:Europe/Berlin weekly:true`"
	}
	foot := "\n" + lang.Say("-# This server's time zone is %s.", chat.Escape(zone.String()))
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

func listedLines(calendar night.Calendar, lang words.Language) []listed {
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
			fmt.Fprintf(&text, "\n- %s · <#%d> · %s", chat.LocalTime(line.start), line.channel, line.details)
		}
	}
	return text.String()
}

func scheduleDetails(s night.Schedule, lang words.Language) string {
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
