// How a whole post is to look, and the named layouts of its pages.
#pragma once

#include "views/render/writers/image_maker.h"

#include <QMarginsF>

namespace boardmark {

struct PageLayout {
    const char* name;
    const char* title; ///< untranslated
    /// If not set, the user's usual paper.
    std::optional<QPageSize::PageSizeId> paper;
    int columns;
    qreal fontPoints;
    /// As a share of the paper's width.
    qreal sideMargin;
    /// Paragraphs are indented, and not spaced.
    bool indentsParagraphs;
    /// The theme of its diagrams, unless the user names one. Null for the usual one.
    const char* theme = nullptr;
};

/// The first is the default.
std::span<const PageLayout> allPageLayouts();
/// Null if there is none.
const PageLayout* pageLayoutNamed(QStringView name);

/// "a4", "letter" and "a5"
QStringList paperNames();
std::optional<QPageSize::PageSizeId> paperNamed(QStringView name);

/// Every system has this serif font or one with the same measurements.
constexpr const char* usualTextFont = "Times New Roman";
/// In print, diagrams are this much smaller beside their text than on a screen.
constexpr qreal printedDiagramScale = 0.75;

/// The measurements of a page, in points.
struct PageGeometry {
    QSizeF paper;
    QMarginsF margins;
    int columns = 1;
    qreal gutter = 0;
    qreal fontSize = 0;

    QSizeF textSize() const { return paper.shrunkBy(margins); }
    qreal columnWidth() const { return (textSize().width() - (columns - 1) * gutter) / columns; }
};

struct PostOptions {
    ImageOptions image;
    const PageLayout* layout = &allPageLayouts().front();
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// 0 for those of the layout.
    int columns = 0;
    /// Empty for the usual one.
    QString font;
    /// Chess moves show pieces in place of their letters.
    bool figurines = false;
    /// A web page has a board that steps through the moves.
    bool playable = false;
    /// The file's name without its suffix. It is the title of a post without one, and starts the names of its images.
    QString name;

    QString textFont() const { return font.isEmpty() ? QLatin1String(usualTextFont) : font; }
    PageGeometry geometry() const;
    QString imageName(int diagram) const { return name + u'-' + QString::number(diagram + 1) + ".png"; }
};

} // namespace boardmark
