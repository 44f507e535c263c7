package install

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
)

var (
	//go:embed plugins/consult.js
	consultSource string
	//go:embed plugins/opencode.js
	openCodeSource string
	//go:embed plugins/omp.js
	ompSource string
)

const (
	pluginHeader = "// Written by `shellgate install`, which replaces any edits."
	binaryPrefix = "const binary = "
)

var errForeignPlugin = errors.New("shellgate did not write it: move it away first")

// plugin is a script for a client that has no command hooks. The whole file is ours.
type plugin struct{ client event.Client }

func (p plugin) add(content []byte, binary string) ([]byte, error) {
	if _, err := p.remove(content, binary); err != nil {
		return nil, err
	}
	source := openCodeSource
	if p.client == event.Omp {
		source = ompSource
	}
	quoted, err := json.Marshal(binary)
	return []byte(pluginHeader + "\n" + binaryPrefix + string(quoted) + ";\n\n" + consultSource + "\n" + source), err
}

func (plugin) remove(content []byte, _ string) ([]byte, error) {
	if len(content) > 0 && !bytes.HasPrefix(bytes.TrimPrefix(content, []byte(bom)), []byte(pluginHeader)) {
		return nil, errForeignPlugin
	}
	return nil, nil
}

func (p plugin) hooks(content []byte, _ string) ([]Hook, error) {
	if len(content) == 0 {
		return nil, nil
	}
	var binary string
	_, rest, _ := strings.Cut(string(content), binaryPrefix)
	if json.NewDecoder(strings.NewReader(rest)).Decode(&binary) != nil {
		return nil, errForeignPlugin
	}
	want, err := p.add(content, binary)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(normalised(content), normalised(want)) {
		return nil, errors.New("it was edited, or written by another version")
	}
	hook := Hook{Event: cheapEvents(p.client)[0], Program: binary, Client: p.client}
	return []Hook{hook.Direct(binary)}, nil
}

func normalised(script []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(script, []byte(bom)), []byte("\r\n"), []byte("\n"))
}
