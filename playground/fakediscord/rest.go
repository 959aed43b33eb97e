package fakediscord

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"time"
)

// The routes, as Discord's OpenAPI schema spells them.
const (
	RouteCommands        = "/applications/{application_id}/commands"
	RouteCallback        = "/interactions/{interaction_id}/{interaction_token}/callback"
	RouteFollowUp        = "/webhooks/{webhook_id}/{webhook_token}"
	RouteReply           = "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}" // @original too
	RouteChannel         = "/channels/{channel_id}"
	RouteChannelMessages = "/channels/{channel_id}/messages"
	RouteChannelMessage  = "/channels/{channel_id}/messages/{message_id}"
	RouteGuild           = "/guilds/{guild_id}"
	RouteChannels        = "/guilds/{guild_id}/channels"
	RouteRoles           = "/guilds/{guild_id}/roles"
	RouteMember          = "/guilds/{guild_id}/members/{user_id}"
	RouteMemberRole      = RouteMember + "/roles/{role_id}"
	RouteEvents          = "/guilds/{guild_id}/scheduled-events"
	RouteEvent           = RouteEvents + "/{guild_scheduled_event_id}"
	RouteAttachment      = "/attachments/{channel_id}/{id}/{name}"
)

// call is one request on its way through the API.
type call struct {
	*http.Request
	route   string
	at      time.Time
	payload []byte
	uploads []upload
	answer  http.Header
}

// A handler returns what to send as JSON, or nil for 204.
type handler func(*call) (any, *refusal)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, handle := range map[string]handler{
		"GET /gateway":                  s.getGateway,
		"GET /gateway/bot":              s.getGatewayBot,
		"GET /users/@me":                s.getBotUser,
		"GET /applications/@me":         s.getApplication,
		"GET /oauth2/applications/@me":  s.getApplication,
		"GET " + RouteCommands:          s.getCommands,
		"PUT " + RouteCommands:          s.putCommands,
		"POST " + RouteCallback:         s.postCallback,
		"POST " + RouteFollowUp:         s.postFollowUp,
		"GET " + RouteReply:             s.onMessage(s.findReply, getMessage),
		"PATCH " + RouteReply:           s.onMessage(s.findReply, editMessage),
		"DELETE " + RouteReply:          s.onMessage(s.findReply, deleteMessage),
		"GET " + RouteChannel:           s.getChannel,
		"GET " + RouteChannelMessages:   s.listMessages,
		"POST " + RouteChannelMessages:  s.postMessage,
		"GET " + RouteChannelMessage:    s.onMessage(s.findMessage, getMessage),
		"PATCH " + RouteChannelMessage:  s.onMessage(s.findMessage, editMessage),
		"DELETE " + RouteChannelMessage: s.onMessage(s.findMessage, deleteMessage),
		"GET " + RouteGuild:             s.onGuild(0, (*Guild).describe),
		"GET " + RouteChannels:          s.onGuild(0, (*Guild).listChannels),
		"GET " + RouteRoles:             s.onGuild(0, (*Guild).listRoles),
		"GET " + RouteMember:            s.onGuild(0, (*Guild).getMember),
		"PUT " + RouteMemberRole:        s.onGuild(ManageRoles, (*Guild).changeRole),
		"DELETE " + RouteMemberRole:     s.onGuild(ManageRoles, (*Guild).changeRole),
		"GET " + RouteEvents:            s.onGuild(0, (*Guild).listEvents),
		"POST " + RouteEvents:           s.onGuild(CreateEvents, (*Guild).createEvent),
		"PATCH " + RouteEvent:           s.onGuild(CreateEvents, (*Guild).changeEvent),
		"DELETE " + RouteEvent:          s.onGuild(CreateEvents, (*Guild).changeEvent),
	} {
		method, route, _ := strings.Cut(pattern, " ")
		mux.Handle(method+" /api/v9"+route, s.endpoint(route, handle))
		mux.Handle(method+" /api/v10"+route, s.endpoint(route, handle))
	}
	mux.HandleFunc("GET "+RouteAttachment, s.download)
	mux.HandleFunc("GET /gateway", s.serveGateway)
	mux.HandleFunc("GET /gateway/{$}", s.serveGateway)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.violate("unknown route: " + r.Method + " " + r.URL.Path)
		writeJSON(w, http.StatusNotFound, refusal{Message: "404: Not Found"})
	})
	return mux
}

func (s *Server) endpoint(route string, handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{Request: r, route: route, answer: w.Header()}
		refused, err := c.readBody()
		if err != nil {
			return // The client went away.
		}
		latency, fault := s.disturb(c)
		s.pause(latency / 2)
		if fault != nil && !fault.AfterEffect {
			s.pause(fault.Delay)
		}
		c.at = time.Now()

		var result any
		if refused == nil && (!fault.fails() || fault.AfterEffect) {
			refused = s.admit(c)
			if refused == nil {
				result, refused = handle(c)
			}
		}
		status := s.log(c, result != nil, refused, fault)
		if fault != nil && fault.AfterEffect {
			s.pause(fault.Delay)
		}
		s.pause(latency / 2)
		switch {
		case fault.fails():
			fault.write(w)
		case refused != nil:
			writeJSON(w, status, refused)
		case result != nil:
			writeJSON(w, status, result)
		default:
			w.WriteHeader(status)
		}
	}
}

