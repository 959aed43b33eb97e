package main

import (
	"embed"
	"fmt"
	"strconv"
	"strings"
	"time"

	"puzzlebot/playground/fakediscord"
	"puzzlebot/playground/script"
)

const (
	// tooLate is when Discord gives up on a first response. One that never came counts as this.
	tooLate = 3 * time.Second
	// patience is how long deferred work and pictures are waited for.
	patience = 90 * time.Second
	// thumb is a wait before a press, so that the bot does not take it for the second half of a double tap.
	thumb = 600 * time.Millisecond
)

// The benchmark's scripts have two more sorts of line. "Ada: /help → /night"
// waits for a message with what follows the arrow, and "20: press Yes" is twenty players' press.
//
//go:embed scripts
var scripts embed.FS

func scriptNamed(name string) string {
	text, _ := scripts.ReadFile("scripts/" + name + ".txt") // no name is a user's
	return string(text)
}

// An outcome has the times from an act to its first response, and to what was awaited.
type outcome struct{ first, awaited time.Duration }

// newStage is a channel with a host and a player.
func newStage(channel *fakediscord.Channel) *script.Stage {
	return script.NewStage(hostIn(channel), channel.Join("Player"))
}

// act plays a line, and waits for what it says must follow.
func (t *trial) act(stage *script.Stage, line string) (o outcome, err error) {
	line, want, _ := strings.Cut(line, " → ")
	for name, build := range t.inputs {
		if strings.Contains(line, name) {
			stage.Files = []fakediscord.File{{Name: name, Data: build()}}
		}
	}
	who, deed, _ := strings.Cut(line, ": ")
	if strings.HasPrefix(deed, "press") {
		time.Sleep(thumb)
	}
	if players, err := strconv.Atoi(who); err == nil {
		return o, pressInCrowd(stage, players, strings.TrimPrefix(deed, "press "))
	}
	it, err := stage.Act(line)
	if err != nil {
		return o, err
	}
	return await(it, stage.Channel, want)
}

func await(it *fakediscord.Interaction, channel *fakediscord.Channel, want string) (outcome, error) {
	response, err := it.Wait()
	if err != nil {
		return outcome{tooLate, patience}, err
	}
	arrived := func(m fakediscord.Message) bool {
		return !m.Loading() && m.At.After(it.At) && strings.Contains(m.String(), want)
	}
	m := response.Message
	if m.ID != 0 && !arrived(m) {
		m, err = channel.WaitFor(patience, arrived)
	}
	if err != nil || strings.Contains(m.Text(), "on my side") {
		return outcome{response.Latency, patience}, fmt.Errorf("%w: wanted %.80q, got %q", errWrong, want, it.Message())
	}
	return outcome{response.Latency, max(response.Latency, m.At.Sub(it.At))}, nil
}

func pressInCrowd(stage *script.Stage, players int, label string) error {
	m, _, err := stage.Newest(fakediscord.User{}, label)
	openLoop(players, time.Millisecond/2, func(i int) func() {
		player := stage.Channel.Join(fmt.Sprint("Player ", i))
		// A lost answer shows in the count of players.
		return func() { _, _ = player.Press(m, label).Wait() }
	})
	return err
}

// take is act, with the reply judged.
func (t *trial) take(stage *script.Stage, line string) outcome {
	o, err := t.act(stage, line)
	t.judge(err)
	return o
}

// play takes a script's lines in turn.
func (t *trial) play(stage *script.Stage, text string) (outcomes []outcome) {
	for _, line := range script.Lines(text) {
		var o outcome
		if line == "wait 1s" {
			time.Sleep(time.Second)
		} else {
			o = t.take(stage, line)
		}
		outcomes = append(outcomes, o)
	}
	return outcomes
}
