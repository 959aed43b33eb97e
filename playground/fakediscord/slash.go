package fakediscord

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlebot/words"
)

// Usage is a slash command or subcommand that can be run.
type Usage struct {
	Path        string // such as "night start"
	Description string
	Parameters  []Parameter

	command ID
}

// Commands lists the commands that Discord's client would offer to the actor, in their language.
func (a Actor) Commands() (commands []Command) {
	for _, c := range a.Channel.server.Commands() {
		if a.offered(c) {
			commands = append(commands, c.in(a.Locale))
		}
	}
	return commands
}

func (a Actor) offered(c Command) bool {
	install := installGuild
	if a.Channel.userInstalled() {
		install = installUser
	}
	needed := c.DefaultMemberPermissions
	switch {
	case a.unchecked:
		return true
	case !slices.Contains(c.IntegrationTypes, install), c.Contexts != nil &&
		!slices.Contains(c.Contexts, a.Channel.context()):
		return false
	case needed == nil || a.Channel.Guild == nil:
		return true
	}
	return a.Permissions.has(cmp.Or(*needed, Administrator))
}

// Usages lists the slash commands and subcommands on offer to the actor.
func (a Actor) Usages() []Usage {
	var usages []Usage
	for _, c := range a.Commands() {
		if c.Type == CommandSlash {
			usages = c.usage().appendLeaves(usages)
		}
	}
	return usages
}

func (c Command) usage() Usage { return Usage{c.Name, c.Description, c.Options, c.ID} }

func (u Usage) appendLeaves(usages []Usage) []Usage {
	if len(u.Parameters) == 0 || !u.Parameters[0].nests() {
		return append(usages, u)
	}
	for _, p := range u.Parameters {
		usages = Usage{u.Path + " " + p.Name, p.Description, p.Options, u.command}.appendLeaves(usages)
	}
	return usages
}

func (a Actor) command(kind CommandType, name string) (Command, error) {
	s := a.Channel.server
	s.mu.Lock()
	commands := s.commands // replaced whole, never changed
	s.mu.Unlock()
	wanted := Command{ID: s.bot.ID, Type: kind, Name: name}
	switch i := slices.IndexFunc(commands, wanted.sameName); {
	case i >= 0 && a.offered(commands[i]):
		return commands[i].in(a.Locale), nil
	case a.unchecked:
		return wanted, nil
	case i >= 0:
		return wanted, Rejection{words.Say("%s can't use the command “%s” here.", a.User.GlobalName, name)}
	}
	return wanted, Rejection{words.Say("There is no command “%s”.", name)}
}

func (a Actor) usage(path string) (Usage, error) {
	name, _, _ := strings.Cut(path, " ")
	command, err := a.command(CommandSlash, name)
	if err != nil {
		return Usage{}, err
	}
	var paths []string
	for _, usage := range command.usage().appendLeaves(nil) {
		if usage.Path == path {
			return usage, nil
		}
		paths = append(paths, "/"+usage.Path)
	}
	if a.unchecked {
		return Usage{Path: path, command: command.ID}, nil
	}
	return Usage{}, Rejection{words.Say("Choose one of: %s", strings.Join(paths, ", "))}
}

// Slash runs a slash command. The path is its name and any subcommand, such
// as "night start".
func (a Actor) Slash(path string, options ...Option) *Interaction {
	return a.slash(kindCommand, path, options)
}

// Autocomplete asks for suggestions for the first option, while the others
// are already filled in.
func (a Actor) Autocomplete(path string, focused Option, others ...Option) *Interaction {
	return a.slash(kindAutocomplete, path, append([]Option{focused}, others...))
}

func (a Actor) slash(kind int, path string, options []Option) *Interaction {
	path = strings.TrimPrefix(path, "/")
	usage, err := a.usage(path)
	if err != nil {
		return a.refuse(err)
	}
	it := a.begin(kind, path)
	it.origin.Line, it.messageType = "/"+path, messageSlashReply
	data := commandData{ID: usage.command, Type: CommandSlash}
	for i, option := range options {
		focused := kind == kindAutocomplete && i == 0
		fitted, err := a.check(usage, option, focused)
		if err != nil {
			return a.refuse(err)
		}
		if focused {
			it.focusedType = fitted.kind
		}
		it.origin.Line += " " + option.Name + ":" + option.Text
		data.add(a, it, fitted, focused)
	}
	for _, p := range usage.Parameters {
		given := slices.ContainsFunc(options, func(o Option) bool { return o.Name == p.Name })
		if p.Required && !given && kind == kindCommand && !a.unchecked {
			return a.refuse(Rejection{words.Say("/%s needs “%s”.", path, p.Name)})
		}
	}
	data.nest(strings.Fields(path))
	return a.send(it, data)
}

func (a Actor) check(usage Usage, o Option, focused bool) (Option, error) {
	p := findParameter(usage.Parameters, o.Name)
	switch {
	case a.unchecked && (p == nil || o.kind != 0):
		o.kind = cmp.Or(o.kind, OptionString)
		return o, nil
	case p == nil:
		return o, noOption(usage, o.Name)
	case !focused:
		return o.fit(*p, a.Channel.Guild)
	case !p.Autocomplete:
		return o, fmt.Errorf("%s has no autocomplete", o.Name)
	}
	o.kind = p.Type
	return o, nil
}
