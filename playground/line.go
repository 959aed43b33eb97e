package playground

import (
	"slices"
	"strings"

	"puzzlebot/playground/fakediscord"
)

// run runs a typed command. In Discord's app a user taps an option to fill it,
// so here an attached file goes to the option that it fits.
func (u *user) run(text string, files []fakediscord.File) outcome {
	line, err := u.Parse(text)
	if err == nil {
		line, err = u.NameValues(line)
	}
	if err != nil {
		return u.failure(err)
	}
	for _, file := range files {
		var placed bool
		line, placed = placeFile(line, file.Name)
		if !placed {
			return outcome{
				Error: u.lang.Say("/%s has no option left for the file %s. Remove it, and send the command again.",
					line.Usage.Path, file.Name),
			}
		}
	}
	text = "/" + line.Usage.Path
	for _, o := range line.Options {
		text += " " + o.Name + ":" + o.Text
	}
	return u.await(u.Run(text, files...))
}

// placeFile gives a file to the first option that takes one, unless the line has done so.
func placeFile(line fakediscord.Line, name string) (placed fakediscord.Line, ok bool) {
	for _, p := range line.Usage.Parameters {
		i := slices.IndexFunc(line.Options, func(o fakediscord.Option) bool { return o.Name == p.Name })
		switch {
		case p.Type != fakediscord.OptionAttachment:
		case i < 0:
			line.Options = append(line.Options, fakediscord.Typed(p.Name, name))
			return line, true
		case slices.Contains([]string{"", name}, strings.TrimSpace(line.Options[i].Text)):
			line.Options[i].Text = name
			return line, true
		}
	}
	return line, false
}
