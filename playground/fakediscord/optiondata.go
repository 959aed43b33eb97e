package fakediscord

import "slices"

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
			d.Resolved.Members = with(d.Resolved.Members, o.user.ID, member{Roles: g.RolesOf(o.user), Permissions: MemberPermissions})
		}
	case OptionChannel:
		c := o.channel
		value.Text = c.ID.String()
		d.Resolved.Channels = with(d.Resolved.Channels, c.ID, eventChannel{
			ID: c.ID, Type: c.kind, Name: c.Name,
			Permissions: a.Permissions.effective(), AppPermissions: c.appPermissions(),
		})
	case OptionAttachment:
		file := it.channel.attach(o.file)
		it.uploads = append(it.uploads, file)
		value.Text = file.ID.String()
		d.Resolved.Attachments = with(d.Resolved.Attachments, file.ID, file)
	}
	d.Options = append(d.Options, optionData{Name: o.Name, Type: o.kind, Value: value, Focused: focused})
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
