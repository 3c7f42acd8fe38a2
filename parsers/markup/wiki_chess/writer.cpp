#include "parsers/markup/wiki_chess/writer.h"

#include "parsers/markup/wiki_chess/names.h"
#include "parsers/markup/wiki_chess/options.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/fen/placement.h"

#include <QStringList>

namespace boardmark::wiki {
namespace {

class GridWriter {
public:
    explicit GridWriter(const chess::Diagram& diagram)
        : m_diagram(diagram), m_board(diagram.board),
          m_margin(static_cast<int>(m_board.rankName(m_board.rim()).size()) + 2 + m_board.rim()) {}

    /// Every line but the first ends in a dummy argument, which swallows the labels up to the next bar.
    QStringList lines() const {
        const bool levels = m_board.levels() > 1;
        QStringList lines{levels ? QStringLiteral("|=") : "|-=" + fileLetters(0).sliced(3)};
        if (m_board.rim() > 0)
            lines += wizardSquares(0);
        for (int y = m_board.rim(); y < m_board.rows() - m_board.rim(); ++y) {
            if (levels && y % m_board.ranks == 0)
                lines += QString();
            lines += rank(y);
            if (levels && (y + 1) % m_board.ranks == 0)
                lines += fileLetters(y);
        }
        if (m_board.rim() > 0)
            lines += wizardSquares(m_board.rows() - 1);
        if (!levels)
            lines += fileLetters(0);
        return lines;
    }

private:
    QString cell(int x, int y) const { return u'|' + m_diagram.squares[{x, y}].text().leftJustified(2); }

    QString level(int y) const {
        return m_board.levels() > 1 ? QString(m_board.type().levels[y / m_board.ranks]) : QString();
    }

    QString fileLetters(int y) const {
        QString line(m_margin + 1, u' ');
        for (int file = 0; file < m_board.files; ++file)
            line += (level(y) + m_board.fileName(file + m_board.rim(), y)).leftJustified(3);
        while (line.endsWith(u' '))
            line.chop(1);
        return line;
    }

    QString rank(int y) const {
        QString line = (m_board.rankName(y) + u' ').rightJustified(m_margin);
        for (int file = 0; file < m_board.files; ++file)
            line += cell(file + m_board.rim(), y);
        return line + "|-" + level(y) + m_board.rankName(y) + u'=';
    }

    QString wizardSquares(int y) const {
        const auto square = [&](int x) { return cell(x, y) + "|-" + m_board.squareName({x, y}).toUpper() + u'='; };
        return (u' ' + square(0)).leftJustified(m_margin + 3 * m_board.files) + square(m_board.columns() - 1);
    }

    const chess::Diagram& m_diagram;
    const chess::Board& m_board;
    int m_margin;
};

} // namespace

QString writeCall(const chess::Diagram& diagram, const QString& name, const QStringList& ending) {
    QStringList lines{"{{" + name};
    if (diagram.fenArgument) {
        const QString fen =
            fen::writePlacement(diagram.squares, fen::Digits::Separate) + u' ' + fen::fieldsText(diagram.fenFields);
        lines += "|fen=" + fen.trimmed();
        for (const TextField& field : textFields) {
            if (!(diagram.*field.member).isEmpty())
                lines += u'|' + field.name.toString() + u'=' + diagram.*field.member;
        }
    } else {
        lines[0] += u'|' + diagram.alignment + u'|' + diagram.header;
        lines += GridWriter(diagram).lines();
        lines += u'|' + diagram.footer;
    }
    return (lines + ending).join(u'\n') + "\n}}";
}

QString write(const chess::Diagram& diagram) {
    QStringList ending;
    for (const Option& option : options()) {
        if (!option.isDefaultIn(diagram))
            ending += u'|' + option.name.toString() + u'=' + option.get(diagram);
    }
    return writeCall(diagram, nameFor(diagram, {}, {}), ending);
}

} // namespace boardmark::wiki
