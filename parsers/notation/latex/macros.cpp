#include "parsers/notation/latex/macros.h"

#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "parsers/prose/latex/commands.h"

#include <QHash>

namespace boardmark::latex {
namespace {

/// Beyond these, a macro is no simple one, and a hostile text could take long to expand.
constexpr int longestBody = 8000;
constexpr int longestExpansion = 8000;

struct Definition {
    Macro macro;
    QString body;
    int end = 0;
};

std::optional<Definition> definitionAt(QStringView text, int at) {
    static const Pattern head(QStringLiteral(
        R"(\\(?|[a-z]+command\*?\s*\{?\s*\\([A-Za-z]+)\s*\}?\s*(?:\[(\d)\]\s*(?:\[([^\]]*)\]\s*)?)?|def\s*\\([A-Za-z]+)\s*(?:#(\d))*)(?=\{))"));
    constexpr int longestHead = 300;
    const QRegularExpressionMatch match =
        head.match(text.mid(at, longestHead).toString(), 0, Pattern::NormalMatch, Pattern::AnchorAtOffsetMatchOption);
    if (!match.hasMatch())
        return std::nullopt;
    // As the argument of a command without a name.
    const int open = at + static_cast<int>(match.capturedLength());
    const Call body = callAt(QString(u'\\' + text.mid(open, longestBody).toString()), 0, {1});
    if (body.isCutOff)
        return std::nullopt;
    const TextRange range = body.arguments.front().shifted(open - 1);
    const int count = match.capturedView(2).toInt();
    return Definition{
        {match.captured(1), count, count > 0 && match.hasCaptured(3) ? std::optional(match.captured(3)) : std::nullopt},
        range.in(text).toString(),
        range.end + 1};
}

/// The other parameters are lengths, tests and the names of files and labels.
void findCaptions(Macro& macro, const QString& body) {
    static const Pattern parameter(QStringLiteral(
        R"(%.*|(\\(?:includegraphics|label|ref|input|index|[hv]space|if[a-z]*)\*?(?:\[[^\]]*\])?\{?|=)?#([1-9]))"));
    const MacroCommands& commands = macro.commands;
    std::vector<int> seen;
    for (const QRegularExpressionMatch& match : parameter.globalMatch(body)) {
        const int index = match.capturedView(2).toInt() - 1;
        if (index < 0 || index >= macro.parameterCount || match.hasCaptured(1) || std::ranges::count(seen, index) > 0 ||
            QString(commands.before + commands.board + commands.after).contains(match.captured()))
            continue;
        seen.push_back(index);
        (match.capturedStart() < commands.drawnAt ? macro.header : macro.footer).push_back(index);
    }
}

class MacroFinder {
public:
    MacroFinder(QStringView text, const std::function<std::optional<MacroCommands>(QStringView)>& commandsOf)
        : m_text(text), m_commandsOf(commandsOf), m_budget(4 * text.size() + (1 << 20)) {}

    Macros find() && {
        const std::vector<int> definitions = commandsIn(m_text, definesMacro);
        int done = 0;
        for (size_t index = 0; index < definitions.size(); ++index) {
            const int at = definitions[index];
            addUses({done, at});
            done = define(m_text.first(index + 1 < definitions.size() ? definitions[index + 1] : m_text.size()), at);
        }
        addUses({done, static_cast<int>(m_text.size())});
        return std::move(m_macros);
    }

private:
    struct Known {
        std::shared_ptr<const Macro> macro;
        QString body;
    };

