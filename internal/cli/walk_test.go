package cli_test

import "testing"

func TestAWalkSkipsCodeAndBinaries(t *testing.T) {
	inFolder(t, files{"m": goodMessage, "client.py": "m = " + badMessage, "data.bin": "\x00" + badMessage, "lib/site-packages/m": badMessage})
	wantIn(t, run(t, 0, "check .").out, "1 checked, 0 failed, 2 skipped")
	run(t, 1, "check client.py")
}

func TestAWalkAlwaysJudgesACardsFile(t *testing.T) {
	for _, content := range []string{"", "\x00\x01", "Not found"} {
		inFolder(t, files{"m": goodMessage, "agent-card.json": content})
		wantIn(t, run(t, 1, "check .").out, "2 checked, 1 failed")
	}
}

func TestAWalkThatChecksNothingFails(t *testing.T) {
	inFolder(t, files{"notes.txt": "Hello"})
	run(t, 1, "check .")
}
