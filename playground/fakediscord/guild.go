package fakediscord

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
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
	return User{ID: s.ids.next(), Username: username, GlobalName: name, Discriminator: "0", Avatar: new("a1b2c3")}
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
	guild.botRole = Role{
		ID: id - 1<<20, Name: s.bot.Username, Permissions: InvitePermissions, Position: botPosition, Managed: true,
	}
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

// An Overwrite changes what a role or a member may do in one channel.
type Overwrite struct {
	// ID is the guild's own for @everyone.
	ID ID `json:"id"`
	// Type is 0 for a role, and 1 for a member.
	Type  int         `json:"type"`
	Allow Permissions `json:"allow"`
	Deny  Permissions `json:"deny"`
}

// SetOverwrites replaces the channel's overwrites. What the bot may do is left to SetBotPermissions.
func (c *Channel) SetOverwrites(overwrites ...Overwrite) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.overwrites = slices.Clone(overwrites)
}

type channelObject struct {
	ID         ID          `json:"id"`
	Type       int         `json:"type"`
	Flags      int         `json:"flags"`
	GuildID    ID          `json:"guild_id"`
	Name       string      `json:"name"`
	Position   *int        `json:"position,omitempty"`
	Overwrites []Overwrite `json:"permission_overwrites,omitzero"`
	*threadFields
}

type threadFields struct {
	Parent   ID  `json:"parent_id"`
	Owner    ID  `json:"owner_id"`
	Messages int `json:"message_count"`
	Sent     int `json:"total_message_sent"`
	Members  int `json:"member_count"`
	Metadata struct {
		Archived bool      `json:"archived"`
		Changed  time.Time `json:"archive_timestamp"`
		Minutes  int       `json:"auto_archive_duration"`
		Locked   bool      `json:"locked"`
	} `json:"thread_metadata"`
}

func (c *Channel) object() channelObject {
	o := channelObject{ID: c.ID, Type: c.kind, GuildID: c.guildID(), Name: c.Name}
	if !c.isThread() {
		o.Position, o.Overwrites = new(0), append([]Overwrite{}, c.overwrites...)
		return o
	}
	o.threadFields = &threadFields{Parent: c.parent, Owner: c.Guild.owner}
	o.Metadata.Changed, o.Metadata.Minutes = c.ID.Time().UTC(), 24*60
	return o
}

// listChannels leaves out threads, and the channels that the bot can't see.
func (g *Guild) listChannels(*call) (any, *refusal) {
	listed := []channelObject{}
	for _, c := range g.channels() {
		if !c.isThread() && c.botCanEnter() {
			listed = append(listed, c.object())
		}
	}
	return listed, nil
}

func (s *Server) getChannel(c *call) (any, *refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	channel, refused := s.findChannel(c)
	if refused != nil {
		return nil, refused
	}
	return channel.object(), nil
}

// Permissions is Discord's set of permission bits, a string on the wire.
type Permissions uint64

// The permissions that the server looks at.
const (
	Administrator          Permissions = 1 << 3
	ManageGuild            Permissions = 1 << 5
	ViewChannel            Permissions = 1 << 10
	SendMessages           Permissions = 1 << 11
	ManageMessages         Permissions = 1 << 13
	EmbedLinks             Permissions = 1 << 14
	AttachFiles            Permissions = 1 << 15
	ReadMessageHistory     Permissions = 1 << 16
	MentionEveryone        Permissions = 1 << 17
	ManageRoles            Permissions = 1 << 28
	UseApplicationCommands Permissions = 1 << 31
	ManageEvents           Permissions = 1 << 33
	SendMessagesInThreads  Permissions = 1 << 38
	CreateEvents           Permissions = 1 << 44

	// BotPermissions is what the bot has in a new channel.
	BotPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendMessagesInThreads | ReadMessageHistory
	// InvitePermissions is what the bot has in a new guild.
	InvitePermissions = BotPermissions | ManageRoles | CreateEvents
	// MemberPermissions is what a new member has.
	MemberPermissions = BotPermissions | UseApplicationCommands

	// Where the bot is no member, its replies still have these.
	guestPermissions = EmbedLinks | AttachFiles | MentionEveryone
	allPermissions   = Permissions(1<<53 - 1)
)

// effective is the set as Discord reports it: an administrator has every bit.
func (p Permissions) effective() Permissions {
	if p&Administrator != 0 {
		return allPermissions
	}
	return p
}

func (p Permissions) has(needed Permissions) bool { return p.effective()&needed == needed }

// MarshalText makes the set a JSON string.
func (p Permissions) MarshalText() ([]byte, error) { return ID(p).MarshalText() }

// UnmarshalText reads a JSON string; a number is refused.
func (p *Permissions) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	*p = Permissions(n)
	return err
}
