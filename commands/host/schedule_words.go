package host

import (
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/internal/when"
	"puzzlebot/words"
)

func confirmation(s night.Schedule, r *chat.Request) words.Phrase {
	lines := []words.Phrase{words.Say("**%s** your time (%s).", chat.LocalTime(s.Start), chat.Countdown(s.Start))}
	switch {
	case s.Pack != nil:
		lines = append(lines, summary(s.Pack))
	case s.Channel == int64(r.Channel):
		lines = append(lines, words.Say("About %d minutes, in this channel.", s.Settings.Minutes))
	default:
		lines = append(lines, words.Say("About %d minutes, in %s.", s.Settings.Minutes, fmt.Sprintf("<#%d>", s.Channel)))
	}
	switch {
	case s.Weekly && s.Pack != nil:
		lines = append(lines, words.Say("And every week after that. The pack serves once, and later nights get fresh questions."))
	case s.Weekly:
		lines = append(lines, words.Say("And every week after that."))
	}
	if r.Options.Get("role").Role != nil {
		lines = append(lines, pingPromise(s, r))
	}
	reading := words.Say("-# That is %s in %s.", when.Describe(s.Wall), chat.Escape(s.Zone))
	if s.Zone == "UTC" && !r.Options.Has("zone") {
		reading = words.Join(" ", reading, words.Say("Not what you meant? `/night cancel`, and schedule it again with a `zone`."))
	}
	event := words.Say("-# It is among the server's events only if every member can see the channel.")
	return words.Join("\n", append(lines, reading, event)...)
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
	case !r.Options.Get("role").Role.Mentionable && r.BotPermissions&discordgo.PermissionMentionEveryone == 0:
		return words.Say("⚠️ %s can't be mentioned, so the reminder will ping nobody. Turn on “Allow anyone to @mention this role” in its settings.", role)
	case time.Until(s.Start) > night.Notice:
		return words.Say("I'll ping %s ten minutes before.", role)
	case s.Weekly:
		return words.Say("I'll ping %s now, and ten minutes before each later night.", role)
	}
	return words.Say("I'll ping %s now.", role)
}

func (h *Host) listSchedules(ctx context.Context, r *chat.Request, zone *time.Location) (chat.Reply, error) {
	schedules, err := h.cfg.Store.Schedules(ctx, int64(r.Guild))
	lang := r.User.Language
	text := lang.Say("## 📅 Scheduled nights")
	if len(schedules) == 0 {
		text = lang.Say("No night is scheduled. To plan one:") + "\n`/night schedule when:fri 20:00 zone:Europe/Berlin weekly:true`"
	}
	for _, s := range schedules {
		text += fmt.Sprintf("\n- %s · <#%d> · %s", chat.LocalTime(s.Start), s.Channel, scheduleDetails(s, lang))
	}
	return chat.Tell(text + "\n" + lang.Say("-# This server's time zone is %s.", chat.Escape(zone.String()))), err
}

func scheduleDetails(s night.Schedule, lang words.Language) string {
	text := lang.Count(s.Settings.Minutes, "%d minute", "%d minutes")
	if s.Pack != nil {
		text = lang.Say("a pack of %d", len(s.Pack))
	}
	if s.Weekly {
		text += " · " + lang.Say("weekly")
	}
	return text
}
