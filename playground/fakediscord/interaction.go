package fakediscord

import (
	"errors"
	"fmt"
	"time"
)

// ErrNoResponse means that three seconds passed with no valid callback.
var ErrNoResponse = errors.New("the application did not respond")

// Interaction is the handle of one act of a user.
type Interaction struct {
	ID ID
	At time.Time // when the user acted

	channel     *Channel
	err         error // why it was never sent
	token       string
	origin      Origin
	messageType int
	focusedType OptionType
	uploads     []Attachment
	source      *post // whose button was pressed

	callbacks int
	response  *Response
	original  *post
	followUps []*post
	bucket    bucket
	delayed   bool // the event was held up on its way
	faulted   bool // a request of its own met an injected fault
	changed   signal
}

// Response is the bot's first answer to an interaction.
type Response struct {
	Type    ResponseType
	Latency time.Duration // from the act to the callback's arrival
	Private bool
	Message Message  // as the callback left it; zero for a form or choices
	Form    Form     // for ResponseForm
	Choices []Choice // for ResponseChoices
}

// Err says why Discord's client would not have sent the act, or is nil.
func (it *Interaction) Err() error { return it.err }

// Token is the secret with which the bot answers.
func (it *Interaction) Token() string { return it.token }

// Wait returns the first response, or ErrNoResponse three seconds after the act.
func (it *Interaction) Wait() (Response, error) {
	if it.err != nil {
		return Response{}, it.err
	}
	s := it.channel.server
	var response *Response
	err := s.await(time.Until(it.At.Add(responseTime)), func() (bool, wakers) {
		s.mu.Lock()
		defer s.mu.Unlock()
		response = it.response
		if response != nil {
			return true, wakers{}
		}
		return false, wakers{it.changed.next()}
	})
	switch {
	case err == nil:
		return *response, nil
	case errors.Is(err, ErrTimeout):
		err = ErrNoResponse
	}
	if violations := s.Violations(); len(violations) > 0 {
		err = fmt.Errorf("%w; violations: %q", err, violations)
	}
	return Response{}, err
}

// WaitFor waits until the interaction's message, or a follow-up, meets a
// condition. It is also shown messages that have been deleted.
func (it *Interaction) WaitFor(timeout time.Duration, condition func(Message) bool) (Message, error) {
	if _, err := it.Wait(); err != nil {
		return Message{}, err
	}
	var found Message
	err := it.channel.server.await(timeout, func() (bool, wakers) {
		messages, wake := it.watch()
		for _, found = range messages {
			if condition(found) {
				return true, wake
			}
		}
		return false, wake
	})
	if err != nil {
		return found, fmt.Errorf("%w; the message is %q; violations: %q", err, found, it.channel.server.Violations())
	}
	return found, nil
}

func (it *Interaction) watch() ([]Message, wakers) {
	it.channel.server.mu.Lock()
	defer it.channel.server.mu.Unlock()
	wake := wakers{it.changed.next()}
	if it.original != nil {
		wake[1] = it.original.changed.next()
	}
	return current(it.posts()), wake
}

func (it *Interaction) posts() []*post {
	if it.original == nil {
		return it.followUps
	}
	return append([]*post{it.original}, it.followUps...)
}

func current(posts []*post) []Message {
	messages := make([]Message, len(posts))
	for i, p := range posts {
		messages[i] = p.now
	}
	return messages
}

// Callbacks counts the callbacks that arrived, refused ones too.
func (it *Interaction) Callbacks() int {
	it.channel.server.mu.Lock()
	defer it.channel.server.mu.Unlock()
	return it.callbacks
}

// Message is the message that the response made or updated, as it is now. It
// is zero if there is none.
func (it *Interaction) Message() Message {
	it.channel.server.mu.Lock()
	defer it.channel.server.mu.Unlock()
	if it.original == nil {
		return Message{}
	}
	return it.original.now
}

// Versions lists every state that Message has had, oldest first.
func (it *Interaction) Versions() []Message {
	it.channel.server.mu.Lock()
	defer it.channel.server.mu.Unlock()
	return it.original.versions()
}

// FollowUps lists the further messages, as they are now.
func (it *Interaction) FollowUps() []Message {
	it.channel.server.mu.Lock()
	defer it.channel.server.mu.Unlock()
	return current(it.followUps)
}

// Forget ends the token now, so that a load test need not hold every
// interaction for 15 minutes.
func (it *Interaction) Forget() {
	it.channel.server.mu.Lock()
	defer it.channel.server.mu.Unlock()
	it.channel.server.forget(it)
}

func (s *Server) forget(it *Interaction) {
	delete(s.interactions, it.token)
	s.withdraw(it.uploads)
}

// sweep drops expired interactions, once in each token's life.
func (s *Server) sweep() {
	if time.Now().Before(s.nextSweep) {
		return
	}
	s.nextSweep = time.Now().Add(tokenLife)
	for _, it := range s.interactions {
		if passed(it.At.Add(tokenLife)) {
			s.forget(it)
		}
	}
}
