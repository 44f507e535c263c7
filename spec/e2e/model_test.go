//go:build e2e && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
)

// call is one turn of the model. With no tool, the model ends its turn.
type call struct {
	tool  string
	input map[string]string
}

// model plays a script of calls in the four model APIs that the clients speak.
type model struct {
	mu     sync.Mutex
	script []call
	turns  []string // the request that led to each turn
	served int
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var request struct {
		Model string
		Tools []json.RawMessage
	}
	speak := dialect(r.URL.Path)
	if speak == nil || json.Unmarshal(body, &request) != nil {
		http.NotFound(w, r)
		return
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	var next call
	if len(request.Tools) > 0 { // Other requests are for titles and summaries.
		if len(m.turns) < len(m.script) {
			next = m.script[len(m.turns)]
		}
		m.turns = append(m.turns, string(body))
	}
	m.served++
	w.Header().Set("Content-Type", "text/event-stream")
	for _, data := range speak(fmt.Sprintf(`"id_%04d"`, m.served), toJSON(request.Model), next) {
		var named struct{ Type string }
		if json.Unmarshal([]byte(data), &named) == nil && named.Type != "" {
			_, _ = fmt.Fprintf(w, "event: %s\n", named.Type)
		}
		_, _ = fmt.Fprintf(w, "data: %s\n\n", data)
	}
}

// speaker gives the stream of events for one turn. The id and model are JSON strings.
type speaker func(id, model string, c call) []string

func dialect(path string) speaker {
	switch {
	case strings.HasSuffix(path, "/messages"):
		return anthropicMessages
	case strings.HasSuffix(path, "/responses"):
		return openAIResponses
	case strings.HasSuffix(path, "/chat/completions"):
		return openAIChat
	case strings.HasSuffix(path, ":streamGenerateContent"):
		return geminiContent
	default:
		return nil
	}
}

func toJSON[T string | map[string]string](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func anthropicMessages(id, model string, c call) []string {
	block, delta, stop := `{"type":"text","text":""}`, `{"type":"text_delta","text":"Done."}`, `"end_turn"`
	if c.tool != "" {
		block = `{"type":"tool_use","id":` + id + `,"name":` + toJSON(c.tool) + `,"input":{}}`
		delta, stop = `{"type":"input_json_delta","partial_json":`+toJSON(toJSON(c.input))+`}`, `"tool_use"`
	}
	return []string{
		`{"type":"message_start","message":{"id":` + id + `,"type":"message","role":"assistant","model":` + model +
			`,"content":[],"stop_reason":null,"usage":{"input_tokens":10,"output_tokens":5}}}`,
		`{"type":"content_block_start","index":0,"content_block":` + block + `}`,
		`{"type":"content_block_delta","index":0,"delta":` + delta + `}`,
		`{"type":"content_block_stop","index":0}`,
		`{"type":"message_delta","delta":{"stop_reason":` + stop + `},"usage":{"output_tokens":5}}`,
		`{"type":"message_stop"}`,
	}
}

func openAIResponses(id, _ string, c call) []string {
	item := `{"type":"message","id":` + id + `,"role":"assistant","content":[{"type":"output_text","text":"Done."}]}`
	if c.tool == "apply_patch" { // It takes free text.
		item = `{"type":"custom_tool_call","call_id":` + id +
			`,"name":"apply_patch","input":` + toJSON(c.input["input"]) + `}`
	} else if c.tool != "" {
		item = `{"type":"function_call","call_id":` + id +
			`,"name":` + toJSON(c.tool) + `,"arguments":` + toJSON(toJSON(c.input)) + `}`
	}
	return []string{
		`{"type":"response.created","response":{"id":` + id + `}}`,
		`{"type":"response.output_item.done","item":` + item + `}`,
		`{"type":"response.completed","response":{"id":` + id +
			`,"usage":{"input_tokens":10,"output_tokens":5,"total_tokens":15}}}`,
	}
}

func openAIChat(id, model string, c call) []string {
	delta, stop := `{"role":"assistant","content":"Done."}`, `"stop"`
	if c.tool != "" {
		function := `{"name":` + toJSON(c.tool) + `,"arguments":` + toJSON(toJSON(c.input)) + `}`
		delta = `{"role":"assistant","tool_calls":[{"index":0,"id":` + id +
			`,"type":"function","function":` + function + `}]}`
		stop = `"tool_calls"`
	}
	chunk := `{"id":` + id + `,"object":"chat.completion.chunk","created":1,"model":` + model
	return []string{
		chunk + `,"choices":[{"index":0,"delta":` + delta + `,"finish_reason":null}]}`,
		chunk + `,"choices":[{"index":0,"delta":{},"finish_reason":` + stop + `}],` +
			`"usage":{"prompt_tokens":10,"completion_tokens":5,"total_tokens":15}}`,
		"[DONE]",
	}
}

func geminiContent(id, _ string, c call) []string {
	part := `{"text":"Done."}`
	if c.tool != "" {
		part = `{"functionCall":{"id":` + id + `,"name":` + toJSON(c.tool) + `,"args":` + toJSON(c.input) + `}}`
	}
	return []string{`{"candidates":[{"content":{"role":"model","parts":[` + part + `]},"finishReason":"STOP"}],` +
		`"usageMetadata":{"promptTokenCount":10,"candidatesTokenCount":5,"totalTokenCount":15}}`}
}
