package fakediscord

import (
	"net/http"
	"time"
)

// ResponseType is the type of an interaction callback.
type ResponseType int

// The ways to answer an interaction.
const (
	ResponseMessage        ResponseType = 4
	ResponseDeferred       ResponseType = 5
	ResponseDeferredUpdate ResponseType = 6
	ResponseUpdate         ResponseType = 7
	ResponseChoices        ResponseType = 8
	ResponseForm           ResponseType = 9
)

type callback struct {
	Type ResponseType `json:"type"`
	Data struct {
		draft
		CustomID string    `json:"custom_id"`
		Title    string    `json:"title"`
		Choices  *[]Choice `json:"choices"`
	} `json:"data"`
}

type callbackResult struct {
	Interaction struct {
		ID        ID   `json:"id"`
		Type      int  `json:"type"`
		MessageID ID   `json:"response_message_id,omitempty"`
		Loading   bool `json:"response_message_loading"`
		Ephemeral bool `json:"response_message_ephemeral"`
	} `json:"interaction"`
	Resource struct {
		Type    ResponseType `json:"type"`
		Message *Message     `json:"message,omitempty"`
	} `json:"resource"`
}

func unknownInteraction() *refusal {
	return mistake(http.StatusNotFound, 10062, "Unknown interaction")
}

func (s *Server) postCallback(c *call) (any, *refusal) {
	var body callback
	if refused := decode(c.payload, &body); refused != nil {
		return nil, refused
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	it := s.interactions[c.interactionToken()]
	if it == nil || it.ID != ParseID(c.PathValue("interaction_id")) {
		return nil, unknownInteraction()
	}
	it.callbacks++
	switch {
	case it.response != nil:
		return nil, mistake(http.StatusBadRequest, 40060,
			"Interaction has already been acknowledged.").excusedIf(it.faulted)
	case passed(it.At.Add(responseTime)):
		return nil, unknownInteraction().excusedIf(it.faulted || it.delayed)
	case it.channel.deleted:
		return nil, unknownChannel()
	case !it.accepts(body.Type):
		return nil, invalid("a callback of type %d cannot answer this interaction of type %d", body.Type,
			it.origin.Type)
	}
	response := Response{Type: body.Type, Latency: c.at.Sub(it.At)}
	if refused := it.respond(c, &body, &response); refused != nil {
		return nil, refused
	}
	if it.original != nil {
		response.Message = it.original.now
		response.Private = response.Message.Private()
	}
	it.response = &response
	it.changed.fire()
	if c.URL.RawQuery == "" || c.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	return it.callbackResult(), nil
}

func (it *Interaction) accepts(response ResponseType) bool {
	switch kind := it.origin.Type; response {
	case ResponseMessage, ResponseDeferred:
		return kind != kindAutocomplete
	case ResponseDeferredUpdate, ResponseUpdate:
		return it.source != nil
	case ResponseChoices:
		return kind == kindAutocomplete
	case ResponseForm:
		return kind == kindCommand || kind == kindPress
	}
	return false
}

// respond carries out a callback.
func (it *Interaction) respond(c *call, body *callback, response *Response) (refused *refusal) {
	data := &body.Data
	switch body.Type {
	case ResponseMessage:
		it.original, refused = it.reply(c, &data.draft)
	case ResponseDeferred:
		if data.Flags&^flagEphemeral != 0 {
			return invalid("a deferral takes no flag but EPHEMERAL")
		}
		placeholder := it.blankReply()
		placeholder.Flags = data.Flags | flagLoading
		it.original = it.channel.add(placeholder, it)
	case ResponseDeferredUpdate:
		it.original = it.source
	case ResponseUpdate:
		if it.source.now.Deleted {
			return unknownMessage()
		}
		_, refused = editMessage(c, it.source, &data.draft)
		if refused == nil {
			it.original = it.source
		}
	case ResponseChoices:
		if data.Choices == nil {
			return invalid("choices is required")
		}
		response.Choices = *data.Choices
		refused = judge(func(j *checker) { j.choices(response.Choices, it.focusedType) })
	case ResponseForm:
		response.Form = Form{
			CustomID: data.CustomID, Title: data.Title, Components: data.Components.value, source: it.source,
		}
		refused = judge(func(j *checker) { j.form(response.Form) })
	}
	return refused
}

func (it *Interaction) blankReply() Message {
	bot := it.channel.server.bot
	m := it.channel.blank(bot)
	m.Type, m.WebhookID, m.ApplicationID, m.Origin = it.messageType, bot.ID, bot.ID, &it.origin
	if it.origin.Type == kindCommand {
		m.LegacyOrigin = m.Origin
	}
	return m
}

func (it *Interaction) reply(c *call, d *draft) (*post, *refusal) {
	m := it.blankReply()
	m.Flags = d.Flags
	if refused := d.apply(c, it.channel, &m); refused != nil {
		return nil, refused
	}
	return it.channel.add(m, it), nil
}

func (it *Interaction) callbackResult() callbackResult {
	var result callbackResult
	r := it.response
	result.Interaction.ID, result.Interaction.Type = it.ID, it.origin.Type
	result.Interaction.MessageID, result.Interaction.Loading, result.Interaction.Ephemeral = r.Message.ID,
		r.Message.Loading(), r.Private
	result.Resource.Type = r.Type
	if r.Type == ResponseMessage || r.Type == ResponseUpdate {
		result.Resource.Message = &r.Message
	}
	return result
}

const (
	responseTime = 3 * time.Second
	tokenLife    = 15 * time.Minute
)
