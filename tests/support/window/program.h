// Runs the real program in tests.
#pragma once

#include <QJsonObject>
#include <QProcessEnvironment>
#include <QTemporaryDir>

#include <map>

namespace boardmark::testing {

/// The one that was built, unless $BOARDMARK_PROGRAM names an installed one.
QString programPath();

/// A temporary folder in which the real program runs, without a display.
class Sandbox {
public:
    struct Run {
        int status = -1;
        QByteArray out;
        QString errors;

        QJsonObject json() const;
    };

    Sandbox();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// As a message gives it.
    QString shownPath(const QString& name) const;
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    /// Gives a file a second name.
    bool link(const QString& name, const QString& other) const;
    QByteArray read(const QString& name) const;
    QStringList files() const;
    /// The text of a PDF without its running heads, the XML of the text of a DOCX or EPUB, or else the file itself.
    QString textOf(const QString& name) const;
    std::map<QString, QByteArray> unzipped(const QString& name) const;

    Run run(const QStringList& arguments, const QByteArray& input = {}) const;
    /// Runs another program.
    Run runTool(const QString& program, const QStringList& arguments, const QByteArray& input = {}) const;

    QProcessEnvironment environment;

private:
    QTemporaryDir m_folder;
};

} // namespace boardmark::testing
