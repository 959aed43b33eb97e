package commands

import (
	"context"
	"strings"
	"time"

	"puzzlebot/commands/planning"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/chores"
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
			return words.Say("**%s**, where it is %s. Nights that are already scheduled keep their time.", markdown.Escape(s.Zone.String()), when.Describe(time.Now().In(s.Zone)))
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

func settingsCommand(upkeep *chores.Chores) chat.Command {
	all := []setting{zoneSetting(), languageSetting(), championRoleSetting(upkeep), dailyChannelSetting()}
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
			return chat.Reply{Choices: planning.ZoneChoices(r.Options.Focused().Value)}, nil
		},
	}
}

func (c serverSettings) run(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if r.Guild == 0 || !r.Installed {
		return chat.Reply{}, puzzles.Mistakef("Settings belong to a server that has added me.")
	}
	changes, err := c.read(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	var settings store.Settings
	heading := words.Say("## ⚙️ Server settings")
	if len(changes) == 0 {
		settings, err = c.store.Settings(ctx, r.Guild)
	} else {
		heading = words.Say("## ⚙️ Settings saved")
		settings, err = c.save(ctx, r, changes)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	lang := r.User.Language
	lines := []string{heading.In(lang)}
	for _, one := range c.all {
		lines = append(lines, "- "+markdown.Inline(one.option.Name)+": "+one.show(ctx, r, settings).In(lang))
	}
	lines = append(lines, "-# "+lang.Say("Give `/settings` an option to change it, or `clear` to unset one."))
	return chat.Tell(strings.Join(lines, "\n")), nil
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
			return nil, puzzles.Mistakef("That would both set and clear %s. Do one or the other.", name).Like("/settings clear:" + name)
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
