// Package importer turns other tools' policies into shellgate's TOML, and names all that it can't carry over.
// It is the only code that reads YAML.
package importer

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/validate"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

// Result is a policy, with what was lost on the way.
type Result struct {
	TOML  string
	Notes []string
}

// conversion is the policy as it grows.
type conversion struct {
	file
	notes []string
	top   string // see claudeTop
}

// Import reads a RuleZ file, Claude Code's settings, or folders of Markdown rules of which the later win.
// For folders, priorities names their rule-priorities.yml, or is "" to look for it.
func Import(names []string, priorities string) (Result, error) {
	c := &conversion{file: file{Version: policy.Version}}
	info, err := os.Stat(names[0])
	switch extension := strings.ToLower(filepath.Ext(names[0])); {
	case err != nil:
	case info.IsDir():
		err = c.markdown(names, priorities)
	case len(names) > 1 || priorities != "":
		err = errors.New("only folders of Markdown rules can be imported together, or with priorities")
	case extension == ".json":
		c.top = claudeTop(names[0])
		err = inFile(names[0], c.claude)
	case extension == ".yaml" || extension == ".yml":
		err = inFile(names[0], c.rulez)
	default:
		err = fmt.Errorf("%s: give a RuleZ .yaml file, Claude Code's .json settings, or a folder of Markdown rules",
			names[0])
	}
	if err != nil {
		return Result{}, err
	}
	return c.result()
}

func (c *conversion) result() (Result, error) {
	var out strings.Builder
	for _, note := range c.notes {
		out.WriteString("# " + note + "\n")
	}
	encoded, err := c.encode()
	return Result{out.String() + encoded, c.notes}, err
}

// inFile hands a file's text to read, and names the file in any error.
func inFile(name string, read func(text string) error) error {
	data, err := machine.Head(name, limit.PolicyBytes+1)
	switch {
	case err != nil:
		return err
	case len(data) > limit.PolicyBytes:
		err = limit.ErrPolicyBytes
	case !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0:
		err = errors.New("the file is not UTF-8 text; save it as UTF-8")
	default:
		err = read(model.PlainText(string(data)))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// note records something that did not come across as it was. It stays on one line, as it becomes a comment.
func (c *conversion) note(subject, format string, args ...any) {
	isBreak := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	words := strings.FieldsFunc(subject+": "+fmt.Sprintf(format, args...), isBreak)
	c.notes = append(c.notes, strings.Join(words, " "))
}

func (c *conversion) leaveOut(subject, format string, args ...any) {
	c.note(subject, "not carried over: "+format, args...)
}

// leaveOutKeys names each key that has no meaning here, after the prefix that says where it stands.
func (c *conversion) leaveOutKeys(prefix string, keys unknownKeys) {
	for _, key := range keys.names() {
		c.leaveOut(prefix+key, "the key is not known")
	}
}

// add keeps a rule if `validate` would accept it.
func (c *conversion) add(subject string, r rule) {
	if slices.ContainsFunc(c.Rules, func(other rule) bool { return other.ID == r.ID }) {
		c.leaveOut(subject, "an earlier rule has the same name")
	} else if faults := (file{Rules: []rule{r}}).faults(); len(faults) > 0 {
		c.leaveOut(subject, "%s", strings.Join(faults, "; "))
	} else {
		c.Rules = append(c.Rules, r)
	}
}

func (f file) faults() (faults []string) {
	encoded, err := f.encode()
	if err != nil {
		return []string{err.Error()}
	}
	decoded, problems := validate.File(policy.Source{Text: encoded})
	for _, problem := range problems {
		faults = append(faults, problem.Message)
	}
	for i := range decoded.Rules {
		for _, fault := range validate.Futilities(&decoded.Rules[i]) {
			faults = append(faults, "it "+fault)
		}
	}
	return faults
}

func (f file) encode() (string, error) {
	var out strings.Builder
	err := toml.NewEncoder(&out).EnableMarshalerInterface().Encode(f)
	return out.String(), err
}
