package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/shellgate/shellgate/internal/model"
)

// claude reads the `permissions` of Claude Code's settings.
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
		for _, entry := range entries {
			if err := c.permission(v, strings.TrimSpace(entry)); err != nil {
				c.leaveOut(key+" "+entry, "%v", err)
			}
		}
	}
	return nil
}

// permission carries one entry over. An allow may come out narrower and a refusal wider, but never the other way.
func (c *conversion) permission(v model.Verdict, entry string) error {
	parts := regexp.MustCompile(`(?s)^([\w*-]+)(?:\((.*)\))?$`).FindStringSubmatch(entry)
	if parts == nil {
		return errors.New("it is not of the form Tool or Tool(what)")
	}
	tool, what := parts[1], strings.TrimSpace(parts[2])
	// A project's rule replaces the user's of the same id, so only the same entry may share one.
	id := fmt.Sprintf("claude.%s.%08x", v, crc32.ChecksumIEEE([]byte(entry)))
	to := rule{ID: text(id), Description: text(entry), Tool: []text{text(tool)}, Verdict: text(v.String())}
	if v.Stops() {
		to.Reason = text(fmt.Sprintf("%s is on the user's %s list.", entry, v))
	}
	isShell := tool == "Bash" || tool == "PowerShell"
	switch whole := !strings.Contains(entry, "(") || what == "*"; {
	case !whole && what == "":
		return errors.New("its brackets are empty")
	case whole && v == model.Allow && (isShell || strings.Contains(tool, "*") && !strings.HasPrefix(tool, "mcp__")):
		return errors.New("shellgate approves a shell line only command by command")
	case whole && strings.HasPrefix(tool, "mcp__") && strings.Count(tool, "__") == 1 && !strings.HasSuffix(tool, "*"):
		to.Tool[0] += "__*"
	case whole:
	case isShell && (v == model.Allow || !strings.Contains(withoutOpenEnd(what), "*")):
		return c.command(v, entry, what)
	case isShell:
		to.Raw = []text{text(`(?:^|[;&|(\n])\s*` + strings.ReplaceAll(regexp.QuoteMeta(withoutOpenEnd(what)), `\*`, ".*"))}
	case tool == "Read":
		if to.Reads, to.Tool = c.pathGlobs(v, entry, what), nil; v == model.Allow {
			to.Tool = []text{"Read", "Grep"}
		}
	case tool == "Edit" || tool == "Write":
		if to.Writes, to.Tool = c.pathGlobs(v, entry, what), nil; v == model.Allow {
			to.Tool = []text{"Edit", "Write", "MultiEdit", "NotebookEdit"}
		}
	case tool == "WebFetch" && strings.HasPrefix(what, "domain:"):
		to.When = "url matches " + text(strconv.Quote(hostExpression(v, strings.TrimPrefix(what, "domain:"))))
	case (tool == "Agent" || tool == "Task") && !strings.ContainsAny(what, "*:"):
		to.Tool, to.When = []text{"Agent", "Task"}, `get_field("subagent_type") == `+text(strconv.Quote(what))
	default:
		return fmt.Errorf("what stands in brackets for %s has no counterpart", tool)
	}
	if !slices.ContainsFunc(c.Rules, func(other rule) bool { return other.ID == to.ID && other.Description == to.Description }) {
		c.add(v.String()+" "+entry, to)
	}
	return nil
}

func withoutOpenEnd(pattern string) string {
	return strings.TrimSuffix(strings.TrimSuffix(pattern, ":*"), " *")
}

func (c *conversion) command(v model.Verdict, entry, what string) error {
	pattern := withoutOpenEnd(what)
	program, _, _ := strings.Cut(pattern, " ")
	starred := strings.Contains(pattern, "*")
	if strings.Contains(program, "*") {
		return errors.New("an allow entry must name its program")
	}
	if v == model.Allow && (pattern != what || strings.HasSuffix(what, "*")) {
		pattern += " *"
	}
	if faults := (file{Allow: []text{text(pattern)}}).faults(); len(faults) > 0 {
		return errors.New(faults[0])
	}
	if starred {
		c.note("allow "+entry, "it is narrower now: a * before the last stays within one word")
	}
	list := map[model.Verdict]*[]text{model.Allow: &c.Allow, model.Ask: &c.Ask, model.Deny: &c.Deny}[v]
	if !slices.Contains(*list, text(pattern)) {
		*list = append(*list, text(pattern))
	}
	return nil
}

// pathGlobs respells a path that Claude Code reads as gitignore does.
func (c *conversion) pathGlobs(v model.Verdict, entry, what string) []text {
	glob := strings.TrimPrefix(what, "./")
	switch {
	case strings.HasPrefix(what, "//"):
		glob = what[1:]
	case strings.HasPrefix(what, "/"):
		glob = what[1:]
		c.note(v.String()+" "+entry, "its path is taken to start at the project's top")
	case !strings.Contains(strings.TrimSuffix(glob, "/"), "/") && (v.Stops() || glob == what):
		glob = "**/" + glob
	}
	// A folder stands for all that is in it.
	if glob = strings.TrimSuffix(glob, "/"); strings.HasSuffix(glob, "**") || v == model.Allow && !strings.HasSuffix(what, "/") {
		return []text{text(glob)}
	}
	return []text{text(glob), text(glob + "/**")}
}

func hostExpression(v model.Verdict, domain string) string {
	host := strings.ReplaceAll(regexp.QuoteMeta(domain), `\*`, `[\w.-]*`)
	if v == model.Allow {
		return `(?i)^https?://` + host + `(:[0-9]+)?([/?#]|$)`
	}
	return `(?i)^\s*([a-z]+:[/\\]*)?([^/?#]*@)?` + host + `\.?(:[0-9]*)?([/\\?#]|\s*$)`
}
