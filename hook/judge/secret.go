package judge

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
)

// minSecret is the length below which a variable's value is too likely to occur by chance.
const minSecret = 8

// conceal takes out what looks like a credential, and the values of the hook's own secret variables however they look.
func conceal(text string) string { return concealIn(text, nil) }

// concealIn is [conceal] for text about a call, whose passwords its analysis knows.
func concealIn(text string, script *model.Script) string {
	var values []string
	for _, setting := range os.Environ() {
		name, value, _ := strings.Cut(setting, "=")
		if value = strings.TrimSpace(value); len(value) >= minSecret && redact.SecretName(name) {
			values = append(values, value)
		}
	}
	slices.SortFunc(values, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, value := range values {
		text = strings.ReplaceAll(text, value, redact.Marker)
	}
	return strings.ToValidUTF8(redact.Line(text, script), "\uFFFD")
}

// touchesSecret reports whether a call shows a secret file's content, or gives one new content.
// No shape marks all that such a file holds.
func touchesSecret(s *selector.Subject) (reads, writes bool) {
	isSecret := func(place zone.Place) bool { return place.Zones.Has(zone.Secret) }
	for _, cmd := range s.Script.Commands {
		for _, effect := range cmd.Effects {
			shows := effect.Op == model.Read || effect.Op == model.Search
			if (shows || effect.Op.Writes()) && slices.ContainsFunc(s.Zones.Places(effect), isSecret) {
				reads, writes = reads || shows, writes || !shows
			}
		}
	}
	return reads, writes
}
