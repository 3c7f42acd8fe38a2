#include "views/render/layout/typesetting.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace boardmark {
namespace {

/// An upper bound for the diagram's own font, which saves loading the font database for a short caption.
bool surelyFits(const Paragraph& paragraph, int pixelSize, qreal width) {
    qreal ems = 0;
    for (const TextRun& run : paragraph) {
        for (const QChar character : run.text) {
            const bool narrow =
                character.unicode() < 0x80 && !character.isUpper() && !QStringView(u"mw@%&").contains(character);
            const qreal letterEms = narrow ? 0.64 : 1.1;
            ems += character == u' ' ? 0.35 : letterEms;
        }
    }
    return ems * pixelSize <= width;
}

Paragraph slice(const Paragraph& paragraph, int begin, int end) {
    Paragraph part;
    int runBegin = 0;
    for (const TextRun& run : paragraph) {
        const int from = std::max(begin - runBegin, 0);
        const int to = std::min(end - runBegin, static_cast<int>(run.text.size()));
        if (from < to)
            part.push_back({run.text.sliced(from, to - from), run.bold, run.italic});
        runBegin += static_cast<int>(run.text.size());
    }
    return part;
}

void wrapParagraph(const Paragraph& paragraph, int pixelSize, qreal width, const QString& family,
                   std::vector<Paragraph>& lines) {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const TextRun& run : paragraph) {
        QTextCharFormat format;
        format.setFont(diagramFont(pixelSize, run.bold, run.italic, family));
        formats.append({static_cast<int>(text.size()), static_cast<int>(run.text.size()), format});
        text += run.text;
    }
    QTextLayout layout(text, diagramFont(pixelSize, false, false, family));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        int end = line.textStart() + line.textLength();
        while (end > line.textStart() && text[end - 1] == u' ')
            --end;
        lines.push_back(slice(paragraph, line.textStart(), end));
    }
    layout.endLayout();
}

} // namespace

QFont diagramFont(int pixelSize, bool bold, bool italic, const QString& family) {
    // The Liberation fonts come with the program, so a picture is the same on every system.
    QStringList families{QStringLiteral("Liberation Sans"), QLatin1String(diagramFontFamily)};
    if (family == u"Times New Roman")
        families.prepend(QStringLiteral("Liberation Serif"));
    if (!family.isEmpty())
        families.prepend(family);
    QFont font(families, -1, bold ? QFont::Bold : QFont::Normal, italic);
    font.setPixelSize(std::max(pixelSize, 1));
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

Label centredLabel(QPointF centre, const QString& text, qreal pixelSize, const QColor& color, bool bold) {
    constexpr qreal halfCapitalHeight = 0.35;
    const int size = std::max(qRound(pixelSize), 1);
    Label label{{centre.x(), std::round(centre.y() + size * halfCapitalHeight)}, size, color};
    label.runs.push_back({text, bold});
    return label;
}

void forEachRun(const Label& label, const std::function<void(QPointF, const QFont&, const QString&)>& draw) {
    std::vector<std::pair<QFont, qreal>> measured;
    qreal width = 0;
    for (const TextRun& run : label.runs) {
        const QFont font = diagramFont(label.pixelSize, run.bold, run.italic, label.family);
        measured.emplace_back(font, width);
        width += QFontMetricsF(font).horizontalAdvance(run.text);
    }
    for (int i = 0; i < label.runs.size(); ++i)
        draw(label.baseline + QPointF(measured[i].second - width / 2, 0), measured[i].first, label.runs[i].text);
}

QPainterPath outlineOf(const Label& label) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    forEachRun(label, [&](QPointF start, const QFont& font, const QString& text) { path.addText(start, font, text); });
    return path;
}

std::vector<Paragraph> wrapped(const StyledText& text, int pixelSize, qreal width, const QString& family) {
    std::vector<Paragraph> lines;
    for (const Paragraph& paragraph : text) {
        if (family.isEmpty() && surelyFits(paragraph, pixelSize, width))
            lines.push_back(paragraph);
        else
            wrapParagraph(paragraph, pixelSize, width, family, lines);
    }
    return lines;
}

} // namespace boardmark
