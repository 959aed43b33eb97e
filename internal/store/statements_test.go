package store_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlebot/internal/store/storetest"
)

// PostgreSQL refuses much that SQLite takes, and most of the bot's tests run on SQLite alone.
func TestPostgreSQLTakesEveryStatement(t *testing.T) {
	url := storetest.Postgres(t)
	storetest.Open(t, url)
	db, checked := direct(t, url), 0
	statement := regexp.MustCompile(`^\s*(SELECT|INSERT|UPDATE|DELETE|WITH)\s(?s:.*)\$1`)
	paths, err := filepath.Glob("*.go")
	check(t, err)
	for _, path := range slices.DeleteFunc(paths, func(p string) bool {
		return strings.HasSuffix(p, "_test.go") || p == "scrub.go" || strings.HasPrefix(p, "sqlite")
	}) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		check(t, err)
		ast.Inspect(file, func(n ast.Node) bool {
			if literal, ok := n.(*ast.BasicLit); ok && statement.MatchString(strings.Trim(literal.Value, "`")) {
				checked++
				if _, err := db.PrepareContext(t.Context(), strings.Trim(literal.Value, "`")); err != nil {
					t.Errorf("%s: %v: %s", path, err, literal.Value)
				}
			}
			// A statement that is joined from parts is left to its own test.
			_, joined := n.(*ast.BinaryExpr)
			return !joined
		})
	}
	if checked < 80 {
		t.Errorf("only %d statements were found", checked)
	}
}
