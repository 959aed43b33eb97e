package commands

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"puzzlebot/commands/planning"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/chores"
	"puzzlebot/internal/daily"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/store"
	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A setting is one option of /settings.
type setting struct {
	option chat.Input
	// read turns what was given for the option into a change.
	read  func(context.Context, *chat.Request, chat.Option) (settingsChange, error)
	clear settingsChange
	show  func(context.Context, *chat.Request, store.Settings) words.Phrase
}

type settingsChange func(*store.Settings)

func zoneSetting() setting {
	return setting{
		option: chat.Suggested("zone", words.Say("The time zone of schedules, seasons and /daily: type a city")),
		read: func(_ context.Context, _ *chat.Request, o chat.Option) (settingsChange, error) {
			zone, err := when.FindZone(o.Value, time.Now())
			return func(s *store.Settings) { s.Zone, s.HasZone = zone, true }, err
		},
		clear: func(s *store.Settings) { s.Zone, s.HasZone = time.UTC, false },
		show: func(_ context.Context, _ *chat.Request, s store.Settings) words.Phrase {
			return words.Say("**%s**, where it is %s. Nights that are already scheduled keep their time.",
				markdown.Escape(s.Zone.String()), when.Describe(time.Now().In(s.Zone)))
		},
	}
}

func languageSetting() setting {
	option := chat.TextInput.Named("language", words.Say("The language of the messages that everyone sees"))
	for _, lang := range words.Languages() {
		option.Choices = append(option.Choices, chat.InputChoice{Name: words.Plain(lang.Name()), Value: string(lang)})
	}
	return setting{
		option: option,
		read: func(_ context.Context, _ *chat.Request, o chat.Option) (settingsChange, error) {
			return func(s *store.Settings) { s.Language = words.Find(o.Value) }, nil
		},
		clear: func(s *store.Settings) { s.Language = "" },
		show: func(_ context.Context, _ *chat.Request, s store.Settings) words.Phrase {
			if s.Language == "" {
				return words.Say("not set, so a public message is in the language of whoever asked.")
			}
			return words.Say("**%s** for public messages. Private ones are in each member's own.", s.Language.Name())
		},
	}
}

// serverSettings answers /settings.
type serverSettings struct {
	store *store.Store
	all   []setting
}

func settingsCommand(upkeep *chores.Chores, dailies puzzles.Games) chat.Command {
	all := []setting{
		zoneSetting(), languageSetting(), championRoleSetting(upkeep), dailyChannelSetting(),
		dailyWithoutSetting(dailies),
	}
	c := serverSettings{upkeep.Store, all}
	var (
		options []chat.Input
		names   []string
	)
	for _, one := range c.all {
		options, names = append(options, one.option), append(names, one.option.Name)
	}
	options = append(options, chat.OneOf("clear", words.Say("A setting to unset"), names...))
	return chat.Command{
		Name:       "settings",
		About:      words.Say("See or change this server's settings"),
		Inputs:     options,
		Needs:      chat.ManageServer,
		ServerOnly: true,
		Private:    true,
		Run:        c.run,
		Complete: func(_ context.Context, r *chat.Request) (chat.Reply, error) {
			if typing := r.Options.Focused(); typing.Name == dailyWithout {
				return chat.Reply{Choices: withoutChoices(dailies, typing.Value)}, nil
			}
			return chat.Reply{Choices: planning.ZoneChoices(r.Options.Focused().Value)}, nil
		},
	}
}

