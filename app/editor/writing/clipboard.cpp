#include "app/editor/writing/clipboard.h"

#include "parsers/editing/writing/fragments.h"
#include "parsers/editing/writing/rich_text.h"
#include "parsers/editing/writing/typing.h"
#include "parsers/registry/classify.h"
#include <QUrl>

namespace boardmark {
namespace {

/// Names the dialect that the plain text is in.
constexpr const char* dialectType = "application/x-boardmark-dialect";

ProseEditor::Change pasteOfMarkup(const QString& markup, const Dialect* dialect, bool isRewritten) {
    return [=](const writing::Place& place) {
        if (!isRewritten && (!dialect || dialect == &place.region.dialect))
            return writing::insertMarkup(place, markup);
        const std::vector<Span> spans = findDiagrams(markup, *dialect);
        return writing::translated({markup, spans, dialect}, place.region.dialect).and_then([&](const QString& own) {
            return writing::insertMarkup(place, own);
        });
    };
}

} // namespace

std::unique_ptr<QMimeData> mimeDataOf(const ProseEditor& prose, const Document& document) {
    const QString markup = prose.ask(writing::copyMarkup);
    if (markup.isEmpty())
        return nullptr;
    auto data = std::make_unique<QMimeData>();
    data->setText(markup);
    data->setData(dialectType, document.dialect().id().toLatin1());
    return data;
}

ProseEditor::Change pasteOf(const QMimeData& data) {
    const QString text = data.text();
    if (const Dialect* dialect = dialectNamed(QString::fromLatin1(data.data(dialectType))))
        return pasteOfMarkup(text, dialect, false);
    const Result<Input> input = classifyText(text);
    const bool hasFiles = std::ranges::any_of(data.urls(), &QUrl::isLocalFile);
    if (hasFiles || text.trimmed().isEmpty() || !input || input->importer)
        return nullptr;
    // Text with diagrams in it is the source of a post.
    if (!input->spans.empty())
        return pasteOfMarkup(text, nullptr, false);
    if (data.hasHtml())
        return pasteOfMarkup(data.html(), dialectNamed(u"html"), true);
    return [text](const writing::Place& place) { return writing::type(place, text); };
}

} // namespace boardmark
