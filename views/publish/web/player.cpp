#include "views/publish/web/player.h"

#include "model/games/description.h"
#include "model/post/run_editing.h"
#include "model/text/tr.h"
#include "views/publish/post/templates.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace boardmark {
namespace {

/// The types `Position` and `Square` of player.js describe what this writes.
class PositionWriter {
public:
    explicit PositionWriter(SharedSvg& shared) : m_shared(shared) {}

    void add(const PostMoves::Node& node, const Diagram& picture, const Scene& scene) {
        const bool isRoot = node.parent == PostMoves::none;
        QJsonObject position = changesTo(scene, node.parent);
        if (!isRoot)
            position["parent"] = node.parent;
        if (!node.name.isEmpty())
            position["name"] = node.name;
        if (isRoot || scene.size != m_sizes[node.parent])
            position["size"] = QJsonArray{scene.size.width(), scene.size.height()};
        m_sizes.push_back(scene.size);
        if (node.isRight)
            position["isRight"] = true;
        if (node.isRight && isRoot)
            position["squares"] = squaresOf(picture, scene);
        QJsonArray clicks;
        for (const Cell cell : node.clicks)
            clicks += cellName(picture, cell);
        if (!clicks.isEmpty())
            position["clicks"] = clicks;
        positions += position;
    }

    QJsonArray positions;
    /// One element for each different shape.
    QString shapes;

private:
    static QJsonArray squaresOf(const Diagram& picture, const Scene& scene) {
        QJsonArray squares;
        for (const Cell cell : CellsOf(scene.cells)) {
            if (const QRectF area = scene.cells[cell]; !area.isNull())
                squares.append(QJsonArray{cellName(picture, cell), area.x(), area.y(), area.width()});
        }
        return squares;
    }

    QJsonObject changesTo(const Scene& scene, int parent) {
        std::vector<int> own;
        for (const Shape& shape : scene.shapes) {
            const QString element = m_shared.elementOf(shape, scene.cell);
            if (!element.isEmpty() && !m_indexes.contains(element)) {
                m_indexes.insert(element, static_cast<int>(m_indexes.size()));
                shapes += element;
            }
            if (!element.isEmpty())
                own.push_back(m_indexes.value(element));
        }
        const std::span<const int> before = parent == PostMoves::none ? std::span<const int>() : m_lists[parent];
        QJsonArray dropped;
        QJsonArray added;
        auto rest = before.begin();
        for (int index = 0; index < std::ssize(own); ++index) {
            const auto kept = std::find(rest, before.end(), own[index]);
            if (kept == before.end()) {
                added << index << own[index];
                continue;
            }
            for (; rest != kept; ++rest)
                dropped += static_cast<int>(rest - before.begin());
            ++rest;
        }
        for (; rest != before.end(); ++rest)
            dropped += static_cast<int>(rest - before.begin());
        m_lists.push_back(std::move(own));
        return {{"drop", dropped}, {"add", added}};
    }

    SharedSvg& m_shared;
    QHash<QString, int> m_indexes;
    /// For each position so far.
    std::vector<std::vector<int>> m_lists;
    std::vector<QSize> m_sizes;
};

} // namespace

void linkMoves(article::Article& blocks, const std::vector<PostMoves::Link>& links) {
    for (article::Block& block : blocks) {
        for (const article::Run& run : std::exchange(block.runs, {})) {
            const TextRange own = run.range();
            const auto size = static_cast<int>(run.text.size());
            const bool mayLink = (run.kind == article::Run::Kind::Words || run.isSymbol()) && !own.empty() &&
                                 run.style.link.value_or(QString()).isEmpty();
            const auto first = std::ranges::upper_bound(links, own.begin, {},
                                                        [](const PostMoves::Link& link) { return link.range.end; });
            std::vector<TextRange> ranges;
            for (auto link = first; mayLink && link != links.end() && link->range.begin < own.end; ++link) {
                if (run.sourceLength || run.isSymbol()) {
                    ranges = {{0, size}};
                    break;
                }
                ranges.push_back(
                    {std::max(link->range.begin - own.begin, 0), std::min(link->range.end - own.begin, size)});
            }
            const auto link = [&](article::Run& part, size_t index) {
                part.style.move = first[static_cast<qsizetype>(index)].node;
            };
            std::ranges::move(withChangedParts(run, ranges, link), std::back_inserter(block.runs));
        }
    }
}

std::optional<QString> playerHtml(const PostMoves& moves, SharedSvg& shared,
                                  const std::function<std::optional<Scene>(const Diagram&)>& sceneOf) {
    PositionWriter writer(shared);
    for (const PostMoves::Node& node : moves.nodes) {
        const Diagram picture = node.picture();
        const std::optional<Scene> scene = sceneOf(picture);
        if (!scene)
            return std::nullopt;
        writer.add(node, picture, *scene);
    }
    const QJsonObject words{
        {"board", Tr::tr("Board")},       {"start", Tr::tr("Start position")}, {"previous", Tr::tr("Previous move")},
        {"next", Tr::tr("Next move")},    {"end", Tr::tr("Last move")},        {"close", Tr::tr("Close the board")},
        {"solve", Tr::tr("Solve it")},    {"yourMove", Tr::tr("Your move")},   {"right", Tr::tr("Right!")},
        {"tryAgain", Tr::tr("Try again")}};
    const QByteArray json =
        QJsonDocument({{"words", words}, {"positions", writer.positions}}).toJson(QJsonDocument::Compact);
    // No user's text may end the element.
    return templateNamed("player.html").arg(writer.shapes, QString::fromUtf8(json).replace(u'<', "\\u003c"));
}

} // namespace boardmark
