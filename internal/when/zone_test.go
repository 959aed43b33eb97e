package when_test

import (
	"errors"
	"strings"
	"testing"

	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
)

func TestFindZone(t *testing.T) {
	now := monday(t)
	names := map[string]string{"new york": "America/New_York", " EUROPE/berlin ": "Europe/Berlin", "utc": "UTC", "US/Eastern": "US/Eastern", "São Paulo": "America/Sao_Paulo"}
	for _, name := range when.SuggestZones("", now) {
		names[name] = name
	}
	for typed, want := range names {
		if zone, err := when.FindZone(typed, now); err != nil || zone.String() != want {
			t.Errorf("%q gave %v, %v", typed, zone, err)
		}
	}
	for _, typed := range []string{"", "EST", "UTC+2", "Etc/GMT+7", "Local", "Mars/Olympus", "../etc"} {
		if zone, err := when.FindZone(typed, now); !isMistake(err) {
			t.Errorf("%q gave %v, %v", typed, zone, err)
		}
	}
}

func TestACityThatOnlyResemblesAZoneGetsNoSuggestion(t *testing.T) {
	for _, city := range []string{
		"Boston", "Seattle", "Dallas", "Austin", "San Diego", "Salem", "Kent", "Gent", "Nice", "Lublin", "Chiba",
		"Dayton", "Bergen", "Munich", "Mountain View", "St Petersburg", "Paris, Texas", "London Ontario", "Porto",
	} {
		_, err := when.FindZone(city, monday(t))
		m, ok := errors.AsType[*puzzles.Mistake](err)
		if !ok || m.Example != "" || !strings.Contains(m.Error(), "whose clock you share") {
			t.Errorf("%q gave %+v", city, m)
		}
		// While it is being typed, it may be the start of a listed name.
		for _, zone := range when.SuggestZones(city, monday(t)) {
			if !strings.Contains(zone, city) {
				t.Errorf("%q suggests %s", city, zone)
			}
		}
	}
}

func TestTheLikeliestZoneIsSuggestedFirst(t *testing.T) {
	for want, texts := range map[string][]string{
		"America/Los_Angeles":            {"pst", "Pacific Time", "UTC−8"},
		"America/New_York":               {"Americas/New York", "newyork", "New York City", "Eastern Standard Time", "GMT-05:00"},
		"America/Argentina/Buenos_Aires": {"buenos"},
		"Asia/Bangkok":                   {"UTC+7", "gmt +7", "+0700", "UTC+๗", "Bankok", "Asia/Bangkock", "กรุงเทพ", "Bangkok, Thailand"},
		"Asia/Kolkata":                   {"UTC+5:30"},
		"Europe/London":                  {"lon", "Lodnon", "Europe London"},
	} {
		for _, typed := range texts {
			if got := when.SuggestZones(typed, monday(t)); len(got) == 0 || got[0] != want {
				t.Errorf("%q suggests %v", typed, got)
			}
		}
	}
}
