package bot

import (
	"context"
	"errors"
	"time"

	"puzzlebot/internal/chat"
)

const (
	// tokenLife is how long Discord lets an interaction's message be edited.
	tokenLife = 15 * time.Minute
	// lastFramePause is between tries at a last frame, while Discord is failing.
	lastFramePause = 3 * time.Second
	// longestQueue is how long a file waits for its turn before it is given up.
	longestQueue = 5 * time.Minute
)

// In this file the context "ours" ends when another delivery takes the message. That
// ends waits, but not an edit in flight, which Discord might still carry out later.

// play shows the frames after the first.
func (d *delivery) play(ctx, ours context.Context, a *chat.Animation) error {
	due := time.Now()
	timer := time.NewTimer(a.Pace)
	defer timer.Stop()
	for i := 1; ; i++ {
		// A late frame puts off the next one: catching up would be a burst.
		due = due.Add(a.Pace)
		if time.Until(due) < 0 {
			due = time.Now()
		}
		timer.Reset(time.Until(due))
		select {
		case <-timer.C:
		case <-ours.Done():
		case <-d.stopping:
			// The text goes first, in case the pictures of many walks take longer than a stop allows.
			last := a.Last()
			if err := d.editAndRetry(ctx, ours, withoutFiles(last)); err != nil {
				return err
			}
			return d.attach(ctx, ours, last)
		}
		if ours.Err() != nil {
			return ours.Err()
		}
		if i >= a.Frames-1 {
			return d.finish(ctx, ours, a.Last())
		}
		// Any other failure costs only this frame.
		if err := d.in.Edit(ctx, a.Frame(i)); chat.Final(err) {
			return err
		}
	}
}

// finish shows the last frame, with its files if it can.
func (d *delivery) finish(ctx, ours context.Context, last chat.Message) error {
	if len(last.Files) > 0 && d.in.CanAttach() {
		return d.attach(ctx, ours, last)
	}
	return d.editAndRetry(ctx, ours, withoutFiles(last))
}

// attach edits a reply's files in, or else says that they could not be sent.
func (d *delivery) attach(ctx, ours context.Context, m chat.Message) error {
	if len(m.Files) == 0 || !d.in.CanAttach() {
		return nil
	}
	err := d.upload(ctx, ours, m)
	if err == nil || errors.Is(err, chat.ErrGone) {
		return err
	}
	d.report(err)
	sorry := d.language.Say("⚠️ Sorry, I could not send the file that goes with this.")
	return d.editAndRetry(ctx, ours, withNote(withoutFiles(m), sorry))
}

func (d *delivery) upload(ctx, ours context.Context, m chat.Message) error {
	waiting, cancel := context.WithTimeout(ours, longestQueue)
	defer cancel()
	m, release, err := m.Drawn(waiting, d.in.Gate)
	if err != nil {
		return err
	}
	defer release()
	return d.editAndRetry(ctx, ours, m)
}

// editAndRetry repeats an edit for as long as it can still succeed.
func (d *delivery) editAndRetry(ctx, ours context.Context, m chat.Message) error {
	for ours.Err() == nil {
		err := d.in.Edit(ctx, m)
		if err == nil || chat.Final(err) || time.Since(d.received)+lastFramePause > tokenLife {
			return err
		}
		_ = chat.Sleep(ours, lastFramePause)
	}
	return ours.Err()
}

func withoutFiles(m chat.Message) chat.Message {
	m.Files = nil
	return m
}

// withNote adds a last line. A card has room for it where plain content has none.
func withNote(m chat.Message, note string) chat.Message {
	if content := m.Content + "\n" + note; !m.IsCard() && chat.Fits(content) {
		m.Content = content
		return m
	}
	m = m.AsCard()
	m.Add(chat.Text(note))
	return m
}
