package fakediscord

import (
	"cmp"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// CommandType tells slash commands from those in a context menu.
type CommandType int

// The types of command.
const (
	CommandSlash CommandType = 1 + iota
	CommandUser
	CommandMessage
	CommandEntryPoint
)

// OptionType is the type of a command's option.
type OptionType int

// The types of option.
const (
	OptionSubcommand OptionType = 1 + iota
	OptionGroup
	OptionString
	OptionInteger
	OptionBoolean
	OptionUser
	OptionChannel
	OptionRole
	OptionMentionable
	OptionNumber
	OptionAttachment
)

// Command is a registered command.
type Command struct {
	ID                       ID           `json:"id"`
	ApplicationID            ID           `json:"application_id"`
	Version                  ID           `json:"version"`
	Type                     CommandType  `json:"type"`
	Name                     string       `json:"name"`
	Description              string       `json:"description"`
	Descriptions             Localized    `json:"description_localizations,omitempty"`
	Handler                  int          `json:"handler,omitempty"` // of an Entry Point command
	Options                  []Parameter  `json:"options,omitempty"`
	DefaultMemberPermissions *Permissions `json:"default_member_permissions"`
	Contexts                 []int        `json:"contexts"`
	IntegrationTypes         []int        `json:"integration_types"`
}

// Parameter is the definition of an option or a subcommand.
type Parameter struct {
	Type         OptionType  `json:"type"`
	Name         string      `json:"name"`
	Description  string      `json:"description"`
	Descriptions Localized   `json:"description_localizations,omitempty"`
	Required     bool        `json:"required,omitempty"`
	Autocomplete bool        `json:"autocomplete,omitempty"`
	Choices      []Choice    `json:"choices,omitempty"`
	Options      []Parameter `json:"options,omitempty"`
	ChannelTypes []int       `json:"channel_types,omitempty"`
	MinValue     *float64    `json:"min_value,omitempty"`
	MaxValue     *float64    `json:"max_value,omitempty"`
	MinLength    int         `json:"min_length,omitempty"`
	MaxLength    int         `json:"max_length,omitempty"`
}

func (p Parameter) nests() bool { return p.Type == OptionSubcommand || p.Type == OptionGroup }

// Choice is a value on offer, in a definition or from autocomplete.
type Choice struct {
	Name  string    `json:"name"`
	Names Localized `json:"name_localizations,omitempty"`
	Value Scalar    `json:"value"`
}

// Commands lists the registered commands.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]Command{}, s.commands...)
}

func (s *Server) ownApplication(c *call) *refusal {
	if ParseID(c.PathValue("application_id")) != s.bot.ID {
		return missingAccess().excusedIf(false)
	}
	return nil
}

func (s *Server) getCommands(c *call) (any, *refusal) { return s.Commands(), s.ownApplication(c) }

func (s *Server) putCommands(c *call) (any, *refusal) {
	commands := []Command{}
	if refused := cmp.Or(s.ownApplication(c), decode(c.payload, &commands)); refused != nil {
		return nil, refused
	}
	for i := range commands {
		commands[i].Type = cmp.Or(commands[i].Type, CommandSlash)
	}
	if refused := judge(func(j *checker) { j.commands(commands, s.installs()) }); refused != nil {
		return nil, refused
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.commands, Command.isEntryPoint); i >= 0 &&
		!slices.ContainsFunc(commands, s.commands[i].sameName) {
		return nil, mistake(http.StatusBadRequest, 50240,
			"You cannot remove this app's Entry Point command in a bulk update operation.")
	}
	for i := range commands {
		command := &commands[i]
		command.ID, command.Version, command.ApplicationID = s.ids.next(), s.ids.next(), s.bot.ID
		if old := slices.IndexFunc(s.commands, command.sameName); old >= 0 {
			command.ID = s.commands[old].ID
		}
		if command.IntegrationTypes == nil {
			command.IntegrationTypes = []int{installGuild}
		}
	}
	s.commands = commands
	s.record.stats.Registrations++
	return commands, nil
}

// EnableActivities adds the Entry Point command, as the developer portal does.
func (s *Server) EnableActivities() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands = append(slices.Clip(s.commands), Command{
		ID: s.ids.next(), ApplicationID: s.bot.ID, Version: s.ids.next(), Type: CommandEntryPoint,
		Name: "launch", Description: "Launch an activity", Handler: 2, IntegrationTypes: []int{installGuild},
	})
}

func (c Command) isEntryPoint() bool { return c.Type == CommandEntryPoint }

