package redact

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// Tokens are put together here so that no scanner takes this file for a leak.
const (
	noise   = "q7Zr2LmX9vTb" + "4KwP1sYd8HnC" + "3fJg6RaE0uVx"
	github  = "ghp" + "_" + noise
	jwt     = "ey" + "JhbGciOiJIUzI1NiJ9.ey" + "JzdWIiOiIxIn0." + noise
	pemOpen = "-----BEGIN RSA " + "PRIVATE KEY-----"
	pemEnd  = "-----END RSA " + "PRIVATE KEY-----"
)

func TestSecretName(t *testing.T) {
	for want, names := range map[bool]string{
		true: `GITHUB_TOKEN AWS_SECRET_ACCESS_KEY AWS_ACCESS_KEY_ID DATABASE_URL PGPASSWORD api_key apiKey TOKEN
			password MYSQL_PWD
			SECRET_KEY_BASE STRIPE_KEY API_KEY_2 TOKEN_GITHUB x-api-key _authToken SENTRY_DSN DB_PASS GH_PAT
			clientSecret REDIS_TLS_URL
			AZURE_STORAGE_CONNECTION_STRING PRIVATE_KEY_B64`,
		false: `KEYSTORE_HOST SSH_AUTH_SOCK KEYBOARD TOKEN_COUNT key token KEY PWD OLDPWD PATH MAX_TOKENS PUBLIC_KEY
			CACHE_KEY sortKey
			PASSWORD_FILE SECRET_NAME API_URL GIT_ASKPASS GIT_AUTHOR_NAME GOOGLE_APPLICATION_CREDENTIALS nextPageToken
			MONKEY BYPASS
			TOKENIZERS_PARALLELISM no-password _ 1`,
	} {
		for name := range strings.FieldsSeq(names) {
			if SecretName(name) != want {
				t.Errorf("SecretName(%q) = %v", name, !want)
			}
		}
	}
}

func TestFind(t *testing.T) {
	for _, c := range []struct{ text, kind string }{
		{"use " + github + " please", "GitHub token"},
		{`"a\n` + github + `"`, "GitHub token"},
		{"AK" + "IA" + "Q7ZR2LMX9VTB4KWP", "AWS access key"},
		{"sk-" + "ant-api03-" + noise, "Anthropic API key"},
		{pemOpen + "\r\n" + noise + "\r\n" + pemEnd, "private key"},
		{"token " + jwt + ".", "JSON web token"},
		{"postgres://app:" + "hunter22@db.corp.net/x", "password in a URL"},
		{"export API_KEY=" + noise[:16], "secret value"},
		{`{"clientSecret": "` + noise[:16] + `"}`, "secret value"},
		{"\uFEFFpassword: " + noise[:16] + " # prod\r\n", "secret value"},
		{"Authorization: Bearer " + noise, "credential in a header"},
		{"AK" + "IAIOSFODNN7EXAMPLE", ""},
		{"ghp" + "_" + strings.Repeat("x", 36), ""},
		{"a key starts with " + pemOpen + " and goes on", ""},
		{"postgres://user:password@db.corp.net postgres://postgres:dev123@localhost:5432 https://a:${PW}@b.c", ""},
		{"API_KEY=your-api-key-here TOKEN=$GITHUB_TOKEN password: hunter2", ""},
		{"token = base64.b64decode(raw2)\nsecret = settings.OAUTH2_S3_SECRET\napiKey: config.oauth2ClientKeyV2", ""},
		{"see sk-learn-compatible-estimators-for-time-series-2024", ""},
		{"commit 3f786850e387550fdab836ed7e6dc881de23001b " + noise, ""},
	} {
		if kind, found := Find(c.text); kind != c.kind || found != (c.kind != "") {
			t.Errorf("Find(%q) = %q, %v; want %q", c.text, kind, found, c.kind)
		}
	}
}

