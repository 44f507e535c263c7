# Reads a JSON list of scripts on stdin, and prints what PowerShell's own parser
# finds in each, in the form of the outline function in parse_test.go. With
# -Shipped it does so for every statement of the scripts that come with pwsh.
# Nothing is run.
using namespace System.Management.Automation.Language
param([switch]$Shipped)

function Format-Element($element) {
    switch ($element.GetType().Name) {
        StringConstantExpressionAst { $element.Value }
        ConstantExpressionAst { $element.Extent.Text }
        CommandParameterAst {
            if ($element.Extent.Text -eq '--') { '--' }
            elseif ($element.Argument) { "-$($element.ParameterName):" }
            else { "-$($element.ParameterName)" }
        }
        ExpandableStringExpressionAst { 'Template' }
        { $_ -in 'VariableExpressionAst', 'UsingExpressionAst' } { 'Variable' }
        { $_ -in 'MemberExpressionAst', 'InvokeMemberExpressionAst' } { 'Member' }
        { $_ -in 'ParenExpressionAst', 'SubExpressionAst', 'ArrayExpressionAst' } { 'Group' }
        ArrayLiteralAst { 'List' }
        HashtableAst { 'Table' }
        IndexExpressionAst { 'Index' }
        ScriptBlockExpressionAst { 'ScriptBlock' }
    }
}

function Get-Outline([string]$source) {
    $faults = $null
    $tree = [Parser]::ParseInput($source, [ref]$null, [ref]$faults)
    $commands = foreach ($command in $tree.FindAll({ $args[0] -is [CommandAst] }, $true)) {
        $line = $null
        foreach ($element in $command.CommandElements) {
            if ($null -eq $line) { $line = [string](Format-Element $element) }
            elseif ($element.Extent.Text -ne '--%') { $line += " <$(Format-Element $element)>" }
        }
        $line
    }
    @{ source = $source; valid = -not $faults; commands = @($commands) }
}

[Console]::InputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
$sources = if ($Shipped) {
    foreach ($file in Get-ChildItem $PSHOME -Recurse -Include *.ps1, *.psm1) {
        $tree = [Parser]::ParseFile($file.FullName, [ref]$null, [ref]$null)
        $tree.Extent.Text
        $tree.FindAll({ $args[0].Parent -is [StatementBlockAst] -or $args[0].Parent -is [NamedBlockAst] }, $true).Extent.Text
    }
} else {
    [Text.Json.JsonSerializer]::Deserialize[string[]]([Console]::In.ReadToEnd(), [Text.Json.JsonSerializerOptions]::new())
}
ConvertTo-Json -Depth 3 -Compress @(foreach ($source in $sources) { Get-Outline $source })
