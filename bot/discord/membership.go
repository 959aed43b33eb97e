package discord

import (
	"maps"
	"slices"
	"sync"

	"puzzlebot/internal/ids"
)

// membership is the servers that the bot is in. Only their ids are kept.
type membership struct {
	mu sync.Mutex
	// servers is nil while the gateway has not listed them.
	servers map[ids.ID]bool
	changed chan struct{}
}

// guildNews is what is needed of READY, GUILD_CREATE and GUILD_DELETE.
type guildNews struct {
	ID          ids.ID   `json:"id"`
	Unavailable bool     `json:"unavailable"`
	Guilds      []object `json:"guilds"`
}

// note follows an event of the gateway. A server that is unavailable is in an
// outage, and still has the bot.
func (m *membership) note(event string, data []byte) {
	news, err := decode[guildNews](data, nil)
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case err != nil:
		m.servers = nil
		return
	case event == "READY":
		m.servers = make(map[ids.ID]bool, len(news.Guilds))
		for _, server := range news.Guilds {
			m.servers[server.ID] = true
		}
	case event == "GUILD_CREATE" && m.servers != nil && !m.servers[news.ID]:
		m.servers[news.ID] = true
	case event == "GUILD_DELETE" && !news.Unavailable:
		delete(m.servers, news.ID)
	default:
		return
	}
	signal(m.changed)
}

func (m *membership) forget() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.servers = nil
}

// lacks reports whether the bot is known not to be in a server.
func (m *membership) lacks(server ids.ID) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.servers != nil && !m.servers[server]
}

// MemberOf lists the shard's servers that have the bot, on Discord's own word.
// Until the gateway has given it, known is false.
func (c *Client) MemberOf() (servers []ids.ID, known bool) {
	c.membership.mu.Lock()
	defer c.membership.mu.Unlock()
	return slices.Collect(maps.Keys(c.membership.servers)), c.membership.servers != nil
}

// MembershipChanged tells its one reader that MemberOf has news.
func (c *Client) MembershipChanged() <-chan struct{} { return c.membership.changed }
