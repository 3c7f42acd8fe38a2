#include "parsers/notation/latex/macro_format.h"

#include "model/games/description.h"
#include "model/post/article_reader.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/prose/latex/latex.h"

namespace boardmark::latex {
namespace {

Diagram withCaptionsOf(Diagram diagram, const Diagram& other) {
    if (auto* position = std::get_if<chess::Diagram>(&diagram)) {
        position->header = std::get<chess::Diagram>(other).header;
        position->footer = std::get<chess::Diagram>(other).footer;
    } else {
        std::get<go::Diagram>(diagram).caption = std::get<go::Diagram>(other).caption;
    }
    return diagram;
}

class MacroFormat final : public Format, public ContextSensitive, public AlternativeForms {
public:
    MacroFormat(std::shared_ptr<const Macro> macro, std::shared_ptr<const Format> board)
        : m_macro(std::move(macro)), m_board(std::move(board)) {}

    QString id() const override { return m_board->id(); }
    QString title() const override { return m_board->title(); }
    Game game() const override { return m_board->game(); }
    const Dialect* nativeDialect() const override { return m_board->nativeDialect(); }
    bool holdsCaptions() const override { return false; }
    go::Numbering numbering() const override { return m_board->numbering(); }
    std::vector<Hint> hints() const override { return m_board->hints(); }
    std::vector<Span> scan(QStringView /*text*/) const override { return {}; }
    bool affectsLaterDiagrams(QStringView /*text*/) const override { return false; }
    QString context() const override {
        return m_macro->commands.board + u'\n' + m_board->as<ContextSensitive>()->context();
    }

    Parsed parse(QStringView source) const override {
        const Call call = m_macro->callAt(source, 0);
        Parsed parsed = m_board->parse(boardOf(source));
        for (TextRange& cell : parsed.cells)
            cell = inArguments(cell, source).value_or(TextRange());
        for (Problem& problem : parsed.problems)
            problem = {
                inArguments(problem.range, source).value_or(TextRange{0, 1 + static_cast<int>(call.name.size())}),
                problem.severity, problem.message};
        parsed.explicitPositionEdit.reset();
        const QStringList header = wordsOf(m_macro->header, source, parsed.captions);
        const QStringList footer = wordsOf(m_macro->footer, source, parsed.captions);
        std::ranges::sort(parsed.captions, {}, &TextRange::begin);
        if (auto* position = std::get_if<chess::Diagram>(&parsed.diagram)) {
            position->header = header.join(u'\n');
            position->footer = footer.join(u'\n');
        } else {
            std::get<go::Diagram>(parsed.diagram).caption = (header + footer).join(u'\n');
        }
        return parsed;
    }

    QStringList extras(QStringView /*source*/) const override { return {u'\\' + m_macro->name}; }

    Fitted fit(const Diagram& diagram) const override {
        Fitted fitted = m_board->fit(withCaption(diagram, {}));
        fitted.diagram = withCaptionsOf(fitted.diagram, diagram);
        return fitted;
    }

    Fitted fitToForm(QStringView source, const Diagram& diagram) const override {
        const Diagram old = parse(source).diagram;
        Fitted fitted = fitInPlace(*m_board, boardOf(source), withCaption(diagram, {}));
        const bool isArgument = !fitted.acceptable() || valuesFor(source, fitted.diagram);
        if (!isArgument || withCaptionsOf(diagram, old) != diagram)
            fitted.losses.push_back(
                {{}, Tr::tr("The board comes from \\%1, whose arguments cannot hold this change.").arg(m_macro->name)});
        fitted.diagram = withCaptionsOf(fitted.diagram, old);
        return fitted;
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return m_board->withCode(diagram, cell, code);
    }

