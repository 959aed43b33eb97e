package fakediscord

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxReplay  = 4096
	resumeTime = 3 * time.Minute
	// GUILD_MEMBERS, GUILD_PRESENCES and MESSAGE_CONTENT
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
)

// session outlives its link for a while, so that it can be resumed.
type session struct {
	id            string
	shard, shards int
	intents       int
	link          *link
	lost          time.Time
	sequence      int
	replay        []dispatch // the latest, ending at sequence
}

type dispatch struct {
	frame       []byte
	interaction *Interaction
}

// credentials is the data of an identify or a resume.
type credentials struct {
	Token     string  `json:"token"`
	Intents   *int    `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

type ready struct {
	Version         int         `json:"v"`
	User            User        `json:"user"`
	Guilds          []guildNews `json:"guilds"`
	PrivateChannels [0]ID       `json:"private_channels"`
	SessionID       string      `json:"session_id"`
	ResumeURL       string      `json:"resume_gateway_url"`
	Shard           *[2]int     `json:"shard,omitempty"`
	Application     application `json:"application"`
}

func (s *Server) authenticate(l *link, op int, data []byte) {
	if op == opIdentify && !s.paceIdentify(l) {
		return
	}
	var c credentials
	switch {
	case json.Unmarshal(data, &c) != nil:
		s.expel(l, closeDecodeError)
	case l.session != nil:
		s.expel(l, closeAuthenticated)
	case strings.TrimPrefix(c.Token, "Bot ") != s.token:
		s.dismiss(l, closeBadToken)
	case s.spoilHandshake(l):
	case op == opIdentify:
		s.identify(l, c)
	default:
		s.resume(l, c)
	}
}

// paceIdentify counts an identify, and turns it away if it is one too many.
func (s *Server) paceIdentify(l *link) bool {
	s.record.stats.Identifies++
	day := s.identifyDay()
	day.used++
	if day.used > dailyIdentifies {
		s.record.violate("gateway: over 1,000 identifies in a day, which resets the token")
		s.dismiss(l, closeBadToken)
		return false
	}
	if time.Now().Before(s.gateway.nextIdentify) {
		s.record.violate("gateway: identified twice within " + s.opts.IdentifyInterval.String())
		l.send(opInvalidSession, "false")
		return false
	}
	// The slack is for the earlier identify having been slower on its way.
	s.gateway.nextIdentify = time.Now().Add(s.opts.IdentifyInterval * 98 / 100)
	return true
}

func (s *Server) identify(l *link, c credentials) {
	n := &session{id: rand.Text(), shards: 1, link: l}
	if c.Shard != nil {
		n.shard, n.shards = c.Shard[0], c.Shard[1]
	}
	switch {
	case n.shard < 0 || n.shard >= n.shards:
		s.expel(l, closeBadShard)
	case n.shards < s.opts.Shards:
		s.dismiss(l, closeShardingRequired)
	case c.Intents == nil:
		s.expel(l, closeBadIntents)
	case *c.Intents&privilegedIntents != 0:
		s.expel(l, closeForbiddenIntents)
	default:
		s.gateway.sessions = append(slices.DeleteFunc(s.gateway.sessions, (*session).expired), n)
		l.session, n.intents = n, *c.Intents
		r := ready{
			Version: 10, User: s.bot, Guilds: []guildNews{}, SessionID: n.id,
			ResumeURL: s.gatewayURL(), Shard: c.Shard, Application: application{ID: s.bot.ID},
		}
		guilds := slices.DeleteFunc(slices.Clone(s.guilds), func(g *Guild) bool {
			return !g.installed || !n.serves(g.ID)
		})
		for _, guild := range guilds {
			r.Guilds = append(r.Guilds, guildNews{ID: guild.ID, Unavailable: true})
		}
		n.dispatch("READY", encode(r), nil)
		for _, guild := range guilds {
			n.tell("GUILD_CREATE", guild.created())
		}
	}
}

func (s *Server) resume(l *link, c credentials) {
	i := slices.IndexFunc(s.gateway.sessions, func(n *session) bool { return n.id == c.SessionID && !n.expired() })
	if i < 0 {
		l.send(opInvalidSession, "false")
		return
	}
	n := s.gateway.sessions[i]
	missed := n.sequence - c.Sequence
	switch {
	case missed < 0:
		s.expel(l, closeBadSequence)
	case missed > len(n.replay):
		l.send(opInvalidSession, "false")
	default:
		if n.link != nil {
			s.dismiss(n.link, 4000)
		}
		n.link, l.session = l, n
		for _, d := range n.replay[len(n.replay)-missed:] {
			if d.interaction != nil {
				d.interaction.delayed = true
			}
			l.push(d.frame)
		}
		n.dispatch("RESUMED", []byte("{}"), nil)
		s.record.stats.Resumes++
	}
}

// detach parts a link from its session, which then waits for a resume or ends.
func (s *Server) detach(l *link, resumable bool) {
	n := l.session
	if n == nil {
		return
	}
	l.session, n.link, n.lost = nil, nil, time.Now()
	if !resumable {
		s.gateway.sessions = slices.DeleteFunc(s.gateway.sessions, func(other *session) bool { return other == n })
	}
	s.record.changed.fire()
}

func (n *session) expired() bool { return n.link == nil && time.Since(n.lost) > resumeTime }

// serves is true of shard 0 for direct messages, whose guild is zero.
func (n *session) serves(guild ID) bool { return shardOf(guild, n.shards) == n.shard }

func (n *session) dispatch(name string, data []byte, it *Interaction) {
	n.sequence++
	frame := fmt.Appendf(make([]byte, 0, len(data)+64), `{"t":%s,"s":%d,"op":%d,"d":%s}`, strconv.Quote(name),
		n.sequence, opDispatch, data)
	if len(n.replay) == maxReplay {
		n.replay = n.replay[1:]
	}
	n.replay = append(n.replay, dispatch{frame, it})
	if n.link == nil {
		return
	}
	if it != nil && time.Now().Before(n.link.heldUntil) {
		it.delayed = true
	}
	n.link.push(frame)
}

func (s *Server) deliver(it *Interaction, event []byte) {
	if s.opts.InteractionsEndpointURL != "" {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, n := range s.gateway.sessions {
		if n.serves(it.channel.guildID()) && !n.expired() {
			n.dispatch("INTERACTION_CREATE", event, it)
		}
	}
}
