//go:build oracle

package published

import (
	"regexp"
	"strings"
)

// nounPrefixes start the nouns of a service's cmdlets. These are the services whose prefix the catalogue's groups fit.
var nounPrefixes = map[string]string{
	"cloudformation": "CFN", "dynamodb": "DDB", "ec2": "EC2", "ecr": "ECR", "ecr-public": "ECRP", "ecs": "ECS",
	"efs": "EFS", "eks": "EKS", "eks-auth": "EKSAU", "elbv2": "ELB2", "iam": "IAM", "imagebuilder": "EC2IB",
	"kms": "KMS", "lambda": "LM", "lex-models": "LMB", "lexv2-models": "LMBV2", "logs": "CWL", "rds": "RDS",
	"rolesanywhere": "IAMRA", "route53": "R53", "route53domains": "R53D", "route53resolver": "R53R", "s3": "S3",
	"s3control": "S3C", "s3tables": "S3T", "secretsmanager": "SEC", "sns": "SNS", "sqs": "SQS", "ssm": "SSM",
	"ssm-incidents": "SSMI", "sts": "STS",
}

var readingTitle = regexp.MustCompile(`^(BatchGet|Get|Describe|List)(.+)$`)

// cmdletsFor gives the names that an operation's cmdlet may have. The model does not hold them: they are Get, the
// service's prefix and the noun in the singular, with a suffix where two operations would share a name.
func cmdletsFor(service, title string) (names []string) {
	parts := readingTitle.FindStringSubmatch(title)
	if parts == nil || nounPrefixes[service] == "" {
		return nil
	}
	name := "Get-" + nounPrefixes[service] + singular(parts[2])
	switch parts[1] {
	case "BatchGet":
		return []string{name + "Batch"}
	case "List":
		return []string{name + "List"}
	default:
		return []string{name, name + "Detail"}
	}
}

func singular(noun string) string {
	if stem, ok := strings.CutSuffix(noun, "ies"); ok {
		return stem + "y"
	}
	if strings.HasSuffix(noun, "ss") || strings.HasSuffix(noun, "us") {
		return noun
	}
	return strings.TrimSuffix(noun, "s")
}
