package fakediscord

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"puzzlebot/words"
)

// Form is what Discord's documentation calls a modal.
type Form struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`

	source *post // whose button opened it, if any
}

// Inputs lists the text inputs, selects and uploads, each with its label and what it holds at first.
func (f Form) Inputs() (inputs []Component) {
	for _, c := range f.Components {
		if c.Component == nil {
			continue
		}
		input := *c.Component
		input.Label, input.Description = c.Label, c.Description
		if i := slices.IndexFunc(input.Options, func(o SelectOption) bool { return o.Default }); i >= 0 {
			input.Value = input.Options[i].Value
		}
		inputs = append(inputs, input)
	}
	return inputs
}

// Submit fills in a form's inputs in order. Those left over keep what they hold.
// A select takes the label or the value of a choice.
func (a Actor) Submit(form Form, values ...string) *Interaction {
	return a.SubmitFiles(form, nil, values...)
}

// SubmitFiles is Submit for a form with uploads, whose values name the files.
func (a Actor) SubmitFiles(form Form, files []File, values ...string) *Interaction {
	inputs := form.Inputs()
	if len(values) > len(inputs) {
		return a.refuse(fmt.Errorf("the form %q has %d inputs", form.Title, len(inputs)))
	}
	it := a.begin(kindForm, "")
	it.source, it.origin.Line = form.source, form.Title
	data := formData{CustomID: form.CustomID}
	for _, c := range form.Components {
		if c.Type == typeText {
			data.Components = append(data.Components, formRow{Type: typeText, ID: 100 + len(data.Components)})
		}
	}
	for i, input := range inputs {
		if i < len(values) {
			input.Value = values[i]
		}
		filled, err := data.fill(it, input, files)
		if err != nil && !a.unchecked {
			return a.refuse(err)
		}
		filled.Type, filled.ID, filled.CustomID = input.Type, 2*i+2, input.CustomID
		data.Components = append(data.Components, formRow{Type: typeLabel, ID: 2*i + 1, Component: &filled})
	}
	return a.send(it, data)
}

func (d *formData) fill(it *Interaction, input Component, files []File) (inputData, error) {
	skipped := input.Value == "" && input.Required != nil && !*input.Required
	choice := slices.IndexFunc(input.Options, func(o SelectOption) bool {
		return o.Value == input.Value || o.Label == input.Value
	})
	file := slices.IndexFunc(files, func(f File) bool { return f.Name == input.Value })
	switch {
	case input.Type == typeTextInput:
		least, most := max(input.MinLength, 1), cmp.Or(input.MaxLength, maxInputLength)
		if n := utf8.RuneCountInString(input.Value); !skipped && (n < least || n > most) {
			return inputData{Value: &input.Value}, wrongLength(input.Label, least, most)
		}
		return inputData{Value: &input.Value}, nil
	case skipped:
		return inputData{Values: []string{}}, nil
	case choice >= 0:
		return inputData{Values: []string{input.Options[choice].Value}}, nil
	case file >= 0 && input.Type == typeUpload:
		return inputData{Values: []string{d.Resolved.upload(it, files[file])}}, nil
	}
	return inputData{}, Rejection{words.Say("Fill in “%s”.", input.Label)}
}

func wrongLength(name string, least, most int) error {
	return Rejection{words.Say("“%s” takes %d to %d characters.", name, least, most)}
}
