package redact

import "strings"

// vendor is a token's shape: a prefix, then at least so many bytes of an alphabet.
type vendor struct {
	prefix   string
	least    int
	alphabet func(byte) bool
	kind     string
}

func isKeyID(c byte) bool { return isUpper(c) || isDigit(c) }

// The linker lays this table out, so it costs nothing at start-up.
var vendors = [...]vendor{
	{"ghp_", 30, isAlnum, "GitHub token"},
	{"gho_", 30, isAlnum, "GitHub token"},
	{"ghu_", 30, isAlnum, "GitHub token"},
	{"ghs_", 30, isAlnum, "GitHub token"},
	{"ghr_", 30, isAlnum, "GitHub token"},
	{"github_pat_", 30, isURLSafe, "GitHub token"},
	{"glpat-", 20, isURLSafe, "GitLab token"},
	{"glrt-", 20, isURLSafe, "GitLab token"},
	{"gldt-", 20, isURLSafe, "GitLab token"},
	{"AKIA", 16, isKeyID, "AWS access key"},
	{"ASIA", 16, isKeyID, "AWS access key"},
	{"AIza", 35, isURLSafe, "Google API key"},
	{"ya29.", 30, isDotted, "Google access token"},
	{"GOCSPX-", 24, isURLSafe, "Google client secret"},
	{"sk-ant-", 24, isURLSafe, "Anthropic API key"},
	{"sk-", 32, isURLSafe, "API key"},
	{"sk_live_", 20, isAlnum, "Stripe key"},
	{"sk_test_", 20, isAlnum, "Stripe key"},
	{"rk_live_", 20, isAlnum, "Stripe key"},
	{"whsec_", 24, isBase64, "webhook secret"},
	{"xoxb-", 20, isURLSafe, "Slack token"},
	{"xoxp-", 20, isURLSafe, "Slack token"},
	{"xoxa-", 20, isURLSafe, "Slack token"},
	{"xoxs-", 20, isURLSafe, "Slack token"},
	{"xapp-", 20, isURLSafe, "Slack token"},
	{"hooks.slack.com/services/", 40, isBase64, "Slack webhook"},
	{"discord.com/api/webhooks/", 60, isBase64, "Discord webhook"},
	{"npm_", 36, isAlnum, "npm token"},
	{"pypi-", 50, isURLSafe, "PyPI token"},
	{"rubygems_", 48, isAlnum, "RubyGems key"},
	{"dckr_pat_", 24, isURLSafe, "Docker token"},
	{"hf_", 30, isAlnum, "Hugging Face token"},
	{"gsk_", 40, isAlnum, "Groq API key"},
	{"xai-", 40, isAlnum, "xAI API key"},
	{"SG.", 60, isDotted, "SendGrid key"},
	{"dop_v1_", 60, isAlnum, "DigitalOcean token"},
	{"hvs.", 24, isURLSafe, "Vault token"},
	{"shpat_", 32, isAlnum, "Shopify token"},
	{"sbp_", 40, isAlnum, "Supabase token"},
	{"lin_api_", 36, isAlnum, "Linear API key"},
	{"ATATT", 60, isURLSafe, "Atlassian token"},
	{"tskey-", 24, isURLSafe, "Tailscale key"},
	{"AGE-SECRET-KEY-", 50, isKeyID, "age key"},
}

func (s *scanner) vendorTokens() {
	for i := 0; i < len(s.text); i++ {
		if !isAlnum(s.text[i]) || !s.startsWord(i) {
			continue
		}
		for n := range vendors {
			v := &vendors[n]
			if v.prefix[0] != s.text[i] || !strings.HasPrefix(s.text[i:], v.prefix) {
				continue
			}
			start := i + len(v.prefix)
			end := s.skip(start, v.alphabet)
			if body := s.text[start:end]; len(body) >= v.least {
				if shape := measure(body); shape.longestRun >= 10 {
					s.add(i, end, v.kind, shape.changes >= 2 && !isPlaceholder(body))
				}
				i = end - 1
				break
			}
		}
	}
}
