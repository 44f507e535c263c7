package importer

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/shellgate/shellgate/allowlist/policy"
)

type rulezFile struct {
	Version  text          `yaml:"version"`
	Settings rulezSettings `yaml:"settings"`
	Rules    []yaml.Node   `yaml:"rules"`
	Unknown  unknownKeys   `yaml:",inline"`
}

type rulezSettings struct {
	ScriptTimeout float64     `yaml:"script_timeout"`
	FailOpen      *bool       `yaml:"fail_open"`
	Unknown       unknownKeys `yaml:",inline"`
}

type rulezRule struct {
	Name        text           `yaml:"name"`
	Description text           `yaml:"description"`
	Priority    *int           `yaml:"priority"`
	Mode        text           `yaml:"mode"`
	Enabled     *bool          `yaml:"enabled"`
	EnabledWhen yaml.Node      `yaml:"enabled_when"`
	Matchers    rulezMatchers  `yaml:"matchers"`
	Actions     rulezActions   `yaml:"actions"`
	Metadata    *rulezMetadata `yaml:"metadata"`
	Governance  *governance    `yaml:"governance"`
	Unknown     unknownKeys    `yaml:",inline"`
}

// rulezMetadata is the older place for some of a rule's keys.
type rulezMetadata struct {
	Priority int         `yaml:"priority"`
	Timeout  float64     `yaml:"timeout"`
	Enabled  *bool       `yaml:"enabled"`
	Unknown  unknownKeys `yaml:",inline"`
}

type rulezActions struct {
	Block         yaml.Node   `yaml:"block"`
	BlockIfMatch  text        `yaml:"block_if_match"`
	Inject        text        `yaml:"inject"`
	InjectInline  text        `yaml:"inject_inline"`
	InjectCommand text        `yaml:"inject_command"`
	Run           yaml.Node   `yaml:"run"`
	ValidateExpr  text        `yaml:"validate_expr"`
	InlineScript  text        `yaml:"inline_script"`
	Unknown       unknownKeys `yaml:",inline"`
}

// rulez reads a hooks.yaml, or a bare list of its rules.
func (c *conversion) rulez(source string) error {
	top, err := parseYAML(source)
	if err != nil {
		return err
	}
	var f rulezFile
	if top.Kind == yaml.SequenceNode {
		err = decode(top, &f.Rules)
	} else {
		err = decode(top, &f)
	}
	if err != nil {
		return err
	}
	if len(f.Rules) == 0 {
		return errors.New("it has no list of `rules`")
	}
	c.leaveOutKeys("", f.Unknown)
	for _, key := range f.Settings.Unknown.names() {
		c.leaveOut("settings."+key, "there is no such setting")
	}
	for i := range f.Rules {
		var from rulezRule
		var to rule
		err := decode(&f.Rules[i], &from)
		subject := cmp.Or(string(from.Name), fmt.Sprintf("the rule on line %d", f.Rules[i].Line))
		if err == nil {
			to, err = c.rulezRule(subject, &from, f.Settings)
		}
		if err != nil {
			c.leaveOut(subject, "%v", err)
		} else {
			c.add(subject, to)
		}
	}
	return nil
}

