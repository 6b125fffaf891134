package model

import "testing"

func TestProtocolsAreInTheOrderOfTheirConstants(t *testing.T) {
	for _, protocol := range Protocols {
		if protocol.Version.Protocol() != protocol {
			t.Errorf("the entry of %s is out of place", protocol.Number)
		}
	}
	if Canonical.Number() != CanonicalNumber {
		t.Errorf("Canonical is %s, but CanonicalNumber is %s", Canonical.Number(), CanonicalNumber)
	}
}

func TestMinorVersion(t *testing.T) {
	for written, want := range map[string]string{
		"1.0": "1.0", "v1.0.2": "1.0", "1": "1.0", "0.3.0-beta": "0.3", "1.1-rc1": "1.1", "10.20": "10.20",
		"": "", "v": "", "1.": "", ".3": "", "1.x": "", "1.0x": "", "1-rc": "", "one": "", " 1.0": "",
	} {
		if got := MinorVersion(written); got != want {
			t.Errorf("MinorVersion(%q) = %q, want %q", written, got, want)
		}
	}
}
