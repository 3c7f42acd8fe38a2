// Reads and checks the options of one command.
#pragma once

#include <QCommandLineParser>

#include <optional>

namespace boardmark::cli {

/// One command's options and their values. Invalid ones throw a `Failure` with `WrongUsage`.
class Arguments {
public:
    /// `synopsis` follows the program's name: "check FILE...".
    Arguments(QStringList words, QString synopsis, QString summary);

    /// Declares an option, which is a flag if `valueName` is empty.
    void add(const QStringList& names, const QString& description, const QString& valueName = {});
    /// Call it after the last `add`. For `--help` it prints the help and ends the command.
    void parse();

    /// Whether the command declares an option of that name that takes a value.
    bool takes(const QString& name) const { return m_takingValues.contains(name); }
    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString text(const QString& name) const { return m_parser.value(name); }

    std::optional<int> number(const QString& name, int lowest, int highest) const;
    /// The option's value, which must be one of `choices`, in lower case. Empty if it is absent.
    QString choice(const QString& name, const QStringList& choices) const;
    /// Two numbers with `separator` between them, as in "3-12".
    std::optional<std::pair<int, int>> pair(const QString& name, QChar separator, int highest, int lowest = 1) const;

    using Corners = std::pair<QString, QString>;
    /// The two names in a value such as "A19:K10" or "1:1:4:4". Nothing for "auto".
    std::optional<Corners> corners(const QString& name, const QString& value) const;
    void require(const QString& name) const;
    void allowOnlyOneOf(const QStringList& names) const;

    /// An option's name, without dashes, and its value. An operand has only a value.
    struct Word {
        QString option;
        QString value;
    };
    /// All options and operands, in command-line order.
    std::vector<Word> inOrder() const;

    /// Requires at least one.
    QStringList operands() const;
    /// Requires exactly one.
    QString operand() const;

    [[noreturn]] void reject(const QString& message) const;
    [[noreturn]] void rejectValue(const QString& name, const QString& expected) const;
    [[noreturn]] void rejectValue(const QString& name, const QString& value, const QString& expected) const;

private:
    QStringList m_words;
    QString m_synopsis;
    QString m_summary;
    QCommandLineParser m_parser;
    QStringList m_takingValues;
    QString m_optionHelp;
};

} // namespace boardmark::cli
