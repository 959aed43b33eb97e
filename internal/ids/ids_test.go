package ids_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"puzzlebot/internal/ids"
)

func TestAnIDTellsItsTimeAndShard(t *testing.T) {
	// The example in Discord's reference.
	id := ids.Parse("175928847299117063")
	if want := time.Date(2016, time.April, 30, 11, 18, 25, 796e6, time.UTC); !id.Time().Equal(want) {
		t.Errorf("got %v", id.Time())
	}
	if !(ids.Shard{ID: 41944705796 % 7, Count: 7}).Serves(id) || (ids.Shard{ID: 1, Count: 2}).Serves(id) {
		t.Error("it is on the wrong shard")
	}
}

func TestAStoredIDIsANumberOrAString(t *testing.T) {
	var got []ids.ID
	err := json.Unmarshal([]byte(`[9007199254740993, "9007199254740995", null]`), &got)
	if want := []ids.ID{9007199254740993, 9007199254740995, 0}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
