package mask

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// secretOptions are curl's options that take a credential, by what must be in it.
var secretOptions = map[string]string{
	"--user": "", "--proxy-user": "", "--oauth2-bearer": "", "--pass": "", "--cookie": "=", "-u": ":", "-U": ":", "-b": "=",
}

var shellWordEnds = classOf(" \t\r\n\"'`\\")

// option recognises a credential on a command line.
func (c *scanner) option(word text.Span) bool {
	option := c.text(word)
	c.sawCurl = c.sawCurl || option == "curl"
	if option[0] != '-' || !text.IsSpace(byteAt(c.s, word.From-1)) {
		return false
	}
	at := word.To
	// Short options run together, and their value may follow at once.
	if flags := strings.TrimLeft(option[1:], "sSkvLiNfg"); flags != "" && flags[0] != '-' {
		option, at = "-"+flags[:1], word.To-len(flags)+1
	}
	needs, isSecret := secretOptions[option]
	namesSecret := strings.HasPrefix(option, "--") && !isSecret && c.holding(option, false) != nothing && !strings.HasPrefix(c.s[at:], " -")
	if (!isSecret || !c.sawCurl) && !namesSecret {
		return false
	}
	at = len(c.s) - len(strings.TrimLeft(c.s[at:], " \t\r\n=\\"))
	if strings.HasPrefix(c.s[at:], "$'") {
		at++
	}
	value, isQuoted := c.quotedAt(at)
	if !isQuoted {
		value.To = shellWordEnds.find(c.s, at)
	}
	// The quote may be one of the next layer, which then finds the value.
	if c.s[at-1] != '\\' && (!isQuoted || c.opensValue(at)) && strings.Contains(c.text(value), needs) {
		c.hide(value, labelled(option))
	}
	return true
}
