#pragma once

// Turns the parts of a diagram into SGF properties, for a file of one diagram and for a tree of many.

#include "model/go/sequence.h"

#include <QMap>
#include <QStringList>

namespace boardmark::sgf {

QString escaped(QStringView text, QStringView special = u"\\]");

/// One half of a value with a colon in it.
QString escapedPart(QStringView text);
/// "19" or "19:13"
QString sizeText(QSize board);

/// The values of one node, each property written once.
class Properties {
public:
    void add(const char* name, const QString& value) { m_values[QString::fromLatin1(name)] += u'[' + value + u']'; }
    void addAll(const Properties& other);
    bool empty() const { return m_values.isEmpty(); }
    QString text() const;

private:
    QMap<QString, QString> m_values;
};

/// "FF[4]GM[1]CA[UTF-8]SZ[19]"
QString gameHeader(QSize board);

/// Must not outlive the diagram. It adds to `losses` what SGF cannot express.
class DiagramProperties {
public:
    /// Uses the diagram's own board.
    DiagramProperties(const go::Diagram& diagram, QStringList& losses);
    /// Uses another board, with the diagram's upper left point at `origin`.
    DiagramProperties(const go::Diagram& diagram, QSize board, Cell origin, QStringList& losses);

    QSize board() const { return m_board; }
    Cell origin() const { return m_origin; }
    /// The value for `VW`. Empty for the whole board.
    QString view() const;

    /// Changes `position` to the diagram's position before its moves, and returns the set-up properties that do so.
    Properties setUp(go::Position& position) const;
    /// The marks, labels and lines.
    Properties annotations() const;
    /// The figure's name and whether it has coordinates.
    Properties figure(const QString& caption) const;
    /// Plays the move in `position`, and returns its property, such as "B[pd]". Nothing if it cannot be played.
    std::optional<QString> play(const go::Move& move, go::Position& position) const;

private:
    void lose(Cell cell, const QString& message) const;
    QString point(Cell cell) const;
    void annotate(Cell cell, Properties& annotations) const;

    const go::Diagram& m_diagram;
    QSize m_board;
    /// The cells that fit on the board.
    QRect m_area;
    Cell m_origin;
    QStringList& m_losses;
};

} // namespace boardmark::sgf
