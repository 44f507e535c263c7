package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/client/claudecode"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// claudeTop is where a path such as /x starts in this settings file: "" stands for the project's top.
func claudeTop(name string) string {
	folder, err := filepath.Abs(filepath.Dir(name))
	if err != nil || folder != filepath.Clean(claudecode.UserFolder(os.Getenv)) {
		return ""
	}
	return model.CleanPath(folder)
}

// claude reads the `permissions` of Claude Code's settings.
// An allow may come out narrower and a refusal wider, but never the other way.
func (c *conversion) claude(source string) error {
	data, err := hujson.Standardize([]byte(source + "\n"))
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	var settings struct {
		Permissions map[string]json.RawMessage `json:"permissions"`
	}
	if json.Unmarshal(data, &settings) != nil || settings.Permissions == nil {
		return errors.New(`it has no "permissions" object`)
	}
	for _, key := range slices.Sorted(maps.Keys(settings.Permissions)) {
		var v model.Verdict
		if v.UnmarshalText([]byte(key)) != nil || v != model.Allow && !v.Stops() {
			c.leaveOut("permissions."+key, "it stays a setting of Claude Code")
			continue
		}
		var entries []string
		if json.Unmarshal(settings.Permissions[key], &entries) != nil {
			return fmt.Errorf("permissions.%s is not a list of strings", key)
		}
		if v == model.Allow {
			c.approvals(entries)
			continue
		}
		for _, refusal := range claudecode.Refusals(event.ClientRules{Entries: entries, Top: c.top}) {
			c.refusal(v, refusal)
		}
	}
	return nil
}

func (c *conversion) refusal(v model.Verdict, r claudecode.Refusal) {
	subject := v.String() + " " + r.Entry
	switch {
	case len(r.Direct) == 0:
		c.leaveOut(subject, "%v", r.Loss)
		return
	case r.Loss != nil:
		c.note(subject, "it is for all of the tool now: %v", r.Loss)
	}
	c.noteAnchor(subject, r.Rule)
	for i, selector := range r.Direct {
		if len(selector.Command) > 0 {
			if c.list(v, selector.Command[0]) == nil {
				continue
			}
			selector = r.Text() // It is no single command.
		}
		c.claudeRule(v, r.Entry, i, selector)
	}
}

func (c *conversion) approvals(entries []string) {
	var exceptions []claudecode.Rule
	for _, entry := range entries {
		from, _ := claudecode.ParseRule(entry) // The next loop reports it.
		if exception, excepts := from.Exception(); excepts {
			exceptions = append(exceptions, exception)
		}
	}
	for _, entry := range entries {
		entry = strings.TrimSpace(entry)
		from, err := claudecode.ParseRule(entry)
		if _, excepts := from.Exception(); err == nil && !excepts {
			err = c.approval(entry, from, exceptions)
		}
		if err != nil {
			c.leaveOut("allow "+entry, "%v", err)
		}
	}
}

func (c *conversion) approval(entry string, from claudecode.Rule, exceptions []claudecode.Rule) error {
	to := policy.Selector{Tool: from.Tools()}
	isManyTools := strings.Contains(from.Tool, "*") && !strings.HasPrefix(from.Tool, "mcp__")
	switch {
	case from.What == "" && (from.IsShell() || isManyTools):
		return errors.New("shellgate approves a shell line only command by command")
	case from.What == "":
	case from.IsShell():
		return c.approveCommand(entry, from)
	case from.Tool == "Read" || from.Tool == "Edit":
		c.noteAnchor("allow "+entry, from)
		to = from.Approval(c.top, exceptions)
	case slices.Contains(slices.Concat(claudecode.ReadTools(), claudecode.EditTools()), from.Tool):
		return errors.New("it grants nothing, as Claude Code takes a path only for Read and Edit")
	default:
		condition, err := from.Condition(false)
		if err != nil {
			return err
		}
		to.When = policy.List{condition}
	}
	c.claudeRule(model.Allow, entry, 0, to)
	return nil
}

func (c *conversion) approveCommand(entry string, from claudecode.Rule) error {
	pattern, open := from.Command()
	program, _, _ := strings.Cut(pattern, " ")
	switch {
	case strings.Contains(program, "*"):
		return errors.New("an allow entry must name its program")
	case program == "find" && strings.Contains(from.What, "*"):
		return errors.New("it leaves -exec and -delete out, and a find that only reads needs no entry")
	case strings.Contains(pattern, "*"):
		c.note("allow "+entry, "it is narrower now: a * before the last stays within one word")
	}
	if open {
		pattern += " *"
	}
	return c.list(model.Allow, pattern)
}

// list puts a command on the allow, ask or deny list, if that can hold it.
func (c *conversion) list(v model.Verdict, pattern string) error {
	if faults := (file{Allow: []text{text(pattern)}}).faults(); len(faults) > 0 {
		return errors.New(faults[0])
	}
	list := map[model.Verdict]*[]text{model.Allow: &c.Allow, model.Ask: &c.Ask, model.Deny: &c.Deny}[v]
	if !slices.Contains(*list, text(pattern)) {
		*list = append(*list, text(pattern))
	}
	return nil
}

func (c *conversion) noteAnchor(subject string, from claudecode.Rule) {
	isAnchored := strings.HasPrefix(from.What, "/") && !strings.HasPrefix(from.What, "//")
	if isAnchored && !from.IsShell() && c.top == "" {
		c.note(subject, "its path is taken to start at the project's top")
	}
}

// claudeRule adds one of the rules that an entry becomes.
func (c *conversion) claudeRule(v model.Verdict, entry string, part int, from policy.Selector) {
	// A project's rule replaces the user's of the same id, so only the same entry may share one.
	id := fmt.Sprintf("claude.%s.%08x", v, crc32.ChecksumIEEE([]byte(entry)))
	if part > 0 {
		id += "-" + strconv.Itoa(part+1)
	}
	to := rule{
		ID: text(id), Description: text(entry), Verdict: text(v.String()),
		Tool: asTexts(from.Tool), Raw: asTexts(from.Raw), When: allOf(from.When),
		Reads: asTexts(from.Reads), Writes: asTexts(from.Writes), Deletes: asTexts(from.Deletes),
	}
	for _, unless := range from.Unless {
		to.Unless = &exception{asTexts(unless.Reads), asTexts(unless.Writes), asTexts(unless.Deletes)}
	}
	if v.Stops() {
		to.Reason = text(fmt.Sprintf("%s is on the user's %s list.", entry, v))
	}
	// An entry that stands twice, before an exception and after it, counts as the later.
	isSame := func(other rule) bool { return other.ID == to.ID && other.Description == to.Description }
	c.Rules = slices.DeleteFunc(c.Rules, isSame)
	c.add(v.String()+" "+entry, to)
}