func (c Command) sameName(other Command) bool { return c.Type == other.Type && c.Name == other.Name }

// Counting to 32 in the pattern would add a millisecond to each start of the program.
var namePattern = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`)

func (j *checker) commands(commands []Command, installs map[int]struct{}) {
	j.count("commands", len(commands), 0, 100)
	for i, c := range commands {
		j.require(!slices.ContainsFunc(commands[:i], c.sameName), "a command is defined twice", c.Name)
		j.count("a command's type", int(c.Type), int(CommandSlash), int(CommandEntryPoint))
		for _, install := range c.IntegrationTypes {
			_, supported := installs[install]
			j.require(supported, "a command has an integration type that the application lacks", c.Name)
		}
		if c.Type == CommandUser || c.Type == CommandMessage {
			j.length("a command's name", c.Name, 1, 32)
			j.require(c.Description == "" && len(c.Options) == 0,
				"a context menu command has a description or options", c.Name)
			continue
		}
		j.count("characters in a command", j.parameter(Parameter{
			Name: c.Name, Description: c.Description, Descriptions: c.Descriptions, Options: c.Options,
		}), 0, 8000)
	}
}

// parameter checks a command or an option, and counts the characters in it.
func (j *checker) parameter(p Parameter) int {
	j.require(namePattern.MatchString(p.Name) && len([]rune(p.Name)) <= 32 && p.Name == strings.ToLower(p.Name),
		"a name is not 1 to 32 lower-case letters", p.Name)
	j.count("options", len(p.Options), 0, 25)
	j.choices(p.Choices, p.Type)
	j.require(!p.Autocomplete || len(p.Choices) == 0, "an option has both choices and autocomplete", p.Name)
	j.count("min_length", p.MinLength, 0, maxOptionLength)
	j.count("max_length", p.MaxLength, 0, maxOptionLength)
	for _, bound := range []*float64{p.MinValue, p.MaxValue} {
		j.require(bound == nil || math.Abs(*bound) <= maxInteger, "a bound is beyond 2^53-1", p.Name)
	}
	size := utf8.RuneCountInString(p.Name) + j.localized("a description", p.Description, p.Descriptions)
	for _, choice := range p.Choices {
		size += j.localized("a choice's name", choice.Name, choice.Names) + utf8.RuneCountInString(choice.Value.Text)
	}
	for i, option := range p.Options {
		j.count("an option's type", int(option.Type), int(OptionSubcommand), int(OptionAttachment))
		j.require(p.holds(option) && option.nests() == p.Options[0].nests(), "an option cannot stand here", option.Name)
		j.require(i == 0 || !option.Required || p.Options[i-1].Required, "a required option follows an optional one",
			option.Name)
		j.require(findParameter(p.Options[:i], option.Name) == nil, "an option is defined twice", option.Name)
		size += j.parameter(option)
	}
	return size
}

func (p Parameter) holds(child Parameter) bool {
	switch p.Type {
	case 0: // a command
		return true
	case OptionGroup:
		return child.Type == OptionSubcommand
	}
	return p.Type == OptionSubcommand && !child.nests()
}

func findParameter(parameters []Parameter, name string) *Parameter {
	for i := range parameters {
		if parameters[i].Name == name {
			return &parameters[i]
		}
	}
	return nil
}

const locales = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk " +
	"hi th zh-CN ja zh-TW ko"

// Localized is a text in other languages, by locale.
type Localized map[string]string

// localized checks every version of a text, and returns the length of the longest.
func (j *checker) localized(what, text string, others Localized) int {
	j.length(what, text, 1, 100)
	longest := utf8.RuneCountInString(text)
	for locale, other := range others {
		j.require(slices.Contains(strings.Fields(locales), locale), "a locale is unknown", locale)
		j.length(what+" in "+locale, other, 1, 100)
		longest = max(longest, utf8.RuneCountInString(other))
	}
	return longest
}

// in is the command as an app in that locale shows it.
func (c Command) in(locale string) Command {
	c.Description, c.Options = cmp.Or(c.Descriptions[locale], c.Description), parametersIn(locale, c.Options)
	return c
}

func parametersIn(locale string, parameters []Parameter) []Parameter {
	parameters = slices.Clone(parameters)
	for i := range parameters {
		p := &parameters[i]
		p.Description, p.Options = cmp.Or(p.Descriptions[locale], p.Description), parametersIn(locale, p.Options)
		p.Choices = slices.Clone(p.Choices)
		for i, choice := range p.Choices {
			p.Choices[i].Name = cmp.Or(choice.Names[locale], choice.Name)
		}
	}
	return parameters
}
