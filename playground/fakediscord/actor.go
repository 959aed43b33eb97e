package fakediscord

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"puzzlebot/words"
)

// Actor is a user in a channel. It is a value: With, In, Late and their kin
// return a changed copy.
//
// An act returns at once. One that Discord's client would not allow is never
// sent, and its handle's Wait says why.
type Actor struct {
	User        User
	Channel     *Channel
	Nick        string
	Permissions Permissions
	// Locale is the language of the user's app. Empty is en-US.
	Locale string

	unchecked, twice bool
	delay            time.Duration
}

// Join makes a new user who acts here with MemberPermissions.
func (c *Channel) Join(name string) Actor {
	a := Actor{User: c.server.NewUser(name), Channel: c, Permissions: MemberPermissions}
	if c.Guild != nil {
		c.Guild.join(a.User)
	}
	return a
}

// With adds permissions.
func (a Actor) With(p Permissions) Actor { a.Permissions |= p; return a }

// Speaking is the same user with their app in another language, such as "th".
func (a Actor) Speaking(locale string) Actor { a.Locale = locale; return a }

// In is the same user in another channel.
func (a Actor) In(c *Channel) Actor { a.Channel = c; return a }

// Unchecked sends what Discord's client would not: unregistered commands,
// values out of range, and presses of buttons that are disabled or absent.
func (a Actor) Unchecked() Actor { a.unchecked = true; return a }

func (a Actor) checked() Actor { a.unchecked = false; return a }

// Twice delivers each event two times.
func (a Actor) Twice() Actor { a.twice = true; return a }

// Late delivers each event after a delay. Its id, and the three seconds for
// an answer, date from the act.
func (a Actor) Late(delay time.Duration) Actor { a.delay = delay; return a }

// Post writes a plain message.
func (a Actor) Post(content string, files ...File) Message {
	return a.post(func(m *Message) {
		m.Content = strings.TrimSpace(content)
		for _, file := range files {
			m.Attachments = append(m.Attachments, a.Channel.attach(file))
		}
	})
}

// PostComponents writes a message with any components, as another application could.
func (a Actor) PostComponents(content string, components ...Component) Message {
	return a.post(func(m *Message) { m.Content, m.Components = content, components })
}

func (a Actor) post(fill func(*Message)) Message {
	a.Channel.server.mu.Lock()
	defer a.Channel.server.mu.Unlock()
	m := a.Channel.blank(a.User)
	fill(&m)
	return a.Channel.add(m, nil).now
}

// see finds a message that the actor can act on.
func (a Actor) see(id ID) (*post, Message, error) {
	s := a.Channel.server
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.posts[id]
	if p == nil || p.channel != a.Channel || !a.unchecked && (p.now.Deleted || !p.now.VisibleTo(a.User)) {
		return nil, Message{}, Rejection{words.Say("That message is gone.")}
	}
	return p, p.now, nil
}

// Press presses a button or takes a choice of a menu, named by its custom id, label or emoji. It is looked
// for in the given state of the message first, as on a screen that lags.
func (a Actor) Press(m Message, name string) *Interaction {
	p, now, err := a.see(m.ID)
	if err != nil {
		return a.refuse(err)
	}
	button, found := m.Button(name)
	if !found {
		button, found = now.Button(name)
	}
	switch {
	case a.unchecked:
	case !found:
		return a.refuse(fmt.Errorf("there is no button %q on %q", name, now))
	case button.Disabled || button.Style == StyleLink:
		return a.refuse(fmt.Errorf("the button %q cannot be pressed", name))
	}
	it := a.begin(kindPress, "")
	it.source, it.origin.InteractedID, it.origin.Line = p, m.ID, button.Caption()
	if button.menu != "" {
		return a.send(it, pressData{
			CustomID: button.menu, ComponentType: typeSelect, Values: []string{button.CustomID},
		})
	}
	return a.send(it, pressData{CustomID: cmp.Or(button.CustomID, name), ComponentType: typeButton})
}

// MessageCommand runs a command from a message's menu.
func (a Actor) MessageCommand(name string, m Message) *Interaction {
	command, err := a.command(CommandMessage, name)
	if err != nil {
		return a.refuse(err)
	}
	_, m, err = a.see(m.ID)
	if err != nil {
		return a.refuse(err)
	}
	it := a.begin(kindCommand, name)
	it.origin.Line, it.messageType = name, messageMenuReply
	return a.send(it, commandData{
		ID: command.ID, Name: name, Type: CommandMessage, TargetID: m.ID,
		Resolved: resolved{Messages: map[ID]Message{m.ID: m}},
	})
}
