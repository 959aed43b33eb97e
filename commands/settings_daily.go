package commands

import (
	"context"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const dailyChannel = "daily-channel"

func dailyChannelSetting() setting {
	return setting{
		option: chat.ChannelInput.Named(dailyChannel, words.Say("Where to post the daily puzzle at 09:00")),
		read: func(_ context.Context, r *chat.Request, o chat.Option) (settingsChange, error) {
			const toPost = chat.ViewChannel | chat.SendMessages
			if o.Channel == nil || o.Channel.Permissions&toPost != toPost {
				return nil, puzzles.Mistakef("Choose a channel in which you may post yourself.")
			}
			if o.Channel.BotPermissions&toPost != toPost {
				// Attach Files is named too, so that one visit to the channel's settings is enough.
				return nil, puzzles.Mistakef("I can't post in that channel, so nothing is changed. In its settings, give me: %s.",
					o.Channel.BotPermissions.Lacks(chat.ViewChannel, chat.SendMessages, chat.AttachFiles))
			}
			return func(s *store.Settings) {
				s.DailyChannel, s.DailyChannelLost, s.DailyLanguage = o.Channel.ID, false, r.User.Language
				s.LastMorning = max(s.LastMorning, daily.LastMorning(time.Now().In(s.Zone)))
			}, nil
		},
		clear: func(s *store.Settings) { s.DailyChannel, s.DailyChannelLost = 0, false },
		show: func(_ context.Context, r *chat.Request, s store.Settings) words.Phrase {
			switch channel := markdown.Channel(s.DailyChannel); {
			case s.DailyChannel == 0:
				return words.Say("not set, so I don't post the daily puzzle.")
			case s.DailyChannelLost:
				return words.Say("⚠️ %s was deleted or closed to me, so I have stopped posting. Set a channel to start again.", channel)
			default:
				promise := words.Say("%s gets the daily puzzle at 09:00, with yesterday's best.", channel)
				return words.Join("", promise, dailyWarnings(r.Options.Get(dailyChannel).Channel))
			}
		},
	}
}

// dailyWarnings say what the posts will lack in a channel that has just been picked, each after a line break.
func dailyWarnings(c *chat.PickedChannel) words.Phrase {
	lines := []words.Phrase{words.Plain("")}
	if c != nil && !c.BotPermissions.Has(chat.AttachFiles) {
		lines = append(lines, words.Say("I lack **Attach Files** there, so the post won't show yesterday's solution."))
	}
	if c != nil && !c.BotPermissions.Has(chat.ReadHistory) {
		lines = append(lines, words.Say("I lack **Read Message History** there, so an outage may make me post twice."))
	}
	return words.Join("\n⚠️ ", lines...)
}
