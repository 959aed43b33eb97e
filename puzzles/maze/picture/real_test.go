package picture

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

// outcome words a reading as the list of other people's pictures does.
func outcome(file []byte) string {
	switch reading, err := Read(file); {
	case err != nil:
		return "a refusal"
	case reading.Maze != nil:
		return strings.ReplaceAll(reading.Maze.Length().In(words.English), ",", "")
	case strings.Contains(words.Join(" ", reading.Trace.Notes...).In(words.English), "mark"):
		return "a way to a mark"
	case len(reading.Trace.Notes) > 0:
		return "a way from the gap to the middle"
	}
	return "a way from gap to gap"
}

func otherPeoples(t testing.TB, name string) []byte {
	t.Helper()
	folder := os.Getenv("PUZZLEBOT_PICTURES")
	if folder == "" {
		t.Skip("PUZZLEBOT_PICTURES is not set")
	}
	file, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestOtherPeoplesPicturesGiveTheirListedResults(t *testing.T) {
	t.Parallel()
	want, lines := "", strings.Split(strings.TrimSpace(string(otherPeoples(t, "SOURCES.tsv"))), "\n")[1:]
	for _, line := range lines[:puzzletest.Sample(len(lines))] {
		fields := strings.Split(line, "\t")
		if fields[1] != "the same way" {
			want = fields[1]
		}
		file := otherPeoples(t, fields[0])
		if got := outcome(file); got != want {
			_, err := Read(file)
			t.Errorf("%s gives %s, not %s (%v)", fields[0], got, want, err)
		}
	}
}