    QString write(const Diagram& diagram) const override { return m_board->write(diagram); }
    QString writeLike(QStringView example, const Diagram& diagram) const override {
        return m_board->writeLike(boardOf(example), diagram);
    }
    QString tidied(QStringView source) const override { return source.toString(); }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        const Call call = m_macro->callAt(source, 0);
        const QStringList old = m_macro->valuesOf(source, call);
        const QStringList values = valuesFor(source, withCaption(wanted, {})).value_or(old);
        Replacements changes;
        for (int index = 0; index < values.size(); ++index) {
            const std::optional<TextRange> argument = m_macro->argumentOf(call, index);
            const int afterName = 1 + static_cast<int>(call.name.size());
            if (argument)
                replaceMinimally(changes, source, *argument, values[index]);
            else if (values[index] != old[index])
                changes.push_back({{afterName, afterName}, u'[' + values[index] + u']'});
        }
        return changes;
    }

private:
    QString boardOf(QStringView source) const {
        return expanded(m_macro->commands.board, m_macro->valuesOf(source, m_macro->callAt(source, 0)));
    }

    /// Where a range of the expanded board is in the source, if it lies in an argument.
    std::optional<TextRange> inArguments(TextRange range, QStringView source) const {
        const Call call = m_macro->callAt(source, 0);
        const QString& pattern = m_macro->commands.board;
        for (int at = 0, growth = 0; (at = static_cast<int>(pattern.indexOf(u'#', at))) >= 0 && at + 1 < pattern.size();
             ++at) {
            const int parameter = pattern[at + 1].digitValue() - 1;
            if (parameter < 0 || parameter >= m_macro->parameterCount)
                continue;
            const std::optional<TextRange> argument = m_macro->argumentOf(call, parameter);
            const int length =
                argument ? argument->length() : static_cast<int>(m_macro->defaultOption.value_or(QString()).size());
            if (argument && TextRange{at + growth, at + growth + length}.contains(range))
                return range.shifted(argument->begin - at - growth);
            growth += length - 2;
        }
        return std::nullopt;
    }

    /// A line for each of those arguments that has words. Adds their ranges to `ranges`.
    QStringList wordsOf(const std::vector<int>& parameters, QStringView source, std::vector<TextRange>& ranges) const {
        const Call call = m_macro->callAt(source, 0);
        QStringList lines;
        for (const int parameter : parameters) {
            const TextRange argument = m_macro->argumentOf(call, parameter).value_or(TextRange());
            const QString words =
                unstyled(article::styledTextOf(prose::latexDialect().parse({argument.in(source)}), argument.in(source)))
                    .simplified();
            if (!words.isEmpty()) {
                lines += words;
                ranges.push_back(argument);
            }
        }
        return lines;
    }

    /// The arguments with which the macro shows `wanted`. Nothing if its own text would have to change.
    std::optional<QStringList> valuesFor(QStringView source, const Diagram& wanted) const {
        const QString board = boardOf(source);
        QStringList values = m_macro->valuesOf(source, m_macro->callAt(source, 0));
        const Replacements changes = m_board->patch(board, wanted);
        if (changes.empty())
            return values;
        QString pattern = Pattern::escape(m_macro->commands.board);
        for (int parameter = 1; parameter <= values.size(); ++parameter) {
            const QString escaped = "\\#" + QString::number(parameter);
            if (const qsizetype first = pattern.indexOf(escaped); first >= 0)
                pattern
                    .replace(first, escaped.size(),
                             QStringLiteral(R"((?<p%1>(?:[^{}]|(?<b%1>\{(?:[^{}]|(?&b%1))*\}))*?))").arg(parameter))
                    .replace(escaped, QStringLiteral(R"(\k<p%1>)").arg(parameter));
        }
        const QString patched = applied(board, changes);
        const QRegularExpressionMatch match = Pattern(Pattern::anchoredPattern(pattern)).match(patched);
        for (int index = 0; index < values.size(); ++index) {
            if (const QString name = u'p' + QString::number(index + 1); match.hasCaptured(name))
                values[index] = patched.sliced(match.capturedStart(name), match.capturedLength(name));
        }
        return match.hasMatch() ? std::optional(values) : std::nullopt;
    }

    std::shared_ptr<const Macro> m_macro;
    std::shared_ptr<const Format> m_board;
};

} // namespace

std::shared_ptr<const Format> formatOfMacro(std::shared_ptr<const Macro> macro, std::shared_ptr<const Format> board) {
    return std::make_shared<const MacroFormat>(std::move(macro), std::move(board));
}

} // namespace boardmark::latex
