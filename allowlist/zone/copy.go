package zone

import (
	"github.com/shellgate/shellgate/internal/model"
)

// carries names a secret that data was made from, if there is one.
func (z *Map) carries(data *model.Flow) (origin string, ok bool) {
	if data.Has(model.Credential | model.Environment) {
		return data.Label, true
	}
	data.EachFile(map[*model.Flow]bool{}, func(node *model.Flow) {
		for _, place := range z.Places(model.Effect{Op: model.Send, Path: *node.File, View: node.View}) {
			if !ok && place.Zones.Has(Secret) {
				origin, ok = place.Path.Name, true
			}
		}
	})
	return origin, ok
}

// SecretCopies lists the files that a command fills from a secret.
func (z *Map) SecretCopies(cmd *model.Command) (names []string) {
	for _, effect := range cmd.Effects {
		p := effect.Path
		if effect.From == nil || !p.IsOneFile() {
			continue
		}
		if origin, ok := z.carries(effect.From); ok && origin != p.Name {
			names = append(names, p.Name)
		}
	}
	return names
}