// In these, what stands between « and » must be hidden, and nothing else.
func textCases() []string {
	return []string{
		"git clone https://«" + github + "»@github.com/a/b",
		"echo «" + jwt + "» «" + noise + "»",
		"aws «" + noise[:13] + "/" + noise[13:] + "+a»",
		pemOpen + "«\nabc\n»" + pemEnd,
		"psql postgres://app:«p@ss»@localhost/db redis://:«x»@h",
		`PGPASSWORD=«abc» psql; export API_KEY="«a b\"c»" TOKEN= ls`,
		`sh -c "TOKEN=«abc»"`,
		`$env:API_KEY = '«abc»'; os.environ["DB_PASS"] = "«abc»"`,
		"tool --password «abc» --token=«abc» --api-key '«a b»' -Password «abc» --token-file f",
		`run(["tool", "--password", "«abc»"])`,
		"curl 'https://h/?a=1&token=«abc»&key=«abc»'",
		`curl -H "Authorization: Bearer «abc»" -H 'Cookie: «a=1; b="x"»' -H 'X-Api-Key: «abc»' h`,
		`curl -d '{"user":"me","password":"«a b»","n":1}' -d "{\"token\": \"«abc»\"}"`,
		"db:\r\n  password: «two words»\r\n  private_key: «|\r\n    abc\r\n    def»\r\n  port: 1\r\n",
		"CREATE USER u IDENTIFIED BY '«abc»'; ALTER USER u PASSWORD '«abc»'",
		"make migrate DB=app:«hunter2»@db/shop TO='root:«p@ss»@tcp(db:3306)/shop' --proxy me:«abc»@proxy:8080",
		"npm i a@npm:b@1.2; docker pull node:22@sha256:ab12; mailto:me@example.com; scp me@h:a/b .; app:$PW@db/shop",
		"machine h login me password «abc»",
		`echo "$TOKEN" | docker login --password-stdin; curl -H "Authorization: Bearer $T" -u "$U:$P"; TOKEN=$(cat f)`,
		"git show 3f786850e387550fdab836ed7e6dc881de23001b 123e4567-e89b-12d3-a456-426614174000",
		"cat /tmp/" + noise +
			"/x src/components/UserProfileSettingsV2/AccountPanel.tsx TestParseHTTP2HeadersWithPadding",
		"mkdir -p a; docker run -u 1000:1000 -p 80:80 img; git push -u origin a:b; sort --key=2; if token == x",
		`read -p "Password: " x; grep 'token=' f; find . -name mysql -print`,
		"git commit -m 'Fix the password reset token'",
	}
}

func TestText(t *testing.T) {
	for _, c := range textCases() {
		var text, want strings.Builder
		for part := range strings.SplitSeq(c, "»") {
			plain, secret, hidden := strings.Cut(part, "«")
			text.WriteString(plain + secret)
			want.WriteString(plain)
			if hidden {
				want.WriteString(Marker)
			}
		}
		if got := Text(text.String()); got != want.String() {
			t.Errorf("\n got %q\nwant %q", got, want.String())
		}
	}
}

func TestTextHidesMostRandomKeys(t *testing.T) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	random := rand.New(rand.NewPCG(1, 2))
	missed := 0
	for range 1000 {
		key := make([]byte, 40)
		for i := range key {
			key[i] = alphabet[random.IntN(len(alphabet))]
		}
		if Text(string(key)) != Marker {
			missed++
		}
	}
	t.Logf("missed %d of 1000", missed)
	if missed > 50 {
		t.Errorf("missed %d of 1000 keys", missed)
	}
}

func FuzzText(f *testing.F) {
	for _, c := range textCases() {
		f.Add(strings.NewReplacer("«", "", "»", "").Replace(c))
	}
	f.Fuzz(func(t *testing.T, text string) {
		SecretName(text)
		if _, found := Find(text); found && Text(text) == text {
			t.Errorf("found but not hidden: %q", text)
		}
		planted := text + " " + github + " " + text
		if _, found := Find(planted); !found || strings.Contains(Text(planted), " "+github+" ") {
			t.Errorf("token missed in %q", planted)
		}
	})
}

func BenchmarkText(b *testing.B) {
	for b.Loop() {
		Text(`cd web && NODE_ENV=test npm run build -- --mode=production | tee /tmp/build.log; git commit -m ` +
			`"Fix the login form"`)
	}
}

func TestRedactingTwiceChangesNothing(t *testing.T) {
	for _, text := range textCases() {
		once := Text(strings.NewReplacer("«", "", "»", "").Replace(text))
		if twice := Text(once); twice != once {
			t.Errorf("%q became %q", once, twice)
		}
	}
}