    /// The uses of the macros that are known so far, and whose expansion is not too long.
    std::vector<MacroUse> usesIn(QStringView text) {
        const std::vector<int> positions =
            m_known.isEmpty() ? std::vector<int>()
                              : commandsIn(text, [&](QStringView name) { return m_known.contains(name.toString()); });
        std::vector<MacroUse> uses;
        for (size_t index = 0; index < positions.size() && m_budget > 0; ++index) {
            const Known known = m_known.value(prose::latexCommandAt(text, positions[index]).toString());
            const Call call = known.macro->callAt(
                text.first(index + 1 < positions.size() ? positions[index + 1] : text.size()), positions[index]);
            if (call.isCutOff)
                continue;
            const MacroUse use{known.macro, call.range, known.macro->valuesOf(text, call)};
            const MacroCommands& commands = known.macro->commands;
            const qsizetype length =
                expanded(QString(commands.before + commands.board + commands.after), use.values).size();
            m_budget -= length;
            if (length <= longestExpansion)
                uses.push_back(use);
        }
        return uses;
    }

    void addUses(TextRange range) {
        for (MacroUse& use : usesIn(range.in(m_text))) {
            use.range = use.range.shifted(range.begin);
            m_macros.uses.push_back(std::move(use));
        }
    }

    /// Returns where uses are looked for again.
    int define(QStringView text, int at) {
        std::optional<Definition> definition = m_budget > 0 ? definitionAt(text, at) : std::nullopt;
        if (!definition)
            return at;
        Replacements inner;
        for (const MacroUse& use : usesIn(definition->body)) {
            inner.push_back({use.range, expanded(m_known.value(use.macro->name).body, use.values)});
            if ((m_budget -= inner.back().text.size()) <= 0)
                return at;
        }
        const QString body = applied(definition->body, inner);
        const std::optional<MacroCommands> commands = body.size() <= longestBody ? m_commandsOf(body) : std::nullopt;
        m_known.remove(definition->macro.name);
        if (!commands)
            return definition->end;
        definition->macro.commands = *commands;
        findCaptions(definition->macro, body);
        m_known.insert(definition->macro.name, {std::make_shared<const Macro>(definition->macro), body});
        m_macros.definitions.push_back({at, definition->end});
        return definition->end;
    }

    QStringView m_text;
    const std::function<std::optional<MacroCommands>(QStringView)>& m_commandsOf;
    /// How many more characters may be expanded.
    qsizetype m_budget;
    QHash<QString, Known> m_known;
    Macros m_macros;
};

} // namespace

Call Macro::callAt(QStringView text, int at) const {
    return latex::callAt(text, at, {parameterCount - (defaultOption ? 1 : 0), defaultOption.has_value()});
}

std::optional<TextRange> Macro::argumentOf(const Call& call, int parameter) const {
    const int index = parameter - (defaultOption ? 1 : 0);
    return index < 0                            ? call.option
           : index < std::ssize(call.arguments) ? std::optional(call.arguments[index])
                                                : std::nullopt;
}

QStringList Macro::valuesOf(QStringView text, const Call& call) const {
    QStringList values;
    for (int parameter = 0; parameter < parameterCount; ++parameter) {
        const std::optional<TextRange> argument = argumentOf(call, parameter);
        values += argument ? argument->in(text).toString() : defaultOption.value_or(QString());
    }
    return values;
}

QString expanded(QStringView pattern, const QStringList& values) {
    QString text;
    for (qsizetype at = 0; at < pattern.size() && text.size() <= longestExpansion; ++at) {
        const int index = pattern[at] == u'#' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() - 1 : -1;
        const bool isParameter = index >= 0 && index < values.size();
        text += isParameter ? QStringView(values[index]) : pattern.sliced(at, 1);
        at += isParameter ? 1 : 0;
    }
    return text;
}

bool Macros::isInDefinition(int position) const {
    const auto after = std::ranges::upper_bound(definitions, position, {}, &TextRange::begin);
    return after != definitions.begin() && position < after[-1].end;
}

Macros findMacros(QStringView text, const std::function<std::optional<MacroCommands>(QStringView)>& commandsOf) {
    return MacroFinder(text, commandsOf).find();
}

bool definesMacro(QStringView commandName) {
    return isAmong(commandName, u"newcommand renewcommand providecommand def");
}

} // namespace boardmark::latex