// admit applies what all routes share: authorization, the global limit and the schema.
func (s *Server) admit(c *call) *refusal {
	if !strings.HasPrefix(c.UserAgent(), "DiscordBot (") {
		s.violate(fmt.Sprintf("the User-Agent %q is not \"DiscordBot (url, version)\"", c.UserAgent()))
	}
	authorization := c.Header.Get("Authorization")
	switch {
	case c.interactionToken() != "":
		if authorization != "" {
			s.violate("the bot token was sent on an interaction route")
		}
	case c.route == "/gateway":
	case authorization != "Bot "+s.token:
		return unauthorized()
	default:
		s.mu.Lock()
		refused := s.global.takeHidden(globalQuota(), c.answer, "global")
		s.mu.Unlock()
		if refused != nil {
			return refused
		}
	}
	if s.opts.Validate != nil && len(c.payload) > 0 {
		if err := s.opts.Validate(c.Method, c.route, c.payload); err != nil {
			return invalid("%v", err)
		}
	}
	return nil
}

func (c *call) interactionToken() string {
	return c.PathValue("interaction_token") + c.PathValue("webhook_token")
}

// log records how a call ended, and returns its status.
func (s *Server) log(c *call, hasBody bool, refused *refusal, fault *Fault) int {
	entry := Request{
		At: c.at, Method: c.Method, Route: c.route, Path: c.URL.Path, Payload: c.payload, Status: http.StatusNoContent,
	}
	switch {
	case fault.fails():
		entry.Status, entry.Code, entry.Injected = fault.status(), fault.Code, true
	case refused != nil:
		entry.Status, entry.Code = refused.status, refused.Code
	case hasBody:
		entry.Status = http.StatusOK
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.record.stats.Requests++
	if refused != nil && refused.status == http.StatusTooManyRequests {
		s.record.stats.RateLimited++
	}
	if refused != nil && refused.blame {
		s.record.violate(fmt.Sprintf("%s %s: %d (code %d) %s", c.Method, c.route, refused.status, refused.Code,
			refused.Message))
	}
	if !s.opts.NoHistory {
		s.record.requests = append(s.record.requests, entry)
	}
	s.record.changed.fire()
	return entry.Status
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header()["Content-Type"] = []string{"application/json"}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

const (
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
)

// upload is the part files[index] of a request.
type upload struct {
	index ID
	file  File
}

func tooLarge() *refusal {
	return mistake(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
}

// readBody takes the JSON and the files from the request. The error is the
// connection's.
func (c *call) readBody() (*refusal, error) {
	if c.Body == http.NoBody {
		return nil, nil
	}
	var body bytes.Buffer
	body.Grow(int(min(max(c.ContentLength, 0), maxRequestSize)) + bytes.MinRead)
	if _, err := body.ReadFrom(io.LimitReader(c.Body, maxRequestSize+1)); err != nil {
		return nil, err
	}
	mediaType, params, _ := mime.ParseMediaType(c.Header.Get("Content-Type"))
	switch {
	case body.Len() > maxRequestSize:
		return tooLarge(), nil
	case mediaType == "application/json":
		c.payload = body.Bytes()
		return nil, nil
	case mediaType == "multipart/form-data":
		return c.readParts(multipart.NewReader(&body, params["boundary"])), nil
	}
	return invalid("the Content-Type is %q", mediaType), nil
}

func (c *call) readParts(parts *multipart.Reader) *refusal {
	c.payload = []byte("{}")
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return invalid("%v", err)
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return invalid("%v", err)
		}
		if part.FormName() == "payload_json" {
			c.payload = data
			continue
		}
		u := upload{file: File{Name: part.FileName(), Data: data}}
		switch _, err := fmt.Sscanf(part.FormName(), "files[%d]", &u.index); {
		case err != nil || u.file.Name == "":
			return invalid("the part %q is neither payload_json nor a named files[n]", part.FormName())
		case len(data) == 0:
			return invalid("the file %q is empty", u.file.Name)
		case len(data) > maxFileSize:
			return tooLarge()
		}
		c.uploads = append(c.uploads, u)
	}
}

func decode[T any](payload []byte, into *T) *refusal {
	err := json.Unmarshal(payload, into)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return mistake(http.StatusBadRequest, 50109, "The request body contains invalid JSON.")
	}
	if err != nil {
		return invalid("%v", err)
	}
	return nil
}

// refusal is an error answer of the REST API.
type refusal struct {
	Message    string  `json:"message"`
	Code       int     `json:"code"`
	RetryAfter float64 `json:"retry_after,omitempty"`
	Global     *bool   `json:"global,omitempty"`

	status int
	blame  bool // whether it is a violation
}

// The refusals that a correct bot can meet, since users change things.

func unauthorized() *refusal {
	return &refusal{status: http.StatusUnauthorized, Message: "401: Unauthorized"}
}

func unknown(code int, what string) *refusal {
	return &refusal{status: http.StatusNotFound, Code: code, Message: "Unknown " + what}
}

func unknownChannel() *refusal { return unknown(10003, "Channel") }

func unknownMessage() *refusal { return unknown(10008, "Message") }

func missingAccess() *refusal {
	return &refusal{status: http.StatusForbidden, Code: 50001, Message: "Missing Access"}
}

func missingPermissions() *refusal {
	return &refusal{status: http.StatusForbidden, Code: 50013, Message: "Missing Permissions"}
}

// mistake is a refusal that is the bot's own fault.
func mistake(status, code int, message string) *refusal {
	return &refusal{status: status, Code: code, Message: message, blame: true}
}

func invalid(format string, args ...any) *refusal {
	return mistake(http.StatusBadRequest, 50035, "Invalid Form Body: "+fmt.Sprintf(format, args...))
}

// excusedIf lifts the blame where an injected fault explains the mistake.
func (r *refusal) excusedIf(excuse bool) *refusal {
	r.blame = !excuse
	return r
}
