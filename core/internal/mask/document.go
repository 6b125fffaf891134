package mask

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// mostLayers bounds how many strings deep JSON is looked for, as each layer costs a pass.
const mostLayers = 5

var (
	pemKey    = say.T("a private key", "私钥")
	jwt       = say.T("a JWT", "JWT")
	token     = say.T("a token", "令牌")
	vendorKey = say.T("an API key", "API 密钥")
)

// Document masks the secrets in JSON, near-JSON, a printout or the lines of an event stream.
func (m *Masker) Document(s string) string {
	return (&scanner{Masker: m, s: s}).result()
}

// Text masks what is plainly a secret in words that belong to a document.
func (m *Masker) Text(s string) string {
	return (&scanner{Masker: m, s: s, layer: 1, scope: scope{zone: content}}).result()
}

// foreign keeps the shape and names of a value that is no A2A document, and none of its strings.
func (m *Masker) foreign(s string) string {
	return (&scanner{Masker: m, s: s, isForeign: true}).result()
}

// word masks a word that is a secret whatever it is called.
func (m *Masker) word(word string) string {
	const shortestSecret = 8
	switch {
	case len(word) < shortestSecret:
		return word
	case m.knows(credential, word):
		return m.hide(word, say.Text{})
	case isJWT(word):
		return m.hide(word, jwt)
	case isVendorKey(word):
		return m.hide(word, vendorKey)
	}
	return word
}

// scanner walks the tokens of a document, or of the inside of one of its strings.
type scanner struct {
	*Masker
	s  string
	at int
	// layer counts the strings around s.
	layer     int
	isForeign bool
	edits     []text.Edit

	scope  scope
	around []scope
	// member is the name whose value comes next, as it is written.
	member string
}

func (c *scanner) result() string {
	c.run()
	if c.edits == nil {
		return c.s
	}
	return text.Apply(c.s, text.All(c.s), c.edits)
}

func (c *scanner) run() {
	for c.at < len(c.s) {
		switch b := c.s[c.at]; {
		case b == '{' || b == '[' || b == '(':
			c.enter()
		case b == '}' || b == ']' || b == ')':
			c.leave()
			c.at++
		case b == ',':
			c.member = ""
			c.at++
		case text.IsSpace(b):
			c.space()
		case wordBytes[b] || b == '$':
			c.bareWord()
		case c.layer > 0 && c.chineseName():
		default:
			c.quotedOrMark()
		}
	}
	c.leaveAll()
}

func (c *scanner) replace(span text.Span, with string) {
	if with != c.s[span.From:span.To] {
		c.edits = append(c.edits, text.Replace(span, with))
	}
}

// space also passes the prefix of an event's line. A blank line before it ends whatever was cut off.
func (c *scanner) space() {
	end := text.SkipSpace(c.s, c.at)
	gap := c.s[c.at:end]
	c.at = end
	if strings.Contains(gap, "\n") && strings.HasPrefix(c.s[end:], dataField) && c.layer == 0 {
		c.at += len(dataField)
		if strings.Count(gap, "\n") > 1 {
			c.leaveAll()
		}
	}
}

func (c *scanner) enter() {
	outer, isList := c.scope, c.s[c.at] == '['
	c.at++
	if len(c.around) > tree.MaxDepth {
		return
	}
	letters := lettersOf(c.member)
	level, label := c.secrecyHere()
	if !isList && letters != "value" {
		// An object also says what its credential is, as in "type": "bearer".
		level = min(level, ifGenerated)
	}
	inner := scope{name: cmp.Or(letters, outer.name), zone: max(outer.zone, zoneByName[letters]), inherited: level, label: label}
	if inner.zone >= security {
		inner.inherited = open
	}
	c.around, c.scope, c.member = append(c.around, outer), inner, ""
}

func (c *scanner) leave() {
	if last := len(c.around) - 1; last >= 0 {
		c.settleURL()
		c.scope, c.around = c.around[last], c.around[:last]
	}
	c.member = ""
}

func (c *scanner) leaveAll() {
	for len(c.around) > 0 {
		c.leave()
	}
	c.settleURL()
}

func (c *scanner) settleURL() {
	url := c.scope.url
	c.scope.url = text.Span{}
	switch {
	case url.From == url.To:
	case c.scope.isWebhook():
		c.webhookAt(url)
	default:
		c.inside(url)
	}
}

func (c *scanner) webhookAt(span text.Span) {
	target := unescaped(c.s, span).Text
	if masked := c.webhook(target); masked != target {
		c.replace(span, withoutQuotes.Replace(masked))
	}
}

