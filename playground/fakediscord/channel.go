package fakediscord

import (
	"fmt"
	"slices"
	"time"
)

const (
	channelText          = 0
	channelDM            = 1
	channelCategory      = 4
	channelThread        = 11
	channelPrivateThread = 12
)

// Channel is a guild's text channel or thread, or a direct conversation with the bot.
type Channel struct {
	ID    ID
	Name  string
	Guild *Guild // nil in a direct conversation

	server      *Server
	kind        int
	permissions Permissions // the bot's
	overwrites  []Overwrite
	parent      ID // of a thread
	deleted     bool
	botAdded    bool // to a private thread
	posts       []*post
	nonces      []usedNonce
	feeds       []*Feed
	buckets     struct{ read, create, edit, editOld, remove, followUp bucket }
}

// NewDM makes a direct conversation with the bot.
func (s *Server) NewDM() *Channel {
	return s.register(&Channel{kind: channelDM, permissions: BotPermissions | guestPermissions})
}

func (s *Server) register(c *Channel) *Channel {
	c.ID, c.server = s.ids.next(), s
	s.mu.Lock()
	defer s.mu.Unlock()
	s.channels[c.ID] = c
	return c
}

func (c *Channel) guildID() ID {
	if c.Guild == nil {
		return 0
	}
	return c.Guild.ID
}

func (c *Channel) userInstalled() bool { return c.Guild != nil && c.Guild.userInstalled }

func (c *Channel) isThread() bool { return c.kind == channelThread || c.kind == channelPrivateThread }

func (c *Channel) botCanPost() bool {
	if c.isThread() {
		return c.permissions.has(SendMessagesInThreads)
	}
	return c.permissions.has(SendMessages)
}

// botCanEnter is false in a private thread without the bot, whatever its permissions.
func (c *Channel) botCanEnter() bool {
	return (c.Guild == nil || c.Guild.installed) && c.permissions.has(ViewChannel) &&
		(c.kind != channelPrivateThread || c.botAdded)
}

// AddBot makes the bot a member of a private thread, as mentioning it there does.
func (c *Channel) AddBot() {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.botAdded = true
}

// SetBotPermissions replaces what the bot may do here.
func (c *Channel) SetBotPermissions(p Permissions) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.permissions = p
}

// appPermissions is nil where the bot is no member.
func (c *Channel) appPermissions() *Permissions {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	if c.Guild == nil || !c.Guild.installed {
		return nil
	}
	return new(c.permissions.effective())
}

// Delete deletes the channel. Its messages can still be read here.
func (c *Channel) Delete() {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.deleted = true
}

// DeleteMessage deletes a message, as a moderator would.
func (c *Channel) DeleteMessage(id ID) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	if p := c.find(id); p != nil {
		p.remove()
	}
}

func (c *Channel) find(id ID) *post {
	if p := c.server.posts[id]; p != nil && p.channel == c && !p.now.Deleted {
		return p
	}
	return nil
}

// Messages lists the messages that are not deleted, oldest first. Everyone's
// private replies are among them.
func (c *Channel) Messages() []Message {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return c.messages()
}

func (c *Channel) messages() []Message {
	var messages []Message
	for _, p := range c.posts {
		if !p.now.Deleted {
			messages = append(messages, p.now)
		}
	}
	return messages
}

// Public lists the messages that everyone sees, oldest first.
func (c *Channel) Public() []Message { return slices.DeleteFunc(c.Messages(), Message.Private) }

// Message returns a message as it is now, if it is still there.
func (c *Channel) Message(id ID) (Message, bool) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	if p := c.find(id); p != nil {
		return p.now, true
	}
	return Message{}, false
}

// Versions lists every state that a message has had, oldest first.
func (c *Channel) Versions(id ID) []Message {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return c.server.posts[id].versions()
}

// WaitFor returns the newest message that meets a condition, or else the
// first to meet it later.
func (c *Channel) WaitFor(timeout time.Duration, condition func(Message) bool) (Message, error) {
	feed := c.Watch()
	defer feed.Close()
	var found Message
	candidates := feed.Take()
	slices.Reverse(candidates)
	err := c.server.await(timeout, func() (bool, wakers) {
		for _, m := range append(candidates, feed.Take()...) {
			if !m.Deleted && condition(m) {
				found = m
				return true, wakers{}
			}
		}
		candidates = nil
		return false, wakers{feed.Ready()}
	})
	if err != nil {
		all := c.Messages()
		return found, fmt.Errorf("%w waiting for a message; the last are %q", err, all[max(0, len(all)-3):])
	}
	return found, nil
}
