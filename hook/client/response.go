package client

import (
	"encoding/json"
	"strings"
)

// responseText is the text of a tool's response: a string, an MCP tool's content blocks, or a fetch's result.
func responseText(raw json.RawMessage) string {
	if len(raw) > 0 && raw[0] == '{' {
		response := readArguments(raw)
		if raw = response["content"]; len(raw) == 0 || raw[0] != '[' {
			return response.text("result")
		}
	}
	var blocks []struct {
		Text string `json:"text"`
	}
	if len(raw) == 0 || raw[0] != '[' || json.Unmarshal(raw, &blocks) != nil {
		return textOf(raw)
	}
	texts := make([]string, len(blocks))
	for i, block := range blocks {
		texts[i] = block.Text
	}
	return strings.Join(texts, "\n")
}
