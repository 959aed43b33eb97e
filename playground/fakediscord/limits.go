package fakediscord

import (
	"regexp"
	"slices"
	"unicode/utf8"
)

// checker holds a payload to Discord's limits, and keeps the first fault.
type checker struct {
	refused   *refusal
	customIDs []string
}

func judge(check func(*checker)) *refusal {
	var j checker
	check(&j)
	return j.refused
}

func (j *checker) require(ok bool, fault, subject string) {
	if !ok && j.refused == nil {
		j.refused = invalid("%s: %q", fault, subject)
	}
}

func (j *checker) count(what string, n, least, most int) {
	if (n < least || n > most) && j.refused == nil {
		j.refused = invalid("%s: %d is outside %d to %d", what, n, least, most)
	}
}

func (j *checker) length(what, text string, least, most int) {
	if n := utf8.RuneCountInString(text); (n < least || n > most) && j.refused == nil {
		j.refused = invalid("%s has %d characters, not %d to %d: %.40q", what, n, least, most, text)
	}
}

func (j *checker) draft(d *draft, isCard bool) {
	j.length("content", d.Content.value, 0, 2000)
	j.length("nonce", d.Nonce.Text, 0, 25)
	j.require(d.Flags&^(flagSuppressEmbeds|flagEphemeral|flagSilent|flagCard) == 0, "a flag is not supported", "flags")
	j.require(len(d.Embeds.value) == 0, "the local Discord takes no embeds", "embeds")
	if isCard {
		j.card(d)
	} else {
		j.count("rows", len(d.Components.value), 0, 5)
		for _, row := range d.Components.value {
			j.row(row)
		}
	}
	for _, ref := range d.Attachments.value {
		if ref.Description != nil {
			j.length("alt text", *ref.Description, 0, 1024)
		}
	}
	if d.AllowedMentions != nil {
		j.mentions(d.AllowedMentions)
	}
}

func (j *checker) row(row Component) {
	j.require(row.Type == typeRow, "a component stands outside a row", row.CustomID)
	j.count("components in a row", len(row.Components), 1, 5)
	for _, c := range row.Components {
		if c.Type == typeButton {
			j.button(c)
			continue
		}
		j.require(c.Type == typeSelect && len(row.Components) == 1, "a row holds buttons or one select", c.CustomID)
		j.menu(c)
	}
}

func (j *checker) menu(c Component) {
	j.customID(c.CustomID)
	j.length("a select's placeholder", c.Placeholder, 0, 150)
	j.count("a select's options", len(c.Options), 1, 25)
	for i, option := range c.Options {
		j.length("an option's label", option.Label, 1, 100)
		j.length("an option's value", option.Value, 1, 100)
		j.length("an option's description", option.Description, 0, 100)
		repeated := slices.ContainsFunc(c.Options[:i], func(other SelectOption) bool {
			return other.Value == option.Value
		})
		j.require(!repeated, "an option's value is used twice", option.Value)
	}
}

// emojiPattern is one emoji. It is exact among the arrows and shapes, where
// most symbols only look like one, and generous in the emoji planes.
var emojiPattern = regexp.MustCompile(`^(?:[0-9#*]\x{FE0F}?\x{20E3}|[\x{1F1E6}-\x{1F1FF}]{2}|` +
	`[©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏳⏸-⏺Ⓜ▪▫▶◀◻-◾☀-☄☎☑☔☕☘☝☠☢☣☦☪☮☯☸-☺♀♂♈-♓♟♠♣♥♦♨♻♾♿⚒-⚗⚙⚛⚜⚠⚡⚧⚪⚫⚰⚱⚽⚾⛄⛅⛈⛎⛏⛑⛓⛔⛩⛪⛰-⛵⛷-⛺⛽` +
	`✂✅✈-✍✏✒✔✖✝✡✨✳✴❄❇❌❎❓-❕❗❣❤➕-➗➡➰➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄🃏🅰🅱🅾🅿🆎🆑-🆚\x{1F1E6}-\x{1FAFF}]` +
	`[\x{FE0F}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]*(?:\x{200D}.+)?)$`)

func (j *checker) button(b Component) {
	j.count("a button's style", b.Style, StylePrimary, StyleLink)
	j.length("a button's label", b.Label, 0, 80)
	j.require(b.Caption() != "" || b.Emoji.ID != 0, "a button has neither label nor emoji", b.CustomID)
	j.require(b.Emoji.Name == "" || b.Emoji.ID != 0 || emojiPattern.MatchString(b.Emoji.Name), "invalid emoji",
		b.Emoji.Name)
	if b.Style == StyleLink {
		j.length("a link button's url", b.URL, 1, 512)
		j.require(b.CustomID == "", "a link button has a custom_id", b.CustomID)
		return
	}
	j.require(b.URL == "", "only a link button has a url", b.URL)
	j.customID(b.CustomID)
}

func (j *checker) customID(id string) {
	j.length("a custom_id", id, 1, 100)
	j.require(!slices.Contains(j.customIDs, id), "a custom_id is used twice", id)
	j.customIDs = append(j.customIDs, id)
}

const maxInputLength = 4000

func (j *checker) form(f Form) {
	j.length("a form's custom_id", f.CustomID, 1, 100)
	j.length("a form's title", f.Title, 1, 45)
	j.count("a form's components", len(f.Components), 1, 5)
	for _, c := range f.Components {
		j.require(c.Type == typeLabel && c.Component != nil || c.Type == typeText,
			"a form holds text and labels", f.Title)
		j.require(c.Component == nil || c.Component.Label == "",
			"an input inside a label has a label of its own", c.Label)
		if c.Type == typeText {
			j.length("a form's text", c.Content, 1, maxInputLength)
		}
	}
	for _, input := range f.Inputs() {
		j.length("an input's label", input.Label, 1, 45)
		j.length("an input's description", input.Description, 0, 100)
		switch input.Type {
		case typeSelect:
			j.menu(input)
		case typeUpload:
			j.customID(input.CustomID)
		default:
			j.textInput(input)
		}
	}
}

func (j *checker) textInput(input Component) {
	j.require(input.Type == typeTextInput, "a label holds a text input, a select or an upload", input.CustomID)
	j.customID(input.CustomID)
	j.count("an input's style", input.Style, 1, 2)
	j.length("an input's placeholder", input.Placeholder, 0, 100)
	j.length("an input's value", input.Value, 0, maxInputLength)
	j.count("an input's min_length", input.MinLength, 0, maxInputLength)
	j.count("an input's max_length", input.MaxLength, 0, maxInputLength)
}

func (j *checker) choices(choices []Choice, of OptionType) {
	j.count("choices", len(choices), 0, 25)
	for _, choice := range choices {
		j.length("a choice's name", choice.Name, 1, 100)
		j.length("a choice's value", choice.Value.Text, 1, 100)
		_, isInteger := parseInteger(choice.Value.Text)
		j.require(choice.Value.quoted == (of == OptionString) && (isInteger || of != OptionInteger),
			"a choice's value does not fit its option's type", choice.Value.Text)
	}
}