func (c serverSettings) run(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if !r.Installed {
		return chat.Reply{}, puzzles.Mistakef("Settings belong to a server that has added me.")
	}
	changes, err := c.read(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	var settings store.Settings
	heading := words.Say("⚙️ Server settings")
	if len(changes) == 0 {
		settings, err = c.store.Settings(ctx, r.Guild)
	} else {
		heading = words.Say("⚙️ Settings saved")
		settings, err = c.save(ctx, r, changes)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	lang := r.User.Language
	m := chat.Card(chat.BotColour, chat.Heading(heading.In(lang)))
	for _, one := range c.all {
		m.Add(chat.Text("- " + markdown.Inline(one.option.Name) + ": " + one.show(ctx, r, settings).In(lang)))
	}
	m.Add(chat.Small(lang.Say("Give `/settings` an option to change it, or `clear` to unset one.")))
	m.Add(chat.Divider{}, lackingPermissions(r))
	return chat.Reply{Message: m, Private: true}, nil
}

// lackingPermissions says which the bot lacks in a request's channel, and what each costs.
func lackingPermissions(r *chat.Request) chat.Text {
	lang := r.User.Language
	lines := []string{"### ⚠️ " + lang.Say("What I lack in this channel")}
	need := func(permission chat.Permissions, cost words.Phrase) {
		if !r.BotPermissions.Has(permission) {
			lines = append(lines, "- **"+permission.In(lang)+"**: "+cost.In(lang))
		}
	}
	need(chat.ViewChannel, words.Say("no night, race or morning post here."))
	need(r.Sending(), words.Say("no night, race or morning post here."))
	need(chat.AttachFiles, words.Say("boards are text, with no picture or export."))
	need(chat.EmbedLinks, words.Say("a pack can't show pictures."))
	need(chat.ReadHistory, words.Say("an outage may make me post twice."))
	need(chat.CreateEvents, words.Say("scheduled nights are not among the server's events."))
	need(chat.ManageRoles, words.Say("a season's winner gets no role."))
	if len(lines) == 1 {
		return chat.Text("✅ " + lang.Say("I have every permission that I need in this channel."))
	}
	return chat.Lines(lines...)
}

func (c serverSettings) save(ctx context.Context, r *chat.Request, changes []settingsChange) (store.Settings, error) {
	settings, err := c.store.ChangeSettings(ctx, r.Guild, func(s *store.Settings) {
		for _, change := range changes {
			change(s)
		}
	})
	// Choosing the same role again is how to give it after a refusal.
	if err == nil && (r.Options.Has(championRole) || r.Options.Text("clear") == championRole) {
		err = c.store.AskChore(ctx, r.Guild, store.RoleChore)
	}
	return settings, err
}

func (c serverSettings) read(ctx context.Context, r *chat.Request) ([]settingsChange, error) {
	given := r.Options
	var changes []settingsChange
	for _, one := range c.all {
		name := one.option.Name
		switch set, cleared := given.Has(name), given.Text("clear") == name; {
		case set && cleared:
			return nil, puzzles.Mistakef("That would both set and clear %s. Do one or the other.", name).
				Like("/settings clear:" + name)
		case cleared:
			changes = append(changes, one.clear)
		case set:
			change, err := one.read(ctx, r, given.Get(name))
			if err != nil {
				return nil, err
			}
			changes = append(changes, change)
		}
	}
	return changes, nil
}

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
				return nil, puzzles.Mistakef(
					"I can't post in that channel, so nothing is changed. In its settings, give me: %s.",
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
				return words.Say("⚠️ %s was deleted or closed to me, so I have stopped posting. "+
					"Set a channel to start again.", channel)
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

const dailyWithout = "daily-without"

func gamesIn(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

func dailyWithoutSetting(games puzzles.Games) setting {
	return setting{
		option: chat.Suggested(dailyWithout,
			words.Say("Games that the daily puzzle leaves out, such as: relay, splay")),
		read: func(_ context.Context, _ *chat.Request, o chat.Option) (settingsChange, error) {
			named := gamesIn(o.Value)
			out := slices.DeleteFunc(games.Names(), func(name string) bool { return !slices.Contains(named, name) })
			unknown := slices.ContainsFunc(named, func(name string) bool { return !slices.Contains(out, name) })
			if unknown || len(out) == 0 || len(out) == len(games) {
				return nil, puzzles.Mistakef("Name some of %s, and leave at least one in.",
					words.And(games.Names()...)).
					Like("/settings daily-without:relay, splay")
			}
			return func(s *store.Settings) { s.DailyWithout = strings.Join(out, " ") }, nil
		},
		clear: func(s *store.Settings) { s.DailyWithout = "" },
		show: func(_ context.Context, _ *chat.Request, s store.Settings) words.Phrase {
			if s.DailyWithout == "" {
				return words.Say("not set, so %s take turns.", words.And(games.Names()...))
			}
			return words.Say("no new daily puzzle is %s.", words.Or(strings.Fields(s.DailyWithout)...))
		},
	}
}

// withoutChoices offers the games that have been typed whole, and those with one more.
func withoutChoices(games puzzles.Games, typed string) (choices []chat.Choice) {
	named := slices.DeleteFunc(games.Names(), func(name string) bool { return !slices.Contains(gamesIn(typed), name) })
	for _, name := range games.Names() {
		list := strings.Join(named, ", ")
		if !slices.Contains(named, name) {
			list = strings.TrimPrefix(list+", "+name, ", ")
		}
		if choice := (chat.Choice{Name: list, Value: list}); !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return choices
}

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
		chores.RoleGone: words.Say("That role has been deleted. Make another."),
		chores.RoleAutomatic: words.Say("Nobody can hand out that role: it is everyone's, or belongs to an app. " +
			"Make a role for champions."),
		chores.RoleHasPowers: words.Say(
			"That role has a moderator's permissions, which a quiz must not win. Use one with none."),
		chores.ChooserGone: words.Say("The member who chose it has left, or has asked to be forgotten. " +
			"Someone with Manage Roles must choose it."),
		chores.ChooserCannot: words.Say("I hand out a role only for someone who could do so themselves. " +
			"That takes Manage Roles, and a role above this one."),
		chores.BotCannot: words.Say("I need Manage Roles, and my own role must be above that one. " +
			"Both are under Server Settings, Roles."),
	}[fault], refused
}
