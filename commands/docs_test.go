package commands_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
)

func readDoc(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheManualListsTheRegisteredCommandsAndOptions(t *testing.T) {
	table, _, _ := strings.Cut(readDoc(t, "../docs/commands.md"), "\n## ")
	var documented []string
	for _, row := range regexp.MustCompile("(?m)^\\| `(.+?)` \\|(.*?)\\|").FindAllStringSubmatch(table, -1) {
		documented = append(documented, strings.TrimSpace(row[1]+strings.ReplaceAll(row[2], "`", "")))
	}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		var registered []string
		for _, usage := range r.Host.With(fakediscord.ManageGuild).Usages() {
			line := []string{"/" + usage.Path}
			for _, p := range usage.Parameters {
				line = append(line, p.Name)
			}
			registered = append(registered, strings.Join(line, " "))
		}
		for _, command := range r.Discord.Commands() {
			if command.Type == fakediscord.CommandMessage {
				registered = append(registered, command.Name)
			}
		}
		slices.Sort(registered)
		slices.Sort(documented)
		if !slices.Equal(documented, registered) {
			t.Errorf("the manual has\n%s\n\nand Discord has\n%s", strings.Join(documented, "\n"), strings.Join(registered, "\n"))
		}
	})
}

func TestTheManualsExamplesRun(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	var examples []string
	for _, page := range pages {
		examples = append(examples, regexp.MustCompile(`(?m)^/[a-z].*$`).FindAllString(readDoc(t, page), -1)...)
	}
	if len(examples) < 10 {
		t.Fatalf("only %d examples were found", len(examples))
	}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Channel.Guild.NewRole("Puzzlers", true)
		pack := fakediscord.File{Name: "halloween.txt", Data: []byte(readDoc(t, "../docs/example-pack.txt"))}
		for _, example := range examples {
			if response := r.Reply(r.Host.Run(example, pack)); response.Private && !response.Message.IsCard() {
				t.Errorf("%s gave %v", example, response.Message)
			}
		}
	})
}
