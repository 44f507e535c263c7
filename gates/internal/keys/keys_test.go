package keys

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
)

func TestServicesIn(t *testing.T) {
	services := allowlist.Load(nil).Catalogue.Lists().Services
	for code, want := range map[string]string{
		"import os, stripe":                                             "api.stripe.com",
		"from openai import OpenAI":                                     "api.openai.com",
		"from google.cloud import storage":                              "storage.googleapis.com",
		`import Anthropic from "@anthropic-ai/sdk";`:                    "api.anthropic.com",
		"import {\n  WebClient,\n} from '@slack/web-api'":               "slack.com",
		`const twilio = require("twilio")("id")`:                        "api.twilio.com",
		"import (\n\t\"fmt\"\n\t\"github.com/stripe/stripe-go/v80\"\n)": "api.stripe.com",
		"import com.stripe.model.Charge;":                               "api.stripe.com",
		`use Stripe\StripeClient;`:                                      "api.stripe.com",
		"require 'octokit'":                                             "api.github.com",

		"# import stripe":                      "",
		`import type Stripe from "stripe"`:     "",
		`import stripe from "./stripe"`:        "",
		"from .stripe import charge":           "",
		"import stripes":                       "",
		`const pattern = "stripe"`:             "",
		"import (\n\t\"fmt\"\n)\n\"stripe\"\n": "",
		`import "github.com/spf13/cobra"`:      "",
	} {
		if got := strings.Join(slices.Compact(servicesIn(code, services)), " "); got != want {
			t.Errorf("%q: got %q, want %q", code, got, want)
		}
	}
}

func FuzzServicesIn(f *testing.F) {
	f.Add("import (\n\"stripe\"\n)\nfrom a import b\n''")
	f.Fuzz(func(t *testing.T, code string) {
		hosts := servicesIn(code, "api.stripe.com: stripe")
		if len(hosts) > 0 && !strings.Contains(strings.ToLower(code), "stripe") {
			t.Errorf("%q gives %q", code, hosts)
		}
	})
}

func TestMarkedNames(t *testing.T) {
	marks := allowlist.Load(nil).Catalogue.Lists().FailureMarks
	index := indexOf(slices.Values([]string{"TestA", "TestFAILS", "adds two", "складывает"}))
	for output, want := range map[string]string{
		"--- FAIL: TestA (0.00s)":       "TestA",
		"--- FAIL: TestAB (0.00s)":      "",
		"--- PASS: TestFAILS (0.00s)":   "",
		"  ✕ adds two (3 ms)\n  ✓ adds": "adds two",
		"  ✕ складывает":                "складывает",
	} {
		if got := strings.Join(slices.Sorted(maps.Keys(index.marked(output, marks))), ","); got != want {
			t.Errorf("%q: got %q, want %q", output, got, want)
		}
	}
}
