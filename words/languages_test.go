package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A use is a place in the source that makes a sentence.
type use struct {
	where string
	// forms are the English, or its singular and plural. The last is the key.
	forms []string
	// args is -1 where they are passed as a slice.
	args int
}

func (u use) key() string { return u.forms[len(u.forms)-1] }

// literal reads a string literal, or several that are joined by +.
func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

// english returns the arguments of a call that hold a sentence's English.
func english(call *ast.CallExpr) []ast.Expr {
	name := call.Fun
	if selector, ok := name.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	switch id, _ := name.(*ast.Ident); {
	case id == nil:
	case id.Name == "Say", id.Name == "Mistakef":
		return call.Args[:1]
	case id.Name == "Count" && len(call.Args) >= 3:
		return call.Args[1:3]
	}
	return nil
}

func usesIn(t *testing.T, path string) (uses []use) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			// These only pass their callers' English on.
			passesOn := file.Name.Name == "words" && slices.Contains([]string{"Say", "Count"}, node.Name.Name)
			return !passesOn && node.Name.Name != "Mistakef"
		case *ast.CallExpr:
			u := use{where: positions.Position(node.Pos()).String()}
			for _, arg := range english(node) {
				text, ok := literal(arg)
				if !ok {
					t.Errorf("%s: the English is not a literal, so nobody can translate it", u.where)
					return true
				}
				u.forms = append(u.forms, text)
			}
			u.args = len(node.Args) - len(u.forms)
			if node.Ellipsis.IsValid() {
				u.args = -1
			}
			if u.forms != nil {
				uses = append(uses, u)
			}
		}
		return true
	})
	return uses
}

func allUses(t *testing.T) (uses []use) {
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			uses = append(uses, usesIn(t, path)...)
		}
		return err
	})
	if err != nil || len(uses) == 0 {
		t.Fatalf("found %d sentences: %v", len(uses), err)
	}
	return uses
}

var verbPattern = regexp.MustCompile(`%[-+# 0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// verbs gives the verb of each argument that a text takes, by its number from 1.
func verbs(text string) map[int]string {
	found, number := map[int]string{}, 0
	for _, match := range verbPattern.FindAllStringSubmatch(text, -1) {
		if match[2] == "%" {
			continue
		}
		number++
		if match[1] != "" {
			number, _ = strconv.Atoi(match[1])
		}
		found[number] = match[2]
	}
	return found
}

func TestEachSentenceIsGivenItsArguments(t *testing.T) {
	for _, u := range allUses(t) {
		if takes := len(verbs(u.key())); u.args >= 0 && takes != u.args {
			t.Errorf("%s: %q takes %d arguments, and is given %d", u.where, u.key(), takes, u.args)
		}
		if !maps.Equal(verbs(u.forms[0]), verbs(u.key())) {
			t.Errorf("%s: %q and its plural take different arguments", u.where, u.forms[0])
		}
	}
}

func TestEachSentenceIsTranslatedWithTheSameArguments(t *testing.T) {
	uses := allUses(t)
	for l, sentences := range translations() {
		for _, u := range uses {
			if sentences[u.key()]["other"] == "" {
				t.Errorf("%s: no %s for %q", u.where, l, u.key())
			}
			for _, text := range sentences[u.key()] {
				if !maps.Equal(verbs(text), verbs(u.key())) {
					t.Errorf("%s: %q has other arguments than %q", u.where, text, u.key())
				}
			}
		}
	}
}

func TestNoTranslationIsLeftOver(t *testing.T) {
	used := map[string]bool{}
	for _, u := range allUses(t) {
		used[u.key()] = true
	}
	for l, sentences := range translations() {
		for key := range sentences {
			if !used[key] {
				t.Errorf("%s has %q, which nothing says", l, key)
			}
		}
	}
}
