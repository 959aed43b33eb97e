package fakediscord

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// User is a person or the bot.
type User struct {
	ID            ID      `json:"id"`
	Username      string  `json:"username"`
	GlobalName    string  `json:"global_name,omitempty"`
	Discriminator string  `json:"discriminator"`
	Avatar        *string `json:"avatar"`
	PublicFlags   int     `json:"public_flags"`
	Bot           bool    `json:"bot,omitempty"`
}

// NewUser makes a user with a display name, which may be any text.
func (s *Server) NewUser(name string) User {
	username := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToLower(name))
	return User{ID: s.ids.next(), Username: username, GlobalName: name, Discriminator: "0"}
}

// Guild is what users call a server.
type Guild struct {
	ID   ID
	Name string

	server         *Server
	installed      bool
	uploadsLimited bool
	// userInstalled means that the commands come with the members, and not with the guild.
	userInstalled bool
	roles         []Role // in the order of their making
	botRole       Role
	everyone      Permissions
	members       map[ID]*membership
	owner         ID // the first to join
	events        []ScheduledEvent
}

// NewGuild makes a guild that has installed the bot.
func (s *Server) NewGuild(name string) *Guild { return s.NewGuildOnShard(name, 0, 1) }

// NewGuildOnShard makes a guild that belongs to one of count shards.
func (s *Server) NewGuildOnShard(name string, shard, count int) *Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	// The time in the id picks the shard, so the guild is made a little older.
	// Its low bits count down from the top, which keeps it apart from other ids.
	id := s.ids.next() | (1<<timeShift - 1)
	id -= ID((shardOf(id, count)-shard+count)%count)<<timeShift + ID(len(s.guilds))
	guild := &Guild{ID: id, Name: name, server: s, everyone: MemberPermissions, members: map[ID]*membership{}}
	guild.botRole = Role{ID: id - 1<<20, Name: s.bot.Username, Permissions: InvitePermissions, Position: botPosition, Managed: true}
	s.guilds = append(s.guilds, guild)
	guild.setInstalled(true)
	return guild
}

// NewGuildWithoutBot makes a guild whose members have installed the
// application on themselves. The bot can reply there, but cannot post.
func (s *Server) NewGuildWithoutBot(name string) *Guild {
	return &Guild{ID: s.ids.next(), Name: name, server: s, userInstalled: true, members: map[ID]*membership{}}
}

// NewGuildWithCommandsOnly makes a guild where "Add App" has installed the
// commands without the bot. Its interactions look like any other guild's.
func (s *Server) NewGuildWithCommandsOnly(name string) *Guild {
	g := s.NewGuildWithoutBot(name)
	g.userInstalled = false
	return g
}

func shardOf(guild ID, count int) int { return int(uint64(guild>>timeShift) % uint64(count)) }

// NewChannel adds a text channel.
func (g *Guild) NewChannel(name string) *Channel {
	return g.newChannel(name, channelText)
}

// NewCategory adds a category with no channel in it.
func (g *Guild) NewCategory(name string) *Channel { return g.newChannel(name, channelCategory) }

// NewThread adds a public thread to the oldest channel, where posting takes SendMessagesInThreads.
func (g *Guild) NewThread(name string) *Channel { return g.newChannel(name, channelThread) }

// NewPrivateThread adds a thread where commands arrive as anywhere else, but
// where the bot can't post until AddBot.
func (g *Guild) NewPrivateThread(name string) *Channel {
	return g.newChannel(name, channelPrivateThread)
}

// LimitUploads makes Discord refuse every file in the guild, as it does to one that broke its rules.
func (g *Guild) LimitUploads() {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	g.uploadsLimited = true
}

func (g *Guild) newChannel(name string, kind int) *Channel {
	c := &Channel{Name: name, Guild: g, kind: kind, permissions: BotPermissions}
	if g.userInstalled {
		c.permissions = guestPermissions
	}
	if c.isThread() && len(g.Channels()) > 0 {
		c.parent = g.Channels()[0].ID
	}
	return g.server.register(c)
}

// Channels lists the guild's channels and threads, oldest first.
func (g *Guild) Channels() []*Channel {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	return g.channels()
}

func (g *Guild) channels() []*Channel {
	var channels []*Channel
	for _, c := range g.server.channels {
		if c.Guild == g && !c.deleted {
			channels = append(channels, c)
		}
	}
	slices.SortFunc(channels, func(a, b *Channel) int { return cmp.Compare(a.ID, b.ID) })
	return channels
}

// Members lists those who have joined any of the guild's channels, oldest first.
func (g *Guild) Members() []User {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	var users []User
	for _, id := range slices.Sorted(maps.Keys(g.members)) {
		users = append(users, g.members[id].user)
	}
	return users
}
