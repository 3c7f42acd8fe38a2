#include "views/publish/web/web_page.h"

#include "model/games/description.h"
#include "model/text/tr.h"
#include "views/publish/post/templates.h"
#include "views/publish/web/article_html.h"
#include "views/publish/web/player.h"
#include "views/render/article/text_block.h"

#include <QCryptographicHash>

namespace boardmark {
namespace {

/// Lets the browser run that script alone, and fetch nothing.
QString policyFor(const QString& script) {
    const QByteArray hash = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    return QStringLiteral(R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; )"
                          R"(style-src 'unsafe-inline'; script-src 'sha256-%1'">)")
        .arg(QString::fromLatin1(hash));
}

class WebPageWriter {
public:
    WebPageWriter(const WholePost& post, const PostOptions& options, const Progress& progress)
        : m_post(post), m_options(options), m_progress(progress), m_maker(makerWithoutCaptions(options.image)),
          m_artwork(options.image.style) {
        if (options.playable)
            m_moves = movesOf({post.mentions(), post.problems(), post.parentLinks}, post.diagrams.count,
                              [&post](int index) { return post.diagrams.at(index).diagram; });
    }

    Result<QString> write() {
        article::Article blocks = preparedBlocks(m_post, m_options);
        linkMoves(blocks, m_moves.links);
        const Result<QString> body = htmlBody(blocks, m_post.pictures,
                                              {[this](int index) { return diagramHtml(index); },
                                               [this](const article::Run& run) { return symbolHtml(run); }});
        const std::optional<QString> player =
            !body || m_moves.nodes.empty() ? QString() : playerHtml(m_moves, m_shared, [this](const Diagram& picture) {
                return m_progress(std::max(m_post.diagrams.count - 1, 0)) ? std::optional(sceneOf(picture))
                                                                          : std::nullopt;
            });
        if (!body || !player)
            return body ? failure(Tr::tr("Cancelled.")) : body;
        QString head = m_options.font.isEmpty() ? QString() : "<style>" + fontRule(m_options.font) + "</style>";
        QString end =
            R"(<svg class="board definitions" aria-hidden="true"><defs>)" + m_shared.definitions() + "</defs></svg>\n";
        if (!player->isEmpty()) {
            const QString script = templateNamed("player.js");
            head += policyFor(script) + "\n<style>\n" + templateNamed("player.css") + "</style>";
            end += *player + "<script>" + script + "</script>\n";
        }
        return htmlPage(m_post.title(m_options.name), "<main>\n" + *body + "</main>\n" + end, head);
    }

private:
    Scene sceneOf(const Diagram& diagram) {
        LayoutOptions layout = m_maker.layoutOf(diagram);
        layout.textColorWithoutPaper = QColor(SharedSvg::pageText);
        return layOut(diagram, m_artwork, layout);
    }

    Result<QString> diagramHtml(int index) {
        if (!m_progress(index))
            return failure(Tr::tr("Cancelled."));
        const Diagram diagram = m_post.diagrams.at(index).diagram;
        const Scene scene = sceneOf(diagram);
        QString data;
        if (m_options.playable)
            data = QStringLiteral(R"( data-position="%1")").arg(m_moves.diagramNodes[index]);
        if (m_moves.problemNodes.contains(index))
            data += QStringLiteral(R"( data-problem="%1")").arg(m_moves.problemNodes.at(index));
        return QStringLiteral(
                   R"(<svg class="board" role="img" width="%1" viewBox="0 0 %2 %3"%4 aria-label="%5">%6</svg>)")
            .arg(QString::number(cssSizeOf(diagram, scene, m_maker).width()), QString::number(scene.size.width()),
                 QString::number(scene.size.height()), data, escapedHtml(describe(diagram)), m_shared.contentOf(scene));
    }

    /// Its text is there too, unseen, to be read aloud, found and copied.
    QString symbolHtml(const article::Run& run) {
        const Scene scene = symbolOf(run, m_artwork, Qt::gray);
        return QStringLiteral(
                   R"(<span class="%1"><svg class="board" aria-hidden="true" viewBox="0 0 %2 %2">%3</svg><span>%4</span></span>)")
            .arg(run.kind == article::Run::Kind::Stone ? u"symbol stone" : u"symbol", QString::number(scene.cell),
                 m_shared.contentOf(scene), escapedHtml(run.text));
    }

    const WholePost& m_post;
    const PostOptions& m_options;
    const Progress& m_progress;
    ImageMaker m_maker;
    Artwork m_artwork;
    SharedSvg m_shared;
    PostMoves m_moves;
};

} // namespace

Result<QByteArray> webPageOf(const WholePost& post, const PostOptions& options, const Progress& progress) {
    return WebPageWriter(post, options, progress).write().map([](const QString& page) { return page.toUtf8(); });
}

QString htmlPage(const QString& title, const QString& body, const QString& head) {
    return templateNamed("page.html")
        .arg(escapedHtml(title.simplified()), templateNamed("text.css") + templateNamed("page.css"), head, body);
}

} // namespace boardmark