func (c *conversion) rulezRule(subject string, from *rulezRule, settings rulezSettings) (rule, error) {
	metadata := cmp.Or(from.Metadata, &rulezMetadata{})
	to := rule{ID: from.Name, Description: from.Description, Mode: from.Mode, Governance: from.Governance}
	to.Priority = c.priority(subject, *cmp.Or(from.Priority, &metadata.Priority))
	if isFalse(from.Enabled) || isFalse(metadata.Enabled) {
		to.Mode = text(policy.Off)
	}
	c.leaveOutKeys(subject+", metadata.", metadata.Unknown)
	if err := cmp.Or(from.choose(&to), c.rulezActions(subject, &from.Actions, &to)); err != nil {
		return to, err
	}
	c.leaveOutKeys(subject+", ", from.Unknown)
	if to.When == "" && len(to.Event)+len(to.Tool)+len(to.Raw)+len(to.Prompt)+len(to.Fields) == 0 {
		to.Tool = []text{"*"}
	}
	c.vet(subject, to.Governance)
	validates := to.Script != "" || len(to.Run) > 0
	runsProgram := validates || to.InjectCommand != ""
	if seconds := cmp.Or(metadata.Timeout, settings.ScriptTimeout); seconds > 0 && runsProgram {
		to.Timeout = text(strconv.FormatFloat(seconds, 'f', -1, 64) + "s")
	}
	// RuleZ fails open by default, but only for `run`.
	if failsOpen := len(to.Run) > 0 && !isFalse(settings.FailOpen); failsOpen && to.Script+to.Assert == "" {
		to.Fail = text(policy.FailOpen)
	} else if failsOpen {
		c.note(subject, "its `run` now fails closed, as its other validators do")
	}
	mayRefuse := to.Verdict != "" || to.Assert != "" || validates
	if !mayRefuse && !to.InjectAlways && to.Mode != text(policy.Off) {
		to.Mode = text(policy.Audit)
	}
	return to, nil
}

func (c *conversion) rulezActions(subject string, from *rulezActions, to *rule) error {
	block, others, err := textOrField(&from.Block, "message")
	if err != nil {
		return err
	}
	script, annotations, err := textOrField(&from.Run, "script")
	if err != nil {
		return err
	}
	for _, key := range slices.Concat(from.Unknown.names(), others, annotations) {
		c.leaveOut(subject+", "+key, "no action has such a key")
	}
	to.Inject, to.InjectFile, to.InjectCommand = from.InjectInline, from.Inject, from.InjectCommand
	to.InjectAlways = to.Inject+to.InjectFile+to.InjectCommand != ""
	blocks := resolved(&from.Block).Kind == yaml.MappingNode
	if blocks {
		to.Reason = block
	} else if err := decode(&from.Block, &blocks); err != nil {
		return err
	}
	if blocks {
		if to.Verdict = "deny"; script+from.InlineScript+from.ValidateExpr+from.BlockIfMatch != "" {
			c.leaveOut(subject+", its validators", "`block` refuses the call whatever they say")
		}
		return nil
	}
	var assertions []string
	if from.BlockIfMatch != "" {
		forbidden := strconv.Quote(string(from.BlockIfMatch))
		assertions = append(assertions, `none([content, command, prompt], # != "" && # matches `+forbidden+")")
	}
	to.Assert, to.Script = allOf(append(assertions, translate(from.ValidateExpr))), from.InlineScript
	if script != "" && !strings.Contains(string(script), "/") && path.Ext(string(script)) != "" {
		script = "./" + script
	}
	if script != "" {
		to.Run = []text{script}
	}
	return nil
}

func isFalse(setting *bool) bool { return setting != nil && !*setting }

func (c *conversion) priority(subject string, given int) *int {
	within := min(max(given, 0), policy.MaxPriority)
	if within != given {
		c.note(subject, "its priority of %d became %d", given, within)
	}
	return &within
}

// vet drops the governance that has no place here, as it must not cost the rule.
func (c *conversion) vet(subject string, g *governance) {
	if g == nil {
		return
	}
	c.leaveOutKeys(subject+", governance.", g.Unknown)
	g.Confidence = text(strings.ToLower(string(g.Confidence)))
	if err := new(policy.Confidence).UnmarshalText([]byte(g.Confidence)); err != nil && g.Confidence != "" {
		c.leaveOut(subject+", governance.confidence", "%v", err)
		g.Confidence = ""
	}
	if err := new(policy.Date).UnmarshalText([]byte(g.LastReviewed)); err != nil && g.LastReviewed != "" {
		c.leaveOut(subject+", governance.last_reviewed", "%q: %v", g.LastReviewed, err)
		g.LastReviewed = ""
	}
}
