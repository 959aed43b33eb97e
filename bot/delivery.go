package bot

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/bot/discord"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// longestWork bounds a handler, with its wait for the database or the gate.
const longestWork = time.Minute

// A delivery takes one interaction from its handler to its last edit.
type delivery struct {
	*responder
	in       *discord.Interaction
	received time.Time
	stopping <-chan struct{}
	// refusal is set where the user or the server has too much in hand, and then no handler runs.
	refusal error
	to      chat.Destination
	// language is that of the reply's message.
	language words.Language
}

func (d *delivery) run(ctx context.Context) {
	d.to = d.Find(&d.in.Request)
	if d.in.Action == chat.Press && d.taps.isSecond(&d.in.Request, d.pressed()) {
		d.report(d.in.Acknowledge(ctx))
		return
	}
	wasDeferred := d.deferIfSlow(ctx)
	reply := d.answer(ctx)
	if d.in.Action == chat.Press {
		d.taps.note(&d.in.Request, d.target(reply), d.swapsButtons(reply), reply.Redrawn)
	}
	reply, endAnimation := d.startAnimation(reply)
	defer endAnimation()
	d.language = d.languageOf(reply)

	ours, release, current := d.editors.take(ctx, d.target(reply), reply.Version)
	defer release()
	deferred, err := wasDeferred()
	if !current {
		if !deferred {
			d.report(d.in.Acknowledge(ctx))
		}
		return
	}
	if err == nil {
		reply.Files, err = d.respond(ctx, reply, deferred)
	}
	switch {
	case errors.Is(err, chat.ErrGone):
		// The user has seen the command fail, so the operator must see it too.
		d.Log.Warn("an interaction was gone before its reply", "command", d.subject(), "error", err)
	case err != nil:
		d.report(err)
	case reply.Animation != nil:
		d.report(d.play(ctx, ours, reply.Animation))
	default:
		d.report(d.attach(ctx, ours, reply.Message))
	}
}

// target names the message that a reply makes or changes. A message's own id is
// unknown to the interaction that posts it, so that interaction's id stands for it.
func (d *delivery) target(reply chat.Reply) ids.ID {
	if reply.Update {
		return d.pressed()
	}
	return d.in.ID
}

func (d *delivery) pressed() ids.ID { return cmp.Or(d.in.Origin, d.in.Message) }

// swapsButtons also holds for a new message, which scrolls under the thumb, and where an
// animation starts or stops, since "Skip" and "Watch" take each other's place.
func (d *delivery) swapsButtons(reply chat.Reply) bool {
	animated := reply.Animation != nil || d.animations.playing(d.in.Channel, d.target(reply))
	return reply.SwapsButtons || !reply.Update || animated
}

func (d *delivery) languageOf(reply chat.Reply) words.Language {
	switch {
	case reply.Update:
		return d.in.UpdateLanguage()
	case reply.Private:
		return d.in.User.Language
	}
	return d.in.PublicLanguage
}

// startAnimation puts an animation's first frame in its reply, if the channel has room for it.
func (d *delivery) startAnimation(reply chat.Reply) (_ chat.Reply, end func()) {
	a := reply.Animation
	if a == nil {
		return reply, func() {}
	}
	if end, ok := d.animations.start(d.in.Channel, d.target(reply)); ok {
		reply.Message = a.Frame(0)
		return reply, end
	}
	// An updated message shows the last frame already, so the press would seem to do nothing.
	if reply.Update || a.Live {
		return chat.Tell(d.in.User.Language.Say(
			"%d animations are playing in this channel already. Try again when one has ended.",
			animationsPerChannel)), func() {}
	}
	reply.Message, reply.Animation = a.Last(), nil
	return reply, func() {}
}

// answer runs the handler. This is the one place where an error becomes words.
func (d *delivery) answer(ctx context.Context) chat.Reply {
	reply, err := d.handle(ctx)
	if mistake, ok := errors.AsType[*puzzles.Mistake](err); ok {
		return chat.Refusal(mistake, d.in.User.Language)
	}
	if err != nil {
		d.Log.Error("a handler failed", "command", d.subject(), "error", err)
		return d.apology()
	}
	return reply
}

func (d *delivery) apology() chat.Reply {
	return chat.Tell(d.in.User.Language.Say("Sorry, something went wrong on my side. Please try again in a moment."))
}

func (d *delivery) handle(ctx context.Context) (reply chat.Reply, err error) {
	if d.refusal != nil {
		return chat.Reply{}, d.refusal
	}
	ctx, cancel := context.WithTimeout(ctx, longestWork)
	defer cancel()
	err = fault.Catch(func() (err error) {
		reply, err = d.to.Handle(ctx, &d.in.Request)
		return err
	})
	return reply, err
}

func (d *delivery) report(err error) {
	switch {
	case err == nil, errors.Is(err, context.Canceled):
	case errors.Is(err, chat.ErrGone), errors.Is(err, chat.ErrShutOut):
		d.Log.Debug("a reply has nowhere to go", "command", d.subject(), "error", err)
	default:
		d.Log.Error("can't deliver a reply", "command", d.subject(), "error", err)
	}
}

// subject names the command or button for a log, without anything that the user wrote.
func (d *delivery) subject() string { return cmp.Or(d.in.Command, d.in.Route.Name) }
