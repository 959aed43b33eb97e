package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebot/internal/chat"
)

const (
	// deferAfter leaves half of Discord's three seconds to the network, both ways.
	deferAfter = 1500 * time.Millisecond
	// pictureDeadline leaves a second in which to send text in place of a picture.
	pictureDeadline = 2 * time.Second
)

// hasPlaceholder reports whether a slow reply is awaited in a message of its
// own. Otherwise its press is only acknowledged.
func (d *delivery) hasPlaceholder() bool { return d.in.Message == 0 || d.to.Private }

// deferIfSlow defers the interaction if the function that it returns is not called soon.
func (d *delivery) deferIfSlow(ctx context.Context) (wasDeferred func() (bool, error)) {
	if d.in.Action == chat.Complete {
		return func() (bool, error) { return false, nil }
	}
	result := make(chan error, 1)
	timer := time.AfterFunc(deferAfter-time.Since(d.received), func() {
		if d.hasPlaceholder() {
			result <- d.in.Defer(ctx, d.to.Private)
		} else {
			result <- d.in.Acknowledge(ctx)
		}
		d.Answered(time.Since(d.received))
	})
	return func() (bool, error) {
		if timer.Stop() {
			return false, nil
		}
		return true, <-result
	}
}

// respond shows a reply, or an apology if Discord refuses it. It returns the files
// that must follow by an edit.
func (d *delivery) respond(ctx context.Context, reply chat.Reply, deferred bool) (later []chat.File, err error) {
	send := d.respondLate
	if !deferred {
		send = d.in.Respond
		defer func() { d.Answered(time.Since(d.received)) }()
	}
	later = reply.Files
	small := slices.DeleteFunc(slices.Clone(reply.Files), func(f chat.File) bool { return !f.Small })
	if reply.IsCard() && len(small) > 0 && d.in.CanAttach() {
		later = slices.DeleteFunc(slices.Clone(reply.Files), func(f chat.File) bool { return f.Small })
		err = d.respondWith(ctx, reply, small, deferred)
		if err == nil {
			return later, nil
		}
		// A picture that was only given up may have arrived, and then the text does not.
		// The edit with the later files replaces the whole message, so it suits both.
		if chat.Final(err) {
			later = nil
		}
	}
	reply.Files = nil
	err = send(ctx, reply)
	if errors.Is(err, chat.ErrRefused) && d.in.Action != chat.Complete {
		_ = send(ctx, d.apology())
	}
	return later, err
}

// respondWith tries to show a reply together with some files.
func (d *delivery) respondWith(ctx context.Context, reply chat.Reply, files []chat.File, deferred bool) error {
	send, limit := d.respondLate, longestWork
	if !deferred {
		send, limit = d.in.Respond, pictureDeadline-time.Since(d.received)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	reply.Files = files
	drawn, release, err := reply.Drawn(ctx, d.in.Gate)
	if err != nil {
		d.report(err)
		return err
	}
	defer release()
	reply.Message = drawn
	err = send(ctx, reply)
	if err != nil {
		d.Log.Warn("can't send a picture; sending text", "command", d.subject(), "error", err)
	}
	return err
}

// respondLate delivers a reply after a deferral.
func (d *delivery) respondLate(ctx context.Context, reply chat.Reply) error {
	if reply.Form != nil {
		reply = chat.Tell(d.in.User.Language.Say("I was too slow to open the form. Please try again."))
	}
	switch placeholder := d.hasPlaceholder(); {
	case reply.Update, placeholder && reply.Private == d.to.Private:
		return d.in.Edit(ctx, reply.Message)
	case !placeholder:
		return d.in.FollowUp(ctx, reply.Message, reply.Private)
	}
	// The wrong people see the placeholder, and a follow-up would fill it if it were still waiting.
	if err := d.in.Edit(ctx, chat.Message{Content: "…"}); err != nil {
		return err
	}
	if err := d.in.FollowUp(ctx, reply.Message, reply.Private); err != nil {
		return err
	}
	d.report(d.in.DeleteOriginal(ctx))
	return nil
}
