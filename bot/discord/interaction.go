package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
)

// An Interaction is a request with the means to answer it: one of Respond,
// Acknowledge and Defer within three seconds, then any of the others for fifteen minutes.
type Interaction struct {
	chat.Request

	// bucket is without the bot's token, which these routes don't need.
	bucket             *bucket
	liveness           *liveness
	application, token string
	// message is what Edit acts on.
	message string
	// onCard says that the pressed message is a card, and editsCard that the one that Edit acts on is.
	onCard, editsCard bool
}

type callback[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data,omitzero"`
}

// choices are sent even when there are none, which discordgo's type would omit.
type choices struct {
	Choices []chat.Choice `json:"choices"`
}

// Respond gives the first response. The upload of its files counts against the
// three seconds.
func (in *Interaction) Respond(ctx context.Context, r chat.Reply) error {
	switch {
	case in.Action == chat.Complete:
		return callBack(ctx, in, discordgo.InteractionApplicationCommandAutocompleteResult,
			choices{append([]chat.Choice{}, r.Choices...)})
	case r.Form != nil:
		return callBack(ctx, in, discordgo.InteractionResponseModal, wireForm(r.Form))
	}
	kind, w := discordgo.InteractionResponseChannelMessageWithSource, wire(r.Message, r.Private)
	if r.Update {
		kind, w = discordgo.InteractionResponseUpdateMessage, replacing(in.onCard, r.Message)
	}
	files, err := w.files(ctx)
	if err != nil {
		return err
	}
	return in.shows(w, callBack(ctx, in, kind, w, files...))
}

// replacing lays out an edit. Discord turns no card back into a plain message.
func replacing(card bool, m chat.Message) message {
	if card {
		m = m.AsCard()
	}
	return wireEdit(m)
}

// shows notes what Edit will act on, unless sending it failed.
func (in *Interaction) shows(w message, failure error) error {
	if failure == nil {
		in.editsCard = w.Flags&cardFlag != 0
	}
	return failure
}

// Acknowledge answers a press with nothing to see. Edit then changes the button's message.
func (in *Interaction) Acknowledge(ctx context.Context) error {
	in.editsCard = in.onCard
	return callBack(ctx, in, discordgo.InteractionResponseDeferredMessageUpdate, visibility{})
}

// Defer shows a placeholder, for Edit to fill.
func (in *Interaction) Defer(ctx context.Context, private bool) error {
	return callBack(ctx, in, discordgo.InteractionResponseDeferredChannelMessageWithSource, visibleTo(private))
}

func callBack[Data any](ctx context.Context, in *Interaction, kind discordgo.InteractionResponseType, data Data,
	files ...*discordgo.File) error {
	content, err := encode(callback[Data]{kind, data}, files...)
	if err != nil {
		return err
	}
	// The margin is for the response to a callback that was just in time.
	ctx, cancel := context.WithTimeout(ctx, discordgo.InteractionDeadline+2*time.Second)
	defer cancel()
	_, err = in.bucket.call(ctx, http.MethodPost, "interactions/"+in.ID.String()+"/"+in.token+"/callback", content)
	switch {
	case err == nil, errors.Is(err, errAnswered):
		// In the second case a try that seemed to fail had arrived.
		in.liveness.answered(in.ID)
		return nil
	// Suggestions can't be deferred, so they may be late for their own server's fault.
	case errors.Is(err, chat.ErrGone) && in.Action != chat.Complete:
		in.liveness.missed(in.ID)
	case !chat.Final(err) && len(files) == 0:
		// One with files proves nothing yet: it is tried again as text.
		in.liveness.setAPIFailing(true)
	}
	return err
}

func (in *Interaction) webhook() string { return "webhooks/" + in.application + "/" + in.token }

// Edit replaces the interaction's latest message.
func (in *Interaction) Edit(ctx context.Context, m chat.Message) error {
	w := replacing(in.editsCard, m)
	content, err := w.encode(ctx)
	if err == nil {
		_, err = in.bucket.call(ctx, http.MethodPatch, in.webhook()+"/messages/"+in.message, content)
	}
	return in.shows(w, err)
}

// FollowUp sends a further message, which Edit acts on from then on.
func (in *Interaction) FollowUp(ctx context.Context, m chat.Message, private bool) error {
	w := wire(m, private)
	content, err := w.encode(ctx)
	if err != nil {
		return err
	}
	result, err := decode[object](in.bucket.call(ctx, http.MethodPost, in.webhook(), content))
	if err == nil {
		in.message = result.ID.String()
	}
	return in.shows(w, err)
}

// DeleteOriginal removes the first response.
func (in *Interaction) DeleteOriginal(ctx context.Context) error {
	_, err := in.bucket.call(ctx, http.MethodDelete, in.webhook()+"/messages/"+originalMessage, body{})
	return err
}

const originalMessage = "@original"
