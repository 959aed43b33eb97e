package fakediscord

import (
	"net/http"
	"slices"
	"time"
)

const (
	maxEvents        = 100
	privacyGuildOnly = 2
	entityExternal   = 3
)

// ScheduledEvent is an entry in a guild's list of events. Only external ones are known here.
type ScheduledEvent struct {
	ID          ID        `json:"id"`
	Creator     ID        `json:"creator_id"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Start       time.Time `json:"scheduled_start_time"`
	End         time.Time `json:"scheduled_end_time"`
	Privacy     int       `json:"privacy_level"`
	Type        int       `json:"entity_type"`
	ChannelID   ID        `json:"channel_id,omitempty"`
	Place       struct {
		Location string `json:"location"`
	} `json:"entity_metadata"`
}

// Events lists the guild's events that have not ended.
func (g *Guild) Events() []ScheduledEvent {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	return slices.Clone(g.coming())
}

// AddEvent adds an event of a member's.
func (g *Guild) AddEvent(creator User, e ScheduledEvent) {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	e.ID, e.Creator = g.server.ids.next(), creator.ID
	g.events = append(g.events, e)
}

func (g *Guild) listEvents(*call) (any, *refusal) {
	return append([]ScheduledEvent{}, g.coming()...), nil
}

func (g *Guild) coming() []ScheduledEvent {
	g.events = slices.DeleteFunc(g.events, func(e ScheduledEvent) bool { return passed(e.End) })
	return g.events
}

// read writes a call's fields over the event, which is of no use after a refusal.
func (e *ScheduledEvent) read(c *call) *refusal {
	start := e.Start
	if refused := decode(c.payload, e); refused != nil {
		return refused
	}
	if !e.Start.Equal(start) && passed(e.Start) {
		// The request may only have been slow on its way.
		return invalid("Cannot schedule event in the past.").excusedIf(true)
	}
	return judge(func(j *checker) {
		j.length("an event's name", e.Name, 1, 100)
		j.length("an event's description", e.Description, 0, 1000)
		j.length("an event's location", e.Place.Location, 1, 100)
		j.require(e.Privacy == privacyGuildOnly && e.Type == entityExternal && e.ChannelID == 0,
			"an event is not external and for the guild", e.Name)
		j.require(!e.Start.IsZero() && e.End.After(e.Start), "an event does not start before it ends", e.Name)
	})
}

func (g *Guild) createEvent(c *call) (any, *refusal) {
	e := ScheduledEvent{ID: g.server.ids.next(), Creator: g.server.bot.ID}
	if refused := e.read(c); refused != nil {
		return nil, refused
	}
	if len(g.coming()) == maxEvents {
		return nil, &refusal{
			status: http.StatusBadRequest, Code: 30038,
			Message: "Maximum number of uncompleted guild scheduled events reached (100)",
		}
	}
	g.events = append(g.events, e)
	return e, nil
}

func (g *Guild) changeEvent(c *call) (any, *refusal) {
	i := slices.IndexFunc(g.coming(), func(e ScheduledEvent) bool {
		return e.ID == ParseID(c.PathValue("guild_scheduled_event_id"))
	})
	switch {
	case i < 0:
		return nil, unknown(10070, "Guild Scheduled Event")
	case c.Method == http.MethodDelete:
		g.events = slices.Delete(g.events, i, i+1)
		return nil, nil
	}
	e := g.events[i]
	if refused := e.read(c); refused != nil {
		return nil, refused
	}
	g.events[i] = e
	return e, nil
}
