package fakediscord

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlebot/words"
)

const maxOptionLength = 6000

// Option is a value that a user gives to a slash command.
type Option struct {
	Name string
	Text string // the value as typed

	kind    OptionType // zero takes the definition's
	role    Role
	user    User
	channel *Channel
	file    File
}

// String is a text option.
func String(name, value string) Option { return Option{Name: name, Text: value, kind: OptionString} }

// Int is an integer option.
func Int(name string, value int64) Option {
	return Option{Name: name, Text: strconv.FormatInt(value, 10), kind: OptionInteger}
}

// Bool is a boolean option.
func Bool(name string, value bool) Option {
	return Option{Name: name, Text: strconv.FormatBool(value), kind: OptionBoolean}
}

// Mention is a role option.
func Mention(name string, role Role) Option {
	return Option{Name: name, Text: "@" + role.Name, kind: OptionRole, role: role}
}

// Pick is a user option.
func Pick(name string, user User) Option {
	return Option{Name: name, Text: "@" + user.GlobalName, kind: OptionUser, user: user}
}

// Upload is an attachment option.
func Upload(name string, file File) Option {
	return Option{Name: name, Text: file.Name, kind: OptionAttachment, file: file}
}

// Typed is an option of whatever type is registered, read from text: a
// number, true or false, the name of a role, member or channel, or a choice's name or value.
func Typed(name, text string) Option { return Option{Name: name, Text: text} }

// fit holds an option to its definition, as Discord's client does before it
// sends anything, and puts its text in the form that the bot gets.
func (o Option) fit(p Parameter, guild *Guild) (Option, error) {
	if o.kind != 0 && o.kind != p.Type {
		return o, fmt.Errorf("%s has option type %d, not %d", o.Name, p.Type, o.kind)
	}
	o.kind, o.Text = p.Type, strings.TrimSpace(o.Text)
	if len(p.Choices) > 0 {
		return o.choose(p.Choices)
	}
	switch p.Type {
	case OptionString:
		least, most := max(p.MinLength, 1), cmp.Or(p.MaxLength, maxOptionLength)
		if n := utf8.RuneCountInString(o.Text); n < least || n > most {
			return o, wrongLength(o.Name, least, most)
		}
	case OptionInteger:
		least, most := bound(p.MinValue, -maxInteger), bound(p.MaxValue, maxInteger)
		n, ok := parseInteger(o.Text)
		if !ok || n < least || n > most {
			return o, Rejection{words.Say("“%s” takes a whole number from %d to %d.", o.Name, least, most)}
		}
		o.Text = strconv.FormatInt(n, 10)
	case OptionBoolean:
		o.Text = strings.ToLower(o.Text)
		if o.Text != "true" && o.Text != "false" {
			return o, Rejection{words.Say("“%s” takes True or False.", o.Name)}
		}
	case OptionRole:
		return o.findRole(guild)
	case OptionUser:
		return o.findUser(guild)
	case OptionChannel:
		return o.findChannel(guild, p.ChannelTypes)
	case OptionAttachment:
		if o.file.Name == "" {
			return o, Rejection{words.Say("“%s” takes a file.", o.Name)}
		}
	default:
		return o, fmt.Errorf("%s has option type %d, which the local Discord cannot send", o.Name, p.Type)
	}
	return o, nil
}

// Fits reports whether an option would take a typed value.
func (a Actor) Fits(p Parameter, value string) bool {
	_, err := Typed(p.Name, value).fit(p, a.Channel.Guild)
	return err == nil
}

func bound(given *float64, otherwise int64) int64 {
	if given == nil {
		return otherwise
	}
	return int64(*given)
}

func (o Option) choose(choices []Choice) (Option, error) {
	var names []string
	for _, choice := range choices {
		if strings.EqualFold(o.Text, choice.Value.Text) || strings.EqualFold(o.Text, choice.Name) {
			o.Text = choice.Value.Text
			return o, nil
		}
		names = append(names, choice.Name)
	}
	return o, Rejection{words.Say("“%s” takes one of: %s.", o.Name, strings.Join(names, ", "))}
}

