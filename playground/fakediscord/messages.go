package fakediscord

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// nonceLife is at the short end of Discord's "few minutes".
const nonceLife = 3 * time.Minute

type usedNonce struct {
	nonce string
	at    time.Time
	post  *post
}

// onMessage joins a way to find a message to something to do with it.
func (s *Server) onMessage(find func(*call) (*post, *refusal), do func(*call, *post, *draft) (any, *refusal)) handler {
	return func(c *call) (any, *refusal) {
		var d draft
		if c.Method == http.MethodPatch {
			if refused := decode(c.payload, &d); refused != nil {
				return nil, refused
			}
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		p, refused := find(c)
		if refused != nil {
			return nil, refused
		}
		return do(c, p, &d)
	}
}

func getMessage(_ *call, p *post, _ *draft) (any, *refusal) { return p.now, nil }

func editMessage(c *call, p *post, d *draft) (any, *refusal) {
	m := p.now
	m.Flags &^= flagLoading
	if refused := d.apply(c, p.channel, &m); refused != nil {
		return nil, refused
	}
	p.edit(m)
	return p.now, nil
}

func deleteMessage(_ *call, p *post, _ *draft) (any, *refusal) {
	p.remove()
	return nil, nil
}

// findChannel finds the channel that a call names, if the bot may enter it.
func (s *Server) findChannel(c *call) (*Channel, *refusal) {
	channel := s.channels[ParseID(c.PathValue("channel_id"))]
	switch {
	case channel == nil || channel.deleted:
		return nil, unknownChannel()
	case !channel.botCanEnter():
		return nil, missingAccess()
	}
	return channel, nil
}

// openChannel also spends from the channel's bucket. As on Discord, each method has its own.
func (s *Server) openChannel(c *call) (*Channel, *refusal) {
	channel, refused := s.findChannel(c)
	if refused != nil {
		return nil, refused
	}
	b := &channel.buckets.read
	switch c.Method {
	case http.MethodPost:
		b = &channel.buckets.create
	case http.MethodPatch:
		b = &channel.buckets.edit
	case http.MethodDelete:
		b = &channel.buckets.remove
	}
	return channel, b.take(channelQuota(c.Method), c.answer)
}

func (s *Server) findMessage(c *call) (*post, *refusal) {
	channel, refused := s.openChannel(c)
	if refused != nil {
		return nil, refused
	}
	p := channel.find(ParseID(c.PathValue("message_id")))
	switch {
	case p == nil || p.now.Private():
		return nil, unknownMessage()
	case c.Method == http.MethodGet:
		if !channel.permissions.has(ReadMessageHistory) {
			return nil, missingAccess()
		}
	case !p.now.Author.Bot:
		return nil, mistake(http.StatusForbidden, 50005, "Cannot edit a message authored by another user")
	case c.Method == http.MethodPatch && time.Since(p.now.Timestamp) > time.Hour:
		if refused := channel.buckets.editOld.takeHidden(oldEditQuota(), c.answer, "shared"); refused != nil {
			refused.Code, refused.Message = 30046, "Maximum number of edits to messages older than 1 hour reached."
			return nil, refused
		}
	}
	return p, nil
}

func (s *Server) postMessage(c *call) (any, *refusal) {
	var d draft
	if refused := decode(c.payload, &d); refused != nil {
		return nil, refused
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	channel, refused := s.openChannel(c)
	switch {
	case refused != nil:
		return nil, refused
	case !channel.botCanPost():
		return nil, missingPermissions()
	case d.Flags&flagEphemeral != 0:
		return nil, invalid("only a reply to an interaction can be ephemeral")
	}
	channel.nonces = slices.DeleteFunc(channel.nonces, func(n usedNonce) bool { return time.Since(n.at) > nonceLife })
	for _, used := range channel.nonces {
		if d.EnforceNonce && used.nonce == d.Nonce.Text {
			return used.post.now, nil
		}
	}
	m := channel.blank(s.bot)
	m.Flags, m.Nonce = d.Flags, d.Nonce
	if refused := d.apply(c, channel, &m); refused != nil {
		return nil, refused
	}
	p := channel.add(m, nil)
	if d.Nonce.Text != "" {
		channel.nonces = append(channel.nonces, usedNonce{d.Nonce.Text, time.Now(), p})
	}
	return p.now, nil
}

// listMessages answers newest first, and with nothing if the bot may not read the history.
func (s *Server) listMessages(c *call) (any, *refusal) {
	query := c.URL.Query()
	limit, err := strconv.Atoi(cmp.Or(query.Get("limit"), "50"))
	if err != nil || limit < 1 || limit > 100 {
		return nil, invalid("limit must be from 1 to 100")
	}
	before, after := cmp.Or(ParseID(query.Get("before")), ^ID(0)), ParseID(query.Get("after"))

	s.mu.Lock()
	defer s.mu.Unlock()
	channel, refused := s.openChannel(c)
	if refused != nil {
		return nil, refused
	}
	page := []Message{}
	if !channel.permissions.has(ReadMessageHistory) {
		return page, nil
	}
	posts := slices.Backward(channel.posts)
	if query.Has("after") {
		posts = slices.All(channel.posts)
	}
	for _, p := range posts {
		if m := p.now; after < m.ID && m.ID < before && !m.Deleted && !m.Private() {
			page = append(page, m)
			if len(page) == limit {
				break
			}
		}
	}
	slices.SortFunc(page, func(a, b Message) int { return cmp.Compare(b.ID, a.ID) })
	return page, nil
}

const maxUserInstallFollowUps = 5

// webhook finds the interaction whose token a call bears, and spends from its bucket.
func (s *Server) webhook(c *call) (*Interaction, *refusal) {
	it := s.interactions[c.interactionToken()]
	if it == nil || passed(it.At.Add(tokenLife)) {
		return nil, mistake(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	}
	if it.response == nil || ParseID(c.PathValue("webhook_id")) != s.bot.ID {
		return nil, mistake(http.StatusNotFound, 10015, "Unknown Webhook").excusedIf(it.faulted || it.delayed)
	}
	if refused := it.bucket.take(tokenQuota(), c.answer); refused != nil {
		return nil, refused
	}
	if it.channel.deleted {
		return nil, unknownChannel()
	}
	return it, nil
}

func (s *Server) findReply(c *call) (*post, *refusal) {
	it, refused := s.webhook(c)
	if refused != nil {
		return nil, refused
	}
	name := c.PathValue("message_id")
	for _, p := range it.posts() {
		named := name == "@original" && p == it.original || ParseID(name) == p.now.ID
		if named && !p.now.Deleted {
			return p, nil
		}
	}
	return nil, unknownMessage()
}

func (s *Server) postFollowUp(c *call) (any, *refusal) {
	var d draft
	if refused := decode(c.payload, &d); refused != nil {
		return nil, refused
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	it, refused := s.webhook(c)
	if refused != nil {
		return nil, refused
	}
	if p := it.original; p != nil && p.now.Loading() && !p.now.Deleted {
		return editMessage(c, p, &d)
	}
	if it.channel.userInstalled() && len(it.followUps) == maxUserInstallFollowUps {
		return nil, mistake(http.StatusBadRequest, 40094,
			"This interaction has hit the maximum number of follow up messages")
	}
	if refused := it.channel.buckets.followUp.takeHidden(followUpQuota(), c.answer, "shared"); refused != nil {
		return nil, refused
	}
	p, refused := it.reply(c, &d)
	if refused != nil {
		return nil, refused
	}
	it.followUps = append(it.followUps, p)
	return p.now, nil
}
