package chat_test

import (
	"reflect"
	"strings"
	"testing"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
)

func TestLengthIsInCodePoints(t *testing.T) {
	full := strings.Repeat("🎃", chat.MaxContent)
	if !chat.Fits(full) || chat.Fits(full+"x") || markdown.Clip("🎃🎃🎃", 2) != "🎃…" {
		t.Error("a pumpkin is not counted as one")
	}
}

// Posted buttons hold this form for good.
func TestARouteIsPinned(t *testing.T) {
	route := chat.Pattern("game:{puzzle}:{look}:{turn}:{move}").To("maze", "", "7").For(42)
	read := chat.ParseRoute(route.String())
	read.Pattern = route.Pattern
	if route.String() != "game:42:maze::7" || !reflect.DeepEqual(read, route) {
		t.Errorf("got %q, read as %+v", route, read)
	}
	if read.Arg("puzzle") != "maze" || read.Int("turn") != 7 || read.Arg("move") != "" {
		t.Errorf("the arguments of %+v have the wrong names", read)
	}
}
