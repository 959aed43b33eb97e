package fakediscord

import (
	"regexp"
	"slices"
	"strings"

	"puzzlebot/words"
)

var (
	wordPattern   = regexp.MustCompile(`\S+`)
	optionPattern = regexp.MustCompile(`(?:^|\s)([-_\p{L}\p{N}]+):`)
	// A value such as 20:00 is no misspelt option.
	misnamedPattern = regexp.MustCompile(`^(\p{L}[-\p{L}]*):`)
)

// Line is a slash command as a user types it.
type Line struct {
	Usage   Usage
	Lead    string   // what stands between the command and its first named option
	Options []Option // the named ones, with any space after their values
}

// Parse reads a line like "/splay pile:> 03#0 #331 direction:up". A value
// runs up to the name of another option.
func (a Actor) Parse(text string) (Line, error) {
	text, isCommand := strings.CutPrefix(strings.TrimLeft(text, " \t\r\n"), "/")
	if !isCommand {
		return Line{}, Rejection{words.Say("A command starts with /.")}
	}
	var path []string
	var err error = Rejection{words.Say("Type a command's name after the /.")}
	for _, word := range wordPattern.FindAllStringIndex(text, 3) {
		path = append(path, strings.ToLower(text[word[0]:word[1]]))
		var usage Usage
		usage, err = a.checked().usage(strings.Join(path, " "))
		if err == nil {
			return usage.split(text[word[1]:]), nil
		}
	}
	return Line{}, err
}

func (u Usage) split(text string) Line {
	line := Line{Usage: u}
	value, start := &line.Lead, 0
	for _, match := range optionPattern.FindAllStringSubmatchIndex(text, -1) {
		name := strings.ToLower(text[match[2]:match[3]])
		if findParameter(line.Unused(), name) == nil {
			continue
		}
		*value = text[start:match[2]]
		line.Options = append(line.Options, Option{Name: name})
		value, start = &line.Options[len(line.Options)-1].Text, match[1]
	}
	*value = text[start:]
	return line
}

// Unused lists the options that the line does not name.
func (l Line) Unused() []Parameter {
	return slices.DeleteFunc(slices.Clone(l.Usage.Parameters), func(p Parameter) bool {
		return slices.ContainsFunc(l.Options, func(o Option) bool { return o.Name == p.Name })
	})
}

// Run runs a typed line, in which an attachment option names one of the files.
func (a Actor) Run(text string, files ...File) *Interaction {
	line, err := a.Parse(text)
	if err == nil {
		line, err = a.NameValues(line)
	}
	if err != nil {
		return a.refuse(err)
	}
	options := line.Options
	for i := range options {
		o := &options[i]
		o.Text = strings.TrimSpace(o.Text)
		if f := slices.IndexFunc(files, func(f File) bool { return f.Name == o.Text }); f >= 0 {
			o.file = files[f]
		}
	}
	return a.Slash(line.Usage.Path, options...)
}

// NameValues gives a line's bare values to the options that they fit, as a user of Discord's app
// would by tapping: "/play maze hard" is "/play puzzle:maze level:hard". Unless every word
// is part of a choice, a number or a name, they are one value for the first option that takes it.
func (a Actor) NameValues(line Line) (Line, error) {
	lead, unused := strings.TrimSpace(line.Lead), line.Unused()
	if word := misnamedPattern.FindStringSubmatch(lead); word != nil {
		return line, noOption(line.Usage, word[1])
	}
	line.Lead = ""
	if named, ok := a.nameWords(line, strings.Fields(lead)); ok {
		return named, nil
	}
	i := slices.IndexFunc(unused, func(p Parameter) bool { return len(unused) == 1 || a.Fits(p, lead) })
	if i < 0 {
		return line, Rejection{words.Say("No option of /%s takes “%s”.", line.Usage.Path, lead)}
	}
	line.Options = slices.Insert(line.Options, 0, Typed(unused[i].Name, lead))
	return line, nil
}

// longestName is the most words in a choice or a name that is looked for.
const longestName = 5

func (a Actor) nameWords(line Line, bare []string) (Line, bool) {
	for n := min(len(bare), longestName); n > 0; n-- {
		value := strings.Join(bare[:n], " ")
		for _, p := range line.Unused() {
			takesAnything := p.Type == OptionString && len(p.Choices) == 0
			if !takesAnything && a.Fits(p, value) {
				line.Options = append(slices.Clip(line.Options), Typed(p.Name, value))
				return a.nameWords(line, bare[n:])
			}
		}
	}
	return line, len(bare) == 0
}

func noOption(u Usage, name string) error {
	return Rejection{words.Say("/%s has no option “%s”.", u.Path, name)}
}
