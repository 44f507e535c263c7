package target

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
)

// The tools' files are read line by line. A YAML library would add to every event's start-up.

// detail is a further name that a tool's settings give a target.
type detail struct {
	kind string
	value
}

// The kinds of detail, as the catalogue names them.
const (
	clusterKind      = "cluster"
	namespaceKind    = "namespace"
	serverKind       = "server"
	subscriptionKind = "subscription-name"
)

func currentIn(kind *grammar.TargetKind, text string) string {
	switch kind.Format {
	case grammar.KeyedSettings, grammar.Kubeconfig:
		return keyed(text, kind.Key)
	case grammar.AzureProfile:
		return subscriptionIn(text, func(s subscription) bool { return s.IsDefault })
	case grammar.SSHConfig, grammar.RailsDatabases, grammar.PulumiWorkspaces:
		return ""
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return first
}

func (s *search) detailsIn(format grammar.SettingsFormat, text, name string) []detail {
	var details []detail
	switch format {
	case grammar.Kubeconfig:
		context := itemOf(text, "contexts", name)
		cluster := keyed(context, "cluster")
		details = []detail{
			{clusterKind, value{text: cluster}},
			{namespaceKind, value{text: keyed(context, "namespace")}},
			{serverKind, value{text: keyed(itemOf(text, "clusters", cluster), "server")}},
		}
	case grammar.AzureProfile:
		named := subscriptionIn(text, func(s subscription) bool { return strings.EqualFold(s.ID, name) })
		details = []detail{{subscriptionKind, value{text: named}}}
	case grammar.SSHConfig:
		details = []detail{{serverKind, value{text: s.hostBehind(text, name, 0)}}}
	case grammar.KeyedSettings, grammar.RailsDatabases, grammar.PulumiWorkspaces:
	}
	return slices.DeleteFunc(details, func(d detail) bool { return d.text == "" })
}

// keyed gives the last value of a key in an env file, INI, YAML or JSON.
func keyed(text, key string) string {
	for end := len(text); key != ""; {
		at := strings.LastIndex(text[:end], key)
		if at < 0 {
			break
		}
		end = at
		start := text[strings.LastIndexAny(text[:at], "\n{,")+1 : at]
		isCommented := strings.HasPrefix(strings.TrimSpace(text[strings.LastIndexByte(text[:at], '\n')+1:at]), "#")
		if start = strings.Trim(start, " \t\"'-"); start != "" && start != "export" || isCommented {
			continue
		}
		rest, _, _ := strings.Cut(text[at+len(key):], "\n")
		if rest = strings.TrimLeft(rest, " \t\"'"); strings.IndexAny(rest, ":=") == 0 {
			return scalar(rest[1:])
		}
	}
	return ""
}

// scalar takes a value out of its quotes, or from before a comment.
func scalar(text string) string {
	text = strings.TrimSpace(text)
	if strings.IndexAny(text, `"'`) == 0 {
		quoted, _, _ := strings.Cut(text[1:], text[:1])
		return quoted
	}
	text, _, _ = strings.Cut(text, " #")
	return strings.TrimSpace(text)
}

// itemOf gives the text of the item with that name, in one of the top lists of a YAML file.
func itemOf(text, list, name string) string {
	_, text, _ = strings.Cut("\n"+text, "\n"+list+":")
	start, end, itemIndent := 0, 0, -1
	for line := range strings.Lines(text) {
		content := strings.TrimLeft(line, " ")
		indent, isItem := len(line)-len(content), strings.HasPrefix(content, "- ")
		if end > 0 && indent == 0 && !strings.ContainsAny(line[:1], "-#\n") {
			break
		}
		if isItem && (itemIndent < 0 || indent == itemIndent) {
			if item := text[start:end]; itemIndent >= 0 && isNamed(item, itemIndent, name) {
				return item
			}
			start, itemIndent = end, indent
		}
		end += len(line)
	}
	if item := text[start:end]; itemIndent >= 0 && isNamed(item, itemIndent, name) {
		return item
	}
	return ""
}

// isNamed looks at an item's own keys only, as its extensions have names too.
func isNamed(item string, indent int, name string) bool {
	for line := range strings.Lines(item) {
		if own, ok := strings.CutPrefix(line[min(indent+len("- "), len(line)):], "name:"); ok {
			return scalar(own) == name
		}
	}
	return false
}

type subscription struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	IsDefault bool   `json:"isDefault"`
}

func subscriptionIn(text string, wanted func(subscription) bool) string {
	var profile struct {
		Subscriptions []subscription `json:"subscriptions"`
	}
	_ = json.Unmarshal([]byte(text), &profile) // A broken file names none, for az too.
	if i := slices.IndexFunc(profile.Subscriptions, wanted); i >= 0 {
		return profile.Subscriptions[i].Name
	}
	return ""
}
