package playground

import (
	"slices"
	"strings"
	"unicode"

	"puzzlebot/playground/fakediscord"
)

// suggestions is the list above the message box.
type suggestions struct {
	Title  string       `json:"title"`
	Detail string       `json:"detail"`
	Items  []suggestion `json:"items"`
	// Unfinished means that Enter should take the first item, and not send: the line can't be meant as it is.
	Unfinished bool `json:"unfinished"`
}

type suggestion struct {
	Label  string `json:"label"`
	Detail string `json:"detail"`
	Line   string `json:"line"` // the whole line once it is taken
	File   bool   `json:"file"` // whether a file's name comes next
}

// suggest says how a half-typed command can go on.
func (u *user) suggest(text string) suggestions {
	line, err := u.Parse(text)
	if err != nil || line.Lead == "" && len(line.Options) == 0 {
		return u.suggestCommands(text, err != nil)
	}
	list := suggestions{Title: "/" + line.Usage.Path, Detail: line.Usage.Description}
	typed := line.Lead
	var current fakediscord.Parameter
	if n := len(line.Options); n > 0 {
		typed = line.Options[n-1].Text
		current = line.Usage.Parameters[slices.IndexFunc(line.Usage.Parameters, func(p fakediscord.Parameter) bool {
			return p.Name == line.Options[n-1].Name
		})]
		list.Title, list.Detail = current.Name, current.Description
	}
	before, value := strings.TrimSuffix(text, typed), strings.TrimSpace(typed)
	var names []suggestion
	if current.Name == "" || value != "" {
		names = suggestNames(line, text, typed)
	}
	if current.Name == "" && value != "" && len(names) == 0 && len(line.Usage.Parameters) > 0 {
		current = line.Usage.Parameters[0]
		before += " " + current.Name + ":"
	}

	switch {
	case current.Autocomplete:
		list.Items = offer(u.autocomplete(line, current.Name, value), before, value)
	case current.Type == fakediscord.OptionAttachment && value == "":
		list.Items, list.Unfinished = []suggestion{
			{Label: u.lang.Say("Choose a file…"), Line: before, File: true},
		}, true
	default:
		choices := u.fixedChoices(current)
		if !slices.ContainsFunc(choices, func(c fakediscord.Choice) bool {
			return strings.EqualFold(c.Value.Text, value)
		}) {
			list.Items = offer(slices.DeleteFunc(choices, func(c fakediscord.Choice) bool {
				return !containsFold(c.Name+" "+c.Value.Text, value)
			}), before, value)
			list.Unfinished = len(list.Items) > 0
		}
	}
	list.Items = append(list.Items, names...)
	return list
}

func (u *user) suggestCommands(text string, unfinished bool) suggestions {
	typed := strings.ToLower(strings.Join(strings.Fields(text), " "))
	var starting, containing []suggestion
	for _, usage := range u.Usages() {
		item := suggestion{Label: "/" + usage.Path, Detail: usage.Description, Line: "/" + usage.Path + " "}
		if strings.HasPrefix(item.Label, typed) {
			starting = append(starting, item)
		} else if unfinished && strings.Contains(usage.Path, strings.TrimPrefix(typed, "/")) {
			containing = append(containing, item)
		}
	}
	items := slices.Concat(starting, containing)
	if len(items) == 0 {
		return suggestions{}
	}
	return suggestions{Title: u.lang.Say("Commands"), Items: items, Unfinished: unfinished}
}

// suggestNames offers the unused options that the last word could be the start of.
func suggestNames(line fakediscord.Line, text, typed string) []suggestion {
	word := typed[len(strings.TrimRightFunc(typed, func(r rune) bool { return !unicode.IsSpace(r) })):]
	if word == typed {
		return nil
	}
	var items []suggestion
	for _, p := range line.Unused() {
		if strings.HasPrefix(p.Name, strings.ToLower(word)) {
			items = append(items, suggestion{
				Label: p.Name + ":", Detail: p.Description,
				Line: strings.TrimSuffix(text, word) + p.Name + ":", File: p.Type == fakediscord.OptionAttachment,
			})
		}
	}
	return items
}

func (u *user) autocomplete(line fakediscord.Line, name, value string) []fakediscord.Choice {
	others := slices.DeleteFunc(slices.Clone(line.Options), func(o fakediscord.Option) bool {
		return o.Name == name || strings.TrimSpace(o.Text) == ""
	})
	it := u.Autocomplete(line.Usage.Path, fakediscord.Typed(name, value), others...)
	if it.Err() != nil { // Another option is not valid yet.
		it = u.Autocomplete(line.Usage.Path, fakediscord.Typed(name, value))
	}
	response, err := it.Wait()
	if err == nil {
		it.Forget()
	}
	return response.Choices
}

func (u *user) fixedChoices(p fakediscord.Parameter) []fakediscord.Choice {
	choices := slices.Clone(p.Choices)
	add := func(name string) {
		choices = append(choices, fakediscord.Choice{Name: name, Value: fakediscord.Scalar{Text: name}})
	}
	switch p.Type {
	case fakediscord.OptionBoolean:
		add("True")
		add("False")
	case fakediscord.OptionUser:
		for _, member := range u.Channel.Guild.Members() {
			add("@" + member.GlobalName)
		}
	case fakediscord.OptionChannel:
		add("#" + u.Channel.Name)
	case fakediscord.OptionRole:
		for _, role := range u.Channel.Guild.Roles() {
			add("@" + role.Name)
		}
	}
	return choices
}

// offer turns choices into items, leaving out what is already typed.
func offer(choices []fakediscord.Choice, before, typed string) []suggestion {
	var items []suggestion
	for _, choice := range choices {
		if choice.Value.Text != typed {
			items = append(items, suggestion{Label: choice.Name, Line: before + choice.Value.Text + " "})
		}
	}
	return items
}

func containsFold(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}
