# Prints pwsh's aliases, and the parameters of its own cmdlets, as JSON. No cmdlet that it describes is run.
$common = [Management.Automation.PSCmdlet]::CommonParameters + [Management.Automation.PSCmdlet]::OptionalCommonParameters
$aliases = @{}
foreach ($alias in Get-Alias) { $aliases[$alias.Name] = $alias.Definition }
$cmdlets = @{}
foreach ($name in (Get-Command -Module Microsoft.PowerShell.* -CommandType Cmdlet, Function).Name) {
    $cmdlets[$name.ToLower()] = @(foreach ($parameter in (Get-Command $name).Parameters.Values) {
        @{
            names     = @($parameter.Name) + @($parameter.Aliases)
            switch    = $parameter.SwitchParameter
            common    = $parameter.Name -in $common
            positions = @($parameter.ParameterSets.Values.Position)
        }
    })
}
ConvertTo-Json -Depth 5 -Compress @{ aliases = $aliases; cmdlets = $cmdlets }
