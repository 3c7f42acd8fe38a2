#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "model/text/tr.h"

#include <climits>

namespace boardmark::cli {
namespace {

QString spelled(const QString& name) {
    return (name.size() == 1 ? "-" : "--") + name;
}

} // namespace

Arguments::Arguments(QStringList words, QString synopsis, QString summary)
    : m_words(std::move(words)), m_synopsis(std::move(synopsis)), m_summary(std::move(summary)) {}

void Arguments::add(const QStringList& names, const QString& description, const QString& valueName) {
    constexpr int descriptionColumn = 24;
    m_parser.addOption({names, description, valueName});
    if (!valueName.isEmpty())
        m_takingValues += names;
    QStringList spellings;
    for (const QString& name : names)
        spellings += spelled(name);
    m_optionHelp += QString("  " + spellings.join(u", ") + u' ' + valueName).leftJustified(descriptionColumn) + u' ' +
                    description + u'\n';
}

void Arguments::parse() {
    add({"h", "help"}, Tr::tr("Show this help."));
    if (!m_parser.parse(m_words))
        reject(m_parser.errorText());
    if (has("help")) {
        printOut(
            QString(Tr::tr("Usage: %1").arg("boardmark " + m_synopsis) + "\n\n" + m_summary + "\n\n" + m_optionHelp)
                .toUtf8());
        throw Failure{Done, {}};
    }
}

std::optional<int> Arguments::number(const QString& name, int lowest, int highest) const {
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const int value = text(name).toInt(&isNumber);
    if (!isNumber || value < lowest || value > highest)
        rejectValue(name, highest == INT_MAX ? Tr::tr("a whole number of at least %1").arg(lowest)
                                             : Tr::tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return value;
}

QString Arguments::choice(const QString& name, const QStringList& choices) const {
    if (has(name) && !choices.contains(text(name), Qt::CaseInsensitive))
        rejectValue(name, choices.join(u", "));
    return text(name).toLower();
}

std::optional<std::pair<int, int>> Arguments::pair(const QString& name, QChar separator, int highest,
                                                   int lowest) const {
    if (!has(name))
        return std::nullopt;
    const QStringList parts = text(name).toLower().split(separator);
    std::array<bool, 2> areNumbers{};
    const std::pair values(parts.first().toInt(&areNumbers.front()), parts.last().toInt(&areNumbers.back()));
    if (parts.size() != 2 || !areNumbers[0] || !areNumbers[1] || std::min(values.first, values.second) < lowest ||
        std::max(values.first, values.second) > highest)
        rejectValue(name, Tr::tr("two numbers, such as %1").arg("2" + QString(separator) + "3"));
    return values;
}

std::optional<Arguments::Corners> Arguments::corners(const QString& name, const QString& value) const {
    if (value.compare(u"auto", Qt::CaseInsensitive) == 0)
        return std::nullopt;
    // A corner is a name, or itself two numbers with a colon between them.
    const int first = value.section(u':', 0, 0).toInt() > 0 ? 1 : 0;
    const Corners corners{value.section(u':', 0, first), value.section(u':', first + 1)};
    if (corners.first.isEmpty() || corners.second.isEmpty())
        rejectValue(name, value, "A19:K10, a1:d4, auto");
    return corners;
}

void Arguments::require(const QString& name) const {
    if (!has(name))
        reject(Tr::tr("%1 is required.").arg(spelled(name)));
}

void Arguments::allowOnlyOneOf(const QStringList& names) const {
    QStringList given;
    for (const QString& name : names) {
        if (has(name))
            given += spelled(name);
    }
    if (given.size() > 1)
        reject(Tr::tr("%1 and %2 cannot be used together.").arg(given[0], given[1]));
}

/// `QCommandLineParser` has validated the words, but does not keep the order of operands among options.
std::vector<Arguments::Word> Arguments::inOrder() const {
    std::vector<Word> given;
    bool onlyOperands = false;
    for (qsizetype at = 1; at < m_words.size(); ++at) {
        const QString& word = m_words[at];
        if (onlyOperands || word == u"-" || !word.startsWith(u'-')) {
            given.push_back({{}, word});
        } else if (word == u"--") {
            onlyOperands = true;
        } else {
            const bool isLong = word.startsWith(u"--");
            const QString name = isLong ? word.sliced(2).section(u'=', 0, 0) : word.sliced(1, 1);
            const QString rest = word.sliced(name.size() + (isLong ? 2 : 1));
            const bool valueFollows = rest.isEmpty() && m_takingValues.contains(name);
            const QString attached = rest.startsWith(u'=') ? rest.sliced(1) : rest;
            given.push_back({name, valueFollows ? m_words[++at] : attached});
        }
    }
    return given;
}

QStringList Arguments::operands() const {
    if (m_parser.positionalArguments().isEmpty())
        reject(Tr::tr("%1 is required.").arg(m_synopsis.section(u' ', 1, 1).remove(u'.')));
    return m_parser.positionalArguments();
}

QString Arguments::operand() const {
    const QStringList given = operands();
    if (given.size() > 1)
        reject(Tr::tr("Unexpected argument “%1”.").arg(given[1]));
    return given.first();
}

void Arguments::reject(const QString& message) const {
    throw Failure{WrongUsage, message + u'\n' + Tr::tr("Usage: %1").arg("boardmark " + m_synopsis)};
}

void Arguments::rejectValue(const QString& name, const QString& expected) const {
    rejectValue(name, text(name), expected);
}

void Arguments::rejectValue(const QString& name, const QString& value, const QString& expected) const {
    reject(Tr::tr("%1 cannot be “%2”. Expected: %3.").arg(spelled(name), value, expected));
}

} // namespace boardmark::cli
