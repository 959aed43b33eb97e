package night_test

import (
	"strings"
	"testing"
)

func counts(t interface{ Fatal(...any) }, answers, typed string) bool {
	p, err := readPack("question What?\nanswer " + answers)
	if err != nil {
		t.Fatal(err)
	}
	p[0].Lenient = true
	entry, err := p[0].Task().Read(typed, nil)
	return err == nil && p[0].Counts(entry)
}

func TestWhatFormat12Forgave(t *testing.T) {
	for _, c := range []struct{ answers, right, wrong string }{
		{"a piano | keyboard", "piano|The Piano!|PIANO.|keybord|keyboards|keyboarf|key board|a keyboard|ｐｉａｎｏ", "pian|pianos|keybaord|keybrd|a|apian|piano keyboard"},
		{"the cat", "cat|a cat|thecat", "the bat|the"},
		{"crème brûlée", "creme brulee|CRÈME-BRÛLÉE|cre\u0300me brule", "crem brule"},
		{"Łódź | Straße | İzmir", "lodz|STRASSE|izmir", "lodge"},
		{"rock ’n’ roll", "rock 'n' roll|rock n roll|rock´n´roll", "rock and roll"},
		{"A", "a|A.", "an|the|b"},
		{"the A-team", "A team|ateam", "team"},
		{"1,000,000", "1000000|๑๐๐๐๐๐๐|1,000,000.", "100000|1000001|1000000k|1.000000"},
		{"3.14", "3,14|3.14!", "314|3.1|31.4|3/14"},
		{"-5", "−5|-5.", "5|-50"},
		{"0.5 | 1/2", ".5|½", "5|12|1.2|1 2"},
		{"Apollo 11", "apolo 11|Apollo11|Apollo-11", "Apollo 12|Apollo 1|Apollo 111|Apollo|Apollo 1l"},
		{"Henry VIII", "henri viii|HenryVIII", "Henry VII|Henry XIII"},
		{"a million | eighty", "million", "a billion|eight|eighth"},
		{"C++", "c++", "C|C+"},
		{"?", "?", "!"},
		{"❤️", "❤", "💙"},
		{"ข้าว", "ข้าว|ข้าว\u200b", "ขาว|ข่าว"},
		{"ปู", "ปู", "ป|ปี"},
		{"น้ำตก", "น้\u0e4d\u0e32ตก", "นำตก"},
		{"กรุงเทพ", "กรุงเทพฯ|กรงเทพ|กรุง เทพ", "กรงเทบ"},
		{"ガラス", "ｶﾞﾗｽ", "カラス"},
	} {
		for typed := range strings.SplitSeq(c.right, "|") {
			if !counts(t, c.answers, typed) {
				t.Errorf("%q does not count as %q", typed, c.answers)
			}
		}
		for typed := range strings.SplitSeq(c.wrong, "|") {
			if counts(t, c.answers, typed) {
				t.Errorf("%q counts as %q", typed, c.answers)
			}
		}
	}
}
