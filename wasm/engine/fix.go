package engine

import "github.com/a2aplayground/a2a-playground/core"

type fixing struct {
	paste
	Upgrade bool `json:"upgrade,omitempty"`
	// KeepInterfaces makes an upgraded card go on serving its older clients too.
	KeepInterfaces bool `json:"keepInterfaces,omitempty"`
}

func init() {
	define("fix", func(a fixing) (core.FixResult, error) {
		switch {
		case a.Upgrade && a.KeepInterfaces:
			return *core.UpgradeKeepingInterfaces(a.Text, a.Options), nil
		case a.Upgrade:
			return *core.Upgrade(a.Text, a.Options), nil
		}
		return *core.Fix(a.Text, a.Options), nil
	})
}
