package bottest

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"

	"puzzlebot/playground/fakediscord"
	"puzzlebot/playground/script"
	"puzzlebot/words"
)

var update = flag.Bool("update", false, "write what the bot says into the transcripts")

// Transcripts plays each transcript in a folder in every language, and checks
// that the bot says what is written there. With -update it writes that instead.
//
// A transcript is a txtar archive: a script, any files that the script
// attaches, and then what users see in each language. The script has the lines of
// package script, in English. Host may manage the server. It may also have
//
//	# a comment
//	wait 20s
//	wait for Round 1                 until a new public message has that English text
//	restart
//	restart after 48h                much quicker than a wait of that length
//
// A line that starts with "quietly" is played, but what follows from it is not shown.
func Transcripts(t *testing.T, folder string) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts in %s: %v", folder, err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			checkTranscript(t, path)
		})
	}
}

func checkTranscript(t *testing.T, path string) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var lines []line
	for _, text := range script.Lines(string(archive.Comment)) {
		lines = append(lines, line{text: text})
	}
	var files []fakediscord.File
	written := map[words.Language][]byte{}
	archive.Files = slices.DeleteFunc(archive.Files, func(f txtar.File) bool {
		if slices.Contains(words.Languages(), words.Language(f.Name)) {
			written[words.Language(f.Name)] = f.Data
			return true
		}
		files = append(files, fakediscord.File{Name: f.Name, Data: f.Data})
		return false
	})
	languages := words.Languages()
	if testing.Short() && !*update {
		languages = languages[:1]
	}
	for _, lang := range languages {
		var seen []byte
		Simulate(t, func(t *testing.T, r *Rig) { seen = play(t, r, lang, lines, files) })
		archive.Files = append(archive.Files, txtar.File{Name: string(lang), Data: seen})
		if changes := diff.Diff("written", written[lang], "said", seen); changes != nil && !*update {
			t.Errorf("in %s:\n%s", lang, changes)
		}
	}
	if *update {
		if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// show writes a message as a reader of the transcript should picture it.
func show(m fakediscord.Message) string {
	var b strings.Builder
	b.WriteString("· to everyone")
	if m.Private() {
		b.Reset()
		b.WriteString("· only to " + m.Origin.User.GlobalName)
	}
	if m.Edits > 0 {
		b.WriteString(", edited")
	}
	if m.IsCard() {
		fmt.Fprintf(&b, ", a card in #%06x\n", m.Components[0].AccentColor)
		return b.String() + showParts(m.Components[0].Components) + showParts(m.Components[1:])
	}
	b.WriteString("\n" + m.Content + "\n")
	for _, file := range m.Attachments {
		fmt.Fprintf(&b, "(%s: %s)\n", file.Filename, file.Description)
	}
	return b.String() + showParts(m.Components)
}

func showParts(parts []fakediscord.Component) string {
	var b strings.Builder
	for _, part := range parts {
		b.WriteString(showPart(part) + "\n")
	}
	return b.String()
}

func showPart(c fakediscord.Component) string {
	var inner []string
	for _, part := range c.Components {
		inner = append(inner, showPart(part))
	}
	switch {
	case c.Accessory != nil:
		return strings.Join(inner, "\n") + "  " + showPart(*c.Accessory)
	case inner != nil:
		return strings.Join(inner, " ")
	case c.Options != nil:
		return "{" + c.Placeholder + ": " + showChoices(c) + "}"
	case c.Disabled:
		return "[~" + c.Caption() + "~]"
	case c.CustomID != "":
		return "[" + c.Caption() + "]"
	case c.Items != nil:
		return "(" + fileName(c.Items[0].Media) + ": " + c.Items[0].Description + ")"
	case c.File.URL != "":
		return "(" + fileName(c.File) + ")"
	case c.Media.URL != "":
		return "(avatar: " + c.Description + ")"
	}
	return cmp.Or(c.Content, "───")
}

// fileName is an attachment's name, or any other picture's address.
func fileName(media fakediscord.Media) string {
	if media.AttachmentID == 0 {
		return media.URL
	}
	address, _, _ := strings.Cut(media.URL, "?")
	return path.Base(address)
}

func showChoices(menu fakediscord.Component) string {
	var labels []string
	for _, option := range menu.Options {
		labels = append(labels, option.Label)
	}
	return strings.Join(labels, " | ")
}

func showForm(form fakediscord.Form) string {
	lines := []string{"· a form: " + form.Title}
	for _, c := range form.Components {
		if c.Content != "" {
			lines = append(lines, c.Content)
		}
	}
	for _, input := range form.Inputs() {
		lines = append(lines,
			strings.TrimSpace(fmt.Sprintf("%s: {%s} %s", input.Label, input.Value, showChoices(input))))
	}
	return strings.Join(lines, "\n") + "\n"
}
