#include "views/publish/post/post_options.h"

namespace boardmark {
namespace {

constexpr std::array pageLayouts{
    PageLayout{"article", QT_TRANSLATE_NOOP("Tr", "Article"), std::nullopt, 1, 10.5, 0.13, false},
    PageLayout{"book", QT_TRANSLATE_NOOP("Tr", "Book"), QPageSize::A5, 1, 10, 0.115, true, "book"},
    PageLayout{"magazine", QT_TRANSLATE_NOOP("Tr", "Magazine"), std::nullopt, 2, 10, 0.08, true},
};

constexpr std::array<std::pair<const char*, QPageSize::PageSizeId>, 3> papers{
    {{"a4", QPageSize::A4}, {"letter", QPageSize::Letter}, {"a5", QPageSize::A5}}};

} // namespace

std::span<const PageLayout> allPageLayouts() {
    return pageLayouts;
}

const PageLayout* pageLayoutNamed(QStringView name) {
    const auto* found =
        std::ranges::find_if(pageLayouts, [&](const PageLayout& layout) { return name == QLatin1String(layout.name); });
    return found == pageLayouts.end() ? nullptr : found;
}

QStringList paperNames() {
    QStringList names;
    for (const auto& paper : papers)
        names += paper.first;
    return names;
}

std::optional<QPageSize::PageSizeId> paperNamed(QStringView name) {
    const qsizetype index = paperNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(papers[index].second);
}

PageGeometry PostOptions::geometry() const {
    constexpr qreal widestSideForColumns = 0.08;
    constexpr qreal fewestEmsInColumn = 18.5;
    constexpr qreal gutterEms = 1.7;
    PageGeometry page{.paper = QPageSize::size(paper, QPageSize::Point),
                      .columns = columns > 0 ? columns : layout->columns};
    const qreal side = page.paper.width() * std::min(layout->sideMargin, page.columns > 1 ? widestSideForColumns : 1);
    const qreal head = 28 + page.paper.height() * 0.045;
    page.margins = {side, head, side, head};
    // Narrow columns need smaller type to be justified.
    page.fontSize = std::min(layout->fontPoints, std::floor(2 * page.columnWidth() / fewestEmsInColumn) / 2);
    page.gutter = gutterEms * page.fontSize;
    return page;
}

} // namespace boardmark
