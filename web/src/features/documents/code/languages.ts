export const DIAGRAM = 'mermaid';

/** Each language's name in Markdown, what people call it, and its other names. */
const NAMES = `bash Shell sh zsh|c C h|cpp C++ c++ hpp|csharp C# cs c#|css CSS|dart Dart|diff Diff patch
|dockerfile Dockerfile docker|elixir Elixir ex|go Go golang|graphql GraphQL gql|haskell Haskell hs
|html HTML|ini INI|java Java|javascript JavaScript js jsx|json JSON jsonc|kotlin Kotlin kt|less Less
|lua Lua|makefile Makefile make|markdown Markdown md|mermaid Mermaid diagram|nginx Nginx
|objectivec Objective-C objc|perl Perl pl|php PHP|powershell PowerShell ps1|protobuf Protobuf proto
|python Python py|r R|ruby Ruby rb|rust Rust rs|scala Scala|scss SCSS|sql SQL|swift Swift|toml TOML
|typescript TypeScript ts tsx|xml XML svg|yaml YAML yml`;

export const LANGUAGES = NAMES.split('|')
  .map((entry) => {
    const [value = '', label = '', ...keywords] = entry.trim().split(' ');
    return { value, label, keywords: [value, ...keywords] };
  })
  .toSorted((a, b) => a.label.localeCompare(b.label));

export function languageNamed(name: string): (typeof LANGUAGES)[number] | undefined {
  return LANGUAGES.find(({ keywords }) => keywords.includes(name.toLowerCase()));
}
