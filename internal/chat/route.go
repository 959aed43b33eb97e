package chat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/internal/ids"
)

// A Pattern is a route's name and then the names of its arguments, such as
// "game:{id}:{turn}". Routes live in posted messages, so a pattern may gain
// arguments at its end, but never lose or reorder one.
type Pattern string

// Name is the part that picks the handler.
func (p Pattern) Name() string {
	name, _, _ := strings.Cut(string(p), ":")
	return name
}

func (p Pattern) place(name string) int {
	return slices.Index(strings.Split(string(p), ":")[1:], "{"+name+"}")
}

// To makes a route that anyone may take. The arguments hold no colon, and with
// the rest must fit in 100 characters. Those at the end may be left out.
func (p Pattern) To(args ...string) Route { return Route{Name: p.Name(), Args: args, Pattern: p} }

// A Route is the id of a button or form: which handler it calls, and with what.
type Route struct {
	Name string
	// Owner is the only user who may press. Zero is anyone.
	Owner ids.ID
	Args  []string
	// Pattern names the arguments. The router sets it on a route that comes in.
	Pattern Pattern
}

// For reserves the route for one user.
func (r Route) For(owner ids.ID) Route {
	r.Owner = owner
	return r
}

// Arg returns the named argument, or "" if it was left out or there is no route.
func (r Route) Arg(name string) string {
	if r.Name == "" {
		return ""
	}
	i := r.Pattern.place(name)
	if i < 0 {
		panic(fmt.Sprintf("the route %q has no argument %s", r.Pattern, name))
	}
	if i < len(r.Args) {
		return r.Args[i]
	}
	return ""
}

// Int returns the named argument as a number, or 0 if it is none.
func (r Route) Int(name string) int {
	n, _ := strconv.Atoi(r.Arg(name))
	return n
}

// Unversioned is the route as text, without any argument called "version".
func (r Route) Unversioned() string {
	if i := r.Pattern.place("version"); 0 <= i && i < len(r.Args) {
		r.Args = slices.Concat(r.Args[:i], r.Args[i+1:])
	}
	return r.String()
}

// A Style is a button's colour. The numbers are Discord's.
type Style int

// The styles.
const (
	Blue Style = iota + 1
	Grey
	Green
	Red
)

// A Button takes a route.
type Button struct {
	Route    Route
	Label    string
	Style    Style
	Disabled bool
	// WithPicture leaves the button out of a message that has no files.
	WithPicture bool
}

// Button makes a grey button that takes the route.
func (r Route) Button(label string) Button { return r.Styled(label, Grey) }

// Styled makes a button of another colour.
func (r Route) Styled(label string, style Style) Button {
	return Button{Route: r, Label: label, Style: style}
}

// Rows are a message's buttons. An empty row is left out.
type Rows [][]Button

// Wrap sets buttons in rows of at most so many.
func Wrap(buttons []Button, inRow int) Rows { return slices.Collect(slices.Chunk(buttons, inRow)) }

func (r Route) String() string {
	return strings.Join(append([]string{r.Name, r.Owner.String()}, r.Args...), ":")
}

// ParseRoute reads what String wrote.
func ParseRoute(id string) Route {
	parts := strings.Split(id, ":")
	if len(parts) < 2 {
		return Route{Name: id}
	}
	return Route{Name: parts[0], Owner: ids.Parse(parts[1]), Args: parts[2:]}
}
