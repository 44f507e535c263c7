package policy

import (
	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// joinReopened reads a text that adds to a table in a second way, such as `paths.secret = …` and then [paths].
// TOML forbids that, but format version 1 takes it. A key or a header that is given twice is still a fault.
func joinReopened(text string) (whole Table, ok bool) {
	if !isWellFormed(text) {
		return nil, false
	}
	whole = Table{}
	opened := map[string]bool{} // the headers since a list of tables last grew
	var table Key
	for _, s := range statements(text) {
		var alone map[string]any
		if toml.Unmarshal([]byte(text[s.start:s.end]), &alone) != nil {
			return nil, false
		}
		if s.header {
			table = nil
		}
		holder, name := whole.reach(s.key[:len(s.key)-1]), s.key[len(s.key)-1]
		value := Table(alone).reach(s.key[len(table) : len(s.key)-1])[name]
		earlier, isTaken := holder[name]
		switch {
		case holder == nil:
			return nil, false
		case !isTaken:
			holder[name] = value
		case !s.header, isList(value) != isList(earlier):
			return nil, false
		case isList(value):
			holder[name] = append(alternatives(earlier), alternatives(value)...)
			clear(opened)
		case opened[s.key.String()], whole.reach(s.key) == nil:
			return nil, false
		}
		if s.header {
			table, opened[s.key.String()] = s.key, true
		}
	}
	return whole, true
}

func isWellFormed(text string) bool {
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		continue
	}
	return parser.Error() == nil
}

// reach gives the table under a key, which it makes if need be: of a list, the last. It is nil if a value is there.
func (t Table) reach(key Key) Table {
	for _, name := range key {
		if t[name] == nil {
			t[name] = map[string]any{}
		}
		items := alternatives(t[name])
		if len(items) == 0 {
			return nil
		}
		if t, _ = items[len(items)-1].(map[string]any); t == nil {
			return nil
		}
	}
	return t
}
