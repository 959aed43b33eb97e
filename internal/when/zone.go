package when

import (
	_ "embed"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"

	"puzzlebot/puzzles"
)

// zoneList has the places of the IANA time zone database. The standard library
// can load a zone, but not list them.
//
//go:embed zones.txt
var zoneList string

// A place is a zone, with its name, its city and its nicknames as zoneKey spells them.
type place struct {
	zone, key, city string
	nicknames       []string
}

// places lists every zone, with the well-known ones first.
var places = sync.OnceValue(func() []place {
	wellKnown := []string{
		"UTC gmt z",
		"America/New_York eastern et est edt nyc",
		"America/Chicago central ct cst cdt",
		"America/Denver mountain mt mst mdt",
		"America/Los_Angeles pacific pt pst pdt california",
		"America/Sao_Paulo brazil brt",
		"Europe/London uk britain england bst gmt",
		"Europe/Berlin germany cet cest",
		"Europe/Paris france cet cest",
		"Europe/Kyiv kiev eet eest",
		"Europe/Moscow msk",
		"Asia/Kolkata india delhi mumbai ist",
		"Asia/Bangkok thailand ict ไทย ประเทศไทย กรุงเทพ กรุงเทพฯ กรุงเทพมหานคร",
		"Asia/Jakarta wib",
		"Asia/Ho_Chi_Minh vietnam hanoi saigon",
		"Asia/Shanghai china beijing",
		"Asia/Singapore sgt",
		"Asia/Tokyo japan jst",
		"Asia/Seoul korea kst",
		"Australia/Sydney aest aedt",
		"Pacific/Auckland nz nzst nzdt",
	}
	var all []place
	for _, line := range append(wellKnown, strings.Fields(zoneList)...) {
		zone, nicknames, _ := strings.Cut(line, " ")
		if !slices.ContainsFunc(all, func(p place) bool { return p.zone == zone }) {
			all = append(all, place{
				zone, zoneKey(zone), path.Base(zoneKey(zone)), strings.Split(zoneKey(nicknames), "_"),
			})
		}
	}
	return all
})

func (p place) is(key string) bool { return strings.HasSuffix("/"+p.key, "/"+key) }

func zonesWhere(match func(place) bool) []string {
	var zones []string
	for _, p := range places() {
		if match(p) {
			zones = append(zones, p.zone)
		}
	}
	return zones
}

// FindZone reads a zone's name, or its city, in any letter case. An offset or an
// abbreviation is refused, because it does not say when the clocks change.
func FindZone(typed string, now time.Time) (*time.Location, error) {
	key := zoneKey(typed)
	if zones := zonesWhere(func(p place) bool { return p.is(key) }); len(zones) > 0 {
		return time.LoadLocation(zones[0])
	}
	// Older names, such as US/Eastern and Europe/Kiev, are not listed but load.
	// So would Etc/GMT+7, which is seven hours behind UTC and seldom what is meant.
	if name := strings.TrimSpace(typed); strings.Contains(name, "/") && !offsetPattern.MatchString(key) {
		if zone, err := time.LoadLocation(name); err == nil {
			return zone, nil
		}
	}
	near := zonesMeant(typed, now)
	if len(near) == 0 {
		return nil, puzzles.Mistakef("%s is not a time zone that I know. "+
			"From the list that the zone option offers, pick a city whose clock you share.", puzzles.Quote(typed))
	}
	return nil, puzzles.Mistakef("%s is not a time zone that I know. Name a large city, "+
		"so that I can follow daylight saving.",
		puzzles.Quote(typed)).Like("zone:" + strings.Join(near[:min(3, len(near))], "\nzone:"))
}

// SuggestZones lists the zones that what has been typed so far may mean, likeliest first.
func SuggestZones(typed string, now time.Time) []string {
	key := zoneKey(typed)
	begins := func(name string) bool { return strings.HasPrefix(name, key) }
	var zones []string
	for _, zone := range slices.Concat(
		zonesCalled(typed),
		zonesAtOffset(typed, now),
		zonesWhere(func(p place) bool { return begins(p.city) || slices.ContainsFunc(p.nicknames, begins) }),
		zonesWhere(func(p place) bool { return begins(p.key) || slices.ContainsFunc(wordsOf(p.key), begins) }),
	) {
		if !slices.Contains(zones, zone) {
			zones = append(zones, zone)
		}
	}
	if len(zones) == 0 {
		return zonesMeant(typed, now)
	}
	return zones
}

func zonesCalled(name string) []string {
	key := zoneKey(name)
	return zonesWhere(func(p place) bool { return key != "" && (p.is(key) || slices.Contains(p.nicknames, key)) })
}

// zonesMeant is for a whole name that is no zone's. A city that only resembles a listed
// one, or has its name within its own, is another place and may have another clock.
func zonesMeant(typed string, now time.Time) []string {
	given := slices.DeleteFunc(wordsOf(path.Base(zoneKey(typed))), func(word string) bool {
		return slices.Contains([]string{"time", "standard", "daylight", "summer", "city"}, word)
	})
	name := strings.Join(given, "_")
	among := func(known string) bool { return known != "" && strings.Contains("_"+name+"_", "_"+known+"_") }
	return append(zonesAtOffset(typed, now), zonesWhere(func(p place) bool {
		names := append([]string{p.city}, p.nicknames...)
		own := append(wordsOf(p.key), p.nicknames...)
		hasOtherWords := slices.ContainsFunc(given, func(word string) bool { return !slices.Contains(own, word) })
		return slices.ContainsFunc(names, func(known string) bool {
			return among(known) && !hasOtherWords || isMisspelt(name, known)
		})
	})...)
}

// isMisspelt allows one slip in a long name, but not in its first letter: Lublin is not Dublin.
func isMisspelt(typed, name string) bool {
	mayBe := utf8.RuneCountInString(name) >= 6 && len(typed) <= len(name)+utf8.UTFMax
	return mayBe && strings.HasPrefix(typed, name[:1]) && puzzles.EditDistance(typed, name) == 1
}

func wordsOf(key string) []string {
	return strings.FieldsFunc(key, func(r rune) bool { return r == '/' || r == '_' })
}

var offsetPattern = regexp.MustCompile(`^(?:etc/)?(?:utc|gmt)?_?([-+])_?(\d\d?)(?::?(\d\d))?$`)

// zonesAtOffset lists the zones whose clocks are now at an offset such as UTC+7.
func zonesAtOffset(typed string, now time.Time) []string {
	m := offsetPattern.FindStringSubmatch(zoneKey(typed))
	if m == nil {
		return nil
	}
	want := number(m[1]+m[2])*3600 + number(m[1]+m[3])*60
	return zonesWhere(func(p place) bool {
		zone, err := time.LoadLocation(p.zone)
		if err != nil {
			return false
		}
		_, offset := now.In(zone).Zone()
		return offset == want
	})
}

// zoneKey spells a place as the database does, but in lower case: São Paulo is sao_paulo.
func zoneKey(name string) string {
	plain := runes.Remove(runes.In(unicode.Mn)).String(norm.NFD.String(name))
	return strings.Join(strings.Fields(strings.ReplaceAll(tidy(plain), ",", " ")), "_")
}