func (o Option) findRole(guild *Guild) (Option, error) {
	if o.role.ID != 0 {
		return o, nil
	}
	if guild != nil {
		roles := guild.Roles()
		name := strings.TrimPrefix(o.Text, "@")
		if i := slices.IndexFunc(roles, func(r Role) bool { return strings.EqualFold(r.Name, name) }); i >= 0 {
			o.role = roles[i]
			return o, nil
		}
	}
	return o, Rejection{words.Say("“%s” takes a role of this server.", o.Name)}
}

func (o Option) findUser(guild *Guild) (Option, error) {
	if o.user.ID != 0 {
		return o, nil
	}
	if guild != nil {
		for _, o.user = range append(guild.Members(), guild.server.bot) {
			if strings.EqualFold(cmp.Or(o.user.GlobalName, o.user.Username), strings.TrimPrefix(o.Text, "@")) {
				return o, nil
			}
		}
	}
	return o, Rejection{words.Say("“%s” takes a member of this server.", o.Name)}
}

func (o Option) findChannel(guild *Guild, kinds []int) (Option, error) {
	if guild != nil {
		for _, o.channel = range guild.Channels() {
			if strings.EqualFold(o.channel.Name, strings.TrimPrefix(o.Text, "#")) &&
				(kinds == nil || slices.Contains(kinds, o.channel.kind)) {
				return o, nil
			}
		}
	}
	return o, Rejection{words.Say("“%s” takes a channel of this server.", o.Name)}
}

// add appends an option in its wire form. A focused one is text, whatever its type.
func (d *commandData) add(a Actor, it *Interaction, o Option, focused bool) {
	value := Scalar{Text: o.Text, quoted: focused || o.kind != OptionInteger && o.kind != OptionBoolean}
	switch o.kind {
	case OptionRole:
		value.Text = o.role.ID.String()
		d.Resolved.Roles = with(d.Resolved.Roles, o.role.ID, o.role)
	case OptionUser:
		value.Text = o.user.ID.String()
		d.Resolved.Users = with(d.Resolved.Users, o.user.ID, o.user)
		if g := it.channel.Guild; g != nil && (o.user.Bot || slices.Contains(g.Members(), o.user)) {
			d.Resolved.Members = with(d.Resolved.Members, o.user.ID, member{
				Roles: g.RolesOf(o.user), Permissions: MemberPermissions,
			})
		}
	case OptionChannel:
		c := o.channel
		value.Text = c.ID.String()
		d.Resolved.Channels = with(d.Resolved.Channels, c.ID, eventChannel{
			ID: c.ID, Type: c.kind, Name: c.Name,
			Permissions: a.Permissions.effective(), AppPermissions: c.appPermissions(),
		})
	case OptionAttachment:
		value.Text = d.Resolved.upload(it, o.file)
	}
	d.Options = append(d.Options, optionData{Name: o.Name, Type: o.kind, Value: value, Focused: focused})
}

// upload attaches a file to an interaction, and returns its id.
func (r *resolved) upload(it *Interaction, file File) string {
	a := it.channel.attach(file)
	it.uploads = append(it.uploads, a)
	r.Attachments = with(r.Attachments, a.ID, a)
	return a.ID.String()
}

// nest names the command, and wraps the options in its subcommand and group.
func (d *commandData) nest(path []string) {
	kind := OptionSubcommand
	for i, name := range slices.Backward(path) {
		if i == 0 {
			d.Name = name
			return
		}
		d.Options = []optionData{{Name: name, Type: kind, Options: append([]optionData{}, d.Options...)}}
		kind = OptionGroup
	}
}

func with[T any](m map[ID]T, id ID, value T) map[ID]T {
	if m == nil {
		m = map[ID]T{}
	}
	m[id] = value
	return m
}
