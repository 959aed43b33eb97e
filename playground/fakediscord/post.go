package fakediscord

import (
	"slices"
	"time"
)

// post is a message through time. Its methods need the server's mutex.
type post struct {
	channel *Channel
	origin  *Interaction // that it replies to, if any
	now     Message
	earlier []Message
	evicted bool
	changed signal
}

// blank starts a message that is not yet in the channel.
func (c *Channel) blank(author User) Message {
	id := c.server.ids.next()
	return Message{
		ID: id, ChannelID: c.ID, Author: author, Timestamp: id.Time().UTC(),
		Components: []Component{}, Attachments: []Attachment{}, Mentions: []User{}, MentionRoles: []ID{},
	}
}

func (c *Channel) add(m Message, origin *Interaction) *post {
	p := &post{channel: c, origin: origin}
	c.posts = append(c.posts, p)
	c.server.posts[m.ID] = p
	p.set(m)
	if limit := c.server.opts.MaxMessages; limit > 0 && len(c.posts) > limit {
		c.evictOldest()
	}
	return p
}

// evictOldest forgets a message, though its interaction can still edit it.
func (c *Channel) evictOldest() {
	p := c.posts[0]
	c.posts[0] = nil
	c.posts = c.posts[1:]
	p.evicted = true
	delete(c.server.posts, p.now.ID)
	c.server.withdraw(p.now.Attachments)
	gone := p.now
	gone.Deleted = true
	c.publish(gone)
}

func (p *post) edit(m Message) {
	if !p.channel.server.opts.NoHistory {
		p.earlier = append(p.earlier, p.now)
	}
	if !p.now.Loading() {
		m.EditedAt = new(time.Now().UTC())
	}
	m.Edits++
	p.set(m)
}

func (p *post) remove() {
	m := p.now
	m.Deleted = true
	p.set(m)
}

func (p *post) set(m Message) {
	m.At = time.Now()
	if s := p.channel.server; !p.evicted {
		s.withdraw(p.now.Attachments)
		if !m.Deleted {
			s.offer(m.Attachments)
		}
		p.channel.publish(m)
	}
	p.now = m
	p.changed.fire()
	if p.origin != nil {
		p.origin.changed.fire()
	}
}

func (p *post) versions() []Message {
	if p == nil {
		return nil
	}
	return append(slices.Clone(p.earlier), p.now)
}

// Feed carries a channel's messages to one reader: those already there, and
// then each new, edited or deleted one.
type Feed struct {
	channel *Channel
	pending []Message
	ready   chan struct{}
}

// Watch opens a feed. It grows until it is read or closed.
func (c *Channel) Watch() *Feed {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	f := &Feed{channel: c, pending: c.messages(), ready: make(chan struct{}, 1)}
	nudge(f.ready)
	c.feeds = append(c.feeds, f)
	return f
}

// Ready receives when Take may have something new.
func (f *Feed) Ready() <-chan struct{} { return f.ready }

// Take returns what has come since the last call, in order.
func (f *Feed) Take() []Message {
	f.channel.server.mu.Lock()
	defer f.channel.server.mu.Unlock()
	messages := f.pending
	f.pending = nil
	return messages
}

// Close stops the feed.
func (f *Feed) Close() {
	f.channel.server.mu.Lock()
	defer f.channel.server.mu.Unlock()
	f.channel.feeds = slices.DeleteFunc(f.channel.feeds, func(other *Feed) bool { return other == f })
}

func (c *Channel) publish(m Message) {
	for _, f := range c.feeds {
		f.pending = append(f.pending, m)
		nudge(f.ready)
	}
}

func nudge(ready chan<- struct{}) {
	select {
	case ready <- struct{}{}:
	default:
	}
}
