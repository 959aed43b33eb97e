package fakediscord

import (
	"cmp"
	"net/http"
	"slices"
)

// botPosition is that of the bot's own role, which is above any that NewRole makes.
const botPosition = 250

// Role is a role in a guild.
type Role struct {
	ID          ID          `json:"id"`
	Name        string      `json:"name"`
	Mentionable bool        `json:"mentionable"`
	Permissions Permissions `json:"permissions"`
	Color       int         `json:"color"`
	Position    int         `json:"position"`
	Hoist       bool        `json:"hoist"`
	Managed     bool        `json:"managed"`
	Flags       int         `json:"flags"`
}

type membership struct {
	user  User
	roles []ID
}

// NewRole adds a role that the bot can hand out.
func (g *Guild) NewRole(name string, mentionable bool) Role {
	return g.AddRole(Role{Name: name, Mentionable: mentionable, Position: len(g.Roles()) + 1})
}

// AddRole adds a role as it is described, and gives it its id. The bot's own is at position 250.
func (g *Guild) AddRole(role Role) Role {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	role.ID = g.server.ids.next()
	g.roles = append(g.roles, role)
	return role
}

// ChangeRole replaces the role that has the same id, as a moderator would.
func (g *Guild) ChangeRole(role Role) {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.roles[slices.IndexFunc(g.roles, func(r Role) bool { return r.ID == role.ID })] = role
}

// Roles lists the roles that were added.
func (g *Guild) Roles() []Role {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	return slices.Clone(g.roles)
}

func (g *Guild) allRoles() []Role {
	return append([]Role{{ID: g.ID, Name: "@everyone", Permissions: g.everyone}, g.botRole}, g.roles...)
}

// SetEveryonesPermissions replaces those of the role @everyone.
func (g *Guild) SetEveryonesPermissions(p Permissions) {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.everyone = p
}

// SetBotPermissions replaces what the bot may do in the guild as a whole.
func (g *Guild) SetBotPermissions(p Permissions) {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.botRole.Permissions = p
}

func (g *Guild) join(user User) {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.members[user.ID], g.owner = &membership{user: user}, cmp.Or(g.owner, user.ID)
}

// Leave takes a member out of the guild.
func (g *Guild) Leave(user User) {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	delete(g.members, user.ID)
}

// Give gives a member a role, as a moderator would.
func (g *Guild) Give(user User, role Role) {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.members[user.ID].roles = append(g.members[user.ID].roles, role.ID)
}

// RolesOf lists the roles that a user holds.
func (g *Guild) RolesOf(user User) []ID {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	if m := g.members[user.ID]; m != nil {
		return append([]ID{}, m.roles...)
	}
	return []ID{}
}

// onGuild finds the guild that a call names, if the bot has the permissions there.
func (s *Server) onGuild(needed Permissions, do func(*Guild, *call) (any, *refusal)) handler {
	return func(c *call) (any, *refusal) {
		s.mu.Lock()
		defer s.mu.Unlock()
		i := slices.IndexFunc(s.guilds, func(g *Guild) bool {
			return g.installed && g.ID == ParseID(c.PathValue("guild_id"))
		})
		switch {
		case i < 0:
			return nil, unknown(10004, "Guild")
		case !s.guilds[i].botRole.Permissions.has(needed):
			return nil, missingPermissions()
		}
		return do(s.guilds[i], c)
	}
}

func (g *Guild) describe(*call) (any, *refusal) {
	return struct {
		ID    ID     `json:"id"`
		Name  string `json:"name"`
		Owner ID     `json:"owner_id"`
		Roles []Role `json:"roles"`
	}{g.ID, g.Name, g.owner, g.allRoles()}, nil
}

func (g *Guild) listRoles(*call) (any, *refusal) { return g.allRoles(), nil }

func (g *Guild) getMember(c *call) (any, *refusal) {
	id := ParseID(c.PathValue("user_id"))
	if id == g.server.bot.ID {
		return member{User: g.server.bot, Roles: []ID{g.botRole.ID}}, nil
	}
	if m := g.members[id]; m != nil {
		return member{User: m.user, Roles: append([]ID{}, m.roles...)}, nil
	}
	return nil, unknown(10007, "Member")
}

func (g *Guild) changeRole(c *call) (any, *refusal) {
	m, id := g.members[ParseID(c.PathValue("user_id"))], ParseID(c.PathValue("role_id"))
	i := slices.IndexFunc(g.roles, func(r Role) bool { return r.ID == id })
	switch {
	case m == nil:
		return nil, unknown(10007, "Member")
	case i < 0:
		return nil, unknown(10011, "Role")
	case g.roles[i].Managed || g.roles[i].Position >= g.botRole.Position:
		return nil, missingPermissions()
	}
	m.roles = slices.DeleteFunc(m.roles, func(held ID) bool { return held == id })
	if c.Method == http.MethodPut {
		m.roles = append(m.roles, id)
	}
	return nil, nil
}
