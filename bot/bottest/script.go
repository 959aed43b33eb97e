package bottest

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/playground/fakediscord"
	"puzzlebot/playground/script"
	"puzzlebot/words"
)

// A line is in English. The English run notes which button it meant or
// how long it waited, and the other languages do the same.
type line struct {
	text            string
	message, button int
	waited          time.Duration
}

// A scriptRun is a script being played in one language.
type scriptRun struct {
	*line
	t     *testing.T
	rig   *Rig
	lang  words.Language
	stage *script.Stage
	shown map[fakediscord.ID]fakediscord.Message
	out   bytes.Buffer
}

func play(t *testing.T, r *Rig, lang words.Language, lines []line, files []fakediscord.File) []byte {
	stage := script.NewStage(r.Host.With(fakediscord.ManageGuild), r.Player)
	run := &scriptRun{t: t, rig: r, lang: lang, stage: stage, shown: map[fakediscord.ID]fakediscord.Message{}}
	stage.Locale, stage.Files, stage.Find = string(lang), files, run.find
	for i := range lines {
		run.line = &lines[i]
		text, quiet := strings.CutPrefix(run.text, "quietly ")
		fmt.Fprintf(&run.out, "\n> %s\n", run.text)
		before := run.out.Len()
		run.do(text)
		// Long enough for a file to follow its text, and too short for a walk's next frame.
		time.Sleep(200 * time.Millisecond)
		synctest.Wait()
		run.showChanges()
		if quiet {
			run.out.Truncate(before)
		}
	}
	return run.out.Bytes()[1:]
}

func (run *scriptRun) do(text string) {
	if awaited, ok := strings.CutPrefix(text, "wait for "); ok {
		run.waitFor(awaited)
	} else if length, ok := strings.CutPrefix(text, "wait "); ok {
		run.sleep(length)
	} else if length, ok := strings.CutPrefix(text, "restart"); ok {
		run.rig.Stop()
		run.sleep(cmp.Or(strings.TrimPrefix(length, " after "), "0"))
		run.rig.Start()
		time.Sleep(2 * time.Second) // for the chores that fell due meanwhile
	} else {
		it, err := run.stage.Act(text)
		run.check(err)
		response, err := it.Wait()
		run.check(err)
		if response.Type == fakediscord.ResponseForm {
			run.out.WriteString(showForm(response.Form))
		}
		for _, choice := range response.Choices {
			fmt.Fprintf(&run.out, "· suggests %s\n", choice.Name)
		}
	}
}

func (run *scriptRun) sleep(length string) {
	d, err := time.ParseDuration(length)
	run.check(err)
	time.Sleep(d)
}

func (run *scriptRun) check(err error) {
	if err != nil {
		run.t.Fatalf("%s: %v, after:\n%s", run.text, err, &run.out)
	}
}

func (run *scriptRun) waitFor(text string) {
	if run.lang != words.English {
		time.Sleep(run.waited)
		return
	}
	began := time.Now()
	_, err := run.rig.Channel.WaitFor(48*time.Hour, func(m fakediscord.Message) bool {
		return fakediscord.Announces(text)(m) && !strings.Contains(run.shown[m.ID].Text(), text)
	})
	run.check(err)
	run.waited = time.Since(began)
}

// find goes by a button's place, since only the English run knows its label.
func (run *scriptRun) find(user fakediscord.User,
	label string) (m fakediscord.Message, b fakediscord.Component, err error) {
	messages := run.messages()
	if run.lang == words.English {
		m, b, err = run.stage.Newest(user, label)
		run.message = slices.IndexFunc(messages, func(other fakediscord.Message) bool { return other.ID == m.ID })
		run.button = slices.IndexFunc(m.Buttons(), func(other fakediscord.Component) bool {
			return other.CustomID == b.CustomID
		})
		return m, b, err
	}
	m = messages[run.message]
	return m, m.Buttons()[run.button], nil
}

// messages puts a reply before a post of the same moment, since the two race.
func (run *scriptRun) messages() []fakediscord.Message {
	rank := func(m fakediscord.Message) int64 {
		if m.Origin == nil {
			return 2*m.ID.Time().UnixMilli() + 1
		}
		return 2 * m.ID.Time().UnixMilli()
	}
	return slices.SortedStableFunc(slices.Values(run.rig.Channel.Messages()), func(a, b fakediscord.Message) int {
		return cmp.Compare(rank(a), rank(b))
	})
}

// showChanges writes each message that is new or looks different, as it now stands.
func (run *scriptRun) showChanges() {
	for _, m := range run.messages() {
		was, old := run.shown[m.ID]
		run.shown[m.ID] = m
		was.Edits = m.Edits
		if !old || show(was) != show(m) {
			run.out.WriteString(show(m))
		}
	}
}
