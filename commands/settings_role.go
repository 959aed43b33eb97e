package commands

import (
	"context"
	"errors"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/chores"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const championRole = "champion-role"

func championRoleSetting(upkeep *chores.Chores) setting {
	return setting{
		option: chat.RoleInput.Named(championRole, words.Say("A role for the winner of the last season")),
		read: func(ctx context.Context, r *chat.Request, o chat.Option) (settingsChange, error) {
			role, chooser := ids.Parse(o.Value), r.User.ID
			err := upkeep.CheckChampionRole(ctx, r.Guild, role, chooser)
			if cause, refused := explainRole(err); refused {
				err = &puzzles.Mistake{Problem: cause}
			}
			return func(s *store.Settings) { s.ChampionRole, s.ChampionChooser = role, chooser }, err
		},
		clear: func(s *store.Settings) { s.ChampionRole, s.ChampionChooser = 0, 0 },
		show: func(ctx context.Context, r *chat.Request, s store.Settings) words.Phrase {
			if s.ChampionRole == 0 {
				return words.Say("not set, so a season's winner gets no role.")
			}
			role := markdown.Role(s.ChampionRole)
			promise := words.Say("%s goes to each season's winner, and the last one loses it.", role)
			if r.Options.Has(championRole) {
				limit := words.Say("I can't check what it may do in channels that are hidden from me.")
				return words.Join(" ", promise, limit)
			}
			// The other settings should not wait for a slow Discord.
			ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
			defer cancel()
			err := upkeep.CheckChampionRole(ctx, r.Guild, s.ChampionRole, s.ChampionChooser)
			if cause, refused := explainRole(err); refused {
				escaped := markdown.Escape(cause.In(r.User.Language))
				return words.Say("⚠️ I can't give %s. %s Then set it again.", role, escaped)
			}
			return promise
		},
	}
}

// explainRole words a check's refusal. It may hold a channel's name, so escape it.
func explainRole(err error) (cause words.Phrase, refused bool) {
	if fault, ok := errors.AsType[chores.ChannelFault](err); ok {
		return words.Say("That role has a moderator's permissions in %s. Take them away there, or use another role.",
			puzzles.Quote(fault.Channel.Name)), true
	}
	fault, refused := errors.AsType[chores.RoleFault](err)
	return map[chores.RoleFault]words.Phrase{
		chores.RoleGone:      words.Say("That role has been deleted. Make another."),
		chores.RoleAutomatic: words.Say("Nobody can hand out that role: it is everyone's, or belongs to an app. Make a role for champions."),
		chores.RoleHasPowers: words.Say("That role has a moderator's permissions, which a quiz must not win. Use one with none."),
		chores.ChooserGone:   words.Say("The member who chose it has left, or has asked to be forgotten. Someone with Manage Roles must choose it."),
		chores.ChooserCannot: words.Say("I hand out a role only for someone who could do so themselves. That takes Manage Roles, and a role above this one."),
		chores.BotCannot:     words.Say("I need Manage Roles, and my own role must be above that one. Both are under Server Settings, Roles."),
	}[fault], refused
}