// withoutQuotes keeps a faulty URL from ending the string that it is written into.
var withoutQuotes = strings.NewReplacer(`"`, "%22", "'", "%27", `\`, "%5C", "\n", "%0A", "\r", "%0D", "\t", "%09")

// named takes a member's name, whose value comes next.
func (c *scanner) named(name string) {
	c.member = name
	if slices.Contains(describingNames, lettersOf(name)) {
		c.scope.described = true
	}
}

// secrecyHere returns the secrecy of the value that comes next, and the name that it goes by.
func (c *scanner) secrecyHere() (secrecy, string) {
	name := c.member
	if name == "value" && c.scope.pairName != "" {
		name = c.scope.pairName
	}
	letters := lettersOf(name)
	level := c.secrecyOf(letters)
	switch {
	case c.scope.zone == scopes:
		return open, name
	case c.scope.zone == protocol && (letters == "token" || letters == "credentials"):
		return unlessProse, name
	case c.scope.zone == security && letters == "value":
		return ifRandom, name
	case level < c.scope.inherited && !strings.Contains(letters, "public"):
		return c.scope.inherited, c.scope.label
	}
	return level, name
}

func (c *scanner) quotedOrMark() {
	content, end := stringAt(c.s, c.at)
	isApostrophe := c.s[c.at] != '"' && c.at > 0 && alphanumerics[c.s[c.at-1]] && c.member == ""
	if end == c.at || isApostrophe {
		c.at++
		return
	}
	c.at = separatorEnd(c.s, end)
	if c.at > end && c.member == "" {
		c.named(unescaped(c.s, content).Text)
		c.inside(content)
		return
	}
	c.at = end
	c.stringValue(content)
	// Python wraps a long string into several.
	next := text.SkipSpace(c.s, end)
	if next == len(c.s) || c.s[next] != '\'' {
		c.member = ""
	}
}

func (c *scanner) stringValue(span text.Span) {
	const shortestPrivatePart = 40
	value, letters := c.s[span.From:span.To], lettersOf(c.member)
	if c.isForeign {
		c.replace(span, Omitted)
		return
	}
	level, label := c.secrecyHere()
	if slices.Contains(jwkSecrets, c.member) && len(value) >= shortestPrivatePart {
		level = ifRandom
	}
	if c.member == "" && c.scope.zone < security {
		if level == open && c.secrecyOf(lettersOf(c.scope.lastItem)) != open {
			level, label = ifGenerated, c.scope.lastItem
		}
		c.scope.lastItem = value
	}
	c.note(letters, value)
	switch {
	case level != open && c.secretAt(span, level, label):
	case namesWebhook(letters) && strings.Contains(value, "/"):
		c.webhookAt(span)
	case letters == "url":
		c.settleURL()
		c.scope.url = span
	default:
		c.inside(span)
	}
}

// note learns what a harmless value says about others.
func (c *scanner) note(letters, value string) {
	switch {
	case letters == "name" && c.scope.zone == security:
		c.learn(keyName, lettersOf(value))
	case letters == "name" || letters == "key":
		c.scope.pairName = value
	case c.scope.zone != content && (letters == "scheme" || letters == "" && c.scope.name == "schemes") && !looksRandom(value):
		c.learn(schemeName, strings.ToLower(value))
	}
}

// secretAt masks a value if it is secret at this level, all but its scheme, and reports whether it was.
func (c *scanner) secretAt(span text.Span, level secrecy, label string) bool {
	value := unescaped(c.s, span)
	scheme := c.schemeLength(value.Text)
	secret := value.Text[scheme:]
	if secret == "" || !level.covers(secret) {
		return false
	}
	if hidden := c.hideCredential(secret, labelled(label)); hidden != secret {
		c.replace(value.InParent(text.Span{From: scheme, To: len(value.Text)}), hidden)
	}
	return true
}

// inside looks for secrets in a string's content, which may be words, a URL or JSON again.
func (c *scanner) inside(span text.Span) {
	const shortestWithSecret = 8
	if span.To-span.From < shortestWithSecret {
		return
	}
	if c.layer == mostLayers {
		c.replace(span, Omitted)
		return
	}
	source := unescaped(c.s, span)
	inner := scanner{Masker: c.Masker, s: source.Text, layer: c.layer + 1, scope: scope{zone: content}}
	if len(c.around) == 0 && c.member == "" {
		// A document that was encoded twice.
		inner.scope.zone = c.scope.zone
	}
	if c.knows(credential, source.Text) {
		inner.replace(text.All(source.Text), c.hide(source.Text, say.Text{}))
	} else {
		inner.run()
	}
	for _, edit := range inner.edits {
		c.replace(source.InParent(edit.Span), edit.Text)
	}
}
