// Package script has people act in the local Discord, for the transcripts and the benchmark. A line is one of
//
//	Ada: /maze file:small.txt        Ada joins on her first line.
//	Ada: press Skip                  in the newest message with that label
//	Ada: press Play after Hunt       the first such button beside or below that text, or that choice of a menu
//	Ada: submit @small.txt | 12      the fields of the form that she has just opened, as written or from files
//	Ada: suggest /splay pile:arch    the last option is the one being typed
package script

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebot/playground/fakediscord"
)

// Lines returns a script's lines, without comments and empty ones.
func Lines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// A Stage is a channel in which people act.
type Stage struct {
	Channel *fakediscord.Channel
	Locale  string
	// Files are those that the lines may name.
	Files []fakediscord.File
	// Find finds a button for a user. It is Newest unless it is replaced.
	Find func(user fakediscord.User, label string) (fakediscord.Message, fakediscord.Component, error)

	actors map[string]fakediscord.Actor
	// last has what each actor did last, which may have opened a form.
	last map[string]*fakediscord.Interaction
}

// NewStage takes the actors who are there from the start.
func NewStage(cast ...fakediscord.Actor) *Stage {
	s := &Stage{
		Channel: cast[0].Channel, actors: map[string]fakediscord.Actor{}, last: map[string]*fakediscord.Interaction{},
	}
	s.Find = s.Newest
	for _, actor := range cast {
		s.actors[actor.User.GlobalName] = actor
	}
	return s
}

// Newest finds the newest button with a label that a user could press.
func (s *Stage) Newest(user fakediscord.User,
	label string) (m fakediscord.Message, b fakediscord.Component, err error) {
	label, after, _ := strings.Cut(label, " after ")
	for _, m := range slices.Backward(s.Channel.Messages()) {
		for _, b := range m.ButtonsAfter(after) {
			if b.Caption() == label && !b.Disabled && m.VisibleTo(user) {
				return m, b, nil
			}
		}
	}
	return m, b, fmt.Errorf("there is no button %q", label)
}

// Act plays one line.
func (s *Stage) Act(line string) (it *fakediscord.Interaction, err error) {
	name, act, _ := strings.Cut(line, ": ")
	if _, joined := s.actors[name]; !joined {
		s.actors[name] = s.Channel.Join(name)
	}
	actor := s.actors[name].Speaking(s.Locale)
	defer func() { s.last[name] = it }()
	switch verb, rest, _ := strings.Cut(act, " "); verb {
	case "press":
		m, button, err := s.Find(actor.User, rest)
		return actor.Press(m, button.CustomID), err
	case "submit":
		values := strings.Split(rest, " | ")
		for _, file := range s.Files {
			if i := slices.Index(values, "@"+file.Name); i >= 0 {
				values[i] = string(file.Data)
			}
		}
		opened, err := s.last[name].Wait()
		return actor.SubmitFiles(opened.Form, s.Files, values...), err
	case "suggest":
		typed, err := actor.Parse(rest)
		if err != nil {
			return nil, err
		}
		last := len(typed.Options) - 1
		return actor.Autocomplete(typed.Usage.Path, typed.Options[last], typed.Options[:last]...), nil
	}
	return actor.Run(act, s.Files...), nil
}
